"""Phone calls: where each has got to, and whether it is still on the line."""

from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from models import tables, upserts

_call = tables.core(tables.Call)
_room = tables.core(tables.Room)
_by_address = _call.c.address == bindparam("key")

_ADD = upserts.ignoring(_call)
_READ = select(_call.c.state).where(_by_address)
_LOCK = _READ.with_for_update()
_SAVE = update(_call).where(_by_address)
_LIVE_UNTIL = select(_call.c.live_until).where(_by_address)
_LAPSED = select(_call.c.address).where(_call.c.live_until <= bindparam("now"))
_LIVE_WITH = select(_call.c.address).where(
    _call.c.phone == bindparam("phone"), _call.c.live_until > bindparam("now")
)
_LAST_ROOM = (
    select(_call.c.room)
    .where(_call.c.phone == bindparam("phone"), _call.c.room.is_not(None))
    .order_by(_call.c.started_at.desc())
    .limit(1)
)
_OF_ROOM = select(_call.c.address).where(_call.c.room == bindparam("code"))
_TOUCHED_AT = select(_room.c.touched_at).where(_room.c.code == bindparam("code"))


def add(db: Connection, address: str, phone: str, now: float) -> bool:
    """Record a call; false if it is known already. A concurrent repeat waits here."""
    values = {"address": address, "phone": phone, "state": "", "started_at": now}
    return db.execute(_ADD[db.dialect.name], values).rowcount == 1


def load(db: Connection, address: str, *, lock: bool) -> str | None:
    state: str | None = db.scalar(_LOCK if lock else _READ, {"key": address})
    return state


def save(db: Connection, address: str, **columns: Any) -> None:
    db.execute(_SAVE, {"key": address, **columns})


def is_live(db: Connection, address: str, now: float) -> bool:
    return bool((db.scalar(_LIVE_UNTIL, {"key": address}) or 0) > now)


def live_with(db: Connection, phone: str, now: float) -> list[str]:
    """The calls from or to this number that are on the line."""
    return sorted(db.scalars(_LIVE_WITH, {"phone": phone, "now": now}))


def lapsed(db: Connection, now: float) -> list[str]:
    """Calls that have gone quiet without our being told that they ended."""
    return list(db.scalars(_LAPSED, {"now": now}))


def of_room(db: Connection, code: str) -> list[str]:
    return sorted(db.scalars(_OF_ROOM, {"code": code}))


def last_room(db: Connection, phone: str) -> str | None:
    """The room that this number last called."""
    code: str | None = db.scalar(_LAST_ROOM, {"phone": phone})
    return code


def room_touched_at(db: Connection, code: str) -> float:
    return db.scalar(_TOUCHED_AT, {"code": code}) or 0
