"""Moving between the crowd and the table."""

from contextlib import suppress

from flows.crowd import membership
from flows.limits import budget
from flows.rooms import chairs, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg, plural
from flows.wording.refusal import Refusal
from models import calls
from models.crowd import members
from models.crowd.members import Member

# Those ahead may be texters, at a table that can take none just now.
_LOOKED_AT = 200


def fill_chairs(session: Session) -> list[Seat]:
    """Give each free chair to whoever has waited longest. Returns the seats taken."""
    room, taken = session.room, list[Seat]()
    if not room.crowd.is_there or room.paused == "budget":
        return taken
    db, kept = session.context.db, chairs.kept(session)
    waiting = list(filter(None, (members.at(db, room.code, seat.address) for seat in kept)))
    if chairs.free(session) > 0:
        waiting += members.waiting(db, room.code, _LOOKED_AT)
    for member in {each.id: each for each in waiting}.values():
        has_a_chair = chairs.free(session, room.seat_at(member.address)) > 0
        is_waiting = member.here and member.waiting_since is not None
        if has_a_chair and is_waiting and (seat := _seat(session, member)):
            taken.append(seat)
    return taken


def stand_up(session: Session, seat: Seat, *, wants_a_seat: bool) -> Member:
    """From a seat into the crowd."""
    seating.give_up(session, seat)
    return membership.add(
        session,
        seat.address,
        line=seat.line,
        phone=seat.phone,
        name="" if seat.naming else seat.name,
        language=seat.language,
        wants_a_seat=wants_a_seat,
    )


def rotate(session: Session) -> tuple[Phrase, list[Member]]:
    """Empty a chair for each who waits, and any that the game has no room for.

    The absent leave first. Then the longest seated but the host go to the back of the line.
    Returns what to tell the host, and those who stood up.
    """
    room, context = session.room, session.context
    if session.playing:
        raise Refusal(msg("Seats change between games."), "FINISH")
    if not room.setup.crowd:
        raise Refusal(msg("That room has no crowd."))
    wanted = members.heads(context.db, room.code).waiting - min(chairs.free(session), 0)
    if not wanted:
        raise Refusal(msg("No one in the crowd is waiting for a seat."))
    budget.lift(session)
    seating.back_to_lobby(session)
    movable = [seat for seat in room.seated if not seat.bot and seat.id != room.host]
    going, stood = sorted(movable, key=lambda seat: (seat.here, seat.id))[:wanted], []
    for seat in going:
        # In a slow room a seat outlasts its call, and a place in the crowd cannot.
        has_hung_up = seat.channel.spoken and not calls.is_live(
            context.db, seat.address, context.now
        )
        if seat.here and not has_hung_up:
            stood.append(stand_up(session, seat, wants_a_seat=True))
        else:
            seating.leave(session, seat)
    changed = plural("Making way: {count} gets up.", "Making way: {count} get up.")
    return changed.given(count=len(going)), stood


def _seat(session: Session, member: Member) -> Seat | None:
    room, address = session.room, member.address
    was_locked, room.locked = room.locked, False
    try:
        if (seat := room.seat_at(address)) and seat.gone:
            seating.check_welcome(session, address, member.phone)
            seating.come_back(session, seat)
            seating.move_to(session, seat, address, member.line)
            seat.opted_out = False
            if not member.naming:
                with suppress(Refusal):
                    seating.rename(session, seat, member.name)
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
