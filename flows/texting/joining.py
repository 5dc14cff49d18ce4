"""Getting into a room by text, from nowhere or from another room."""

from flows.channels.sms import NOTICE
from flows.commands import guests, set_words
from flows.context import Context, Inbound
from flows.limits import budget, rates
from flows.play import prompts
from flows.rooms import opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat, channel_of
from flows.wording.refusal import Refusal
from models import contacts
from models.contacts import Contact

NO_ROOM = "Partyline: to join a game, text the 4-letter code on the TV. " + NOTICE
WRONG_CODE = "Partyline: no room has that code. Check the TV and text it again. " + NOTICE


def join(session: Session, inbound: Inbound, contact: Contact, name: str) -> None:
    """Take a seat here, or take up the one this phone already has; or refuse."""
    room = session.room
    seat = room.seat_at(inbound.address)
    is_first_text = seat is None or (channel_of(inbound.address) == "sms" and not seat.line)
    if seat is None:
        seat = seating.sit(session, inbound.address, line=inbound.line, name=name)
    else:
        seating.check_welcome(session, inbound.address)
        seating.come_back(session, seat)
        seating.move_to(session, seat, inbound.address, inbound.line)
    _move_in(session, contact)
    seat.opted_out = contact.opted_out
    if contact.opted_out:
        # We may not text them, so only the TV can tell them what to do.
        seating.step_away(session, seat)
    elif is_first_text:
        welcome(session, seat)
        if seat.channel == "web" and any(other.trouble for other in room.seated):
            guests.pin(session, seat, "")
    elif name and seat.naming:
        take_name(session, seat, name)
    elif seat.naming and not prompts.ask_of(session, seat):
        session.say(seat, "You're in! What's your name?")
    else:
        guests.hand(session, seat, "")


def _move_in(session: Session, contact: Contact) -> None:
    """One phone holds one seat, so it leaves any that it has in another room."""
    context, code = session.context, session.room.code
    last = Session.find(context, contact.room) if contact.room != code else None
    if last and (seat := last.room.seat_at(contact.address)) and not seat.gone:
        seat.opted_out = False
        seating.leave(last, seat)
    contacts.change(context.db, contact, room=code, pending="", muddles=0)


def welcome(session: Session, seat: Seat, greeting: str = "") -> None:
    seat.unwelcomed = seat.channel == "sms" and session.room.paused == "budget"
    is_host = seat.id == session.room.host
    greeting = greeting or ("you're the host" if is_host else "you're in")
    if seat.naming:
        words = f"{greeting}! What's your name?"
    else:
        words = f"{greeting}, {seat.name}. {_what_next(session, seat)} MENU lists commands."
    session.say(seat, f"Partyline: {words} {NOTICE}")


def take_name(session: Session, seat: Seat, name: str) -> None:
    seating.rename(session, seat, name)
    if not session.playing:
        session.look_for_tv()
    if seat.id == session.room.host or session.party.receipts:
        session.say(seat, f"Hi, {seat.name}. {_what_next(session, seat)}", brief=True)


def _what_next(session: Session, seat: Seat) -> str:
    if game := session.playing:
        if seat.id in game.scores():
            return "Play on!"
        return "You play next round." if game.deals_in_newcomers else "Welcome!"
    return "Text DEAL when all are in." if seat.id == session.room.host else "Cards come soon."


def confirmed(session: Session, seat: Seat, contact: Contact, wish: str) -> bool:
    """Whether this phone has now asked twice in a row to leave its room for another."""
    if contact.pending == wish:
        return True
    contacts.change(session.context.db, contact, pending=wish)
    session.say(seat, f"You're in room {session.room.code}. To leave it, text {wish} again.")
    return False


def open_by_text(context: Context, inbound: Inbound, contact: Contact, game: str) -> None:
    """An owner's NEW."""
    fields = {"game": set_words.game_named(game)} if game else {}
    session = opening.open_room(context, fields).session
    seat = seating.sit(session, inbound.address, line=inbound.line)
    _move_in(session, contact)
    code, digits = session.room.code, session.room.dial_code
    welcome(
        session, seat, f"room open. Guests text {code} here, or call and key {digits}. You host"
    )


def turn_away(context: Context, inbound: Inbound, words: str | Refusal) -> None:
    """One helpful reply to someone with no seat, then silence, since each reply is billed."""
    if channel_of(inbound.address) != "sms" or (
        rates.STRANGER_REPLIES.allows(context, f"{inbound.address} {isinstance(words, Refusal)}")
        and rates.ALL_STRANGER_REPLIES.allows(context)
        and not budget.day_is_spent(context)
    ):
        context.answer(
            inbound, f"Partyline: {words} {NOTICE}" if isinstance(words, Refusal) else words
        )
