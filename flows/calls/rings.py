"""Who has asked to be rung on their turn, who has refused, and when each is next due.

Refusals are stored beside opt-outs, as keyed hashes, so they outlast `forget` and a restore.
"""

from dataclasses import replace

import phonenumbers
from phonenumbers import PhoneNumberType

from flows.calls import ring_hours
from flows.calls.state import Call
from flows.channels.registry import addresses_of
from flows.context import Context
from flows.play import prompts
from flows.rooms import hours
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg, sentences
from models import calls, opt_outs, rings
from models.rings import Ring

_ORDINARY = (
    PhoneNumberType.FIXED_LINE,
    PhoneNumberType.MOBILE,
    PhoneNumberType.FIXED_LINE_OR_MOBILE,
)
_TIMES_A_TURN, _BEFORE_A_REMINDER = 2, 4 * 3600
_AFTER_A_CALL = 5 * 60
# The first is for good. The second ends when they ask again.
_NEVER, _TURNED_OFF = "ring never {}", "ring off {}"


def is_on(session: Session, seat: Seat) -> bool:
    context = session.context
    is_asked = _could_be_rung(session, seat) and rings.find(
        context.db, session.room.code, seat.phone
    )
    return bool(is_asked) and _is_wanted(context, seat.phone)


def may_ask(session: Session, seat: Seat, call: Call) -> bool:
    """Only from the seat's own number, which is the one that would be rung."""
    context = session.context
    return (
        _could_be_rung(session, seat)
        and call.phone == seat.phone
        and _is_ordinary(call.number)
        and not _has_refused(context, seat.phone)
        and ring_hours.next_time(session, seat, context.now) is not None
    )


def turn_on(session: Session, seat: Seat, call: Call) -> Phrase:
    if not may_ask(session, seat, call):
        return msg("Sorry, I can't ring this number.")
    db = session.context.db
    opt_outs.remove(db, _TURNED_OFF.format(seat.phone))
    rings.put(db, Ring(session.room.code, seat.phone, call.number, call.line))
    return sentences(
        msg("I'll ring you on your turn, at most twice a day, between 9 a.m. and 8 p.m."),
        msg("The first time, you must answer and press 1, or I can never ring this number again."),
    )


def turn_off(context: Context, phone: str) -> Phrase:
    opt_outs.add(context.db, [_TURNED_OFF.format(phone)])
    rings.drop_in_every_room(context.db, phone)
    return msg("I won't ring you any more.")


def refuse(context: Context, phone: str) -> None:
    opt_outs.add(context.db, [_NEVER.format(phone)])


def lift_refusal(context: Context, phone: str) -> None:
    """Only for the one that a first ring stores before it is placed."""
    opt_outs.remove(context.db, _NEVER.format(phone))


def keep_up(session: Session) -> None:
    """After any input: set when each of this room's callers is next to be rung."""
    if any(_could_be_rung(session, seat) for seat in session.room.seats):
        for ring in rings.of_room(session.context.db, session.room.code):
            reschedule(session, ring)


def reschedule(session: Session, ring: Ring) -> Ring | None:
    """The request as it now stands; None if its guest has gone."""
    context, seat = session.context, session.room.seat_at(ring.phone)
    if seat is None or seat.gone:
        rings.drop(context.db, ring.room, ring.phone)
        return None
    new = replace(ring, due_at=None)
    if calls.live_with(context.db, ring.phone, context.now):
        new.not_before = max(ring.not_before, context.now + _AFTER_A_CALL)
    if turn := _turn_of(session, seat):
        if turn != ring.turn:
            new.turn, new.times = turn, 0
        if new.times < _TIMES_A_TURN and _is_wanted(context, ring.phone):
            free_at, _ = rings.next_slot(context.db, ring.phone)
            reminder_at = ring.rung_at + _BEFORE_A_REMINDER if new.times else 0
            earliest = max(context.now, new.not_before, free_at, reminder_at)
            new.due_at = ring_hours.next_time(session, seat, earliest)
    if new != ring:
        rings.put(context.db, new)
    return new


def _turn_of(session: Session, seat: Seat) -> str:
    """The key of the question that the game is waiting for them to answer, if there is one."""
    if session.room.paused or not _could_be_rung(session, seat):
        return ""
    ask = prompts.ask_of(session, seat) if seat in prompts.awaited(session) else None
    return session.key(seat, ask) if ask and ask.owed and not ask.hold else ""


def _could_be_rung(session: Session, seat: Seat) -> bool:
    """A guest who has texted is told of their turn by text."""
    is_a_caller = seat.channel.spoken and seat.channel.costs_money and not seat.line
    return is_a_caller and bool(seat.phone) and hours.is_slow(session)


def _is_ordinary(number: str) -> bool:
    """A landline or a mobile: no premium rate, shared cost, toll-free number, pager or the like."""
    try:
        return phonenumbers.number_type(phonenumbers.parse(number)) in _ORDINARY
    except phonenumbers.NumberParseException:
        return False


def _has_refused(context: Context, phone: str) -> bool:
    """Opting out of texts or WhatsApp counts too."""
    return any(
        opt_outs.has(context.db, each) for each in (_NEVER.format(phone), *addresses_of(phone))
    )


def _is_wanted(context: Context, phone: str) -> bool:
    return not (_has_refused(context, phone) or opt_outs.has(context.db, _TURNED_OFF.format(phone)))
