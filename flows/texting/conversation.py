"""One Inbound in, Replies out: working out what a text means, and to whom."""

from functools import partial

from flows.channels.channel import Reply
from flows.channels.registry import channel_of, phone_of
from flows.commands import guests
from flows.context import Context, Inbound
from flows.crowd import membership
from flows.limits import rates
from flows.rooms import delivery_faults, opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import (
    automatic,
    codes,
    consent,
    entering,
    in_the_crowd,
    introductions,
    joining,
    language_requests,
    parsing,
    taps,
    which_language,
)
from flows.texting.seated import Seated
from flows.wording import carrier_words
from flows.wording.message import (
    Remedy,
    msg,
    sentences,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.vocabulary import Vocabulary
from models import contacts, outbox
from models.contacts import Contact
from models.crowd.members import Member
from models.spending import Payer

_WITH_OWN_WORDS = ("RED", "GREEN", "VETO", "SAY", "WRITE")


def hear(context: Context, inbound: Inbound) -> Payer:
    """Act on a text, and return whom it is charged to."""
    contact = contacts.hear(context.db, inbound.address, context.now)
    session, member = _whereabouts(context, contact)
    seat = session.room.seat_at(inbound.address) if session and not member else None
    context.prompted_by = inbound.address
    inbound = which_language.of_the_sender(context, inbound, contact, member or session, seat)
    text = parsing.first_line(inbound.body)
    sent = partial(outbox.latest_to, context.db, contact.room, inbound.address)
    if not inbound.keyword and automatic.is_an_echo(inbound.body, sent):
        return _payer(contact)
    # Most texts are a bare number, which can be nothing but a move.
    is_number = inbound.body.isdecimal() and not inbound.keyword
    vocabulary = context.language.vocabulary
    word = None if is_number else _carrier_word(inbound, contact, seat, text, vocabulary)
    if not (inbound.language or member) and (word or (seat and seat.naming and not is_number)):
        inbound = which_language.shown_by(context, inbound)

    if word in carrier_words.OPT_OUT:
        if not contact.opted_out:
            _confirm_opt_out(context, inbound, is_seated=bool(seat or member))
        opt_out(context, contact)
    elif not is_number and _is_automatic(context, inbound, seat, text):
        pass
    elif contact.opted_out and word in carrier_words.OPT_IN:
        opt_in(context, inbound, contact)
    elif member and not contact.opted_out:
        try:
            in_the_crowd.hear(context, inbound, contact, member, word or "")
        except Refusal as refusal:
            joining.turn_away(context, inbound, refusal, member.room)
    elif session and seat and not seat.gone and not contact.opted_out:
        _hear_seated(Seated(session, seat, inbound, contact), word, text)
    elif not parsing.is_wordless(text) or (text and inbound.room) or inbound.is_knock:
        _hear_stranger(context, inbound, contact, text)
    which_language.remember(context, contact)
    return _payer(contact)


def _whereabouts(context: Context, contact: Contact) -> tuple[Session | None, Member | None]:
    """The room of someone who is known to be in its crowd is neither locked nor loaded."""
    if contact.in_crowd and (member := membership.find(context, contact.room, contact.address)):
        return None, member
    session = Session.find(context, contact.room)
    if session is None or not (session.room.crowd.joined or contact.in_crowd):
        return session, None
    seat = session.room.seat_at(contact.address)
    if seat and not seat.gone:
        contacts.change(context.db, contact, in_crowd=None)
        return session, None
    if member := membership.of(session, contact.address):
        contacts.change(context.db, contact, in_crowd=True)
    return session, member


def _payer(contact: Contact) -> Payer:
    return Payer(contact.room, bool(contact.room and contact.in_crowd))


def _hear_seated(seated: Seated, word: str | None, text: str) -> None:
    session, seat, inbound = seated.session, seated.seat, seated.inbound
    if asked_for := session.context.asked_for:
        seating.set_language(session, seat, asked_for)
    if seat.opted_out:
        # That was by another channel, and is no reason to leave them unanswered on this one.
        seat.opted_out = False
        seating.move_to(session, seat, inbound.address, inbound.line)
    if seat.address == inbound.address and seat.undelivered in delivery_faults.UNTIL_THEY_WRITE:
        seat.undelivered = ""
        seat.prompt.send_again()
        seating.come_back(session, seat)
    if inbound.tap and not inbound.tap.answers(seat.prompt.sent):
        taps.turn_away(session, seat, inbound)
    else:
        seated.hear(word, text)


def _carrier_word(
    inbound: Inbound, contact: Contact, seat: Seat | None, text: str, vocabulary: Vocabulary
) -> str | None:
    # Twilio takes YES for START, which from a host who has not opted out would deal.
    keyword = inbound.keyword if contact.opted_out or inbound.keyword != "start" else ""
    # The last part of a reaction to the welcome may be just "opt out", and a quotation mark.
    if not keyword and automatic.is_cut_off(inbound.body) and fold(text) == "optout":
        return None
    if word := keyword or carrier_words.carrier_word(text):
        return word
    # A card may be called Stop! Hammer Time.
    is_a_card = seat and (
        parsing.from_menu(text, seat.prompt.menu)
        or parsing.split_command(text, vocabulary)[0] in _WITH_OWN_WORDS
    )
    return None if is_a_card else consent.word_in(inbound.body)


def _is_automatic(context: Context, inbound: Inbound, seat: Seat | None, text: str) -> bool:
    menu = seat.prompt.menu if seat else {}
    # A guest's own card or name may hold quotation marks.
    vocabulary = context.language.vocabulary
    is_written = vocabulary.command(text.partition(" ")[0]) in (*_WITH_OWN_WORDS, "NAME")
    if seat and is_written and "\n" not in inbound.body and fold(text) not in menu:
        return False
    return automatic.is_automatic(inbound.body, menu, vocabulary)


def _confirm_opt_out(context: Context, inbound: Inbound, *, is_seated: bool) -> None:
    channel = channel_of(inbound.address)
    if not channel.filtered:
        context.answer(inbound, sentences(msg("You've opted out."), Remedy("START")))
    elif (
        not (inbound.keyword or (channel.cellular and consent.twilio_answers(inbound.body)))
        and rates.FAREWELLS.allows(context, inbound.address)
        and (is_seated or rates.ALL_STRANGER_REPLIES.allows(context))
    ):
        out = msg("Partyline: you've opted out, and will get no more texts.")
        told = sentences(out, Remedy("START"))
        context.replies.append(
            Reply(inbound.address, inbound.line, None, told, context.language, farewell=True)
        )


def opt_out(context: Context, contact: Contact) -> None:
    """Text this phone no more."""
    contacts.set_opted_out(context.db, contact, True)
    session = Session.find(context, contact.room)
    seat = session and session.room.seat_at(contact.address)
    if session and seat and seat.address == contact.address:
        seat.opted_out = True
        seating.step_away(session, seat)
    member = session and membership.of(session, contact.address)
    if session and member and member.address == contact.address:
        membership.step_out(session, member)


def opt_in(context: Context, inbound: Inbound, contact: Contact) -> None:
    contacts.set_opted_out(context.db, contact, False)
    session = Session.find(context, contact.room)
    seat = session and session.room.seat_at(inbound.address)
    if session and (member := membership.of(session, inbound.address)):
        in_the_crowd.hear(context, inbound._replace(body="?"), contact, member, "start")
    elif session and seat and seat.opted_out:
        seat.opted_out = False
        seating.move_to(session, seat, inbound.address, inbound.line)
        if not seat.gone:
            seating.come_back(session, seat)
            if seat.naming:
                joining.welcome(session, seat)
            else:
                guests.hand(session, seat, "")


def _hear_stranger(context: Context, inbound: Inbound, contact: Contact, text: str) -> None:
    if not rates.may_chatter(context, inbound.address):
        return
    inbound = which_language.shown_by(context, inbound)
    vocabulary = context.language.vocabulary
    word, words = parsing.split_command(text, vocabulary)
    code, name = codes.code_in(inbound.body, vocabulary) or ("", "")
    if not code and (asked := language_requests.asked(text)):
        if not contact.opted_out:
            joining.answer_in(context, inbound, asked.words)
        return
    session = Session.find(context, inbound.room or contact.room)
    if not inbound.room and not (session and word == "BACK" and not words):
        session = opening.guess(context, code, inbound.address) if code else None
    elif session and inbound.room and code not in (session.room.code, session.room.dial_code):
        # This phone can join only one room, so whatever else it says first is its name.
        is_a_word = consent.word_in(text) or (word in ("JOIN", "BACK") and not words)
        name = "" if is_a_word else introductions.name_in(text, vocabulary)
    try:
        if session:
            entering.by_text(session, inbound, contact, name)
        elif contact.opted_out:
            pass
        elif word == "NEW" and phone_of(inbound.address) in context.policy.owners:
            joining.open_by_text(context, inbound, contact, words)
        else:
            joining.turn_away(context, inbound, joining.WRONG_CODE if code else joining.NO_ROOM)
    except Refusal as refusal:
        if session and isinstance(refusal, membership.Shut):
            joining.move_in(session, contact, in_crowd=True)
        if not contact.opted_out:
            joining.turn_away(context, inbound, refusal, session.room.code if session else None)
