"""Reading the outbox: all of a short one, and of a long one the front of each number's queue."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from flows.rooms.delivery_faults import BACKED_UP_AFTER
from models.outbox import sending
from models.outbox.sending import Open, Waiting

SHORT = 200
# Seconds between counts of a long outbox, which are all that grows with it.
_BETWEEN_SURVEYS = 20


class Reading(NamedTuple):
    # Oldest first.
    rows: list[Open]
    # Rooms with a text that has waited long enough for them to be told.
    backed_up: set[str]
    is_whole: bool


class Reader:
    def __init__(self, lines: Iterable[str]) -> None:
        self._ours = set(lines)
        # Texts may still wait on a number that is no longer ours.
        self._lines, self._backed_up = set[str](), set[str]()
        self._surveyed_at: float | None = None

    def read(self, db: Connection, now: float) -> Reading:
        if self._surveyed_at is None:
            rows = sending.open_rows(db, SHORT + 1)
            if len(rows) <= SHORT:
                waiting = (Waiting(row.line, row.room, row.kind, 1, row.queued_at) for row in rows)
                return Reading(sorted(rows), _backed_up(waiting, now), is_whole=True)
        if self._surveyed_at is None or abs(now - self._surveyed_at) >= _BETWEEN_SURVEYS:
            found = sending.survey(db)
            self._lines = self._ours | {each.line for each in found}
            self._backed_up = _backed_up(found, now)
            self._surveyed_at = now if sum(each.texts for each in found) > SHORT else None
        front = {row.id: row for line in self._lines for row in sending.front_rows(db, line, now)}
        if not front:
            # It has drained, or all that is in it must wait. Only a whole reading can tell which.
            self._surveyed_at = self._surveyed_at if _is_long(db) else None
        return Reading(sorted(front.values()), self._backed_up, is_whole=False)


def _is_long(db: Connection) -> bool:
    return len(sending.open_rows(db, SHORT + 1)) > SHORT


def _backed_up(waiting: Iterable[Waiting], now: float) -> set[str]:
    late = (each for each in waiting if each.oldest + BACKED_UP_AFTER <= now)
    return {each.room for each in late if each.room and each.kind != "crowd"}
