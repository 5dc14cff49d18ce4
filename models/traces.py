"""What each phone has left in each room. It outlasts their seat, and goes with the room."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from models import tables, upserts

_trace = tables.core(tables.Trace)
_of_phone = _trace.c.phone == bindparam("phone")

_ADD = upserts.ignoring(_trace)
_READ = select(*_trace.c["room", "kind", "value"]).where(_of_phone).order_by(_trace.c.room)
_DROP = delete(_trace).where(_of_phone)


class Trace(NamedTuple):
    room: str
    kind: Literal["address", "name", "card"]
    value: str


def add(
    db: Connection, room: str, phone: str, *, address: str = "", name: str = "", card: str = ""
) -> None:
    """A guest who has shown no number cannot be asked for by one, and leaves no trace."""
    given = {"address": address, "name": name, "card": card}
    rows = [{"room": room, "phone": phone, "kind": k, "value": v} for k, v in given.items() if v]
    if phone and rows:
        db.execute(_ADD[db.dialect.name], rows)


def of_phone(db: Connection, phone: str) -> list[Trace]:
    return list(map(Trace._make, db.execute(_READ, {"phone": phone})))


def drop(db: Connection, phone: str) -> None:
    db.execute(_DROP, {"phone": phone})
