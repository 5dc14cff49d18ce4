"""The messages of browser phones and callers, which are fetched and never sent."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from models import tables

_message = tables.core(tables.Message)

_ADD = insert(_message).inline()
_READ = (
    select(_message.c.id, _message.c.inbound, _message.c.body, _message.c.layout)
    .where(_message.c.address == bindparam("address"), _message.c.id > bindparam("after"))
    .order_by(_message.c.id.desc())
    .limit(500)
)


class Message(NamedTuple):
    id: int
    inbound: bool
    body: str
    layout: dict[str, Any] | None


class Said(NamedTuple):
    address: str
    room: str | None
    body: str
    layout: dict[str, Any] | None = None
    inbound: bool = False


def add(db: Connection, now: float, *messages: Said) -> None:
    if messages:
        db.execute(_ADD, [{**each._asdict(), "at": now} for each in messages])


def read(db: Connection, address: str, after: int = 0) -> list[Message]:
    """The latest messages with ids above `after`, oldest first."""
    rows = db.execute(_READ, {"address": address, "after": after}).all()
    return [Message(*row) for row in reversed(rows)]
