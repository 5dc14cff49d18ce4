"""A guest with a new number or browser asks for their old seat, and someone in the room answers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from flows.channels.registry import addresses_of, channel_of
from flows.games.ask import Answer
from flows.rates import Limit
from flows.rooms import hours, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Forms, Phrase, Typed, msg, sentences
from flows.wording.names import LONGEST_NAME, shortened, unaccented
from flows.wording.refusal import Refusal
from flows.wording.times import DAY
from models import contacts, outbox
from models.crowd import members

# Anyone with the code can ask, and a host who is not on a page is told at a cost.
_TOLD = Limit("claim", 5, 3600)
_SECONDS_TO_OBJECT = 60


class Notice(NamedTuple):
    title: Phrase
    words: Phrase
    is_pending: bool = False


def claimable(session: Session, address: str) -> list[Seat]:
    """Any browser's seat, since only a cookie holds it; and that of this guest's namesake."""
    own = session.room.seat_at(address) if address else None
    same = namesake(session, own) if own and not own.gone else None
    seats = (seat for seat in _in_use(session) if seat.address != address)
    return [seat for seat in seats if seat.channel.tappable or seat is same]


def namesake(session: Session, seat: Seat) -> Seat | None:
    """The earlier guest whose name this one gave: Mia for Mia 2, and José for Jose."""
    stem, _, number = seat.name.rpartition(" ")
    given = {unaccented(seat.name), unaccented(stem) if number.isdecimal() else ""}
    # A long name is cut to make room for its number.
    longest = LONGEST_NAME - len(number) - 1
    others = () if seat.naming else _in_use(session)
    earlier = (each for each in others if each.id < seat.id and not each.naming)
    return next((each for each in earlier if given & _spellings(each.name, longest)), None)


@lru_cache(maxsize=4096)
def _spellings(name: str, longest: int) -> frozenset[str]:
    return frozenset({unaccented(name), unaccented(shortened(name, longest))} - {""})


def _in_use(session: Session) -> Iterator[Seat]:
    seats = session.room.seats
    return (each for each in seats if each.status != "kicked" and not (each.stood_up or each.bot))


def claimant(seat: Seat) -> str:
    """What a request from this seat is kept under. A caller's address changes with each call."""
    return seat.address if seat.channel.tappable else seat.known_by


def pending(session: Session) -> list[Seat]:
    return [seat for seat in session.room.seats if seat.claimed_by and seat.status != "kicked"]


def answerable_by(session: Session, by: Seat | None) -> list[Seat]:
    return [seat for seat in pending(session) if may_answer(session, seat, by)]


def of(session: Session, address: str) -> Seat | None:
    return next((seat for seat in pending(session) if seat.claimed_by == address), None)


def withdraw(session: Session, address: str) -> None:
    """End this browser's request, and dismiss what it was told of an earlier one."""
    if seat := of(session, address):
        seat.claimed_by = seat.refused_to = ""
        _note_news_for(session, address)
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
    host = session.room.seat(session.room.host)
    others = (each for each in session.room.people if each is not host)
    asks = session.room.seat_at(address)
    deciders = [each for each in (host, *others) if each and may_answer(session, seat, each)]
    deciders = [each for each in deciders if each is not asks or each is host]
    to_tell = [each for each in deciders if not each.channel.billed]
    billed = [each for each in deciders if each.channel.billed and each is not seat][:1]
    # The seat's own phone is the one that was lost, so no one may be reading it.
    would_go_unread = all(each is seat for each in to_tell)
    # But a host must have the chance to object.
    billed = billed * would_go_unread + [seat] * (seat in deciders and seat.channel.billed)
    if billed and _TOLD.allows(session.context, session.room.code):
        to_tell += billed
    elif billed and not seat.channel.tappable:
        raise Refusal(msg("That is too much at once. Try again in an hour."))
    withdraw(session, address)
    session.has_private_news = True
    seat.claimed_by, seat.claimed_at = address, session.context.now
    keyed = msg("To allow it, press zero and go to the host's options.")
    told = sentences(question(session, seat), Forms(how_to_answer(seat), spoken=keyed))
    for each in to_tell:
        session.say(each, told, drawn=True)


def may_answer(session: Session, asked_for: Seat, by: Seat | None) -> bool:
    """The host decides, or the host's page. For the host's own seat, so does any other player."""
    if by is None or by.id == session.room.host:
        return True
    return session.room.is_hosts_seat(asked_for) and claimant(by) != asked_for.claimed_by


def check_is_lost(session: Session, seat: Seat, by: Seat | None) -> None:
    """The player who gives back the host's seat may be the asker too, in a second browser."""
    context = session.context
    if by is None or by is seat or not session.room.is_hosts_seat(seat) or not seat.claimed_by:
        return
    if contacts.heard_at(context.db, seat.address) > seat.claimed_at:
        in_use = msg("{name}'s phone is still in use, so only {name} can answer.", name=seat.name)
        raise Refusal(in_use)
    has_a_number, waited = not seat.channel.tappable, context.now - seat.claimed_at
    if has_a_number and (hours.is_slow(session) or session.room.setup.keep) and waited < DAY:
        wait = msg("{name}'s old phone has a day to object. Try again after that.")
        raise Refusal(wait.given(name=seat.name))
    if (session.playing or has_a_number) and waited < _SECONDS_TO_OBJECT:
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
    if spare is None and not channel_of(address).tappable:
        raise Refusal(msg("No phone has asked for {name}'s seat.", name=seat.name))
    new = spare.model_copy() if spare else Seat(id=0, name="", address=address)
    held = spare.prompt.take_kept() if spare else None
    if spare:
        if room.host == spare.id:
            room.host = seat.id
        seating.vacate(session, spare)
    # A hand that is still waiting to be sent must not go to the old number.
    outbox.drop_to(context.db, room.code, addresses_of(seat.phone), context.now)
    session.say(seat, _moved(seat), drawn=True)
    _dismiss(session, address)
    seat.taken_from = seat.address if seat.channel.tappable else ""
    # The old phone may have been shown the PIN.
    seat.claimed_by, seat.pin, seat.opted_out = "", "", new.opted_out
    if not (seat.channel.tappable and new.channel.tappable):
        seating.change_number(seat, new)
    seating.move_to(session, seat, new.address)
    seating.come_back(session, seat)
    if held and not seat.prompt.kept:
        _carry_over(session, seat, held[1])
    if seat.opted_out:
        seating.step_away(session, seat)
    if seat.channel.tappable:
        contacts.change(context.db, contacts.hear(context.db, address, context.now), room=room.code)
    session.say(seat, msg("You're {name} again, with the same seat and score.", name=seat.name))
    return msg("{name} has their seat back.", name=seat.name)


def _carry_over(session: Session, seat: Seat, answer: Answer) -> None:
    """Words that the new phone sent meanwhile. A card came from another hand, so cannot count."""
    ask = session.playing.ask(seat.id) if session.playing else None
    if ask and ask.writing and answer.text:
        seat.prompt.keep(key := session.key(seat, ask), answer)
        seat.prompt.note_sent(key, {})
        seat.prompt.note_answer(key, None)
        session.refresh_party()


def refuse(session: Session, seat: Seat) -> Phrase:
    _note_news_for(session, seat.claimed_by)
    address, seat.claimed_by = seat.claimed_by, ""
    if address and channel_of(address).tappable:
        seat.refused_to = address
    elif address and (asks := session.room.seat_at(address)):
        session.say(asks, msg("Your request for {name}'s seat was refused.", name=seat.name))
    return msg("{name}'s seat stays as it is.", name=seat.name)
