"""Taking a seat, and what a newcomer or a stranger is told."""

from flows import commands, rates
from flows.channels.channel import Reply
from flows.channels.registry import channel_of
from flows.commands import Guest, Request, language, seat_requests, table
from flows.context import Context, Inbound
from flows.conversation import confirming
from flows.crowd import membership
from flows.play import prompts
from flows.play.arrivals import what_next
from flows.rooms import claims, hours, lifetime, pausing, seating
from flows.rooms.naming import ASK_NAME
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting.requests import Unsure
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    Typed,
    msg,
    sentences,
)
from flows.wording.names import LONGEST_NAME, fold, one_line
from flows.wording.refusal import Refusal
from flows.wording.vocabulary import Vocabulary
from models import contacts
from models.contacts import Contact

_PHONES_DIGITS = 6
NO_ROOM = msg("to join a game, text the 4-letter code on the TV.")
WRONG_CODE = msg("no room has that code. Check the TV and text it again.")


def join(session: Session, inbound: Inbound, contact: Contact, name: str) -> None:
    """Take a seat here, or take up the one this phone already has; or refuse."""
    room = session.room
    seat = room.seat_at(inbound.address)
    is_first_text = seat is None or (
        bool(inbound.line) and channel_of(inbound.line) is not channel_of(seat.line)
    )
    if seat is None:
        name = name or short_form(inbound.profile, session.context.language.vocabulary)
        seat = seating.sit(
            session, inbound.address, line=inbound.line, name=name, language=inbound.language
        )
    else:
        seating.check_welcome(session, inbound.address)
        seating.come_back(session, seat)
        seating.move_to(session, seat, inbound.address, inbound.line)
        seating.set_language(
            session, seat, session.context.asked_for or seat.language or inbound.language
        )
    move_in(session, contact)
    seat.opted_out = contact.opted_out
    if contact.opted_out:
        # We may not text them, so only the TV can tell them what to do.
        seating.step_away(session, seat)
    elif is_first_text or seat.unwelcomed:
        welcome(session, seat)
        ask_if_the_same(session, seat, contact)
        if seat.channel.tappable and any(other.undelivered for other in room.seated):
            commands.answer(Guest(session, seat), Request("PIN"))
    elif name and seat.naming:
        take_name(session, seat, name)
        ask_if_the_same(session, seat, contact)
    elif seat.naming and not prompts.ask_of(session, seat):
        session.say(seat, sentences(msg("You're in!"), ASK_NAME))
    else:
        commands.answer(Guest(session, seat), Request("HAND"))


def short_form(profile: str, vocabulary: Vocabulary) -> str:
    """A profile's name is often a whole one, and is better cut between its words.

    Some are just the phone's number, which must not reach the TV.
    """
    words = one_line(profile).split() if sum(map(str.isdecimal, profile)) < _PHONES_DIGITS else []
    if len(" ".join(words)) > LONGEST_NAME and (fold(words[0]),) in vocabulary.titles:
        words = words[1:]
    while len(words) > 1 and len(" ".join(words)) > LONGEST_NAME:
        words.pop()
    return " ".join(words)


def move_in(session: Session, contact: Contact, *, in_crowd: bool = False) -> None:
    """One phone is in one room, so it leaves any other."""
    context, code = session.context, session.room.code
    last = Session.find(context, contact.room) if contact.room != code else None
    if last and (seat := last.room.seat_at(contact.address)) and not seat.gone:
        _leave(last, seat)
    if last and (member := membership.of(last, contact.address)):
        membership.leave(last, member)
    contacts.change(
        context.db, contact, room=code, pending="", muddles=0, in_crowd=in_crowd or None
    )


def _leave(session: Session, seat: Seat) -> None:
    """Those who remain in a dormant room are not texted, and its game does not move on."""
    replies, is_dormant = session.context.replies, lifetime.is_dormant(session)
    if is_dormant and session.playing:
        pausing.pause(session.room, "idle")
    said, seat.opted_out = len(replies), False
    seating.leave(session, seat)
    if is_dormant:
        del replies[said:]


def welcome(session: Session, seat: Seat) -> None:
    is_host = seat.id == session.room.host
    if seat.naming:
        greeting = msg("you're the host!") if is_host else msg("you're in!")
        words = sentences(greeting, ASK_NAME)
    else:
        greeting = msg("you're the host, {name}.") if is_host else msg("you're in, {name}.")
        words = sentences(greeting.given(name=seat.name), what_next(session, seat), Remedy("MENU"))
    greet(session, seat, words)


def greet(session: Session, seat: Seat, words: Phrase) -> None:
    seat.unwelcomed = seat.channel.queued and session.room.paused == "budget"
    session.say(seat, first_words(seat.address, words), drawn=True)


def first_words(address: str, words: Phrase) -> Phrase:
    """Carriers require a first text to name its sender and say how to opt out."""
    signed = msg("Partyline: {message}", message=words)
    return sentences(signed, channel_of(address).small_print)


def take_name(session: Session, seat: Seat, name: str, *, is_loose: bool = False) -> None:
    seating.rename(session, seat, name)
    if not session.playing:
        session.look_for_tv()
    must_wait = session.game and not (session.playing and seat.id in session.game.scores())
    if seat.id == session.room.host or session.party.receipts or must_wait or is_loose:
        hello = msg("Hi, {name}.", name=seat.name)
        session.say(seat, sentences(hello, what_next(session, seat)), brief=True)


def ask_if_the_same(session: Session, seat: Seat, contact: Contact) -> None:
    """Ask a guest who has given the name of an earlier one whether they are that guest."""
    other = claims.namesake(session, seat)
    # At a party, a guest who is playing at this moment is not also at the door.
    if other is None or (other.here and not (session.room.setup.keep or hours.is_slow(session))):
        return
    guest, request = Guest(session, seat), Request("RECLAIM")
    question = table.question_about(guest, request)
    asked = confirming.wording(Unsure(request, question))
    how = msg("If so, choose “{button}” in the menu.", button=seat_requests.claim_button(other))
    told = Forms(asked, tapped=sentences(question, how))
    if not session.add_to_text(seat, told):
        session.say(seat, told)
    confirming.keep(guest, contact, request, asked)


def confirmed(session: Session, seat: Seat, contact: Contact, wish: str) -> bool:
    """Whether this phone may leave its room for another. From one in use, it must ask twice."""
    if contact.pending == wish or lifetime.is_dormant(session):
        return True
    contacts.change(session.context.db, contact, pending=wish)
    again = msg("You're in room {code}. To leave it, text {wish} again.", code=session.room.code)
    if wish == "NEW":
        again = msg("You're in room {code}. To leave it for a new one, text {wish}.")
        again = again.given(code=session.room.code)
    again = again.given(wish=Typed(wish) if wish == "NEW" else wish)
    here = msg("To play again here, text {command}.", command=Typed("AGAIN"))
    may_stay = wish == "NEW" and session.room.phase == "over" and seat.id == session.room.host
    session.say(seat, sentences(again, may_stay and here))
    return False


def answer_in(context: Context, inbound: Inbound, name: str) -> None:
    """LANGUAGE from someone who is in no room yet. They are told how to join one."""
    try:
        told = language.adopt(context, name)
    except Refusal as refusal:
        turn_away(context, inbound, refusal)
        return
    if inbound.room:
        context.answer(inbound, sentences(told, ASK_NAME))
    else:
        turn_away(context, inbound, NO_ROOM)


def turn_away(
    context: Context, inbound: Inbound, words: Phrase | Refusal, room: str | None = None
) -> None:
    """One helpful reply a language to someone with no seat, then silence, since each is billed.

    At a room's door, it is paid for from the share of that room's budget that its crowd has.
    """
    kind = f"{isinstance(words, Refusal)} {context.language.code}"
    if not channel_of(inbound.address).billed or (
        rates.STRANGER_REPLIES.allows(context, f"{inbound.address} {kind}")
        and rates.ALL_STRANGER_REPLIES.allows(context)
    ):
        reason = words.wording if isinstance(words, Refusal) else words
        said = first_words(inbound.address, reason)
        is_crowds = bool(room) and channel_of(inbound.address).billed
        to = inbound.address, inbound.line, room
        reply = Reply(*to, said, context.language, to_crowd=is_crowds)
        context.replies.append(reply)
