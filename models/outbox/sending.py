"""The outbox, as the sender sees it: what is open, and claiming it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from sqlalchemy import (
    ARRAY,
    Connection,
    Select,
    String,
    bindparam,
    case,
    exists,
    func,
    select,
    union_all,
    update,
)

from models import tables, upserts
from models.outbox.queueing import Kind
from models.spending import Payer

_outbox, _room = tables.core(tables.Outbox), tables.core(tables.Room)
_contact, _line = tables.core(tables.Contact), tables.core(tables.Line)
_this_text = _outbox.c.id == bindparam("key")
_its_room, _its_contact = _room.c.code == _outbox.c.room, _contact.c.address == _outbox.c.address
_is_queued = _outbox.c.status == "queued"

# A range keeps both databases on a partial index, even before they have statistics.
_is_open = _outbox.c.due_at.between(0, 1e18)
# How many of each kind of text are read from the front of a number's queue.
FRONT = 40

_ROWS = (
    select(
        *_outbox.c["id", "address", "line", "room", "segments", "status"],
        *_outbox.c["queued_at", "due_at", "ask_key", "kind"],
        _room.c.asks,
        *_contact.c["opted_out", "landline", "streak", "texted_at", "heard_at"],
    )
    .outerjoin_from(_outbox, _room, _its_room)
    .outerjoin(_contact, _its_contact)
)
_OPEN = _ROWS.where(_is_open).order_by(_outbox.c.due_at).limit(bindparam("most"))


def _front_of(kind: str) -> Select[Any]:
    """The phones of the texts that have been due longest, and that no earlier text holds up."""
    text, earlier = _outbox.alias(), _outbox.alias()
    is_held_up = exists().where(
        earlier.c.address == text.c.address,
        earlier.c.id < text.c.id,
        earlier.c.due_at > bindparam("now"),
        earlier.c.queued_at <= bindparam("now"),
    )
    is_due = text.c.due_at.between(0, bindparam("now"))
    found = select(text.c.address).where(
        text.c.line == bindparam("line"), text.c.kind == kind, is_due, ~is_held_up
    )
    return select(found.order_by(text.c.due_at).limit(FRONT).subquery())


_FRONT = _ROWS.where(
    _outbox.c.due_at.is_not(None),
    _outbox.c.address.in_(union_all(*map(_front_of, get_args(Kind)))),
)
_SURVEY = (
    select(*_outbox.c["line", "room", "kind"], func.count(), func.min(_outbox.c.queued_at))
    .where(_is_open)
    .group_by(_outbox.c.line, _outbox.c.room, _outbox.c.kind)
)
# Skipping a phone whose own text is being handled means that a claim waits for no guest's lock.
_HOLD = (
    select(
        *_outbox.c["id", "address", "line", "room", "body", "segments", "attempts", "ask_key"],
        *_outbox.c["kind", "layout", "repeats", "finishes_turn"],
        *_room.c["asks", "sending_since", "budget"],
        *_contact.c["streak", "texted_at"],
    )
    .join_from(_outbox, _contact, _its_contact)
    .outerjoin(_room, _its_room)
    .where(
        _outbox.c.id.in_(bindparam("ids", expanding=True)),
        _is_queued,
        _outbox.c.due_at <= bindparam("now"),
        _contact.c.opted_out == (_outbox.c.kind == "farewell"),
    )
    .with_for_update(of=[_outbox, _contact], skip_locked=True)
)
_LEASE = update(_outbox).where(_this_text).values(status="sending", attempts=_outbox.c.attempts + 1)
_TEXTED = (
    update(_contact)
    .where(_contact.c.address == bindparam("key"))
    .values(opened=func.coalesce(bindparam("ask_key"), _contact.c.opened))
)
_OPEN_TO = select(_outbox.c.id).where(
    _outbox.c.room == bindparam("room"),
    _outbox.c.address.in_(bindparam("addresses", expanding=True)),
    _outbox.c.due_at.is_not(None),
)
_DROP = (
    update(_outbox)
    .where(_this_text, _is_queued | (_outbox.c.status == "unknown"), _outbox.c.due_at.is_not(None))
    .values(
        status=case((_is_queued, "dropped"), else_=_outbox.c.status),
        due_at=None,
        attempted_at=func.coalesce(_outbox.c.attempted_at, bindparam("now")),
    )
)
_LINES = select(_line)
_BOOK_LINE = upserts.replacing(_line, "free_at")
_asked_for = func.unnest(bindparam("lines", type_=ARRAY(String))).column_valued("line")
_TAKE_LINES = select(_asked_for).where(
    func.pg_try_advisory_xact_lock(func.hashtext("partyline line"), func.hashtext(_asked_for))
)


class Open(NamedTuple):
    """A text that the sender is not done with. Its contact's fields are None once erased."""

    id: int
    address: str
    line: str
    room: str | None
    segments: int
    status: str
    queued_at: float
    due_at: float
    ask_key: str | None
    kind: str
    asks: str | None
    opted_out: bool | None
    landline: bool | None
    streak: int
    texted_at: float
    heard_at: float


class Waiting(NamedTuple):
    """The open texts of one room and one kind, on one number."""

    line: str
    room: str | None
    kind: str
    texts: int
    oldest: float


class Held(NamedTuple):
    """A text as it was when it was claimed."""

    id: int
    address: str
    line: str
    room: str | None
    body: str
    segments: int
    attempts: int
    ask_key: str | None
    kind: str
    layout: str | None
    repeats: int
    finishes_turn: bool | None
    asks: str | None
    sending_since: float | None
    budget: float | None
    streak: int
    texted_at: float


def payer(row: Open | Held) -> Payer:
    return Payer(row.room, row.kind == "crowd")


def is_current(row: Open | Held) -> bool:
    return row.ask_key is None or row.ask_key in (row.asks or "").split()


def take_lines(db: Connection, lines: Collection[str]) -> set[str]:
    """Those of our numbers that no other process is booking. They are ours until the commit."""
    if db.dialect.name != "postgresql":
        return set(lines)
    return set(db.scalars(_TAKE_LINES, {"lines": list(lines)}))


def open_rows(db: Connection, most: int) -> list[Open]:
    return list(map(Open._make, db.execute(_OPEN, {"most": most}).all()))


def front_rows(db: Connection, line: str, now: float) -> list[Open]:
    """Every open text of the phones that are next on this number, however many wait behind."""
    return list(map(Open._make, db.execute(_FRONT, {"line": line, "now": now}).all()))


def survey(db: Connection) -> list[Waiting]:
    return list(map(Waiting._make, db.execute(_SURVEY).all()))


def hold(db: Connection, ids: Sequence[int], now: float) -> list[Held]:
    """Lock those of these texts that are still there to be claimed, and their contacts."""
    return list(map(Held._make, db.execute(_HOLD, {"ids": ids, "now": now}).all()))


def lease(db: Connection, rows: Sequence[Held], until: float) -> None:
    db.execute(_LEASE, [{"key": row.id, "due_at": until} for row in rows])


def note_texted(db: Connection, streaks: Mapping[Held, int], now: float) -> None:
    """Open each prompt to its phone's answer, and keep that phone's streak."""
    values = [
        {"key": row.address, "ask_key": row.ask_key if row.kind == "prompt" else None}
        | {"streak": streak, "texted_at": now}
        for row, streak in streaks.items()
    ]
    db.execute(_TEXTED, values)


def drop(db: Connection, ids: Sequence[int], now: float) -> None:
    db.execute(_DROP, [{"key": each, "now": now} for each in sorted(ids)])


def drop_to(db: Connection, room: str, addresses: Collection[str], now: float) -> None:
    """Drop whatever this room has yet to send to these addresses."""
    if ids := db.scalars(_OPEN_TO, {"room": room, "addresses": sorted(addresses)}).all():
        drop(db, ids, now)


def lines(db: Connection) -> dict[str, float]:
    """When each of our numbers may next send."""
    return {row.number: row.free_at for row in db.execute(_LINES)}


def book_line(db: Connection, number: str, free_at: float) -> None:
    db.execute(_BOOK_LINE[db.dialect.name], {"number": number, "free_at": free_at})
