"""One input, one transaction."""

import json
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar

from sqlalchemy.exc import DBAPIError

from flows import finalize
from flows.channels.channel import Menu, Reply
from flows.channels.registry import channel_of
from flows.context import Context
from host.runtime.database import Database
from host.settings import Settings
from models import outbox, threads

T = TypeVar("T")

_DEADLOCK = "40P01"
_TRIES = 3


class Runtime:
    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> None:
        self.settings = settings
        self.policy = settings.policy()
        self.database = Database(settings.database())
        self.clock = clock
        self.rng = rng or SystemRandom()
        # Called after each commit, to wake the TVs, the sender and the timers.
        self.listeners: list[Callable[[Context], None]] = []

    def run(self, act: Callable[[Context], T]) -> T:
        """Do something to rooms, and commit it with its replies; or, if it raises, do nothing."""
        for _ in range(_TRIES - 1):
            try:
                return self._commit(act)
            except DBAPIError as error:
                # Two guests swapping rooms can lock them in opposite orders.
                if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                    raise
        return self._commit(act)

    def look(self, read: Callable[[Context], T]) -> T:
        """Read, with no lock and no transaction. Use `Session.peek`."""
        with self.database.reading() as db:
            return read(Context(db, self.clock(), self.policy, self.rng))

    def _commit(self, act: Callable[[Context], T]) -> T:
        with self.database.writing() as db:
            context = Context(db, self.clock(), self.policy, self.rng)
            result = act(context)
            finalize.finalize(context)
            _post(context)
        for listener in self.listeners:
            listener(context)
        # Each refers back to its context, so whole rooms would wait for the garbage collector.
        context.sessions.clear()
        return result


def _post(context: Context) -> None:
    texts, fetched = [], []
    for reply, (body, layout) in context.outgoing:
        address, line, room = reply.address, reply.line, reply.room
        if (channel := channel_of(address)).queued:
            text = (body, channel.units(body), reply.ask_key, _kind(reply))
            leaves_at = max(reply.not_before, context.now)
            # A list needs a template of our own, which the sandbox does not take.
            rows = json.dumps(layout) if layout and not context.policy.is_sandbox(line) else None
            texts.append(
                outbox.Outgoing(address, line, room, *text, leaves_at, rows, reply.finishes_turn)
            )
        else:
            fetched.append(threads.Said(address, room, body, None if reply.drawn else layout))
    threads.add(context.db, context.now, *fetched)
    if texts:
        outbox.queue(context.db, texts)


def _kind(reply: Reply) -> outbox.Kind:
    if reply.to_crowd:
        return "crowd"
    if reply.ask_key and isinstance(reply.content, Menu):
        return "prompt"
    return "farewell" if reply.farewell else "notice" if reply.is_budget_notice else "reply"
