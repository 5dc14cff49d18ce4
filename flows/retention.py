"""Erasing rooms and messages once their time has passed."""

from flows.calls import lifecycle
from flows.context import Context
from flows.rooms import lifetime
from models import erasure, rooms


def expired_rooms(context: Context) -> list[str]:
    return rooms.expired(context.db, context.now)


def close_if_expired(context: Context, code: str) -> None:
    """Erase a room with its numbers and messages, unless someone has just come back to it."""
    if rooms.load(context.db, code, lock=True) and rooms.is_expired(context.db, code, context.now):
        erasure.room(context.db, code)


def erase_room(context: Context, code: str) -> None:
    """At its host's request. Restoring a backup will not bring it back."""
    db = context.db
    if rooms.load(db, code, lock=True) and (key := rooms.host_key(db, code)):
        erasure.record(db, key, context.now)
        erasure.room(db, code)


def erase_stale(context: Context) -> None:
    lifecycle.drop_lapsed(context)
    erasure.stale(context.db, context.now, context.now - lifetime.DAY)
