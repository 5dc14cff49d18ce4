"""Plays model-labelled requests through a real room, and marks what each one did.

A row is a language, a sender, a situation, a text, and the command that was meant. A text is right
if it does just what that command does when typed exactly, at once or after a YES to our question.
Where Partyline falls short, a sixth field has the mark.

    python -m tests.flows.texting.scoring requests_1.tsv [requests_2.tsv ...] [--failures]
"""

import sqlite3
import sys
from collections import Counter
from contextlib import closing
from itertools import chain, groupby
from typing import NamedTuple

from flows import finalize
from flows.context import Context, Inbound
from flows.conversation import confirming, texts
from flows.rooms.session import Session
from models import contacts
from models.crowd import members
from tests.flows.texting.labelled import rows
from tests.support.rig import LINE

TABLES = tuple(f"requests_{number}.tsv" for number in range(1, 6))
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
        needed = self.meant if self.meant in ("UNLOCK", "ROTATE") else ""
        return (self.language, needed), self.situation, self.sender


def table(name):
    return [Row(*each) for each in rows(name)[1:]]


def marks(rig, listed):
    """Each row, its mark and our reply. `done` and `asked` are right. `missed` changed nothing."""
    empty, marked = Saved(rig), []
    listed = sorted(listed, key=lambda row: row.scene)
    for room, in_the_room in groupby(listed, lambda row: row.scene[0]):
        empty.restore()
        _gather(rig, *room)
        gathered = Saved(rig)
        for _, rows_alike in groupby(in_the_room, lambda row: row.scene):
            alike = list(rows_alike)
            gathered.restore()
            _set_up(rig, alike[0])
            with rig.runtime.database.writing() as db:
                trial = _Trial(rig, db, SENDERS[alike[0].sender])
                marked += [(row, *_mark(trial, row)) for row in alike]
    return marked


def _gather(rig, language, needed):
    rig.open_room(timer=0, language=language, game="apres" if needed == "ROTATE" else "apples")
    more = ("Kit", "Lou", "Max", "Ned") if needed == "ROTATE" else ()
    for name in ("Ana", "Greg", "Hana", "Mia", "José", "Ben", *more):
        rig.text(name, f"{rig.code} {name}")
    for name in ("Dave Miller", "Priya"):
        rig.text(name, f"{rig.code} {name}" if more else f"{rig.code} CROWD {name}")
    if needed == "UNLOCK":
        rig.text("Ana", "LOCK")


def _set_up(rig, row):
    """Greg judges, so that Ana and Ben both hold cards that a request could play by mistake."""
    language, sender, situation, *_ = row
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
    for name, text in steps[situation]:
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


class _Trial:
    """One guest's texts in an open transaction, which is far quicker to undo than a webhook."""

    def __init__(self, rig, db, name):
        self.rig, self.db, self.phone, self.chance = rig, db, rig.phone(name), rig.rng.getstate()
        db.exec_driver_sql("SAVEPOINT trial")
        self.before, self._outcomes = self.state(), {}

    def _context(self):
        return Context(self.db, self.rig.now, self.rig.runtime.policy, self.rig.rng)

    def undo(self):
        self.db.exec_driver_sql("ROLLBACK TO trial")
        self.rig.rng.setstate(self.chance)

    def send(self, text):
        texts.hear(context := self._context(), Inbound(self.phone, text, LINE))
        finalize.finalize(context)
        return [words.body for reply, words in context.outgoing if reply.address == self.phone]

    def outcome(self, command):
        if command not in self._outcomes:
            self._outcomes[command] = self.send(command), self.state()
            self.undo()
        return self._outcomes[command]

    def has_a_question(self):
        return confirming.pending(*contacts.lock_each(self.db, [self.phone])) is not None

    def state(self):
        session = Session.peek(self._context(), self.rig.code)
        room, crowd = session.room, members.matching(self.db, self.rig.code, "", 99)
        fields = {"setup", "host", "first", "locked", "phase", "paused", "ends_by", "talk"}
        return room.model_dump(include=fields | {"guest_cards", "last_round"}) | {
            "seats": [
                (s.name.casefold(), s.status, session.language_of(s).code, s.opted_out)
                for s in room.seats
            ],
            "crowd": [(m.name.casefold(), m.waiting_since, m.language) for m in crowd],
            "game": session.game and session.game.state.model_dump(),
        }


def _mark(trial, row):
    before = trial.before
    wanted_reply, wanted = (None, before) if row.meant in _DO_NOTHING else trial.outcome(row.meant)
    said = reply = trial.send(row.text)
    got = trial.state()
    if is_asked := got == before and trial.has_a_question():
        reply, got = trial.send("YES"), trial.state()
    trial.undo()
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


if __name__ == "__main__":
    from tests.benchmarks.texting import temporary_rig

    tables = {name: table(name) for name in sys.argv[1:] if name != "--failures"}
    with temporary_rig() as own:
        marked = marks(own, list(chain(*tables.values())))
    for row, mark, said in marked if "--failures" in sys.argv else ():
        if mark in ("missed", "wrong"):
            print(mark, *row[1:5], " ".join(" ".join(said).split())[:70], sep=" | ")
    for name, listed in tables.items():
        print(name, dict(Counter(mark for row, mark, _ in marked if any(row is e for e in listed))))
