"""Every public table of whole, seeded games, to show on a TV at any pace."""

import json
import re
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import responses

from flows.decks import library
from flows.games.party import Card, Pack
from flows.games.registry import GAMES
from host.authoring.new_packages import new_game
from tests.flows.crowd.guests import Page
from tests.support.catalogue import ROOT
from tests.support.rig import Rig

FRIENDS = ("Ana", "Grandma Jo", "Theo", "Priya", "Marcus", "Dee", "Wen", "Olu", "Sam", "Inés")
WIDEST = tuple("W" * 15 + letter for letter in "ABCDEFGHIJKLMNOPQRST")
LONG = (
    *("Grandma Margaret", "Grandma Marianne", "Alexandria Smith", "Christopherson", "Jo"),
    *("Maximiliano José", "Wolfeschlegelste", "Uncle Muhammad", "Guadalupe Moreno", "Theo"),
    *("Mary-Wilhelmina", "Priya", "Bartholomew Jr", "Oluwadamilola", "Inés", "Big Dave from HR"),
    *("Anne-Marie Dumas", "Wen", "Cousin Humberto", "MARGARET WOODMAN"),
)
FANS = ("Vic", "Auntie Bea", "Xia", "Yan", "Zed", "Kofi")
WIDEST_FANS = tuple("W" * 15 + letter for letter in "UVWXYZ")
EVERY_VARIANT = ("crab", "potpourri", "two_for_one", "big_apples", "quick_pick")
OFF_PISTE = [
    {"name": "W" * 16, "text": "Wide words " * 7, "effect": "reverse"},
    {"name": "Avalanche", "effect": "points", "value": -20},
]


class Recorder:
    def __init__(self, rig, is_mixed):
        self.rig, self.tables, self.is_mixed = rig, [], is_mixed
        rig.runtime.listeners.append(self._keep)

    def _keep(self, context):
        self.tables += [json.loads(shown.body) for shown in context.shown]

    def add_deck(self, name, pack):
        self.rig.runtime.run(lambda context: library.add(context.db, name, pack, safe=pack))

    def play(self, names, *, rounds=None, suffix="", craving=(), fans=(), **fields):
        """Seat these texters. The game's bot moves for each, unless the first has a `craving`.

        The `fans` join the crowd. All but the last vote, most of them for the first card.
        """
        rig, voters, polls = self.rig, self.deal(names, fans, fields), {None}
        while (table := rig.table(watch=True))["phase"] == "playing":
            if rounds and table["round"] > rounds:
                rig.text(names[0], "FINISH")
            elif (poll := table["crowd"]["poll"]) not in polls:
                polls.add(poll)
                for place, voter in enumerate(voters):
                    voter.vote(max(1, place - 1), poll)
            elif table.get("step") in ("dealing", "reveal") and table["game"] == "apples":
                rig.wait(1)
            elif waiting := [s for s in table["seats"] if s["waiting"] and not s["bot"]]:
                name = waiting[0]["name"]
                stakes = suffix if waiting[0]["score"] and table.get("step") == "play" else ""
                craved = [n for n in craving if name == names[0] and n in rig.menu_of(name)]
                rig.text(name, f"{craved[0] if craved else self.choice(name)}{stakes}")
            elif any(seat["waiting"] for seat in table["seats"]):
                rig.wait(1)
            else:
                rig.wait(table["stage"]["ends_at"] - rig.now)
        return self.tables

    def write(self, names, answer=None, *, fans=(), **fields):
        """Play a game of written answers. `answer(place)` is what a seat writes.

        Without that, the game's bot writes for each. It also votes for them.
        """
        rig, voters, polls = self.rig, self.deal(names, fans, fields), {None}
        while (table := rig.table(watch=True))["phase"] == "playing":
            assert not table["paused"], table["cue"]
            waiting = [seat["name"] for seat in table["seats"] if seat["waiting"]]
            if (poll := table["crowd"]["poll"]) not in polls:
                polls.add(poll)
                for voter in voters:
                    voter.vote(1, poll)
            elif waiting:
                # A text that comes at once is taken for a late answer to the last question.
                rig.wait(5)
                for name in waiting:
                    is_given = answer and table["step"] == "write"
                    given = answer(names.index(name)) if is_given else self.choice(name)
                    rig.text(name, str(given))
            elif table["step"] == "review":
                rig.client.get(urlsplit(rig.opened["host_url"]).path)
                approval = rig.client.post(f"/host/{rig.code}/orders", json={"word": "APPROVE"})
                assert approval.status_code == 200, approval.json
            else:
                rig.wait(table["stage"]["ends_at"] - rig.now)
        return self.tables

    def deal(self, names, fans, fields):
        """Returns the fans who vote."""
        rig = self.rig
        rig.open_room(**fields)
        for name in names:
            rig.text(name, f"{rig.code} {name}")
        seats = rig.table(watch=True)["seats"]
        assert [seat["name"] for seat in seats if not seat["bot"]] == list(names)
        voters = [Page(rig, name, "CROWD") for name in fans][:-1]
        if self.is_mixed:
            rig.text(names[-1], "LANGUAGE en")
        rig.text(names[0], "DEAL")
        assert rig.table()["phase"] == "playing", rig.texts_to(names[0])[-1]
        return voters

    def choice(self, name):
        def choose(session):
            seat = next(seat for seat in session.room.seats if seat.name == name)
            move = session.playing.bot(seat.id)
            return move.text or move.number

        return self.rig.peek(choose)


@contextmanager
def recorder(seed=1, language="", is_mixed=False):
    """At a mixed table the last to sit down reads English."""
    with (
        tempfile.TemporaryDirectory() as folder,
        responses.RequestsMock(assert_all_requests_are_fired=False) as twilio,
    ):
        database = f"sqlite:///{folder}/partyline.db"
        rig = Rig(database, twilio, seed, language, partyline_pace=1, partyline_rate_limits=False)
        try:
            yield Recorder(rig, is_mixed)
        finally:
            rig.close()


@cache
def apples(heads=5, seed=1, rounds=None, target=3):
    with recorder(seed) as recording:
        return recording.play(FRIENDS[:heads], target=target, rounds=rounds)


@cache
def apples_with_bots():
    with recorder() as recording:
        return recording.play(FRIENDS[:1], bots=3, rounds=4)


@cache
def apples_with_a_crowd(*house_rules):
    with recorder() as recording:
        options = {"house_rules": house_rules, "minutes": 30}
        return recording.play(FRIENDS[:4], rounds=5, fans=FANS, **options)


@cache
def apples_at_its_largest(*house_rules, fans=()):
    """Twenty of the widest names, and an imported deck of the longest cards."""
    words = "Whatever Grandma was mumbling about when the whole wedding marquee blew away, " * 3
    red = [Card(f"{words[:195]} {n}", words * 4) for n in range(100)]
    red += [Card("W" * 36 + str(n), "") for n in range(40)]
    red += [Card(f"My {words[:20]} {n}", words) for n in range(40)]
    green = [Card(f"Nobody expected ____ at {words[:160]} {n}", words) for n in range(80)]
    with recorder() as recording:
        recording.add_deck("long", Pack(red=tuple(red), green=tuple(green)))
        variants = [name for name in EVERY_VARIANT if not (house_rules and name == "quick_pick")]
        options = {"variants": variants, "house_rules": house_rules, "decks": ["long"]}
        return recording.play(WIDEST, rounds=3, suffix=" BET", fans=fans, **options)


@cache
def apples_thronged():
    return [thronged(table) for table in apples_at_its_largest(fans=WIDEST_FANS)]


@cache
def apres():
    with recorder() as recording:
        return recording.play(FRIENDS[:4], game="apres", days=3)


@cache
def apres_at_its_largest():
    with recorder() as recording:
        return recording.play(WIDEST[:10], game="apres", days=1, off_piste=OFF_PISTE)


@cache
def apres_with_a_spill():
    """Ana takes every Lift Beer, and no Run while she can help it."""
    with recorder() as recording:
        return recording.play(FRIENDS[:3], game="apres", days=1, craving=(9, 10, 11, 12, 5))


@cache
def in_spanish(heads, *, is_mixed=False, **fields):
    names = FRIENDS if heads <= len(FRIENDS) else WIDEST
    with recorder(language="es", is_mixed=is_mixed) as recording:
        return recording.play(names[:heads], rounds=3, **fields)


@cache
def writing(game, heads, *, seed=1, **fields):
    """A game of written answers among friends, whose answers are the bot's."""
    with recorder(seed) as recording:
        return recording.write(FRIENDS[:heads], game=game, **fields)


@cache
def with_long_names(game, heads, language, **fields):
    with recorder(language=language) as recording:
        if game in ("apples", "apres"):
            return recording.play(LONG[:heads], game=game, rounds=3, **fields)
        return recording.write(LONG[:heads], game=game, rounds=2, **fields)


def _is_written(session):
    return session.playing.stage().is_written


def _game_from(source):
    if source == "example":
        with patch("sys.path", [str(ROOT / "docs" / "examples" / "odd_words"), *sys.path]):
            return import_module("partyline_odd_words.game").OddWordsGame
    if source == "tutorial":
        page = (ROOT / "docs" / "your-own-game.md").read_text("utf-8")
        code = "".join(re.findall(r"```python\n(# partyline_who_said.*?)```", page, re.DOTALL))
    else:
        with tempfile.TemporaryDirectory() as folder:
            new_game(Path(folder, "new"), "high_card")
            code = Path(folder, "new", "partyline_high_card", "game.py").read_text("utf-8")
    made = {"__name__": __name__}
    exec(code, made)
    return made["WhoSaidGame" if source == "tutorial" else "HighCardGame"]


@cache
def a_new_game(source, heads, language=""):
    """The game that `game new` writes, the tutorial's or the example, with room for any table."""
    game = _game_from(source)
    names = [*LONG, *(f"Guest {number}" for number in range(180))][:heads]
    with (
        patch.object(game, "head_counts", range(2, 201)),
        patch.dict(GAMES, {game.name: game}),
        recorder(language=language) as recording,
    ):
        rig = recording.rig
        recording.deal(names, (), {"game": game.name, "timer": 60})
        while not rig.table(watch=True).get("news"):
            rig.wait(5)
            is_a_bluff = source == "example" and rig.peek(_is_written)
            for place, name in enumerate(rig.waiting()):
                bluff = f"a tool for combing the fleece of {place + 2} wet sheep"
                rig.text(name, bluff if is_a_bluff else str(recording.choice(name)))
        rig.text(names[0], "FINISH")
        return recording.tables


def _longest(length, number):
    """One unbroken word, or for an odd number, many."""
    words = "Whatever Grandma was mumbling about when the marquee blew away"
    return f"{number + 10}{' ' + words if number % 2 else 'W' * length}"[:length]


@cache
def think_alike_at_its_widest(heads=20, language=""):
    """The widest names and longest answers. Each 20 give groups of 6, 3, 2, 2 and 2, and five
    answers of their own. A room that is not in English is mixed."""
    groups = [0, 1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
    names = [f"{name[1:]}{digit}" for digit in range(10) for name in WIDEST][:heads]

    def answer(place):
        return _longest(40, groups[place % 20] if place % 20 < len(groups) else place)

    with recorder(language=language, is_mixed=bool(language)) as recording:
        # The fourth question is the first to be about a player.
        rounds = 4 if heads <= len(WIDEST) else 2
        return recording.write(names, answer, game="think_alike", rounds=rounds, moderated=True)


@cache
def punchline_at_its_widest(language=""):
    with recorder(language=language, is_mixed=bool(language)) as recording:
        fields = {"game": "punchline", "rounds": 2, "fans": WIDEST_FANS[:3], "moderated": True}
        return recording.write(WIDEST, lambda place: _longest(60, place), **fields)


def with_crowd(table, **fields):
    return table | {"crowd": table["crowd"] | fields}


def thronged(table):
    """As it would be with a full crowd, five of whom lead with the widest names."""
    leaders = [{"name": name, "points": 24 - n} for n, name in enumerate(WIDEST_FANS[:5])]
    counts = {"size": 2500, "voted": 2048 if table.get("ballot") else 0}
    table = with_crowd(table, is_there=True, leaders=leaders, **counts)
    if result := table.get("result"):
        table |= {"result": result | {"cheers": [votes * 409 for votes in result["cheers"]]}}
    return table


def with_favourite(table, *, agrees):
    """A winner's table in which three of the crowd's five votes went to that card, or another."""
    result, count = table["result"], len(table["ballot"])
    favourite = result["number"] if agrees else result["number"] % count + 1
    votes = {favourite: 3, favourite % count + 1: 2}
    cheers = [votes.get(number + 1, 0) for number in range(count)]
    return table | {
        "result": result | {"favourite": favourite, "favourites": [favourite], "cheers": cheers}
    }


def first(tables, **fields):
    return next(table for table in tables if fields.items() <= table.items())


def with_event(tables, kind):
    """The first Après table on which a card has just done this."""
    for table in tables:
        if any((e["kind"], e["beat"]) == (kind, table["beat"]) for e in table.get("events", ())):
            return table
    raise LookupError(f"This game has no {kind}. Choose another seed.")


def last_of_each_step(tables):
    """The fullest table of the lobby, of each step of play, and of the end."""
    return {table.get("step", "lobby"): table for table in tables}
