"""Plays model-labelled requests through a real room, and marks what each one did.

A row is a language, a sender, a situation, a text, and the command that was meant. A text is right if
it does just what that command does when typed exactly, at once or after a YES to our question. Where
Partyline falls short, a sixth field has the mark.

    python -m tests.flows.texting.scoring requests_1.tsv [--failures]
"""

import sqlite3
import sys
from collections import Counter
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

from flows.conversation import confirming
from models import contacts
from models.crowd import members
from tests.flows.texting.labelled import rows

TABLES = ("requests_1.tsv", "requests_2.tsv", "requests_3.tsv")
SENDERS = {"host": "Ana", "player": "Ben", "crowd": "Priya", "newcomer": "Newcomer"}
_DO_NOTHING = ("NOTHING", "NO", "NO NAME")
_ASKED_BY = {"en": ("remove Greg", "call me Benny"), "es": ("saca a Greg", "llámame Benny")}


class Row(NamedTuple):
    language: str
    sender: str
    situation: str
    text: str
    meant: str
    admitted: str = ""

    @property
    def scene(self):
        """Two commands make sense only in a room that has been made ready for them."""
        return *self[:3], self.meant if self.meant in ("UNLOCK", "ROTATE") else ""


def table(name):
    return [Row(*each) for each in rows(name)[1:]]


def marks(rig, listed):
    """Each row, its mark and our reply. `done` and `asked` are right. `missed` changed nothing."""
    empty = Saved(rig)
    for scene, alike in groupby(sorted(listed, key=lambda row: row.scene), lambda row: row.scene):
        empty.restore()
        set_up(rig, *scene)
        ready = Saved(rig)
        for row in alike:
            yield row, *_mark(rig, ready, row)


def set_up(rig, language, sender, situation, needed=""):
    """Greg judges, so that Ana and Ben both hold cards that a request could play by mistake."""
    rig.open_room(timer=0, language=language, game="apres" if needed == "ROTATE" else "apples")
    more = ("Kit", "Lou", "Max", "Ned") if needed == "ROTATE" else ()
    for name in ("Ana", "Greg", "Hana", "Mia", "José", "Ben", *more):
        rig.text(name, f"{rig.code} {name}")
    for name in ("Dave Miller", "Priya"):
        rig.text(name, f"{rig.code} {name}" if more else f"{rig.code} CROWD {name}")
    dealt = [("Ana", "JUDGE Greg"), ("Ana", "DEAL")]
    steps = {
        "lobby": [],
        "naming": [("Newcomer", rig.code)],
        "playing": dealt,
        "paused": [*dealt, ("Ana", "PAUSE")],
        "over": [*dealt, ("Ana", "FINISH")],
        "away": [*dealt, ("Ben", "AWAY")],
        "asked": [*dealt, (SENDERS[sender], _ASKED_BY[language][sender != "host"])],
    }
    for name, text in [("Ana", "LOCK")] * (needed == "UNLOCK") + steps[situation]:
        rig.text(name, text)


class Saved:
    """A rig's database and random numbers, to go back to."""

    def __init__(self, rig):
        self.rig, self.chance, self.copy = rig, rig.rng.getstate(), sqlite3.connect(":memory:")
        with self._database() as database:
            database.backup(self.copy)

    def restore(self):
        self.rig.rng.setstate(self.chance)
        with self._database() as database:
            self.copy.backup(database)

    def _database(self):
        return closing(sqlite3.connect(self.rig.runtime.database.engine.url.database))


def _mark(rig, ready, row):
    name = SENDERS[row.sender]

    def send(text):
        return [each.body for each in rig.text(name, text) if each.to == rig.phone(name)]

    ready.restore()
    before = _state(rig)
    wanted_reply = None if row.meant in _DO_NOTHING else send(row.meant)
    wanted = _state(rig)
    ready.restore()
    said = reply = send(row.text)
    got = _state(rig)
    if is_asked := got == before and _has_a_question(rig, name):
        reply, got = send("YES"), _state(rig)
    if row.meant in _DO_NOTHING:
        # Asking a newcomer is right. Anywhere else, a needless question costs a text.
        is_right = row.meant == "NO NAME" if is_asked else got == before
    elif row.meant == "SAY":
        is_right = got["talk"] != before["talk"] or reply == wanted_reply
    else:
        is_right = got == wanted and (got != before or reply == wanted_reply)
    if is_right:
        return "asked" if is_asked else "done", said
    return "missed" if is_asked or got == before else "wrong", said


def _has_a_question(rig, name):
    def read(context):
        return confirming.pending(*contacts.lock_each(context.db, [rig.phone(name)]))

    return rig.runtime.run(read) is not None


def _state(rig):
    def read(session):
        room, crowd = session.room, members.matching(session.context.db, rig.code, "", 99)
        fields = {"setup", "host", "first", "locked", "phase", "paused", "ends_by", "talk"}
        return room.model_dump(include=fields | {"guest_cards", "last_round"}) | {
            "seats": [
                (s.name.casefold(), s.status, session.language_of(s).code, s.opted_out)
                for s in room.seats
            ],
            "crowd": [(m.name.casefold(), m.waiting_since, m.language) for m in crowd],
            "game": session.game and session.game.state.model_dump(),
        }

    return rig.peek(read)


if __name__ == "__main__":
    from tests.benchmarks.texting import temporary_rig

    with temporary_rig() as own:
        marked = list(marks(own, table(sys.argv[1])))
    print(dict(Counter(mark for _, mark, _ in marked)))
    for row, mark, said in marked if "--failures" in sys.argv else ():
        if mark in ("missed", "wrong"):
            print(mark, *row, " ".join(said)[:70], sep=" | ")
