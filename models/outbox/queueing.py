"""Texts on their way out, as a room sees them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select

from models import tables

_outbox = tables.core(tables.Outbox)

# Inline, since no one needs the new id.
_QUEUE = (
    insert(_outbox)
    .values(status="queued", attempts=0, queued_at=bindparam("now"), due_at=bindparam("now"))
    .inline()
)
_TRIED = select(
    func.count() - func.count(_outbox.c.attempted_at), func.max(_outbox.c.attempted_at)
).where(
    _outbox.c.room == bindparam("room"),
    _outbox.c.queued_at == bindparam("queued_at"),
    _outbox.c.ask_key.is_not(None),
)


class Outgoing(NamedTuple):
    address: str
    line: str
    room: str | None
    body: str
    segments: int
    ask_key: str | None


def queue(db: Connection, texts: Sequence[Outgoing], now: float) -> None:
    db.execute(_QUEUE, [{**each._asdict(), "now": now} for each in texts])


def all_tried_at(db: Connection, room: str, queued_at: float) -> float | None:
    """When the last of the prompts queued together had its first attempt; None if some have not."""
    untried, last = db.execute(_TRIED, {"room": room, "queued_at": queued_at}).one()
    return None if untried else last or queued_at
