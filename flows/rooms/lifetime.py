"""How long a room is kept after its last use. The privacy page and the host's page say so."""

from flows.rooms.session import Session
from flows.rooms.state import Room
from flows.wording.message import Phrase, msg
from models import rooms

KEPT_DAYS = 90
UNFINISHED_DAYS = 14
FINISHED_HOURS = 24
DAY = FINISHED_HOURS * 3600

_IS_KEPT = msg("This room keeps names, numbers and answers until unused for {days} days.")


def seconds(room: Room) -> int:
    if room.setup.keep:
        return KEPT_DAYS * DAY
    return DAY if room.phase == "over" or _is_a_trial(room) else UNFINISHED_DAYS * DAY


def described(room: Room) -> Phrase:
    if room.setup.keep:
        return _IS_KEPT.given(days=KEPT_DAYS)
    if _is_a_trial(room):
        trial = msg("This trial room is erased after {hours} hours without use.")
        return trial.given(hours=FINISHED_HOURS)
    kept = msg(
        "This room is erased after {days} days without use, or {hours} hours once its game is over."
    )
    return kept.given(days=UNFINISHED_DAYS, hours=FINISHED_HOURS)


def tell_guests(session: Session) -> None:
    """Tell each guest once that the room is kept: with their welcome, or when it is set."""
    room = session.room
    if not room.setup.keep or room.paused == "budget":
        return
    for seat in room.guests:
        is_busy = seat.opted_out or seat.undelivered or (seat.naming and seat.channel.spoken)
        if not (seat.knows_it_is_kept or is_busy):
            seat.knows_it_is_kept = True
            if not session.add_to_text(seat, described(room)):
                session.say(seat, described(room))


def is_dormant(session: Session) -> bool:
    """Whether no one has used it for a day, so that its guests may have moved on."""
    context = session.context
    return rooms.is_unused_since(context.db, session.room.code, context.now - DAY)


def _is_a_trial(room: Room) -> bool:
    """Once a friend joins "Try it now", it is a party like any other."""
    return room.is_trial and sum(not seat.bot for seat in room.seats) < 2
