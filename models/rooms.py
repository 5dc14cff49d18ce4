"""Rooms' private state."""

from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    String,
    bindparam,
    cast,
    exists,
    func,
    null,
    select,
    union_all,
    update,
)

from models import screens, tables, upserts

_room, _outbox = tables.core(tables.Room), tables.core(tables.Outbox)
_by_code = _room.c.code == bindparam("key")
_codes = select(_room.c.code)

_ADD = upserts.ignoring(_room)
_READ = select(*_room.c["state", "game"]).where(_by_code)
_LOCK = _READ.with_for_update()
_CHANGE = update(_room).where(_by_code)
_SAVE = _CHANGE.values(touched_at=func.coalesce(bindparam("touched_at"), _room.c.touched_at))
# PostgreSQL takes both writes in one round trip.
_SAVE_AND_SHOW = {
    "sqlite": (screens.SHOW["sqlite"], _SAVE),
    "postgresql": (_SAVE.add_cte(screens.SHOW["postgresql"].cte("shown")),),
}
_BY_DIAL_CODE = _codes.where(_room.c.dial_code == bindparam("dial_code"))
_HOST_KEY = select(_room.c.host_key).where(_by_code)
_DUE = union_all(
    _codes.where(_room.c.due_at <= bindparam("now")),
    _codes.where(
        _room.c.sending_since.is_not(None),
        ~exists().where(
            _outbox.c.room == _room.c.code,
            _room.c.sending_since > 0,
            _outbox.c.kind == "prompt",
            _outbox.c.due_at.is_not(None),
        ),
    ),
)
_NEXT = select(func.min(_room.c.due_at)).where(_room.c.due_at > bindparam("after"))
_DUE_AND_NEXT = union_all(
    select(cast(null(), String), _NEXT.scalar_subquery()),
    select(_DUE.subquery().c.code, null()),
)
_COUNT_TOUCHED = select(func.count()).where(_room.c.touched_at >= bindparam("since"))
_LATEST = _codes.order_by(_room.c.touched_at.desc()).limit(bindparam("most"))
_COUNT_TEXTERS, _COUNT_WHATSAPP_GUESTS = (
    select(func.sum(column)).where(_room.c.touched_at >= bindparam("since"))
    for column in _room.c["texters", "whatsapp_guests"]
)


def _is_unused_since(time: ColumnElement[float]) -> ColumnElement[bool]:
    """A room whose clock is running is in use, however long its timer."""
    return (_room.c.touched_at < time) & (func.coalesce(_room.c.due_at, 0) < time)


_EXPIRED = _codes.where(_is_unused_since(bindparam("now", type_=Double) - _room.c.keep_for))
_IS_EXPIRED = _EXPIRED.where(_by_code)
_IS_UNUSED = _codes.where(_by_code, _is_unused_since(bindparam("since")))
_PACKS = select(_room.c.pack, _room.c.guest_pack).where(_by_code)


class Stored(NamedTuple):
    state: str
    game: str | None


def add(db: Connection, code: str, dial_code: str, host_key: str, now: float) -> bool:
    """Reserve both codes; false if either is taken."""
    keys = {"code": code, "dial_code": dial_code, "host_key": host_key}
    blank = {"state": "", "asks": "", "opened_at": now, "touched_at": now}
    return db.execute(_ADD[db.dialect.name], keys | blank).rowcount == 1


def load(db: Connection, code: str, *, lock: bool) -> Stored | None:
    row = db.execute(_LOCK if lock else _READ, {"key": code}).first()
    return None if row is None else Stored(*row)


def save(db: Connection, code: str, shown: screens.Shown | None, **columns: Any) -> None:
    """Store a room, and its public table if that has changed."""
    values = {"key": code, **columns}
    if shown:
        values |= {"version": shown.version, "body": shown.body}
        values["phones_version"] = shown.phones_version
    for statement in _SAVE_AND_SHOW[db.dialect.name] if shown else (_SAVE,):
        db.execute(statement, values)


def keep_packs(db: Connection, code: str, pack: str, guest_pack: str) -> None:
    db.execute(_CHANGE, {"key": code, "pack": pack, "guest_pack": guest_pack})


def packs_of(db: Connection, code: str) -> tuple[str, str]:
    pack, guest_pack = db.execute(_PACKS, {"key": code}).one()
    return pack or "", guest_pack or ""


def by_dial_code(db: Connection, dial_code: str) -> str | None:
    code: str | None = db.scalar(_BY_DIAL_CODE, {"dial_code": dial_code})
    return code


def host_key(db: Connection, code: str) -> str | None:
    key: str | None = db.scalar(_HOST_KEY, {"key": code})
    return key


def due(db: Connection, now: float) -> list[str]:
    return list(dict.fromkeys(db.scalars(_DUE, {"now": now})))


def due_and_next(db: Connection, now: float) -> tuple[list[str], float | None]:
    """`due`, and `next_due` after now, in one query, since every process asks every second."""
    rows = db.execute(_DUE_AND_NEXT, {"now": now, "after": now}).all()
    due_codes = list(dict.fromkeys(code for code, _ in rows if code))
    return due_codes, next(due_at for code, due_at in rows if not code)


def next_due(db: Connection, after: float = 0) -> float | None:
    due_at: float | None = db.scalar(_NEXT, {"after": after})
    return due_at


def count_touched(db: Connection, since: float) -> int:
    return db.scalar(_COUNT_TOUCHED, {"since": since}) or 0


def count_texters(db: Connection, since: float) -> int:
    return db.scalar(_COUNT_TEXTERS, {"since": since}) or 0


def count_whatsapp_guests(db: Connection, since: float) -> int:
    return db.scalar(_COUNT_WHATSAPP_GUESTS, {"since": since}) or 0


def expired(db: Connection, now: float) -> list[str]:
    return list(db.scalars(_EXPIRED, {"now": now}))


def is_expired(db: Connection, code: str, now: float) -> bool:
    return db.scalar(_IS_EXPIRED, {"key": code, "now": now}) is not None


def is_unused_since(db: Connection, code: str, since: float) -> bool:
    return db.scalar(_IS_UNUSED, {"key": code, "since": since}) is not None


def last_used(db: Connection) -> dict[str, float]:
    """When each room was last used, by its code."""
    found = db.execute(select(_room.c.code, _room.c.touched_at))
    return {row.code: row.touched_at for row in found}


def touch_all(db: Connection, now: float) -> None:
    db.execute(update(_room).values(touched_at=now))


def make_all_due(db: Connection) -> None:
    """Have `due` list every room until it is next saved. No deadline moves."""
    db.execute(update(_room).values(sending_since=0))


def latest(db: Connection, most: int) -> list[str]:
    """The rooms that were last used, latest first."""
    return list(db.scalars(_LATEST, {"most": most}))
