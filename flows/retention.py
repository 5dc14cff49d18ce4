"""Closing idle rooms, and erasing people."""

from flows.calls import lifecycle
from flows.channels.registry import addresses_of
from flows.context import Context
from flows.crowd import membership
from flows.rooms import lifetime, seating
from flows.rooms.session import Session
from flows.wording.message import msg
from flows.wording.names import unique
from flows.wording.writer import Writer
from models import erasure, rooms
from models.crowd import members


def expired_rooms(context: Context) -> list[str]:
    return rooms.expired(context.db, context.now)


def close_if_expired(context: Context, code: str) -> None:
    """Erase a room with its numbers and messages, unless someone has just come back to it."""
    if rooms.load(context.db, code, lock=True) and rooms.is_expired(context.db, code, context.now):
        erasure.room(context.db, code)


def erase_stale(context: Context) -> None:
    lifecycle.drop_lapsed(context)
    erasure.stale(context.db, context.now, context.now - lifetime.DAY)


def forget(context: Context, phone: str) -> bool:
    """Erase a number, its name, its cards and its messages. False if nothing was known of it."""
    codes, addresses = rooms.mentioning(context.db, f'"{phone}"'), addresses_of(phone)
    codes = sorted({*codes, *(each.room for each in members.with_phone(context.db, phone))})
    for session in filter(None, (Session.find(context, code) for code in codes)):
        room = session.room
        for member in members.with_phone(context.db, phone):
            if member.room == room.code:
                addresses.add(member.address)
                membership.leave(session, member)
        for seat in [seat for seat in room.seats if seat.phone == phone]:
            addresses.add(seat.address)
            stand_in = Writer(session.language)(msg("Guest"))
            seat.name = unique(stand_in, (other.name for other in room.seats))
            seating.vacate(session, seat)
    return sum(erasure.address(context.db, address) for address in addresses) + len(codes) > 0
