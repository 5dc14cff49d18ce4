"""Republishes every room's public table after an upgrade, so no page meets an older format."""

from importlib.metadata import version

from flows.context import Context
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from models import facts, rooms, schema

_PUBLISHED_BY = "tables_published_by"


def republish_tables(runtime: Runtime, timers: Timers) -> None:
    """Call before serving. The timers run each room that is due, which ends by publishing it."""
    runtime.run(_make_rooms_due_if_upgraded)
    timers.work()


def _make_rooms_due_if_upgraded(context: Context) -> None:
    release = f"{version('partyline')} {schema.HEAD}"
    if facts.get(context.db, _PUBLISHED_BY) != release:
        facts.put(context.db, _PUBLISHED_BY, release)
        rooms.make_all_due(context.db)
