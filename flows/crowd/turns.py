"""Moving between the crowd and the table."""

from flows.channels.registry import channel_of
from flows.crowd import membership
from flows.limits import budget
from flows.rooms import seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg, plural
from flows.wording.refusal import Refusal
from models.crowd import members
from models.crowd.members import Member

# Those ahead may be texters, at a table that can take none just now.
_LOOKED_AT = 200


def fill_chairs(session: Session) -> list[Seat]:
    """Give each free chair to whoever has waited longest. Returns the seats taken."""
    room, taken = session.room, list[Seat]()
    if not room.crowd.is_there or room.paused == "budget" or seating.free_chairs(session) < 1:
        return taken
    for member in members.waiting(session.context.db, room.code, _LOOKED_AT):
        if seating.free_chairs(session) > 0 and (seat := _seat(session, member)):
            taken.append(seat)
    return taken


def stand_up(session: Session, seat: Seat, *, wants_a_seat: bool) -> Member:
    """From a seat into the crowd."""
    address, line, phone = seat.address, seat.line, seat.phone
    name, is_out = "" if seat.naming else seat.name, seat.opted_out
    seating.give_up(session, seat)
    member = membership.add(
        session,
        address,
        line=line,
        phone=phone,
        name=name,
        language=seat.language,
        wants_a_seat=wants_a_seat,
    )
    if is_out:
        membership.step_out(session, member)
    return member


def rotate(session: Session) -> tuple[Phrase, list[Member]]:
    """Empty a chair for each who waits: the absent first, then the longest seated but the host.

    Returns what to tell the host, and those who stood up. They go to the back of the line.
    """
    room = session.room
    if session.playing:
        raise Refusal(msg("Seats change between games."), "FINISH")
    waiting = members.heads(session.context.db, room.code).waiting
    if not waiting:
        raise Refusal(msg("No one in the crowd is waiting for a seat."))
    budget.lift(session)
    seating.back_to_lobby(session)
    movable = [seat for seat in room.seated if not seat.bot and seat.id != room.host]
    going = sorted(movable, key=lambda seat: (seat.here, seat.id))[:waiting]
    # Someone who was not there to play would not be there when their turn came round.
    stood = [stand_up(session, seat, wants_a_seat=seat.here) for seat in going]
    changed = plural("{count} seat goes to the crowd.", "{count} seats go to the crowd.")
    return changed.given(count=len(stood)), stood


def _seat(session: Session, member: Member) -> Seat | None:
    room, address = session.room, member.address
    if channel_of(address).billed and budget.is_spent_for_crowd(session):
        return None
    was_locked, room.locked = room.locked, False
    try:
        if (seat := room.seat_at(address)) and seat.gone:
            seating.check_welcome(session, address, member.phone)
            seating.come_back(session, seat)
            seating.move_to(session, seat, address, member.line)
        elif seat is None:
            # A number holds one seat, as it does for a caller at the door.
            phone = "" if member.phone and room.seat_at(member.phone) else member.phone
            name = "" if member.naming else member.name
            seat = seating.sit(session, address, line=member.line, phone=phone, name=name)
    except Refusal:
        return None
    finally:
        room.locked = was_locked
    seat.language = member.language
    membership.leave(session, member)
    session.has_crowd_news = True
    return seat
