"""What each round of a room's games revealed. The rows go with their room."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from models import tables, upserts

_past = tables.core(tables.PastRound)


class Row(NamedTuple):
    room: str
    game: int
    round: int
    part: str
    place: int
    at: float
    body: str


_PUT = upserts.replacing(_past, "body")
_READ = select(*_past.c[Row._fields]).where(_past.c.room == bindparam("room"))
_IN_ORDER = _READ.order_by(_past.c.place)


def put(db: Connection, rows: Sequence[Row]) -> None:
    """A row that is already there gets the new body, and keeps its place and time."""
    if rows:
        db.execute(_PUT[db.dialect.name], [row._asdict() for row in rows])


def of_room(db: Connection, room: str) -> list[Row]:
    """Oldest first."""
    return list(map(Row._make, db.execute(_IN_ORDER, {"room": room})))
