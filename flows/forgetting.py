"""Closing idle rooms, and erasing people."""

from flows import seating
from flows.calls import line
from flows.moment import Moment
from flows.names import unique
from flows.session import Session
from models import erasure, rooms

# The privacy page states this.
IDLE_HOURS = 24
_IDLE = IDLE_HOURS * 3600


def idle_rooms(moment: Moment) -> list[str]:
    return rooms.idle(moment.db, moment.now - _IDLE)


def close_if_idle(moment: Moment, code: str) -> None:
    """Erase a room with its numbers and messages, unless someone has just come back to it."""
    if rooms.load(moment.db, code, lock=True) and code in idle_rooms(moment):
        erasure.room(moment.db, code)


def erase_stale(moment: Moment) -> None:
    line.drop_lapsed(moment)
    erasure.stale(moment.db, moment.now, moment.now - _IDLE)


def forget(moment: Moment, phone: str) -> bool:
    """Erase a number, its name, its cards and its messages. False if nothing was known of it."""
    codes, addresses = rooms.mentioning(moment.db, f'"{phone}"'), {phone}
    for session in filter(None, (Session.find(moment, code) for code in sorted(codes))):
        room = session.room
        room.banned = [each for each in room.banned if each != phone]
        for seat in [seat for seat in room.seats if seat.phone == phone]:
            addresses.add(seat.address)
            seat.name = unique("Guest", (other.name for other in room.seats))
            seating.vacate(session, seat)
    return sum(erasure.address(moment.db, address) for address in addresses) + len(codes) > 0
