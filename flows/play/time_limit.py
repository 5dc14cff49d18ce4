"""A game that must end by a time. That time stops for a pause, and for quiet hours."""

from flows.rooms import hours
from flows.rooms.session import Session
from flows.wording.message import Phrase, plural


def start(session: Session) -> None:
    """Count the room's minutes from now: at the deal, or when they change during a game."""
    room, seconds = session.room, (session.room.setup.minutes or 0) * 60
    room.ends_by = hours.later(session, session.context.now, seconds) if seconds else None
    room.stopped_at = room.last_round = None


def call_the_last_round(session: Session) -> bool:
    """True if that is the next round, since this one is over."""
    game = session.in_play()
    is_over = game.stage().kind == "break" and not has_run_out(session)
    session.room.last_round = game.round + is_over
    return is_over


def is_ending(session: Session) -> bool:
    return session.room.last_round is not None or has_run_out(session)


def described(session: Session) -> Phrase | None:
    minutes = session.room.setup.minutes or 0
    limit = plural(
        "Time limit: after {count} minute, the round in play is the last.",
        "Time limit: after {count} minutes, the round in play is the last.",
        minutes,
    )
    return limit if minutes else None


def keep_up(session: Session) -> None:
    room, now = session.room, session.context.now
    if room.last_round is not None and session.playing and session.playing.round >= room.last_round:
        room.ends_by, room.last_round = room.stopped_at or now, None
    if room.ends_by is None:
        return
    if room.paused:
        room.stopped_at = room.stopped_at or now
    elif room.stopped_at:
        room.ends_by, room.stopped_at = room.ends_by + now - room.stopped_at, None


def has_run_out(session: Session) -> bool:
    room = session.room
    return room.ends_by is not None and room.ends_by <= (room.stopped_at or session.context.now)
