"""Deleting what is no longer needed. Opt-outs are never deleted here."""

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, exists, select

from models import tables

_call, _contact = tables.core(tables.Call), tables.core(tables.Contact)
_deck, _pack = tables.core(tables.Deck), tables.core(tables.Pack)
_message, _outbox = tables.core(tables.Message), tables.core(tables.Outbox)
_receipt, _room = tables.core(tables.Receipt), tables.core(tables.Room)
_screen, _spend = tables.core(tables.Screen), tables.core(tables.Spend)
_notice, _strike = tables.core(tables.Notice), tables.core(tables.Strike)


def _is_of_no_room(table: Table) -> ColumnElement[bool]:
    return table.c.room.is_(None) | table.c.room.not_in(select(_room.c.code))


_OF_A_ROOM = tuple(
    delete(column.table).where(column == bindparam("code"))
    for column in (
        _outbox.c.room,
        _message.c.room,
        _contact.c.room,
        _call.c.room,
        _spend.c.scope,
        _notice.c.room,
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
    delete(_strike).where(_strike.c.key.like(bindparam("within"))),
)
_STALE = (
    delete(_receipt).where(_receipt.c.at < bindparam("before")),
    delete(_strike).where(_strike.c.until < bindparam("now")),
    delete(_notice).where(_notice.c.until < bindparam("now")),
    delete(_outbox).where(_outbox.c.queued_at < bindparam("before")),
    delete(_message).where(_message.c.at < bindparam("before"), _is_of_no_room(_message)),
    delete(_contact).where(_contact.c.heard_at < bindparam("before"), _is_of_no_room(_contact)),
    delete(_call).where(_call.c.started_at < bindparam("before"), _is_of_no_room(_call)),
    delete(_pack).where(
        _pack.c.used_at < bindparam("unused_since"),
        ~exists().where(_pack.c.id.in_([_deck.c.pack, _deck.c.safe_pack])),
        ~exists().where(_pack.c.id.in_([_room.c.pack, _room.c.guest_pack])),
    ),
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


def stale(db: Connection, now: float, before: float) -> None:
    for statement in _STALE:
        db.execute(statement, {"now": now, "before": before, "unused_since": now - _PACK_GRACE})
