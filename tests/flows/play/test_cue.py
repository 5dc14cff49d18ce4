"""The TV speaks to the phones that are in the room."""

import re

import pytest

from flows.games.registry import GAMES
from flows.wording.media import put_for
from flows.wording.message import Forms, Remedy, all_of, msg, sentences
from flows.wording.writer import in_english
from tests.flows.crowd.guests import Page
from tests.flows.games.standoff import Standoff
from tests.support.caller import Caller
from tests.support.rig import NAMES, WITH_TWILIO

TEXTING = re.compile(
    r"\b(text(s|ed|ing|os?)?|SMS|env[ií](a|ar|alo)|BET|SWAP|DEAL|RESUME|BACK)\b|\bText"
)
EVERY_RULE = {
    "variants": ["crab", "potpourri", "two_for_one", "big_apples", "quick_pick", "sudden_death"],
    "house_rules": ["swap", "write_in", "vote"],
}
ROOMS = [
    {"game": "apples", "target": 2},
    {"game": "apples", **EVERY_RULE},
    {"game": "apres", "days": 1},
    {"game": "think_alike", "rounds": 2},
    {"game": "punchline", "rounds": 2},
]


def words_in(data):
    """Every string but the commands that buttons send, and the settings for a room with texters."""
    if isinstance(data, dict):
        kept = (value for key, value in data.items() if key not in ("command", "word", "form"))
        return [words for value in kept for words in words_in(value)]
    if isinstance(data, list):
        return [words for value in data for words in words_in(value)]
    return [data] if isinstance(data, str) else []


def move(rig, page, name):
    ask = page.view["me"]["ask"]
    answer = rig.peek(lambda s: s.playing.bot(next(e.id for e in s.room.seats if e.name == name)))
    fields = {"text": answer.text} if answer.text else {"number": answer.number}
    assert page.send("PLAY", ask=ask["key"], **fields).status_code == 200


@pytest.mark.parametrize(("language", "has_twilio"), [("en", False), ("es", True)])
@pytest.mark.parametrize("fields", ROOMS, ids=lambda fields: f"{fields['game']} {len(fields)}")
def test_a_room_of_browsers_is_never_told_to_text(make_rig, fields, language, has_twilio):
    lacking = {name: "" for name in WITH_TWILIO if name.startswith("twilio_") and not has_twilio}
    rig, pages, seen = make_rig(language=language, partyline_pace=1, **lacking), {}, set()

    def look():
        table = rig.table(watch=True)
        seen.update(words_in([table, *(page.view for page in pages.values())]))
        return table

    def host(command):
        seen.update(words_in(pages["Ana"].send(command).json))
        look()

    rig.open_room(timer=30, **fields)
    for name in NAMES[:5]:
        look()
        pages[name] = Page(rig, name)
    pages["Vic"] = Page(rig, "Vic", "CROWD")
    for command in ("DEAL", "PAUSE", "RESUME"):
        host(command)
    pages["Zoe"] = Page(rig, "Zoe")
    seen.update(words_in(pages["Zoe"].joined.json))
    while (table := look())["phase"] == "playing":
        if rig.waiting() and table["stage"]["kind"] == "ask":
            for name in rig.waiting():
                if name in rig.waiting():
                    move(rig, pages[name], name)
        else:
            rig.wait(table["stage"]["ends_at"] - rig.now)
    host("DEAL")
    for _ in range(60):
        if not look()["paused"]:
            rig.wait(15)
    assert look()["paused"]
    host("RESUME")
    for name in ("Ben", "Cy", "Dee", "Eli", "Zoe"):
        pages[name].send("LEAVE")
    look()
    assert len(seen) > 50
    # With a number to text, the menu has a button for a texter who has moved to a browser.
    assert sorted(filter(TEXTING.search, seen)) == ["Traer mi lugar de SMS"] * has_twilio


def test_the_request_follows_those_who_are_still_awaited(rig):
    rig.open_room(timer=0)
    rig.join(2)
    page, rose = Page(rig, "Wendy"), Caller(rig, "Rose").join()
    assert rig.table()["cue"] == "Ana: text DEAL when everyone is in"
    rig.text("Ana", "DEAL")
    assert rig.table()["request"] == (
        "text a card's number; in a browser, tap a card; on a call, key in a card's number"
    )
    rig.text("Ben", "1")
    rose.listen_for(r"press \d+\.")
    rose.press(1)
    assert rig.table()["cue"] == "Wendy: tap a card"
    move(rig, page, "Wendy")
    assert rig.table()["cue"] == "Ana: text the winner's number"


def test_a_rule_names_a_word_to_type_only_where_everyone_types(rig):
    rig.open_room(variants=["big_apples"])
    rig.join(2)
    assert "Add BET to your number" in rig.table()["rules"][1]["text"]
    Page(rig, "Wendy")
    assert "BET" not in rig.table()["rules"][1]["text"]
    assert "Add BET to your number" in rig.text("Ben", "RULES")[0].body


def test_a_bot_is_told_nothing(make_rig):
    rig = make_rig(partyline_pace=1)
    rig.open_room(bots=2)
    rig.join(2)
    rig.text("Ana", "DEAL")
    assert (len(rig.waiting()), rig.table()["cue"]) == (3, "Ben: text a card's number")
    rig.text("Ben", "1")
    table = rig.table()
    assert (table["cue"], table["request"]) == (f"{' and '.join(rig.waiting())} are thinking", None)


def test_a_game_that_is_set_aside_speaks_to_its_host(rig, monkeypatch):
    monkeypatch.setitem(GAMES, Standoff.name, Standoff)
    rig.open_room(game="standoff")
    page = Page(rig, "Wendy")
    rig.join(1)
    page.send("DEAL")
    assert rig.table()["cue"] == "Wendy and Ana: pick a stone"
    monkeypatch.delitem(GAMES, Standoff.name)
    assert "text GAME" in rig.text("Ana", "?")[0].body
    table = rig.table()
    assert table["cue"] == "This game is no longer installed. The host can choose another."
    assert not TEXTING.search(table["rules"][0]["text"])


def test_forms_are_chosen_at_any_depth():
    verb = Forms("text", tapped="tap")
    phrase = sentences(msg("{cue}.", cue=all_of([verb, "wait"])), Remedy("BACK"))
    said = [in_english(put_for(medium, phrase)) for medium in ("written", "tapped", "spoken")]
    assert said == ["text and wait. Text BACK to play again.", "tap and wait.", "text and wait."]
