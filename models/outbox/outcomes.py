"""What became of each text.

A text is `queued`, `sending` or `unknown` until Twilio is known to have it, or it is `dropped`.
From there its status only advances, through `sent` and `failed` to `delivered`.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    bindparam,
    case,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from models import tables

_CLOSED = {"sent": 1, "failed": 2, "delivered": 3}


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
    # The contact's last text that did not arrive, and the fact named by a prefix and the line.
    missed: int | None
    fact: str | None


class Fate(NamedTuple):
    status: str
    attempts: int
    sid: str | None
    error: int | None


class Advance(NamedTuple):
    text_id: int
    status: str
    sid: str | None
    error: int | None = None


def advances(old: str, new: str) -> bool:
    return _CLOSED.get(old, 0) < _CLOSED[new]


_outbox, _contact = tables.core(tables.Outbox), tables.core(tables.Contact)
_fact = tables.core(tables.Fact)
_text_id = bindparam("text_id", type_=_outbox.c.id.type)
_this_text, _this_contact = _outbox.c.id == bindparam("key"), _contact.c.address == bindparam("key")

_LOCK = select(*_outbox.c[Tried._fields]).where(_this_text).with_for_update()
_CHANGE = update(_outbox).where(_this_text)
_CHANGE_CONTACT = update(_contact).where(_this_contact)
_GLANCE = (
    select(
        *_outbox.c["id", "address", "status"],
        _contact.c.missed,
        select(_fact.c.value)
        .where(_fact.c.name == bindparam("prefix", type_=_fact.c.name.type) + _outbox.c.line)
        .scalar_subquery(),
    )
    .outerjoin_from(_outbox, _contact, _contact.c.address == _outbox.c.address)
    .where(_outbox.c.id.in_(bindparam("ids", expanding=True)), _outbox.c.attempts > 0)
)
_ADVANCE = _CHANGE.where(case(_CLOSED, value=_outbox.c.status, else_=0) < bindparam("rank")).values(
    sid=func.coalesce(bindparam("sid"), _outbox.c.sid),
    due_at=None,
    attempted_at=case((_outbox.c.due_at.is_(None), _outbox.c.attempted_at), else_=bindparam("now")),
)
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
_FATE = (
    select(*_outbox.c[Fate._fields])
    .where(_outbox.c.room.is_(None), _outbox.c.body.contains(bindparam("words")))
    .where(_outbox.c.queued_at >= bindparam("since"))
    .order_by(_outbox.c.id)
)


def fate_of_a_reply(db: Connection, words: str, since: float) -> Fate | None:
    """Of the first text outside any room that holds these words."""
    row = db.execute(_FATE, {"words": words, "since": since}).first()
    return None if row is None else Fate(*row)


def has_delivered(db: Connection, line: str) -> bool:
    """Whether any text from this number has arrived, of the last day's."""
    return bool(db.scalar(_DELIVERED_FROM, {"line": line}))


def glance(db: Connection, ids: Sequence[int], prefix: str) -> dict[int, Glance]:
    """Enough about those that have been tried to tell whether news of each changes anything."""
    rows = db.execute(_GLANCE, {"ids": ids, "prefix": prefix}).all()
    return {text_id: Glance(*rest) for text_id, *rest in rows}


def lock(db: Connection, text_id: int) -> Tried | None:
    row = db.execute(_LOCK, {"key": text_id}).first()
    return None if row is None else Tried(*row)


def advance(
    db: Connection,
    status: str,
    sids: Mapping[int, str | None],
    now: float,
    error: int | None = None,
) -> None:
    """Close these texts with a status, unless they already have a later one."""
    advance_each(db, [Advance(each, status, sid, error) for each, sid in sids.items()], now)


def advance_each(db: Connection, texts: Sequence[Advance], now: float) -> None:
    """A fixed order keeps two processes from deadlocking."""
    values = [
        {"key": key, "status": new, "rank": _CLOSED[new], "sid": sid, "error": error, "now": now}
        for key, new, sid, error in sorted(texts, key=attrgetter("text_id"))
    ]
    db.execute(_ADVANCE, values)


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
