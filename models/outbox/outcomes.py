"""What became of each text.

A text is `queued`, `sending` or `unknown` until Twilio is known to have it, or it is `dropped`.
From there its status only advances, through `sent` and `failed` to `delivered`.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    bindparam,
    case,
    exists,
    func,
    insert,
    literal,
    or_,
    select,
    update,
)

from models import tables
from models.contacts import Contact

_RANKS = {"queued": 0, "sending": 0, "unknown": 0, "dropped": 0, "sent": 1, "failed": 2}


class Tried(NamedTuple):
    id: int
    address: str
    line: str
    room: str | None
    ask_key: str | None
    kind: str
    status: str
    attempts: int
    repeats: int
    due_at: float | None
    attempted_at: float | None
    layout: str | None


class Glance(NamedTuple):
    address: str
    status: str
    # The contact's last text that did not arrive, and the value of the fact that was asked for.
    missed: int | None
    fact: str | None


def advances(old: str, new: str) -> bool:
    return old in _RANKS and _RANKS[old] < _RANKS.get(new, len(_RANKS))


_outbox, _contact = tables.core(tables.Outbox), tables.core(tables.Contact)
_fact = tables.core(tables.Fact)
_text_id = bindparam("text_id", type_=_outbox.c.id.type)
_this_text, _this_contact = _outbox.c.id == bindparam("key"), _contact.c.address == bindparam("key")

_LOCK = select(*_outbox.c[Tried._fields]).where(_this_text).with_for_update()
_LOCK_CONTACT = (
    select(*(_contact.c[each.name] for each in fields(Contact)))
    .where(_this_contact)
    .with_for_update()
)
_CHANGE = update(_outbox).where(_this_text)
_CHANGE_CONTACT = update(_contact).where(_this_contact)
_GLANCE = (
    select(
        *_outbox.c["address", "status"],
        _contact.c.missed,
        select(_fact.c.value).where(_fact.c.name == bindparam("fact")).scalar_subquery(),
    )
    .outerjoin_from(_outbox, _contact, _contact.c.address == _outbox.c.address)
    .where(_this_text, _outbox.c.attempts > 0)
)
# SQLAlchemy cannot run an IN list with many sets of values.
_ADVANCE = {
    new: _CHANGE.where(
        or_(*(_outbox.c.status == old for old in _RANKS if advances(old, new)))
    ).values(
        status=new,
        sid=func.coalesce(bindparam("sid"), _outbox.c.sid),
        due_at=None,
        attempted_at=case(
            (_outbox.c.due_at.is_(None), _outbox.c.attempted_at), else_=bindparam("now")
        ),
    )
    for new in ("sent", "failed", "delivered")
}
_again = select(
    *_outbox.c["address", "line", "room", "body", "segments", "ask_key"],
    *_outbox.c["kind", "queued_at"],
    literal("queued").label("status"),
    literal(0).label("attempts"),
    (_outbox.c.repeats + 1).label("repeats"),
    bindparam("due_at", type_=_outbox.c.due_at.type).label("due_at"),
).where(_this_text)
_REPEAT = insert(_outbox).from_select(_again.selected_columns.keys(), _again)
_UNCOUNT = _CHANGE_CONTACT.where(_contact.c.streak > 0).values(streak=_contact.c.streak - 1)
_MISS = _CHANGE_CONTACT.where(
    ~exists().where(
        _outbox.c.room == _contact.c.room,
        _outbox.c.address == _contact.c.address,
        _outbox.c.id > _text_id,
        _outbox.c.status == "delivered",
    )
).values(missed=case((_contact.c.missed > _text_id, _contact.c.missed), else_=_text_id))
_CLOSE = _CHANGE_CONTACT.where(
    _contact.c.opened == bindparam("ask_key"),
    ~exists().where(
        _outbox.c.room == _contact.c.room,
        _outbox.c.ask_key == _contact.c.opened,
        _outbox.c.kind == "prompt",
        _outbox.c.in_doubt | _outbox.c.status.not_in(["queued", "dropped", "failed"]),
    ),
).values(opened="")
_REOPEN = _CHANGE_CONTACT.where(_contact.c.opened == "").values(opened=bindparam("ask_key"))
_REACH = _CHANGE_CONTACT.where(_contact.c.missed <= _text_id).values(missed=None)
_DELIVERED_FROM = select(
    exists().where(_outbox.c.line == bindparam("line"), _outbox.c.status == "delivered")
)


def has_delivered(db: Connection, line: str) -> bool:
    """Whether any text from this number has arrived, of the last day's."""
    return bool(db.scalar(_DELIVERED_FROM, {"line": line}))


def glance(db: Connection, text_id: int, fact: str) -> Glance | None:
    """Enough about a text that has been tried to tell whether news of it changes anything."""
    row = db.execute(_GLANCE, {"key": text_id, "fact": fact}).first()
    return None if row is None else Glance._make(row)


def lock(db: Connection, text_id: int) -> Tried | None:
    row = db.execute(_LOCK, {"key": text_id}).first()
    return None if row is None else Tried(*row)


def lock_contact(db: Connection, address: str) -> Contact | None:
    row = db.execute(_LOCK_CONTACT, {"key": address}).first()
    return None if row is None else Contact(*row)


def advance(
    db: Connection,
    status: str,
    sids: Mapping[int, str | None],
    now: float,
    error: int | None = None,
) -> None:
    """Close these texts with a status, unless they already have a later one."""
    values = [
        {"key": each, "sid": sid, "error": error, "now": now} for each, sid in sorted(sids.items())
    ]
    db.execute(_ADVANCE[status], values)


def change(db: Connection, text_id: int, **columns: Any) -> None:
    db.execute(_CHANGE, {"key": text_id, **columns})


def change_contact(db: Connection, address: str, **columns: Any) -> None:
    db.execute(_CHANGE_CONTACT, {"key": address, **columns})


def repeat(db: Connection, text_id: int, due_at: float) -> None:
    """Queue the same words as a new text, so that the old one's status need not go back."""
    db.execute(_REPEAT, {"key": text_id, "due_at": due_at})


def close_prompt(db: Connection, row: Tried) -> None:
    """A prompt that did not go takes no answer, unless some other attempt at it may have."""
    if row.kind == "prompt":
        db.execute(_CLOSE, {"key": row.address, "ask_key": row.ask_key})


def reopen_prompt(db: Connection, row: Tried) -> None:
    """It arrived after all."""
    if row.kind == "prompt":
        db.execute(_REOPEN, {"key": row.address, "ask_key": row.ask_key})


def uncount(db: Connection, address: str) -> None:
    """Take a text that Twilio refused off its phone's streak."""
    db.execute(_UNCOUNT, {"key": address})


def miss(db: Connection, address: str, text_id: int) -> bool:
    """Note that a text did not arrive; false if a later one already has."""
    return db.execute(_MISS, {"key": address, "text_id": text_id}).rowcount == 1


def reach(db: Connection, address: str, text_id: int) -> bool:
    """Note that a text arrived; true if that ends a run of ones that did not."""
    return db.execute(_REACH, {"key": address, "text_id": text_id}).rowcount == 1
