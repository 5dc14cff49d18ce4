"""A text arrives: who sent it, whether it opts out, and who should act on it."""

from collections.abc import Callable, Iterable
from functools import partial

from flows import commands, rates
from flows.channels.registry import addresses_of, channel_of, phone_of
from flows.commands import Guest, Request
from flows.context import Context, Inbound
from flows.conversation import confirming, door, in_the_crowd, joining, opting_out, which_language
from flows.conversation.opening import open_by_text
from flows.conversation.seated import Seated, owes_words
from flows.crowd import membership, voting
from flows.play import prompts
from flows.rooms import delivery_faults, opening, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import (
    automatic,
    codes,
    consent,
    introductions,
    language_requests,
    new_rooms,
    parsing,
)
from flows.wording import carrier_words
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from models import contacts, opt_outs, outbox
from models.contacts import Contact
from models.crowd.members import Member
from models.spending import Payer


def hear(context: Context, inbound: Inbound) -> Payer:
    """Act on a text, and return whom it is charged to."""
    contact = contacts.hear(context.db, inbound.address, context.now)
    session, member = _whereabouts(context, contact)
    seat = session.room.seat_at(inbound.address) if session and not member else None
    context.prompted_by = inbound.address
    inbound = which_language.of_the_sender(context, inbound, contact, member or session, seat)
    if confirming.is_liked(contact, inbound.body):
        inbound = inbound._replace(body="👍")
    text = parsing.first_line(inbound.body)
    sent = partial(outbox.latest_to, context.db, contact.room, inbound.address)
    # Whoever has no place in a room is the day's cost alone, or a mob at its door could pause it.
    payer = Payer(contact.room, bool(member)) if seat or member else Payer(None)
    if not inbound.keyword and automatic.is_an_echo(inbound.body, sent):
        return payer
    # Most texts are a bare number, which can be nothing but a move.
    is_number = inbound.body.isdecimal() and not inbound.keyword
    word, in_own_words = consent.Consent()
    is_writing = not is_number and _may_be_writing(session, seat, text)
    if not is_number:
        cards, vocabulary = (
            partial(_cards_on_offer, context, contact, seat),
            context.language.vocabulary,
        )
        sender = consent.Sender(vocabulary, bool(seat), contact.opted_out, cards, sent, is_writing)
        word, in_own_words = consent.read(inbound, sender)
    may_be_a_name = seat and seat.naming and not (is_number or (is_writing and seat.prompt.sent))
    if not (inbound.language or member) and (word or may_be_a_name):
        inbound = which_language.shown_by(context, inbound)

    if word in carrier_words.OPT_OUT:
        if not contact.opted_out:
            opting_out.confirm(context, inbound, is_in_a_room=bool(seat or member))
        # A texter who has moved to a browser still has their number.
        guest = member or seat
        phone = phone_of(inbound.address) or (guest.phone if guest else "")
        opting_out.opt_out(context, contact, whole_phone=phone if in_own_words else "")
    elif not is_number and (
        _is_a_reaction(context, inbound, sent)
        if is_writing
        else _is_automatic(context, inbound, seat, text)
    ):
        pass
    elif contact.opted_out and word in carrier_words.OPT_IN:
        opt_in(context, inbound, contact)
        if inbound.is_knock and not (member or (seat and not seat.gone)):
            _hear_stranger(context, inbound, contact, text)
    elif member and not contact.opted_out:
        try:
            in_the_crowd.hear(context, inbound, contact, member, word)
        except Refusal as refusal:
            joining.turn_away(context, inbound, refusal, member.room)
    elif session and seat and not seat.gone and not contact.opted_out:
        _hear_seated(Seated(session, seat, inbound, contact), word, text)
    elif not parsing.is_wordless(text) or (text and inbound.room) or inbound.is_knock:
        payer = _hear_stranger(context, inbound, contact, text) or payer
    which_language.remember(context, contact)
    return payer


def _whereabouts(context: Context, contact: Contact) -> tuple[Session | None, Member | None]:
    """A guest is found by any address of their phone, whichever one they joined from."""
    session, member = _in_its_last_room(context, contact)
    if member or (session and _is_seated(session, contact.address)):
        return session, member
    others = addresses_of(phone_of(contact.address)) - {contact.address}
    for code in contacts.rooms_of(context.db, others):
        room = Session.find(context, code)
        if room and (_is_seated(room, contact.address) or membership.of(room, contact.address)):
            contacts.change(context.db, contact, room=code)
            return _in_its_last_room(context, contact)
    return session, None


def _is_seated(session: Session, address: str) -> bool:
    seat = session.room.seat_at(address)
    return seat is not None and not seat.gone


def _in_its_last_room(context: Context, contact: Contact) -> tuple[Session | None, Member | None]:
    """The room of someone who is known to be in its crowd is neither locked nor loaded."""
    if contact.in_crowd and (member := membership.find(context, contact.room, contact.address)):
        return None, member
    session = Session.find(context, contact.room)
    if session is None or not (session.room.crowd.joined or contact.in_crowd):
        return session, None
    if _is_seated(session, contact.address):
        contacts.change(context.db, contact, in_crowd=None)
        return session, None
    if member := membership.of(session, contact.address):
        contacts.change(context.db, contact, in_crowd=True)
    return session, member


def _hear_seated(seated: Seated, word: str, text: str) -> None:
    session, seat, inbound = seated.session, seated.seat, seated.inbound
    if seat.address != inbound.address and seat.channel.queued:
        _switch_address(session, seat, inbound)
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
        seated.turn_away_an_old_tap()
    else:
        seated.hear(word, text)


def _switch_address(session: Session, seat: Seat, inbound: Inbound) -> None:
    """Between texts and WhatsApp, a guest is answered wherever they last wrote."""
    seat.unwelcomed |= not contacts.was_ever_texted(session.context.db, inbound.address)
    seating.move_to(session, seat, inbound.address, inbound.line)


def _cards_on_offer(context: Context, contact: Contact, seat: Seat | None) -> set[str]:
    """By their folded names. The last menu's count too, since a pick may come late."""
    session = context.sessions.get(contact.room or "") or Session.peek(context, contact.room or "")
    # What another guest wrote must not hide a request to stop.
    if session is None or session.is_a_writing_game:
        return set()
    is_seated = seat is not None and not seat.gone
    ask = prompts.ask_of(session, seat) if seat and is_seated else voting.open_poll(session)
    earlier = seat.prompt.menu if seat and is_seated else session.room.crowd.cards
    return {*(session.names_of(ask) if ask else ()), *earlier}


def _may_be_writing(session: Session | None, seat: Seat | None, text: str) -> bool:
    """Whether this text could be a written answer, on time or not."""
    if not (session and seat and session.is_a_writing_game) or seat.gone or seat.opted_out:
        return False
    word, _ = parsing.split_command(text, session.context.language.vocabulary)
    return word == "CHANGE" or seat.prompt.missed_writing or owes_words(session, seat)


def _is_a_reaction(context: Context, inbound: Inbound, sent: Callable[[], Iterable[str]]) -> bool:
    """Or an auto-reply. An answer may hold quotation marks, so those prove nothing."""
    body = inbound.body
    return automatic.starts_like_one(body, context.language.vocabulary) or automatic.quotes_us(
        body, sent
    )


def _is_automatic(context: Context, inbound: Inbound, seat: Seat | None, text: str) -> bool:
    menu = seat.prompt.menu if seat else {}
    # A guest's own card or name may hold quotation marks.
    vocabulary = context.language.vocabulary
    is_written = vocabulary.command(text.partition(" ")[0]) in (*consent.WITH_OWN_WORDS, "NAME")
    if seat and is_written and "\n" not in inbound.body and fold(text) not in menu:
        return False
    return automatic.is_automatic(inbound.body, menu, vocabulary)


def opt_in(context: Context, inbound: Inbound, contact: Contact) -> None:
    opt_outs.remove(context.db, contact.address)
    contacts.change(context.db, contact, opted_out=False)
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
                commands.answer(Guest(session, seat), Request("HAND"))


def _hear_stranger(context: Context, inbound: Inbound, contact: Contact, text: str) -> Payer | None:
    """Returns the room that has let them in, if one has."""
    if not rates.may_chatter(context, inbound.address):
        return None
    inbound = which_language.shown_by(context, inbound)
    vocabulary = context.language.vocabulary
    word, words = parsing.split_command(text, vocabulary)
    code, name = codes.code_in(inbound.body, vocabulary) or ("", "")
    if not code and (asked := language_requests.asked(text)):
        if not contact.opted_out:
            joining.answer_in(context, inbound, asked.words)
        return None
    session = Session.find(context, inbound.room or contact.room)
    if not inbound.room and not (session and word == "BACK" and not words):
        session = opening.guess(context, code, inbound.address) if code else None
    elif session and inbound.room and code not in (session.room.code, session.room.dial_code):
        # This phone can join only one room, so whatever else it says first is its name.
        is_a_word = consent.word_in(text) or (word in ("JOIN", "BACK") and not words)
        name = "" if is_a_word else introductions.name_in(text, vocabulary)
        # It was typed in answer to the page's question, and a wrong one is easily changed there.
        is_a_nickname = channel_of(inbound.address).tappable and " " not in name
        is_a_name = name.istitle() or introductions.is_plainly_a_name(name, text, vocabulary)
        name = name if is_a_nickname or is_a_name else ""
    try:
        if session:
            door.by_text(session, inbound, contact, name)
        elif contact.opted_out:
            return None
        elif phone_of(inbound.address) in context.policy.owners and (
            wish := new_rooms.read(text, context)
        ):
            open_by_text(context, inbound, contact, wish)
        else:
            joining.turn_away(context, inbound, joining.WRONG_CODE if code else joining.NO_ROOM)
            return None
    except Refusal as refusal:
        if not contact.opted_out:
            joining.turn_away(context, inbound, refusal, session.room.code if session else None)
        return None
    return Payer(contact.room, bool(contact.in_crowd))
