"""Acting on a text from someone in the crowd. A billed phone is answered only if it asks."""

from dataclasses import replace

from flows import commands, rates
from flows.commands import Guest, Request, questions
from flows.context import Context, Inbound
from flows.conversation import confirming, door
from flows.crowd import membership, voting, words
from flows.games.ask import Answer
from flows.limits import budget
from flows.rooms import chairs, opening, seating
from flows.rooms.session import Session
from flows.texting import hints, parsing
from flows.texting.codes import Code
from flows.texting.loose_moves import Doubt
from flows.texting.questions import Question
from flows.texting.reading import Intent, Move, Name, Reader
from flows.texting.requests import Refused, Unsure
from flows.wording.message import msg
from flows.wording.refusal import Refusal
from models import contacts, outbox
from models.contacts import Contact
from models.crowd.members import Member

_MOST_WORDS_OF_A_GUESS = 2
# So many questions in a row are paid for, since an auto-responder may be writing.
_MOST_QUESTIONS = 3
_TOO_SOON = msg("That came before this ballot, so it didn't count.")


def hear(context: Context, inbound: Inbound, contact: Contact, member: Member, word: str) -> None:
    """`word` is the carrier's word that the text is, if it is one."""
    membership.move_to(context, member, inbound.address, inbound.line)
    text = parsing.first_line(inbound.body)
    # Only the very next text can answer a question.
    before = replace(contact)
    contacts.change(context.db, contact, pending="", muddles=0)
    # A free vote needs nothing of the room, so that is not loaded.
    if not member.billed and member.here and text.isdecimal() and len(text) < 3:
        _vote(context, member, int(text))
        return
    if (session := Session.peek(context, member.room)) is None:
        return
    guest = Guest(session, member=member)
    reader = Reader(guest, guest.ask, inbound)
    intent = confirming.answered(before, reader) or reader.read(word)
    if isinstance(intent, Code) and intent.code in (member.room, session.room.dial_code):
        is_watching = door.without_the_crowd(inbound.body, context.language.vocabulary) is not None
        intent = Request("CROWD" if is_watching else "SEAT")
    elif isinstance(intent, Code):
        if other := not inbound.room and opening.guess(context, intent.code, inbound.address):
            door.by_text(other, inbound, contact, intent.name)
            return
        intent = reader.name()

    if not _is_let_in(session, member):
        # One who has just been told why needs no more.
        if intent in (Request("SEAT"), Request("CROWD")) and not context.replies:
            _try_the_table(context, inbound, contact, member)
    elif inbound.tap:
        if inbound.tap.answers(poll := session.room.crowd.poll):
            _vote(context, member, inbound.tap.number, poll)
    elif (vote := _as_a_vote(intent, text)) is not None:
        if not _is_too_soon(guest, member, text):
            _vote(context, member, vote.number or 0)
    elif not rates.may_chatter(context, member.address):
        return
    elif isinstance(intent, Unsure):
        contacts.change(context.db, contact, muddles=min(before.muddles, _MOST_QUESTIONS) + 1)
        if not member.billed or contact.muddles <= _MOST_QUESTIONS:
            guest.say(asked := confirming.wording(intent))
            confirming.keep(guest, contact, intent.request, asked)
    else:
        try:
            _act(guest, member, intent)
        except Refusal as refusal:
            guest.say(refusal.wording)


def _as_a_vote(intent: Intent | None, text: str) -> Answer | None:
    """A player would be asked whether they meant it. That costs a text, and a vote can change."""
    if isinstance(intent, Doubt) and len(intent.numbers) == 1:
        is_a_guess = len(text.split()) <= _MOST_WORDS_OF_A_GUESS and "?" not in text
        return Answer(intent.numbers[0]) if is_a_guess else None
    return intent.answer if isinstance(intent, Move) else None


def _act(guest: Guest, member: Member, intent: Intent | None) -> None:
    match intent:
        case Request():
            commands.answer(guest, intent)
        case Question(about) if about or not member.billed:
            guest.say(hints.meaning(intent) if guest.may_see_cards else questions.CANNOT_BE_TEXTED)
        # They were asked for their name, so no text is paid for to confirm it.
        case Name(name, is_loose=False) if name and member.billed:
            commands.run(guest, Request("NAME", name))
        case Name(name) if name:
            commands.answer(guest, Request("NAME", name))
        case Refused(wording):
            guest.say(wording)
        case _ if not member.billed:
            commands.answer(guest, Request("MENU"))


def _vote(context: Context, member: Member, number: int, poll: str | None = None) -> None:
    outcome = voting.cast(context, member, number, poll)
    if not member.billed:
        membership.say(context, member, words.receipt(outcome, number))


def _is_too_soon(guest: Guest, member: Member, text: str) -> bool:
    """Whether a vote comes from someone who reads ballots by text, and has yet to get this one.

    It would be a guess, or meant for the last ballot. They are sent this one, unless it is queued.
    """
    context, room, ask = guest.session.context, guest.session.room, guest.ask
    if not (ask and member.billed) or room.watched or parsing.by_label(text, ask, context.writer):
        return False
    ballots = outbox.ballots_to(context.db, room.code, member.address)
    copies = [each for each in ballots if each.poll == room.crowd.poll]
    if not ballots or any(each.may_have_arrived for each in copies):
        return False
    is_queued = any(each.status == "queued" for each in copies)
    if not is_queued and rates.may_chatter(context, member.address):
        guest.say(questions.for_the_crowd(guest, member, _TOO_SOON))
    return True


def _is_let_in(session: Session, member: Member) -> bool:
    """At a budget a billed member is told once, since all that they send is paid for."""
    context, is_spent = session.context, member.billed and budget.is_spent_for_crowd(session)
    if member.here != is_spent:
        return member.here
    if not (locked := Session.find(context, member.room)):
        return False
    if is_spent:
        membership.step_out(locked, member)
        membership.say(context, member, membership.SPENT)
        return False
    try:
        membership.come_back(locked, member)
    except Refusal:
        return False
    return True


def _try_the_table(context: Context, inbound: Inbound, contact: Contact, member: Member) -> None:
    """Whom the crowd has shut out may sit as any newcomer may, or is told why not."""
    if session := Session.find(context, member.room):
        if chairs.free(session) < 1:
            membership.check_door(session, member.address, member.phone, is_new=False)
        else:
            seating.check_door(session, member.address)
            membership.leave(session, member)
            door.enter(session, inbound, contact, "" if member.naming else member.name)
