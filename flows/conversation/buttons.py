"""Acting on a button of the browser phone. Nothing is read or guessed: its words are as typed."""

from dataclasses import replace
from typing import NamedTuple

from flows import commands, rates
from flows.commands import Guest, Request, language
from flows.context import Context, Inbound
from flows.conversation import door, texts
from flows.crowd import voting, words
from flows.games.ask import WRITE, Answer
from flows.play import moves, prompts
from flows.rooms import claims, naming, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import msg
from flows.wording.refusal import Refusal
from models import contacts
from models.crowd.members import Member

# Besides the commands: taking a seat, asking for a lost one, a move, and a vote.
JOIN, CLAIM, PLAY, VOTE = "JOIN", "CLAIM", "PLAY", "VOTE"
TOO_LATE = msg("That came after its turn had closed, so it didn't count.")
_TOO_MUCH = msg("That is too much at once. Try again in a minute.")


class Press(NamedTuple):
    request: Request
    # A move or a vote, and the key of the Ask that was on show.
    answer: Answer
    ask: str


def in_the_crowd(context: Context, member: Member, press: Press) -> None:
    """Do it, or refuse. A vote neither loads nor locks the room."""
    if press.request.word == VOTE:
        number = press.answer.number or 0
        if (outcome := voting.cast(context, member, number, press.ask)) != "counted":
            raise Refusal(words.receipt(outcome, number))
    elif not rates.may_chatter(context, member.address):
        raise Refusal(_TOO_MUCH)
    elif session := Session.peek(context, member.room):
        commands.answer(Guest(session, member=member), press.request)


def at_the_table(session: Session, inbound: Inbound, press: Press) -> None:
    """Or at the door. Do it, or refuse. A refusal must undo the transaction."""
    context, address, request = session.context, inbound.address, press.request
    contact, word = contacts.hear(context.db, address, context.now), request.word
    context.prompted_by = address
    if word != PLAY and not rates.may_chatter(context, address):
        raise Refusal(_TOO_MUCH)
    if contact.opted_out:
        texts.opt_in(context, inbound, contact)
    seat = session.room.seat_at(address)
    if word == CLAIM and request.seat is None:
        claims.withdraw(session, address)
    elif word == CLAIM:
        claims.make(session, address, session.room.seat(request.seat))
    elif word == JOIN or (word == "CROWD" and (seat is None or seat.gone)):
        if seat is None:
            naming.usable(session, request.words)
        claims.withdraw(session, address)
        door.enter(session, inbound, contact, request.words, wants_a_seat=word == JOIN)
    elif word == "LANGUAGE" and (seat is None or seat.gone):
        language.adopt(context, request.words)
    elif word == VOTE:
        raise Refusal(words.TOO_LATE)
    elif seat is None or seat.gone:
        raise Refusal(msg("You have no seat in this room."))
    elif word in (PLAY, WRITE):
        written = Answer(word=WRITE, text=request.words)
        _play(session, seat, written if word == WRITE else press.answer, press.ask)
    else:
        commands.answer(Guest(session, seat), request)


def _play(session: Session, seat: Seat, answer: Answer, key: str) -> None:
    seating.wake(session)
    seating.come_back(session, seat)
    ask = prompts.ask_of(session, seat)
    if ask is None or session.key(seat, ask) != key:
        raise Refusal(TOO_LATE)
    if ask.writing:
        answer = Answer(text=answer.text)
    elif answer.word != WRITE:
        answer = replace(answer, text="")
    # A paused page shows no cards, so this was played before the pause, and was slow to arrive.
    if session.room.paused:
        session.say(seat, moves.keep(session, seat, ask, answer))
    elif answer != ask.chosen:
        session.say(seat, moves.play(session, seat, ask, answer), drawn=True)
