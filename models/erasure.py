"""Deleting what is no longer needed. Opt-outs are never deleted here."""

from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, exists, select

from models import facts, tables, upserts

_call, _contact = tables.core(tables.Call), tables.core(tables.Contact)
_deck, _pack = tables.core(tables.Deck), tables.core(tables.Pack)
_message, _outbox = tables.core(tables.Message), tables.core(tables.Outbox)
_receipt, _room = tables.core(tables.Receipt), tables.core(tables.Room)
_screen, _spend = tables.core(tables.Screen), tables.core(tables.Spend)
_notice, _strike = tables.core(tables.Notice), tables.core(tables.Strike)
_ring = tables.core(tables.Ring)


def _is_of_no_room(table: Table) -> ColumnElement[bool]:
    return table.c.room.is_(None) | table.c.room.not_in(select(_room.c.code))


_OF_A_ROOM = tuple(
    delete(column.table).where(column == bindparam("code"))
    for column in (
        _outbox.c.room,
        _message.c.room,
        _contact.c.room,
        _call.c.room,
        _ring.c.room,
        _spend.c.scope,
        _notice.c.room,
        tables.core(tables.Trace).c.room,
        tables.core(tables.PastRound).c.room,
        tables.core(tables.Vote).c.room,
        tables.core(tables.Member).c.room,
        tables.core(tables.Crowd).c.code,
        _screen.c.code,
        _room.c.code,
    )
)
_from_phone = _call.c.phone == bindparam("address")
_OF_AN_ADDRESS = (
    delete(_outbox).where(_outbox.c.address == bindparam("address")),
    delete(_message).where(_message.c.address == bindparam("address")),
    delete(_contact).where(_contact.c.address == bindparam("address")),
    delete(_message).where(_message.c.address.in_(select(_call.c.address).where(_from_phone))),
    delete(_call).where((_call.c.address == bindparam("address")) | _from_phone),
    delete(_ring).where(_ring.c.phone == bindparam("address")),
    delete(_strike).where(_strike.c.key.like(bindparam("within"))),
)
_UNUSED_PACKS = delete(_pack).where(
    ~exists().where(_pack.c.id.in_([_deck.c.pack, _deck.c.safe_pack])),
    ~exists().where(_pack.c.id.in_([_room.c.pack, _room.c.guest_pack])),
)
_OLD_PACKS = _UNUSED_PACKS.where(_pack.c.used_at < bindparam("unused_since"))
_RECORD = upserts.replacing(tables.core(tables.Erasure), "at")
_STALE = (
    delete(_receipt).where(_receipt.c.at < bindparam("before")),
    delete(_strike).where(_strike.c.until < bindparam("now")),
    delete(_notice).where(_notice.c.until < bindparam("now")),
    delete(_outbox).where(_outbox.c.queued_at < bindparam("before")),
    delete(_message).where(_message.c.at < bindparam("before"), _is_of_no_room(_message)),
    delete(_contact).where(_contact.c.heard_at < bindparam("before"), _is_of_no_room(_contact)),
    delete(_call).where(_call.c.started_at < bindparam("before"), _is_of_no_room(_call)),
    _OLD_PACKS,
)
# For a deal that has yet to commit.
_PACK_GRACE = 60


def room(db: Connection, code: str) -> None:
    for statement in _OF_A_ROOM:
        db.execute(statement, {"code": code})


def address(db: Connection, address: str) -> int:
    """Erase one contact and its messages, and return how many rows went."""
    values = {"address": address, "within": f"% {address}%"}
    return sum(db.execute(statement, values).rowcount for statement in _OF_AN_ADDRESS)


def messages(db: Connection, code: str, holds_it: Callable[[object], bool]) -> set[str]:
    """Erase a room's texts and thread entries whose body or layout passes this test.

    Returns the addresses that lose one that they may still need: all but those of texts that left.
    """
    losers = set()
    for table in (_outbox, _message):
        for row in db.execute(select(table).where(table.c.room == code)).all():
            if holds_it(row.body) or holds_it(row.layout):
                db.execute(delete(table).where(table.c.id == row.id))
                if table is _message or row.due_at is not None:
                    losers.add(row.address)
    return losers


def unused_packs(db: Connection, now: float, replaced: str) -> None:
    """Without waiting for the next sweep. `replaced` goes however lately it was dealt."""
    db.execute(_OLD_PACKS, {"unused_since": now - _PACK_GRACE})
    db.execute(_UNUSED_PACKS.where(_pack.c.id == replaced))


def record(db: Connection, key: str, now: float) -> None:
    """Note that a phone number, or the room with this host's key, has been erased."""
    db.execute(_RECORD[db.dialect.name], {"digest": facts.keyed_hash(db, key), "at": now})


def stale(db: Connection, now: float, before: float) -> None:
    for statement in _STALE:
        db.execute(statement, {"now": now, "before": before, "unused_since": now - _PACK_GRACE})
