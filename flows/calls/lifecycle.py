"""A call from its first ring to its end: each webhook counted once, and each minute charged."""

import math
from collections.abc import Callable

from flows.calls import keypad, picking_up, switching
from flows.calls.in_game import InGame, fetch_queued
from flows.calls.joining import Joining
from flows.calls.listening import Listening
from flows.calls.phrases import CLOSED
from flows.calls.state import Action, Call, Heard, Prompt, goodbye
from flows.channels.voice import SpeechWriter
from flows.context import Context
from flows.conversation import live_check
from flows.crowd import membership
from flows.limits import budget, ledger
from flows.limits.ledger import Ledger
from flows.rates import Limit
from flows.rooms import hours, seating
from flows.rooms.session import Session
from flows.wording.message import (
    InLanguage,
    Wording,
    msg,
)
from models import calls, phones
from models.spending import Kind, Payer

# Every call that is answered costs a minute.
CALLS = Limit("calls", 15, 600)
WITHHELD_CALLS = Limit("withheld-calls", 60, 600)

_MINUTE = 60
# Slower than any voice, in characters a second; and how long past that a call is given.
_SLOWEST_SPEECH, _GRACE = 10, 30
_GONE = msg("This call has lost its place. Please call back.")
_DAY_IS_SPENT = msg("Sorry, Partyline has reached its budget for today.")


def answer(
    context: Context, address: str, phone: str, line: str = "", language: str = ""
) -> Prompt:
    """Greet a new call. `phone` is its caller ID, or empty if that was withheld."""
    number, phone = phone, phones.canonical(phone)
    if not calls.add(context.db, address, phone, context.now) and (call := load(context, address)):
        return call.prompt
    call = Call(address=address, phone=phone, number=number, line=line, started_at=context.now)
    call.language = language
    switching.follow(context, call, None)
    is_welcome = CALLS.allows(context, phone) if phone else WITHHELD_CALLS.allows(context)
    if not (is_welcome and _day_allows_a_minute(context, call)):
        call.step, call.prompt = "ended", Prompt(ending="busy")
        _save(context, call, None)
        return call.prompt
    return _reply(context, call, Joining(context, call).greet())


def await_pick_up(context: Context, call: Call) -> None:
    """Store a call that we are about to place, and charge its first minute."""
    _charge(context, call, 1)
    _save(context, call, context.now + _MINUTE + _GRACE)


def pick_up(context: Context, address: str) -> Prompt:
    """Greet whoever, or whatever, has answered a call that we placed."""
    call = load(context, address)
    if call is None:
        return _farewell(context)
    if call.step != "dialling":
        return call.prompt
    return _reply(context, call, picking_up.greet(context, call))


def wait(context: Context, address: str, heard: Heard) -> Prompt | None:
    """The reply to a silence that changes nothing, which is most of them. This only reads."""
    call = None if heard.keys or heard.words else load(context, address, lock=False)
    if call is None or call.step != "table" or call.held or heard.turn != call.prompt.turn:
        return None
    if call.minutes < _minutes_begun(context, call):
        return None
    session = Session.peek(context, call.room or "")
    seat = session and session.room.seat_at(address)
    prompt = None
    switching.follow(context, call, session)
    if session and call.in_crowd:
        if member := membership.find(context, call.room, address):
            prompt = Listening(session, member, call).quiet_lap(heard.lap + 1)
    elif session and seat and not seat.gone and session.room.paused != "budget":
        prompt = InGame(session, seat, call).quiet_lap(heard.lap + 1)
    if prompt:
        prompt.turn, prompt.lap = heard.turn, heard.lap + 1
        _voice(context, prompt)
    return prompt


def hear(context: Context, address: str, heard: Heard) -> Prompt:
    """Act on what followed a prompt. A repeat, or an answer to an older prompt, does nothing."""
    call = load(context, address)
    if call is None:
        return _farewell(context, _GONE)
    switching.follow(context, call, None)
    if call.step == "ended":
        return call.prompt if call.prompt.ending else _farewell(context)
    if heard.turn != call.prompt.turn:
        return call.prompt
    session = Session.find(context, call.room) if call.seated else None
    if (session or not call.in_crowd) and _charge(context, call, _minutes_begun(context, call)):
        if session:
            budget.keep_watch(session)
        elif not _day_allows_a_minute(context, call):
            return _reply(context, call, goodbye(_DAY_IS_SPENT))
    context.prompted_by = address
    switching.follow(context, call, session)
    keys = keypad.entry(call, heard.keys)
    if keys is None:
        call.telling = call.telling and not heard.lap
        return _reply(context, call, Prompt())
    prompt = _next(context, call, session, keys, heard)
    if not prompt.words and not keys:
        # A silent lap that had to be written still counts towards the next reminder.
        prompt.lap = heard.lap
    return _reply(context, call, prompt)


def hang_up(context: Context, address: str, seconds: int | None) -> None:
    """The call has ended, after so many seconds if Twilio says."""
    if call := load(context, address):
        if seconds is not None:
            minutes = math.ceil(seconds / _MINUTE)
        else:
            minutes = 0 if call.step == "ended" else _minutes_begun(context, call)
        if call.step == "dialling" and seconds == 0:
            # No one answered, so the minute that was charged in advance is not billed.
            ledger.charge(context.db, context.policy, context.now, "ring", {Payer(call.room): -1})
            call.minutes = 0
        call.step = "ended"
        _let_go(context, call, minutes)
        live_check.follow_call(context, address, "ended")


def drop_lapsed(context: Context) -> None:
    """Free the seats of calls that ended without our being told."""
    for address in calls.lapsed(context.db, context.now):
        call = load(context, address)
        if call and not calls.is_live(context.db, address, context.now):
            _let_go(context, call, 1)


def erase_words(context: Context, code: str, holds_them: Callable[[str], bool]) -> None:
    """Drop each sentence that passes this test from what a room's calls have said or will say."""
    for address in calls.of_room(context.db, code):
        if call := load(context, address):
            prompt = call.prompt
            for said in (call.unsaid, call.news, prompt.words, prompt.hints):
                said[:] = [each for each in said if not holds_them(each)]
            prompt.foreign = {k: v for k, v in prompt.foreign.items() if not holds_them(k)}
            if holds_them(call.page.words):
                call.page, call.actions = Action("main"), {}
            calls.save(context.db, address, state=call.model_dump_json())


def _next(context: Context, call: Call, session: Session | None, keys: str, heard: Heard) -> Prompt:
    if call.step == "ring":
        return picking_up.hear(context, call, keys)
    if switching.is_asked_for(call, keys):
        if listed := switching.hear(context, call, keys):
            return listed
        keys = keypad.REPEAT
    if call.in_crowd:
        member = membership.find(context, call.room, call.address)
        if member and (watched := Session.peek(context, member.room)):
            return Listening(watched, member, call).hear(keys)
        session = Session.find(context, call.room)
    elif not call.seated:
        is_the_key = live_check.is_the_key(keys)
        is_checked = live_check.follow_call(
            context, call.address, "key" if is_the_key else "continued"
        )
        if is_checked and is_the_key:
            return goodbye(live_check.KEY_HEARD)
        return Joining(context, call).hear(keys)
    if session is None:
        return goodbye(CLOSED)
    seat = session.room.seat_at(call.address)
    if seat is None or seat.gone:
        if member := membership.of(session, call.address):
            return Listening(session, member, call).greet()
        if session.room.has_banned(call.address):
            return goodbye(msg("The host has removed you from the game."))
        if call.in_crowd:
            return goodbye(msg("The host has closed the crowd."))
        return goodbye(*fetch_queued(session, call), msg("Your seat has moved off this call."))
    if call.in_crowd:
        return Joining(context, call).take_the_open_seat(session, seat)
    if call.step == "name":
        return Joining(context, call).hear_name(session, seat, keys, heard)
    return InGame(session, seat, call).hear(keys, heard)


def _reply(context: Context, call: Call, prompt: Prompt) -> Prompt:
    _voice(context, prompt)
    call.unsaid, call.news = _spoken(context, call.unsaid), _spoken(context, call.news)
    prompt.turn, call.prompt = call.prompt.turn + 1, prompt
    if prompt.ending:
        call.step = "ended"
        _let_go(context, call, _minutes_begun(context, call))
        return prompt
    _charge(context, call, _minutes_begun(context, call))
    prompt.listen = prompt.listen and _pay_for_speech(context, call)
    # Quiet laps are not written, so a call may go unrecorded until its next minute begins.
    lasts = sum(map(len, prompt.words)) / _SLOWEST_SPEECH + prompt.wait
    next_minute = call.started_at + _minutes_begun(context, call) * _MINUTE
    _save(context, call, max(context.now + lasts, next_minute) + _GRACE)
    return prompt


def _farewell(context: Context, *words: Wording) -> Prompt:
    """For a call that there is nothing to save of."""
    prompt = goodbye(*words)
    _voice(context, prompt)
    return prompt


def _voice(context: Context, prompt: Prompt) -> None:
    """Make speech of its words, each for the voice of its own language."""
    foreign = (each for each in prompt.words if isinstance(each, InLanguage))
    prompt.foreign = {SpeechWriter(context.language)(each): each.code for each in foreign}
    prompt.words, prompt.language = _spoken(context, prompt.words), context.language.code


def _spoken(context: Context, words: list[Wording]) -> list[str]:
    return list(filter(None, map(SpeechWriter(context.language), words)))


def _let_go(context: Context, call: Call, minutes: int) -> None:
    session = Session.find(context, call.room) if call.seated or call.in_crowd else None
    if session and (member := membership.of(session, call.address)):
        membership.leave(session, member)
    if session and (seat := session.room.seat_at(call.address)):
        seat.naming = False
        # In a slow room a call is only for a move, so its seat plays on: by text, if it has texted.
        if not hours.is_slow(session):
            seating.step_away(session, seat)
        elif seat.line:
            seating.move_to(session, seat, seat.text_address)
    _charge(context, call, minutes)
    _save(context, call, None)


def _minutes_begun(context: Context, call: Call) -> int:
    return max(1, math.ceil((context.now - call.started_at) / _MINUTE))


def _charge(context: Context, call: Call, minutes: int) -> bool:
    """Bring the minutes charged up to this many. True if that took any."""
    more = max(minutes - call.minutes, 0)
    call.minutes += more
    units = {Payer(None): more}
    if call.room and (call.seated or call.in_crowd or call.placed):
        # The minutes spent joining are now known to be this room's.
        payer = Payer(call.room, call.in_crowd)
        units = {payer: call.door_minutes + more, Payer(None): -call.door_minutes}
        call.door_minutes = 0
    else:
        call.door_minutes += more
    if call.costs_money and (units := {payer: count for payer, count in units.items() if count}):
        kind: Kind = "ring" if call.placed else "minute"
        ledger.charge(context.db, context.policy, context.now, kind, units)
    return more > 0


def _day_allows_a_minute(context: Context, call: Call) -> bool:
    if not call.costs_money:
        return True
    accounts = Ledger(context.db, context.policy, context.now, {})
    return accounts.allows(None, "usual", ledger.price(context.policy, "minute"))


def _pay_for_speech(context: Context, call: Call) -> bool:
    """False if a budget does not allow it. The keypad still works."""
    if not call.costs_money:
        return True
    session, price = Session.find(context, call.room), ledger.price(context.policy, "speech")
    if session is None or not budget.ledger_of(session).allows(call.room, "usual", price):
        return False
    ledger.charge(context.db, context.policy, context.now, "speech", {Payer(call.room): 1})
    return True


def load(context: Context, address: str, *, lock: bool = True) -> Call | None:
    state = calls.load(context.db, address, lock=lock)
    return Call.load(state) if state else None


def _save(context: Context, call: Call, live_until: float | None) -> None:
    state = call.model_dump_json()
    calls.save(context.db, call.address, room=call.room, state=state, live_until=live_until)
