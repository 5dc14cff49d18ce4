"""A browser that has lost its cookie asks for its old seat, and someone in the room answers."""

from typing import NamedTuple

from flows.rates import Limit
from flows.rooms import seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Forms, Phrase, Typed, msg, sentences
from flows.wording.refusal import Refusal
from models import contacts
from models.crowd import members

# Anyone with the code can ask, and a host who is not on a page is told at a cost.
_TOLD = Limit("claim", 5, 3600)
_SECONDS_TO_OBJECT = 60


class Notice(NamedTuple):
    title: Phrase
    words: Phrase
    is_pending: bool = False


def claimable(session: Session, address: str) -> list[Seat]:
    """Only a browser's seat is held by nothing but a cookie."""
    seats = (seat for seat in session.room.seats if seat.status != "kicked" and not seat.stood_up)
    return [seat for seat in seats if seat.channel.tappable and seat.address != address]


def pending(session: Session) -> list[Seat]:
    return [seat for seat in session.room.seats if seat.claimed_by and seat.status != "kicked"]


def answerable_by(session: Session, by: Seat | None) -> list[Seat]:
    return [seat for seat in pending(session) if may_answer(session, seat, by)]


def of(session: Session, address: str) -> Seat | None:
    return next((seat for seat in pending(session) if seat.claimed_by == address), None)


def withdraw(session: Session, address: str) -> None:
    """End this browser's request, and dismiss what it was told of an earlier one."""
    if seat := of(session, address):
        refuse(session, seat)
    _dismiss(session, address)


def _dismiss(session: Session, address: str) -> None:
    for seat in session.room.seats:
        if seat.refused_to == address:
            seat.refused_to = ""
            _note_news_for(session, address)
        if seat.taken_from == address:
            seat.taken_from = ""
            _note_news_for(session, address)


def _note_news_for(session: Session, address: str) -> None:
    session.has_private_news = True
    session.has_crowd_news |= session.room.seat_at(address) is None


def notices(session: Session) -> dict[str, Notice]:
    """By address, for each browser that has asked for a seat, been refused one, or lost one."""
    found = {}
    for seat in session.room.seats:
        if seat.taken_from:
            how = msg("If that was a mistake, ask for it back.")
            found[seat.taken_from] = Notice(
                msg("Your seat has moved"), sentences(_moved(seat), how)
            )
        if seat.refused_to:
            how = msg("If the seat is yours, talk to the host and ask again.")
            refused = msg("Your request for {name}'s seat was refused.", name=seat.name)
            found[seat.refused_to] = Notice(msg("The answer is no"), sentences(refused, how))
    for seat in pending(session):
        found[seat.claimed_by] = Notice(*_whom_to_ask(session, seat), is_pending=True)
    return found


def _moved(seat: Seat) -> Phrase:
    return msg("{name}'s seat was given to another phone.", name=seat.name)


def make(session: Session, address: str, seat: Seat | None) -> None:
    seating.check_welcome(session, address)
    if seat is None or seat not in claimable(session, address):
        raise Refusal(msg("That seat can't be asked for."))
    if seat.claimed_by not in ("", address):
        raise Refusal(msg("Another phone has asked for that seat. The host must answer it first."))
    withdraw(session, address)
    session.has_private_news = True
    seat.claimed_by, seat.claimed_at = address, session.context.now
    keyed = msg("To allow it, press zero and go to the host's options.")
    told = sentences(question(session, seat), Forms(how_to_answer(seat), spoken=keyed))
    host = session.room.seat(session.room.host)
    others = (each for each in session.room.people if each is not host)
    deciders = [each for each in (host, *others) if each and may_answer(session, seat, each)]
    to_tell = [each for each in deciders if not each.channel.billed]
    billed = next((each for each in deciders if each.channel.billed), None)
    # The seat's own page is the one that was lost, so no one is reading it.
    would_go_unread = all(each is seat for each in to_tell)
    if billed and would_go_unread and _TOLD.allows(session.context, session.room.code):
        to_tell.append(billed)
    for each in to_tell:
        session.say(each, told, drawn=True)


def may_answer(session: Session, asked_for: Seat, by: Seat | None) -> bool:
    """The host decides, or the host's page. For the host's own seat, so does any other player."""
    if by is None or by.id == session.room.host:
        return True
    return session.room.is_hosts_seat(asked_for) and by.address != asked_for.claimed_by


def check_is_lost(session: Session, seat: Seat, by: Seat | None) -> None:
    """The player who gives back the host's seat may be the asker too, in a second browser."""
    context = session.context
    if by is None or by is seat or not session.room.is_hosts_seat(seat) or not seat.claimed_by:
        return
    if contacts.heard_at(context.db, seat.address) > seat.claimed_at:
        in_use = msg("{name}'s phone is still in use, so only {name} can answer.", name=seat.name)
        raise Refusal(in_use)
    if session.playing and context.now < seat.claimed_at + _SECONDS_TO_OBJECT:
        wait = msg("{name}'s old phone has a minute to object. Try again after that.")
        raise Refusal(wait.given(name=seat.name))


def asker(session: Session, seat: Seat) -> str | None:
    """The name that the phone which asks for this seat has now, at the table or in the crowd."""
    room = session.room
    guest = members.at(session.context.db, room.code, seat.claimed_by)
    found = guest or room.seat_at(seat.claimed_by)
    return found.name if found else None


def question(session: Session, seat: Seat) -> Phrase:
    if now := asker(session, seat):
        return msg("Is {now} really {name}, back on a new phone?", now=now, name=seat.name)
    return msg("A new phone says that it is {name}.", name=seat.name)


def _whom_to_ask(session: Session, seat: Seat) -> tuple[Phrase, Phrase]:
    """For the door: a heading, and who can give this seat back."""
    if not session.room.is_hosts_seat(seat):
        how = msg("The host can give {name}'s seat back with one tap.", name=seat.name)
        return msg("Ask the host"), how
    if any(may_answer(session, seat, each) for each in session.room.people if each is not seat):
        how = msg("{name} is the host, so any other player can give the seat back.", name=seat.name)
        return msg("Ask another player"), how
    how = msg("Give the seat back from the host's page, or ask the next player who joins.")
    return msg("Open the host's page"), how


def how_to_answer(seat: Seat) -> Phrase:
    how = msg("To allow it, text {command} {name}. To refuse, text {command} {name} no.")
    return how.given(command=Typed("SEAT"), name=seat.name)


def grant(session: Session, seat: Seat) -> Phrase:
    """The old phone loses the seat, and the new one gives up any that it has taken since."""
    room, context, address = session.room, session.context, seat.claimed_by
    if seat not in pending(session) or room.has_banned(address):
        raise Refusal(msg("No phone has asked for {name}'s seat.", name=seat.name))
    spare = room.seat_at(address)
    if seat.gone and (spare is None or spare.gone):
        seating.check_door(session, address, is_new=False)
    # The old phone may have been shown the PIN.
    seat.claimed_by, seat.opted_out, seat.pin = "", False, ""
    if spare:
        if room.host == spare.id:
            room.host = seat.id
        seating.vacate(session, spare)
    session.say(seat, _moved(seat), drawn=True)
    _dismiss(session, address)
    seat.taken_from = seat.address if seat.channel.tappable else ""
    seating.move_to(session, seat, address)
    seating.come_back(session, seat)
    contacts.change(context.db, contacts.hear(context.db, address, context.now), room=room.code)
    session.say(seat, msg("You're {name} again, with the same cards and score.", name=seat.name))
    return msg("{name} has their seat back.", name=seat.name)


def refuse(session: Session, seat: Seat) -> Phrase:
    _note_news_for(session, seat.claimed_by)
    seat.refused_to, seat.claimed_by = seat.claimed_by or seat.refused_to, ""
    return msg("{name}'s seat stays as it is.", name=seat.name)
