"""Moving between the crowd and the table."""

from contextlib import suppress

from flows.crowd import membership, words
from flows.rooms import chairs, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg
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
        waiting += [*_next_up(session), *members.waiting(db, room.code, _LOOKED_AT)]
    for member in {each.id: each for each in waiting}.values():
        has_a_chair = chairs.free(session, room.seat_at(member.address)) > 0
        if has_a_chair and _is_waiting(member) and (seat := _seat(session, member)):
            taken.append(seat)
    return taken


def stand_up(
    session: Session, seat: Seat, *, wants_a_seat: bool, why: Phrase | None = None
) -> Member:
    """Move a player into the crowd, and tell them."""
    seating.give_up(session, seat)
    member = membership.add(
        session,
        seat.address,
        line=seat.line,
        phone=seat.phone,
        name="" if seat.naming else seat.name,
        language=seat.language,
        wants_a_seat=wants_a_seat,
    )
    if seat.opted_out:
        membership.step_out(session, member)
    # A call says this for itself.
    elif not seat.channel.spoken:
        told = msg("Partyline: {message}", message=why or words.welcome(session, member))
        membership.say(session.context, member, told, drawn=True)
    return member


def chairs_wanted(session: Session) -> int:
    """One for each who waits, and one for each player that the game has no room for."""
    room = session.room
    waiting = members.heads(session.context.db, room.code).waiting if room.crowd.is_there else 0
    return waiting + _too_many(session)


def rotate(session: Session) -> int:
    """Send the longest seated to the back of the line, and return how many got up."""
    going = _first_to_get_up(session, chairs_wanted(session))
    _get_up(session, going)
    return len(going)


def make_room_to_deal(session: Session) -> list[str]:
    """Fit the table to the game, and free chairs for those whom the last deal left out.

    Returns the names of those who now wait for the next game.
    """
    room, owed = session.room, len(_next_up(session))
    if not owed and len(room.people) <= chairs.most(session):
        return []
    # Those who have just played make way for those who have not. Otherwise, the last to come do.
    going = _first_to_get_up(session, owed + _too_many(session), newest_first=not owed)
    # Whoever is away joins the back of the line, and takes no one's place in the next game.
    _get_up(session, [seat for seat in going if not seat.here])
    why = msg("{game} seats {most}, so you're in line for the next game.")
    why = why.given(game=session.rules.title, most=chairs.most(session))
    stood = _get_up(session, [seat for seat in going if seat.here], why)
    room.crowd.next_up += [member.id for member in stood]
    return [member.name for member in stood]


def _too_many(session: Session) -> int:
    return max(-chairs.free(session), 0)


def _next_up(session: Session) -> list[Member]:
    db, room = session.context.db, session.room
    found = (members.by_id(db, room.code, key) for key in room.crowd.next_up)
    waiting = [member for member in found if member and _is_waiting(member)]
    room.crowd.next_up = [member.id for member in waiting]
    return waiting


def _is_waiting(member: Member) -> bool:
    return member.here and member.waiting_since is not None


def _first_to_get_up(session: Session, count: int, *, newest_first: bool = False) -> list[Seat]:
    """The absent go first. The host never does, even one who is away."""
    room = session.room
    movable = [seat for seat in room.seated if not seat.bot and not room.is_hosts_seat(seat)]
    movable.sort(key=lambda seat: (seat.here, -seat.id if newest_first else seat.id))
    return sorted(movable[:count], key=lambda seat: seat.id)


def _get_up(session: Session, seats: list[Seat], why: Phrase | None = None) -> list[Member]:
    context, stood = session.context, []
    seating.back_to_lobby(session)
    for seat in seats:
        # A seat outlasts its call, and a place in the crowd cannot.
        if seat.channel.spoken and not calls.is_live(context.db, seat.address, context.now):
            seating.leave(session, seat)
        else:
            stood.append(stand_up(session, seat, wants_a_seat=True, why=why))
    session.has_crowd_news = True
    return stood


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
    room.crowd.next_up = [key for key in room.crowd.next_up if key != member.id]
    membership.leave(session, member)
    session.has_crowd_news = True
    return seat
