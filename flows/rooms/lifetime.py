"""How long a room is kept after its last use. The privacy page and the host's page say so."""

from flows.rooms.session import Session
from flows.rooms.state import Room
from flows.wording.message import Phrase, msg
from models import rooms

UNFINISHED_DAYS = 14
FINISHED_HOURS = 24
DAY = FINISHED_HOURS * 3600


def seconds(room: Room) -> int:
    return DAY if room.phase == "over" or _is_a_trial(room) else UNFINISHED_DAYS * DAY


def described(room: Room) -> Phrase:
    if _is_a_trial(room):
        trial = msg("This trial room is erased after {hours} hours without use.")
        return trial.given(hours=FINISHED_HOURS)
    kept = msg(
        "This room is erased after {days} days without use, or {hours} hours once its game is over."
    )
    return kept.given(days=UNFINISHED_DAYS, hours=FINISHED_HOURS)


def is_dormant(session: Session) -> bool:
    """Whether no one has used it for a day, so that its guests may have moved on."""
    context = session.context
    return rooms.is_unused_since(context.db, session.room.code, context.now - DAY)


def _is_a_trial(room: Room) -> bool:
    """Once a friend joins "Try it now", it is a party like any other."""
    return room.is_trial and sum(not seat.bot for seat in room.seats) < 2
