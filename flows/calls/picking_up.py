"""The start of a call that we placed. Nothing of the game is said until a person presses a key."""

from flows.calls import rings, switching
from flows.calls.joining import Joining
from flows.calls.phrases import CLOSED
from flows.calls.state import Call, Prompt, choice, goodbye
from flows.context import Context
from flows.rooms.session import Session
from flows.wording.message import Phrase, msg
from flows.wording.refusal import Refusal
from models import rings as requests

_PLAY, _STOP = "1", "9"
# An answering machine is then billed for one minute.
_TRIES = 2
_HELLO = msg("Hello, this is Partyline, the party game.")
_TO_STOP = msg("To stop these calls for good, press 9.")
_NEVER_AGAIN = msg("I won't ring this number again.")


def greet(context: Context, call: Call) -> Prompt:
    call.step, call.started_at = "ring", context.now
    return _ask(context, call, _HELLO)


def hear(context: Context, call: Call, keys: str) -> Prompt:
    session = Session.find(context, call.room)
    if keys == _STOP:
        rings.refuse(context, call.phone)
        requests.drop_in_every_room(context.db, call.phone)
        return goodbye(_NEVER_AGAIN)
    if keys != _PLAY:
        if call.tries < _TRIES:
            return _ask(context, call)
        return goodbye(_NEVER_AGAIN if _is_first(call) else msg("To play, call this number back."))
    if _is_first(call):
        rings.lift_refusal(context, call.phone)
    seat = session and session.room.seat_at(call.phone)
    if not (session and seat) or seat.gone:
        return goodbye(msg("You no longer have a seat in that game.") if session else CLOSED)
    if ring := requests.find(context.db, session.room.code, call.phone):
        ring.is_confirmed = True
        requests.put(context.db, ring)
    try:
        return Joining(context, call).take_up_if_free(session, seat)
    except Refusal as refusal:
        return goodbye(refusal.wording)


def _ask(context: Context, call: Call, *first: Phrase) -> Prompt:
    """A first ring may have reached a stranger, so it does not say even the guest's name."""
    session = Session.peek(context, call.room or "")
    switching.follow(context, call, session)
    seat = session and session.room.seat_at(call.phone)
    asked = msg("Someone asked me to ring this number on their turn. If that was you, press 1.")
    if seat and not _is_first(call):
        asked = msg("It's your turn, {name}. To play, press 1.", name=seat.name)
    call.tries += 1
    return choice([*first, asked, _TO_STOP], (int(_PLAY), int(_STOP)))


def _is_first(call: Call) -> bool:
    return call.placed is not None and call.placed.is_first
