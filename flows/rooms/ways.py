"""Which ways into a room are known not to work, so that no guest is offered one."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection

from flows.context import Context
from flows.policy import Way
from flows.rooms.session import Session
from models import facts, notices

_SHUT, _BLOCKED, _MOVED = "shut_ways", "unregistered", "moved"
# With no one invited to text, no text will arrive to show that they now can. So time ends this.
_BLOCKED_FOR = 3600
_MOVED_FOR = 900


def is_open(db: Connection, way: Way) -> bool:
    return _written([way]) not in (facts.get(db, _SHUT) or "").splitlines()


def any_is_shut(db: Connection) -> bool:
    return bool(facts.get(db, _SHUT))


def are_the_shut(db: Connection, ways: Collection[Way]) -> bool:
    return (facts.get(db, _SHUT) or "") == _written(ways)


def shut_only(db: Connection, ways: Collection[Way]) -> None:
    facts.put(db, _SHUT, _written(ways))


def note_blocked_line(context: Context, line: str) -> None:
    """Carriers or Meta have blocked a message from this number, and will block the rest."""
    notices.put(context.db, _BLOCKED, line, context.now + _BLOCKED_FOR)


def blocked_lines(db: Connection, now: float) -> list[str]:
    return notices.current(db, _BLOCKED, now)


def invite_afresh(context: Context, code: str, *, moved_to: str = "") -> None:
    """Have a room's TV show the ways in as they now are; and tell its host of a new address."""
    if session := Session.find(context, code):
        session.room.invitation += 1
        if moved_to:
            notices.put(context.db, _MOVED, moved_to, context.now + _MOVED_FOR, code)


def new_address(context: Context, code: str) -> str | None:
    return next(iter(notices.current(context.db, _MOVED, context.now, code)), None)


def _written(ways: Iterable[Way]) -> str:
    return "\n".join(sorted(" ".join(way) for way in ways))
