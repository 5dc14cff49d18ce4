"""What each guest has left in each room. It outlasts their seat, and goes with the room.

A guest is known here by their number or, until they show one, by their browser's or call's address.
"""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from models import tables, upserts

_trace, _call = tables.core(tables.Trace), tables.core(tables.Call)
_of_these = _trace.c.guest.in_(bindparam("guests", expanding=True))

_ADD = upserts.ignoring(_trace)
_TAKE = delete(_trace).where(_of_these).returning(*_trace.c["room", "kind", "value"])
_CALLS = select(_call.c.address).where(_call.c.phone == bindparam("phone"))


class Trace(NamedTuple):
    room: str
    kind: Literal["address", "name", "card"]
    value: str


def add(
    db: Connection, room: str, guest: str, *, address: str = "", name: str = "", card: str = ""
) -> None:
    given = {"address": address, "name": name, "card": card}
    rows = [{"room": room, "guest": guest, "kind": k, "value": v} for k, v in given.items() if v]
    if guest and rows:
        db.execute(_ADD[db.dialect.name], rows)


def take(db: Connection, phone: str) -> list[Trace]:
    """Delete and return those of this number, and of every call or browser that it leads to."""
    found: list[Trace] = []
    guests = {phone, *db.scalars(_CALLS, {"phone": phone})}
    while more := list(map(Trace._make, db.execute(_TAKE, {"guests": sorted(guests)}))):
        found += more
        guests = {each.value for each in more if each.kind == "address"}
    return sorted(found)
