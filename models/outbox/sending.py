"""The outbox, as the sender sees it: what is open, and claiming it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text

from models import tables
from models.direct import Direct

_outbox, _room = tables.core(tables.Outbox), tables.core(tables.Room)
_contact = tables.core(tables.Contact)

# A range keeps both databases on the partial index, even before they have statistics.
_OPEN = Direct("""
    SELECT id, outbox.address, line, outbox.room, segments, status, queued_at, outbox.due_at,
        ask_key, asks, opted_out, landline, streak, texted_at
    FROM outbox LEFT JOIN room ON room.code = outbox.room
    LEFT JOIN contact ON contact.address = outbox.address
    WHERE outbox.due_at BETWEEN 0 AND 1e18 ORDER BY id
""")
# Skipping a phone whose own text is being handled means that a claim waits for no guest's lock.
_HOLD = (
    select(
        *_outbox.c["id", "address", "line", "room", "body", "segments", "attempts", "ask_key"],
        *_room.c["asks", "sending_since"],
        *_contact.c["streak", "texted_at"],
    )
    .join_from(_outbox, _contact, _contact.c.address == _outbox.c.address)
    .outerjoin(_room, _room.c.code == _outbox.c.room)
    .where(
        _outbox.c.id.in_(bindparam("ids", expanding=True)),
        _outbox.c.status == "queued",
        _outbox.c.due_at <= bindparam("now"),
        ~_contact.c.opted_out,
    )
    .with_for_update(of=[_outbox, _contact], skip_locked=True)
)
_LEASE = Direct("""
    UPDATE outbox SET status = 'sending', attempts = attempts + 1, due_at = :until WHERE id = :id
""")
_TEXTED = Direct("""
    UPDATE contact SET opened = COALESCE(:ask_key, opened), streak = :streak, texted_at = :now
    WHERE address = :address
""")
_DROP = text("""
    UPDATE outbox SET due_at = NULL, attempted_at = COALESCE(attempted_at, :now),
        status = CASE status WHEN 'queued' THEN 'dropped' ELSE status END
    WHERE id = :id AND status IN ('queued', 'unknown') AND due_at IS NOT NULL
""")
_LINES = text("SELECT number, free_at FROM line")
_BOOK_LINE = text("""
    INSERT INTO line (number, free_at) VALUES (:number, :free_at)
    ON CONFLICT (number) DO UPDATE SET free_at = excluded.free_at
""")
_TAKE_TURN = Direct("SELECT pg_advisory_xact_lock(hashtext('partyline sender'))")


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
    asks: str | None
    opted_out: bool | None
    landline: bool | None
    streak: int
    texted_at: float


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
    asks: str | None
    sending_since: float | None
    streak: int
    texted_at: float


def is_current(row: Open | Held) -> bool:
    return row.ask_key is None or row.ask_key in (row.asks or "").split()


def take_turn(db: Connection) -> None:
    """Keep other processes' senders out until this transaction ends. Take it before any row."""
    if db.dialect.name == "postgresql":
        _TAKE_TURN.run(db)


def open_rows(db: Connection) -> list[Open]:
    return list(map(Open._make, _OPEN.rows(db)))


def hold(db: Connection, ids: Sequence[int], now: float) -> list[Held]:
    """Lock those of these texts that are still there to be claimed, and their contacts."""
    return list(map(Held._make, db.execute(_HOLD, {"ids": ids, "now": now}).all()))


def lease(db: Connection, rows: Sequence[Held], until: float) -> None:
    _LEASE.run_each(db, [{"id": row.id, "until": until} for row in rows])


def note_texted(db: Connection, streaks: Mapping[Held, int], now: float) -> None:
    """Open each text's prompt to its phone's answer, and keep that phone's streak."""
    values = [
        {"address": row.address, "ask_key": row.ask_key, "streak": streak, "now": now}
        for row, streak in streaks.items()
    ]
    _TEXTED.run_each(db, values)


def drop(db: Connection, ids: Sequence[int], now: float) -> None:
    db.execute(_DROP, [{"id": each, "now": now} for each in ids])


def lines(db: Connection) -> dict[str, float]:
    """When each of our numbers may next send."""
    return {row.number: row.free_at for row in db.execute(_LINES)}


def book_line(db: Connection, number: str, free_at: float) -> None:
    db.execute(_BOOK_LINE, {"number": number, "free_at": free_at})
