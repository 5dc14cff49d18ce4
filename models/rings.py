"""Callers' requests to be rung, and how often each number has been rung lately."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from itertools import starmap

from sqlalchemy import Connection, bindparam, delete, select

from models import facts, tables, upserts
from models.tables import Ring

__all__ = ["Ring"]

_ring, _strike = tables.core(Ring), tables.core(tables.Strike)
_of_room, _of_phone = _ring.c.room == bindparam("code"), _ring.c.phone == bindparam("key")

_PUT = upserts.replacing(_ring, *(each.name for each in fields(Ring)[2:]))
_OF_ROOM = select(_ring).where(_of_room).order_by(_ring.c.phone)
_DUE = select(_ring.c.room, _ring.c.phone).where(_ring.c.due_at <= bindparam("now"))
_DROP_ALL = delete(_ring).where(_of_phone)
_DROP = _DROP_ALL.where(_of_room)

# A number has this many slots, and a ring takes one for a day. Each is a rate counter's row.
_SLOTS, _SLOT = 2, "ring-slot "
_SLOTS_USED = select(_strike.c.key, _strike.c.until).where(_strike.c.key.startswith(_SLOT))
_SLOTS_OF = _SLOTS_USED.where(_strike.c.key.in_(bindparam("keys", expanding=True)))
_PUT_SLOT = upserts.replacing(_strike, "until")


def put(db: Connection, ring: Ring) -> None:
    """Lock its room first."""
    db.execute(_PUT[db.dialect.name], asdict(ring))


def of_room(db: Connection, code: str) -> list[Ring]:
    return list(starmap(Ring, db.execute(_OF_ROOM, {"code": code})))


def find(db: Connection, code: str, phone: str) -> Ring | None:
    return next((ring for ring in of_room(db, code) if ring.phone == phone), None)


def due(db: Connection, now: float) -> list[tuple[str, str]]:
    """Each one's room and phone."""
    return sorted((room, phone) for room, phone in db.execute(_DUE, {"now": now}))


def drop(db: Connection, code: str, phone: str) -> None:
    db.execute(_DROP, {"code": code, "key": phone})


def drop_in_every_room(db: Connection, phone: str) -> None:
    db.execute(_DROP_ALL, {"key": phone})


def next_slot(db: Connection, phone: str) -> tuple[float, str]:
    """When this number may next be rung, and the slot that the ring would take."""
    keys = [f"{_SLOT}{place} {facts.keyed_hash(db, phone)}" for place in range(_SLOTS)]
    used = {row.key: row.until for row in db.execute(_SLOTS_OF, {"keys": keys})}
    return min((used.get(key, 0), key) for key in keys)


def slots_used(db: Connection) -> dict[str, float]:
    """Every number's, and when each is free again."""
    return {row.key: row.until for row in db.execute(_SLOTS_USED)}


def use_slots(db: Connection, slots: Mapping[str, float]) -> None:
    if rows := [{"key": key, "count": 1, "until": until} for key, until in slots.items()]:
        db.execute(_PUT_SLOT[db.dialect.name], rows)
