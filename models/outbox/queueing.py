"""Texts on their way out, as a room sees them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, or_, select

from models import tables

# A prompt opens its Ask to an answer. A farewell alone may go to a phone that has opted out.
Kind = Literal["prompt", "reply", "farewell"]

_outbox = tables.core(tables.Outbox)
_in_room, _is_open = _outbox.c.room == bindparam("room"), _outbox.c.due_at.is_not(None)


class Outgoing(NamedTuple):
    address: str
    line: str
    room: str | None
    body: str
    segments: int
    ask_key: str | None
    kind: Kind


class Progress(NamedTuple):
    address: str
    kind: Kind
    ask_key: str | None
    status: str
    queued_at: float
    due_at: float | None
    attempted_at: float | None

    @property
    def is_open(self) -> bool:
        return self.due_at is not None

    @property
    def is_accepted(self) -> bool:
        return self.status in ("sent", "delivered")


# Inline, since no one needs the new id.
_QUEUE = (
    insert(_outbox)
    .values(status="queued", attempts=0, queued_at=bindparam("now"), due_at=bindparam("now"))
    .inline()
)
_PROGRESS = select(*_outbox.c[Progress._fields]).where(
    _in_room,
    or_(
        _is_open,
        _outbox.c.ask_key.in_(bindparam("keys", expanding=True)),
        _outbox.c.attempted_at >= bindparam("since"),
    ),
)
_OLDEST_OPEN = select(func.min(_outbox.c.queued_at)).where(_in_room, _is_open)


def queue(db: Connection, texts: Sequence[Outgoing], now: float) -> None:
    db.execute(_QUEUE, [{**each._asdict(), "now": now} for each in texts])


def progress(db: Connection, room: str, keys: Sequence[str], since: float) -> list[Progress]:
    """A room's texts that are open, that are about these prompts, or that were tried since then."""
    values = {"room": room, "keys": keys, "since": since}
    return list(map(Progress._make, db.execute(_PROGRESS, values)))


def oldest_open(db: Connection, room: str) -> float | None:
    queued_at: float | None = db.scalar(_OLDEST_OPEN, {"room": room})
    return queued_at
