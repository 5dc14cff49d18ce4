"""Texts on their way out, as a room sees them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, or_, select, update

from models import tables

# A prompt opens its Ask to an answer. A farewell alone may go to a phone that has opted out. A
# notice says that a budget has paused its room, and every other text leaves enough to pay for it.
Kind = Literal["prompt", "reply", "farewell", "crowd", "notice"]

_outbox = tables.core(tables.Outbox)
_in_room, _is_open = _outbox.c.room == bindparam("room"), _outbox.c.due_at.is_not(None)
_is_for_the_table = _outbox.c.kind != "crowd"


class Outgoing(NamedTuple):
    address: str
    line: str
    room: str | None
    body: str
    segments: int
    ask_key: str | None
    kind: Kind
    # Now, or a later time until which the sender takes no notice of it.
    queued_at: float
    layout: str | None = None
    finishes_turn: bool = False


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


class Ballot(NamedTuple):
    poll: str
    status: str
    in_doubt: bool | None

    @property
    def may_have_arrived(self) -> bool:
        return bool(self.in_doubt) or self.status not in ("queued", "dropped", "failed")


# Inline, since no one needs the new id.
_QUEUE = insert(_outbox).values(status="queued", attempts=0).inline()
_REQUEUE = (
    update(_outbox)
    .where(_outbox.c.room == bindparam("code"), _outbox.c.address == bindparam("phone"))
    .where(_outbox.c.status == "queued")
    .values(queued_at=bindparam("at"), due_at=bindparam("at"))
)
_PUT_OFF = _REQUEUE.where(~_outbox.c.queued_at.between(bindparam("first"), bindparam("last")))
_RELEASE = _REQUEUE.where(_outbox.c.queued_at > bindparam("at"))
_WAITING_ADDRESSES = select(_outbox.c.address).where(_in_room, _is_open).distinct()
_PROGRESS = select(*_outbox.c[Progress._fields]).where(
    _in_room,
    _is_for_the_table,
    or_(
        _is_open,
        _outbox.c.ask_key.in_(bindparam("keys", expanding=True)),
        _outbox.c.attempted_at >= bindparam("since"),
    ),
)
_LATEST_TO = (
    select(_outbox.c.body)
    .where(_in_room, _outbox.c.address == bindparam("address"))
    .order_by(_outbox.c.id.desc())
    .limit(20)
)
_BALLOTS = select(_outbox.c.ask_key, _outbox.c.status, _outbox.c.in_doubt).where(
    _in_room,
    _outbox.c.address == bindparam("address"),
    ~_is_for_the_table,
    _outbox.c.ask_key.is_not(None),
)
_OLDEST_OPEN = select(func.min(_outbox.c.queued_at)).where(_in_room, _is_for_the_table, _is_open)


def queue(db: Connection, texts: Sequence[Outgoing]) -> None:
    db.execute(_QUEUE, [{**each._asdict(), "due_at": each.queued_at} for each in texts])


def waiting_addresses(db: Connection, room: str) -> list[str]:
    """Those to which this room has texts that have yet to leave."""
    return sorted(db.scalars(_WAITING_ADDRESSES, {"room": room}))


def put_off(
    db: Connection, room: str, address: str, until: float, spare: tuple[float, float]
) -> None:
    """Hold the texts that wait for a phone, except those queued between these two times."""
    values = {"code": room, "phone": address, "at": until, "first": spare[0], "last": spare[1]}
    db.execute(_PUT_OFF, values)


def release(db: Connection, room: str, address: str, now: float) -> None:
    """Let the texts that are held for a phone leave."""
    db.execute(_RELEASE, {"code": room, "at": now, "phone": address})


def progress(db: Connection, room: str, keys: Sequence[str], since: float) -> list[Progress]:
    """A table's texts that are open, are about these prompts, or were tried since then."""
    values = {"room": room, "keys": keys, "since": since}
    return list(map(Progress._make, db.execute(_PROGRESS, values)))


def latest_to(db: Connection, room: str | None, address: str) -> list[str]:
    return list(db.scalars(_LATEST_TO, {"room": room, "address": address}))


def ballots_to(db: Connection, room: str, address: str) -> list[Ballot]:
    """Every ballot that a member of the crowd has asked for."""
    return list(map(Ballot._make, db.execute(_BALLOTS, {"room": room, "address": address})))


def oldest_open(db: Connection, room: str) -> float | None:
    queued_at: float | None = db.scalar(_OLDEST_OPEN, {"room": room})
    return queued_at
