"""What a control on the browser phone does. Nothing is read or guessed: its words are as typed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from flows.commands import guests, hosting, own_language
from flows.context import Context, Inbound
from flows.crowd import voting, words
from flows.games.ask import WRITE, Answer
from flows.limits import rates
from flows.play import moves, prompts
from flows.rooms import claims, naming, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import conversation, entering, in_the_crowd
from flows.wording.message import msg
from flows.wording.refusal import Refusal
from models import contacts
from models.crowd.members import Member

JOIN, CLAIM, PLAY, VOTE = "JOIN", "CLAIM", "PLAY", "VOTE"
TOO_LATE = msg("That came after its turn had closed, so it didn't count.")
_TOO_MUCH = msg("That is too much at once. Try again in a minute.")


class Control(NamedTuple):
    """One of the words above, or a command that could be texted."""

    command: str
    words: str = ""
    # Whom a host's command or a claim is about.
    seat: int | None = None
    # A move, and the key of the Ask that was on show.
    answer: Answer | None = None
    ask: str = ""
    # For SET, as `POST /rooms` takes them.
    settings: Mapping[str, Any] | None = None
    # Whom in the crowd a host's command is about.
    member: int | None = None


def use_in_the_crowd(context: Context, member: Member, control: Control) -> None:
    """For `VOTE` and a member's commands. Do it, or refuse."""
    if control.command == VOTE:
        number = (control.answer and control.answer.number) or 0
        if (outcome := voting.cast(context, member, number, control.ask)) != "counted":
            raise Refusal(words.receipt(outcome, number))
    elif not rates.may_chatter(context, member.address):
        raise Refusal(_TOO_MUCH)
    else:
        in_the_crowd.command(context, member, control.command, control.words)


def is_for_the_crowd(control: Control) -> bool:
    return control.command == VOTE or control.command in in_the_crowd.COMMANDS


def use(session: Session, inbound: Inbound, control: Control) -> None:
    """Do it, or refuse. A refusal must undo the transaction."""
    context, address = session.context, inbound.address
    contact = contacts.hear(context.db, address, context.now)
    context.prompted_by = address
    if control.command != PLAY and not rates.may_chatter(context, address):
        raise Refusal(_TOO_MUCH)
    if contact.opted_out:
        conversation.opt_in(context, inbound, contact)
    seat = session.room.seat_at(address)
    if control.command == CLAIM and control.seat is None:
        claims.withdraw(session, address)
    elif control.command == CLAIM:
        claims.make(session, address, session.room.seat(control.seat))
    elif control.command == JOIN or (control.command == "CROWD" and (seat is None or seat.gone)):
        if seat is None:
            naming.usable(session, control.words)
        claims.withdraw(session, address)
        entering.enter(
            session, inbound, contact, control.words, wants_a_seat=control.command == JOIN
        )
    elif control.command == "LANGUAGE" and (seat is None or seat.gone):
        own_language.adopt(context, control.words)
    elif control.command == VOTE:
        raise Refusal(words.TOO_LATE)
    elif seat is None or seat.gone:
        raise Refusal(msg("You have no seat in this room."))
    else:
        _as_seated(session, seat, control)


def _as_seated(session: Session, seat: Seat, control: Control) -> None:
    command = control.command
    if command not in guests.DEPARTURES:
        seating.wake(session)
        seating.come_back(session, seat)
    if command in (PLAY, WRITE):
        ask = prompts.ask_of(session, seat)
        answer = Answer(word=WRITE, text=control.words) if command == WRITE else control.answer
        if ask is None or answer is None or session.key(seat, ask) != control.ask:
            raise Refusal(TOO_LATE)
        if answer != ask.chosen:
            session.say(seat, moves.play(session, seat, ask, answer), drawn=True)
    elif command in guests.COMMANDS:
        guests.COMMANDS[command].run(session, seat, control.words)
    elif command in hosting.ORDERS:
        hosting.check_is_host(session, seat, command)
        if not session.playing:
            session.look_for_tv()
        if control.settings is not None:
            setup.change(session, control.settings)
        elif (
            told := hosting.order(session, command, control.words, control.seat, control.member)
        ) and not seat.gone:
            session.say(seat, told, drawn=hosting.ORDERS[command].evident)
    else:
        raise Refusal(msg("There is no such command."))
