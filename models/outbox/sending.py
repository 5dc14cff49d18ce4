"""The outbox, as the sender sees it: what is open, and claiming it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select, update

from models import tables, upserts

_outbox, _room = tables.core(tables.Outbox), tables.core(tables.Room)
_contact, _line = tables.core(tables.Contact), tables.core(tables.Line)
_this_text = _outbox.c.id == bindparam("key")
_its_room, _its_contact = _room.c.code == _outbox.c.room, _contact.c.address == _outbox.c.address
_is_queued = _outbox.c.status == "queued"

_OPEN = (
    select(
        *_outbox.c["id", "address", "line", "room", "segments", "status"],
        *_outbox.c["queued_at", "due_at", "ask_key", "kind"],
        _room.c.asks,
        *_contact.c["opted_out", "landline", "streak", "texted_at", "heard_at"],
    )
    .outerjoin_from(_outbox, _room, _its_room)
    .outerjoin(_contact, _its_contact)
    # A range keeps both databases on the partial index, even before they have statistics.
    .where(_outbox.c.due_at.between(0, 1e18))
    .order_by(_outbox.c.id)
)
# Skipping a phone whose own text is being handled means that a claim waits for no guest's lock.
_HOLD = (
    select(
        *_outbox.c["id", "address", "line", "room", "body", "segments", "attempts", "ask_key"],
        *_outbox.c["kind", "layout"],
        *_room.c["asks", "sending_since"],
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
_TAKE_TURN = select(func.pg_advisory_xact_lock(func.hashtext("partyline sender")))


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
    asks: str | None
    sending_since: float | None
    streak: int
    texted_at: float


def is_current(row: Open | Held) -> bool:
    return row.ask_key is None or row.ask_key in (row.asks or "").split()


def take_turn(db: Connection) -> None:
    """Keep other processes' senders out until this transaction ends. Take it before any row."""
    if db.dialect.name == "postgresql":
        db.execute(_TAKE_TURN).close()


def open_rows(db: Connection) -> list[Open]:
    return list(map(Open._make, db.execute(_OPEN).all()))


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
    db.execute(_DROP, [{"key": each, "now": now} for each in ids])


def lines(db: Connection) -> dict[str, float]:
    """When each of our numbers may next send."""
    return {row.number: row.free_at for row in db.execute(_LINES)}


def book_line(db: Connection, number: str, free_at: float) -> None:
    db.execute(_BOOK_LINE[db.dialect.name], {"number": number, "free_at": free_at})
