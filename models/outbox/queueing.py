"""Texts on their way out, as a room sees them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from models.direct import Direct

_QUEUE = Direct("""
    INSERT INTO outbox
        (address, line, room, body, segments, ask_key, status, attempts, queued_at, due_at)
    VALUES (:address, :line, :room, :body, :segments, :ask_key, 'queued', 0, :now, :now)
""")
_TRIED = text("""
    SELECT COUNT(*) - COUNT(attempted_at), MAX(attempted_at) FROM outbox
    WHERE room = :room AND queued_at = :queued_at AND ask_key IS NOT NULL
""")


class Outgoing(NamedTuple):
    address: str
    line: str
    room: str | None
    body: str
    segments: int
    ask_key: str | None


def queue(db: Connection, texts: Sequence[Outgoing], now: float) -> None:
    _QUEUE.run_each(db, [{**each._asdict(), "now": now} for each in texts])


def all_tried_at(db: Connection, room: str, queued_at: float) -> float | None:
    """When the last of the prompts queued together had its first attempt; None if some have not."""
    untried, last = db.execute(_TRIED, {"room": room, "queued_at": queued_at}).one()
    return None if untried else last or queued_at
