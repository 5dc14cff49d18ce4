"""Rooms' private state."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text, update

from models import tables

_room = tables.core(tables.Room)
_by_code = _room.c.code == bindparam("key")

_LOCK = select(_room.c.state, _room.c.game, _room.c.due_at).where(_by_code).with_for_update()
_READ = select(_room.c.state, _room.c.game, _room.c.due_at).where(_by_code)
_SAVE = update(_room).where(_by_code)
_ADD = text("""
    INSERT INTO room (code, dial_code, host_key, state, asks, opened_at, touched_at)
    VALUES (:code, :dial_code, :host_key, '', '', :now, :now) ON CONFLICT DO NOTHING
""")
_DUE = text("""
    SELECT code FROM room WHERE due_at <= :now
    UNION ALL
    SELECT code FROM room WHERE sending_since IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM outbox WHERE outbox.room = room.code AND queued_at = room.sending_since
        AND ask_key IS NOT NULL AND attempted_at IS NULL)
""")
_NEXT = text("SELECT MIN(due_at) FROM room WHERE due_at > :after")


class Stored(NamedTuple):
    state: str
    game: str | None
    due_at: float | None


def add(db: Connection, code: str, dial_code: str, host_key: str, now: float) -> bool:
    """Reserve both codes; false if either is taken."""
    values = {"code": code, "dial_code": dial_code, "host_key": host_key, "now": now}
    return db.execute(_ADD, values).rowcount == 1


def load(db: Connection, code: str, *, lock: bool) -> Stored | None:
    row = db.execute(_LOCK if lock else _READ, {"key": code}).first()
    return None if row is None else Stored(*row)


def save(db: Connection, code: str, **columns: Any) -> None:
    db.execute(_SAVE, {"key": code, **columns})


def by_dial_code(db: Connection, dial_code: str) -> str | None:
    code: str | None = db.scalar(select(_room.c.code).where(_room.c.dial_code == dial_code))
    return code


def host_key(db: Connection, code: str) -> str | None:
    key: str | None = db.scalar(select(_room.c.host_key).where(_room.c.code == code))
    return key


def due(db: Connection, now: float) -> list[str]:
    return list(dict.fromkeys(db.scalars(_DUE, {"now": now})))


def next_due(db: Connection, after: float = 0) -> float | None:
    due_at: float | None = db.scalar(_NEXT, {"after": after})
    return due_at


def count_touched(db: Connection, since: float) -> int:
    return db.scalar(select(func.count()).where(_room.c.touched_at >= since)) or 0


def idle(db: Connection, before: float) -> list[str]:
    return list(db.scalars(select(_room.c.code).where(_room.c.touched_at < before)))


def mentioning(db: Connection, words: str) -> list[str]:
    return list(db.scalars(select(_room.c.code).where(_room.c.state.contains(words))))
