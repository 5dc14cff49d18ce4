"""Republishes every room's public table when Partyline or its games have changed."""

from importlib.metadata import version

from sqlalchemy import Connection

from flows.games.registry import INSTALLED
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from models import facts, rooms, schema

_PUBLISHED_BY = "tables_published_by"


def republish_tables(runtime: Runtime, timers: Timers) -> None:
    """Call before serving. The timers run each room that is due, which ends by publishing it."""
    runtime.run(lambda context: make_rooms_due_if_upgraded(context.db))
    timers.work()


def make_rooms_due_if_upgraded(db: Connection) -> None:
    games = (f"{each.name}={each.version}" for each in INSTALLED if not each.problem)
    release = " ".join([version("partyline"), schema.HEAD, *games])
    if facts.get(db, _PUBLISHED_BY) != release:
        facts.put(db, _PUBLISHED_BY, release)
        rooms.make_all_due(db)
