"""One Inbound in, Replies out: working out what a text means, and to whom."""

from flows import carrier, commands, joining, limits, lobby, parsing, seating
from flows.games.words import Refusal
from flows.moment import Inbound, Moment
from flows.room import channel_of
from flows.seated import Seated
from flows.session import Session
from models import contacts
from models.contacts import Contact


def hear(moment: Moment, inbound: Inbound) -> str | None:
    """Act on a text, and return the code of the room that it belongs to."""
    contact = contacts.hear(moment.db, inbound.address, moment.now)
    session = Session.find(moment, contact.room)
    seat = session and session.room.seat_at(inbound.address)
    word, line = carrier.carrier_word(inbound.body), parsing.first_line(inbound.body)

    if word in carrier.OPT_OUT:
        opt_out(moment, contact)
    elif parsing.is_automatic(inbound.body):
        pass
    elif contact.opted_out and word in carrier.OPT_IN:
        _opt_in(moment, inbound, contact)
    elif session and seat and not seat.gone and not contact.opted_out:
        Seated(session, seat, inbound, contact).hear(word, line)
    elif not parsing.is_wordless(line) or (line and inbound.room):
        _hear_stranger(moment, inbound, contact, line)
    return contact.room


def opt_out(moment: Moment, contact: Contact) -> None:
    """Text this phone no more. Twilio confirms that itself, so only a browser is told."""
    if channel_of(contact.address) == "web" and not contact.opted_out:
        moment.answer(Inbound(contact.address, ""), "You've opted out. Text START to return.")
    contacts.set_opted_out(moment.db, contact, True)
    session = Session.find(moment, contact.room)
    seat = session and session.room.seat_at(contact.address)
    if session and seat and seat.address == contact.address:
        seat.opted_out = True
        seating.step_away(session, seat)


def _opt_in(moment: Moment, inbound: Inbound, contact: Contact) -> None:
    contacts.set_opted_out(moment.db, contact, False)
    session = Session.find(moment, contact.room)
    seat = session and session.room.seat_at(inbound.address)
    if session and seat and seat.opted_out:
        seat.opted_out = False
        if not seat.gone:
            seating.come_back(session, seat)
            if seat.naming:
                joining.welcome(session, seat)
            else:
                commands.hand(session, seat, "")


def _hear_stranger(moment: Moment, inbound: Inbound, contact: Contact, line: str) -> None:
    if not limits.may_chatter(moment, inbound.address):
        return
    word, words = parsing.split_command(line)
    code, name = parsing.room_code(line) or ("", "")
    session = Session.find(moment, inbound.room or contact.room)
    if not inbound.room and not (session and word == "BACK" and not words):
        session = lobby.guess(moment, code, inbound.address) if code else None
    elif session and inbound.room and code not in (session.room.code, session.room.dial_code):
        # This phone can join only one room, so whatever else it says first is its name.
        name = "" if carrier.carrier_word(line) or line.upper() in ("JOIN", "BACK") else line
    try:
        if session:
            joining.join(session, inbound, contact, name)
        elif contact.opted_out:
            pass
        elif word == "NEW" and inbound.address in moment.house.owners:
            joining.open_by_text(moment, inbound, contact, words)
        else:
            joining.turn_away(moment, inbound, joining.WRONG_CODE if code else joining.NO_ROOM)
    except Refusal as refusal:
        if not contact.opted_out:
            joining.turn_away(moment, inbound, refusal)
