"""Rooms' private state."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select, text, update

from models import screens, tables
from models.direct import Direct, Together

_room = tables.core(tables.Room)

_LOCK = Direct("SELECT state, game, due_at FROM room WHERE code = :code FOR UPDATE")
_READ = Direct("SELECT state, game, due_at FROM room WHERE code = :code")
_UPDATE = """
    UPDATE room SET state = :state, game = :game, asks = :asks, due_at = :due_at,
        sending_since = :sending_since, touched_at = COALESCE(:touched_at, touched_at)
    WHERE code = :code
"""
_SAVE, _SAVE_AND_SHOW = Direct(_UPDATE), Together(screens.SHOW, _UPDATE)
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
    row = (_LOCK if lock else _READ).row(db, code=code)
    return None if row is None else Stored(*row)


def save(db: Connection, code: str, shown: screens.Shown | None, **columns: Any) -> None:
    """Store a room, and its public table if that has changed."""
    if shown:
        _SAVE_AND_SHOW.run(db, **shown._asdict(), **columns)
    else:
        _SAVE.run(db, code=code, **columns)


def keep_packs(db: Connection, code: str, pack: str, guest_pack: str) -> None:
    db.execute(update(_room).where(_room.c.code == code), {"pack": pack, "guest_pack": guest_pack})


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
