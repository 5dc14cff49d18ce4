"""Every game, by text, call and browser, in a language that leaves no English word standing."""

from random import Random
from xml.etree import ElementTree

import pytest

from flows.decks import builtin, library
from flows.games.apples import reports
from flows.games.apples.game import Apples
from flows.games.fits import Fits, Row
from flows.games.party import Card, Pack
from flows.games.registry import GAMES
from flows.rooms.setup import common_settings
from flows.wording import languages
from tests.support.caller import Caller, pass_time
from tests.support.catalogue import TYPED, untranslated

SETTINGS = [*common_settings(), *(s for g in GAMES.values() for s in g.options_type.settings())]
# What guests gave. A bot's first name is a name like any other.
GIVEN = "Ana Ben Cy Rose Wendy Dotty Beep Avalanche Chili"
SET_WORDS = [str(each) for s in SETTINGS for each in (s.field, *(c.value for c in s.choices))]
# Fields that hold a code for a program, which no one is shown.
CODES = {
    "language",
    "code",
    "game",
    "phase",
    "step",
    "kind",
    "pause_reason",
    "passing",
    "marks",
    "race",
}
CODES |= {"outcome", "prompt_colour", "ballot_colour", "key", "from", "standing", "resting"}
CARDS = tuple(Card(f"#{number}", f"{number}!") for number in range(200))
DECK = Pack(CARDS[:120], CARDS[120:])
ASIDES = ("hand", "score", "rules", "rules 5", "rules crab", "menu", "name", "99", "what", "pin")


def words_in(data):
    if isinstance(data, dict):
        return words_in([value for key, value in data.items() if key not in CODES])
    if isinstance(data, list):
        return " ".join(map(words_in, data))
    return data if isinstance(data, str) else ""


class Party:
    """Ana and Ben text, Rose calls and Wendy taps. Each knows only what they were sent."""

    def __init__(self, rig, **fields):
        self.rig, self.chance, self.shown = rig, Random(1), []
        self.is_watched = True
        rig.open_room(timer=0, **fields)
        self.thread, self.seat = (f"/play/{rig.code}/{each}" for each in ("messages", "seat"))
        rig.join(2)
        self.tap("Wendy")
        self.rose = Caller(rig, "Rose").dial()
        self.rose.press("0")
        self.rose.press([each.code for each in languages.every()].index(rig.language) + 1)
        self.rose.log.clear()
        self.rose.press(rig.opened["dial_code"])
        self.rose.say("Rose")

    def tap(self, body):
        self.rig.client.post(self.thread, json={"body": body})
        self.rig.settle()

    def play_to_the_end(self):
        rig, chance = self.rig, self.chance
        rig.text("Ana", "deal")
        for _ in range(3000):
            table, phone = rig.table(watch=self.is_watched), rig.client.get(self.seat).json
            ask = phone["me"]["ask"]
            self.shown += [table, ask, phone["offers"]]
            if table["phase"] == "over":
                return self.rose.listen(30)
            if chance.random() < 0.1:
                rig.text("Ben", chance.choice(ASIDES))
                self.tap(chance.choice(ASIDES))
            name = chance.choice(rig.waiting() or [""])
            if name and table["step"] == "write":
                self.write(name, chance.choice(["77", "88", "9" * 70]))
            elif name in ("Ana", "Ben"):
                rig.text(name, str(chance.choice(list(rig.menu_of(name)))))
            elif name == "Wendy" and ask:
                self.tap(str(chance.choice(ask["options"])["number"]))
            elif name == "Rose" and (keys := self.keys()):
                self.rose.press(chance.choice([*keys, *keys, "*"]))
            else:
                pass_time(rig, 3)
        raise AssertionError(self.rose.transcript())

    def write(self, name, words):
        if name == "Wendy":
            self.tap(words)
        elif name != "Rose":
            self.rig.text(name, words)
        elif keys := self.keys():
            self.rose.press(keys[0])
        elif "speech" in self.rose.gather.get("input", ""):
            self.rose.say(words)
        else:
            pass_time(self.rig, 3)

    def keys(self):
        """Those of the menu being read, each the last thing in its sentence."""
        says = [say.text for say in ElementTree.fromstring(self.rose.twiml).iter("Say")]
        endings = [say.rpartition(", zqress ")[2].rstrip(".") for say in says]
        return [key for key in endings if key.isdecimal()]

    def untranslated(self, *more):
        """By where it was seen."""
        rig, thread = self.rig, self.rig.client.get(self.thread).json["messages"]
        seen = {
            "text": " ".join(text.body for text in rig.sent),
            "call": self.rose.heard(),
            "browser": words_in([each for each in thread if each["from"] != "you"]),
            "views": words_in(self.shown),
        }
        assert all(len(words) > 300 for words in seen.values())
        left = {at: untranslated(TYPED.sub("", seen[at]), GIVEN, rig.code, *more) for at in seen}
        return {at: words for at, words in left.items() if words}


@pytest.fixture
def rig(make_rig, pseudo):
    """Its only cards are named by digits, so that no card can excuse an English word."""
    rig = make_rig(language=pseudo.code, partyline_rate_limits=False)
    rig.runtime.run(lambda context: library.add(context.db, "123", DECK))
    return rig


@pytest.mark.parametrize(
    "fields",
    [
        {"target": 3},
        {"variants": ["crab", "big_apples", "two_for_one"], "house_rules": ["swap"], "target": 5},
        {"variants": ["potpourri", "turnovers", "sudden_death"], "house_rules": ["vote"]},
        {"variants": ["quick_pick"], "bots": 1, "target": 2},
        {"variants": ["quick_pick_four"], "target": 2},
        {"game": "apres", "bots": 1},
        {"game": "apres", "days": 1, "dry_names": True, "off_piste": ["Avalanche: reverse"]},
    ],
    ids=str,
)
def test_a_whole_game_leaves_no_word_untranslated(rig, fields):
    party = Party(rig, decks=["123"], receipts="on", **fields)
    party.play_to_the_end()
    assert rig.table()["winners"]
    assert party.untranslated() == {}


@pytest.mark.parametrize("game", ["think_alike", "punchline"])
def test_nor_does_a_game_of_written_answers(rig, game):
    questions = Pack(DECK.red, tuple(Card(f"{number}?") for number in range(20)))
    rig.runtime.run(lambda context: library.add(context.db, "456", questions))
    party = Party(rig, game=game, decks=["456"], receipts="on", rounds=3)
    # Punchline's ballots are texted only to those who ask.
    party.is_watched = game == "think_alike"
    party.play_to_the_end()
    assert rig.table()["winners"]
    assert party.untranslated() == {}


def test_nor_do_the_built_in_cards_or_what_bots_say_of_them(rig):
    party = Party(rig, decks=["builtin", "kids"], receipts="on", bots=2, target=3)
    party.play_to_the_end()
    assert party.untranslated() == {}


def test_nor_do_write_ins_or_a_bots_temperament_and_reasons(rig, monkeypatch):
    red, green = ([card.name for card in cards] for cards in (DECK.red, DECK.green))
    chance = Random(1)
    rows = {name: Row(chance.sample(red, 16), chance.sample(red, 9)) for name in green}
    table = Fits(rows, {"animals": red[:30], "food": red[30:60]}, DECK)
    monkeypatch.setattr(builtin, "every_table", lambda: [table])
    party = Party(rig, decks=["123"], receipts="on", bots=2, house_rules=["write_in"], target=3)
    for body in ("judge Dotty", "deal", "rules Dotty", "write", "write Chili"):
        rig.text("Ana", body)
    party.tap("write 42")
    party.rose.listen(30)
    party.rose.press("08")
    party.rose.say("77")
    party.rose.press(1)
    party.play_to_the_end()
    tables = [each for each in party.shown if isinstance(each, dict) and "step" in each]
    assert any(each["temperament"] for each in tables)
    assert "zqays: " in party.rose.heard()
    assert {"Chili", "42", "77"} == set(rig.peek(lambda session: session.game.state.written))
    assert party.untranslated(*SET_WORDS) == {}


def test_nor_do_commands_refusals_and_a_callers_menus(rig):
    party = Party(rig, decks=["123"], receipts="on")
    lobby = "red Chili|red|cards|veto Chili|veto 7|judge|judge Ben|bot|lock|unlock|game|game apres"
    lobby += "|set|set days|set days 1|set target 2|game apples|set crab|set timer 99999|skip|host"
    playing = "|deal|deal|set target 3|points|points Ben 1|rename Ben Cy|pause|3|resume|skip|move 1"
    for body in (lobby + playing + "|host Rose|kick Cy|away|what|back").split("|"):
        rig.text("Ana", body)
    party.shown.append(rig.table())
    party.rose.listen(60)
    for keys in ("01", "02", "06", "054", "058", "053", "04", "04", "09"):
        for key in keys:
            party.rose.press(key)
        party.rose.listen(60)
    for body in ("leave", "back", "stop", "start"):
        party.tap(body)
    rig.text("Stranger", "zqseudo")
    rig.text("Stranger", "BCDF")
    party.rose.listen(20 * 60)
    assert not party.rose.on_the_line
    assert len(rig.texts_to("Stranger")) == 2
    assert party.untranslated(*SET_WORDS) == {}


def test_an_english_word_is_noticed_on_every_channel(rig, monkeypatch):
    monkeypatch.setattr(Apples, "title", "Scrumping")
    monkeypatch.setattr(reports, "prompt", lambda match: "Scrumping")
    party = Party(rig, decks=["123"], target=2)
    party.play_to_the_end()
    assert party.untranslated() == {
        at: ["scrumping"] for at in ("text", "call", "browser", "views")
    }
