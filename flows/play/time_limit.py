"""A game that must end by a time. That time stops for a pause, and for quiet hours."""

from flows.rooms import hours, setup
from flows.rooms.session import Session


def start(session: Session) -> None:
    room, seconds = session.room, session.rules.time_limit(setup.options(session))
    room.ends_by = hours.later(session, session.context.now, seconds) if seconds else None
    room.stopped_at = None


def keep_up(session: Session) -> None:
    room, now = session.room, session.context.now
    if room.ends_by is None:
        return
    if room.paused:
        room.stopped_at = room.stopped_at or now
    elif room.stopped_at:
        room.ends_by, room.stopped_at = room.ends_by + now - room.stopped_at, None


def has_run_out(session: Session) -> bool:
    ends_by = session.room.ends_by
    return ends_by is not None and ends_by <= session.context.now
