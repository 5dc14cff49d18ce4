"""One input, one transaction."""

import json
import logging
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from werkzeug.exceptions import HTTPException

from flows import finalize
from flows.channels.channel import Menu, Reply
from flows.channels.registry import channel_of
from flows.context import Context
from flows.play import failures
from flows.wording.refusal import Refusal
from host.runtime.database import AWAY, Database
from host.settings import Settings
from models import contacts, outbox, threads

log = logging.getLogger(__name__)

T = TypeVar("T")

_DEADLOCK = "40P01"
_TRIES = 3
_NO_GAMES_FAULT = (Refusal, HTTPException, SQLAlchemyError, *AWAY)


class Runtime:
    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
        *,
        sets_games_aside: bool = True,
    ) -> None:
        """Without `sets_games_aside`, a game's exception reaches the caller, as a test wants."""
        self.sets_games_aside = sets_games_aside
        self.settings = settings
        self.policy = settings.policy()
        self.database = Database(settings.database())
        self.clock = clock
        self.rng = rng or SystemRandom()
        # Called after each commit, to wake the TVs, the sender and the timers.
        self.listeners: list[Callable[[Context], None]] = []

    def run(self, act: Callable[[Context], T]) -> T:
        """Do something to rooms, and commit it with its replies; or, if it raises, do nothing.

        If it raises with a room's game loaded, it is run again with that game set aside. See
        `flows/play/failures.py`.
        """
        loaded: set[str] = set()
        try:
            return self._run(act, loaded=loaded)
        except _NO_GAMES_FAULT:
            raise
        except Exception:
            if not (loaded and self.sets_games_aside):
                raise
            log.exception("A game raised, and its input was rolled back")
        try:
            return self._recover(act, loaded)
        except Refusal:
            self._recover(lambda _: None, loaded)
            raise Refusal(failures.UNDONE) from None

    def look(self, read: Callable[[Context], T]) -> T:
        """Read, with no lock and no transaction. Use `Session.peek`."""
        loaded: set[str] = set()
        try:
            return self._look(read, loaded=loaded)
        except _NO_GAMES_FAULT:
            raise
        except Exception:
            if not (loaded and self.sets_games_aside):
                raise
            # If this raises too, the game was not at fault.
            self._look(read, failed=frozenset(loaded))
            log.exception("A game raised as it was being shown, and was set aside")
        self._run(lambda _: None, failed=frozenset(loaded), gives_up=True)
        return self._look(read)

    def _recover(self, act: Callable[[Context], T], failed: set[str]) -> T:
        try:
            return self._run(act, failed=frozenset(failed))
        except _NO_GAMES_FAULT:
            raise
        except Exception:
            return self._run(act, failed=frozenset(failed), gives_up=True)

    def _look(self, read: Callable[[Context], T], **given: Any) -> T:
        with self.database.reading() as db:
            return read(Context(db, self.clock(), self.policy, self.rng, **given))

    def _run(self, act: Callable[[Context], T], **given: Any) -> T:
        for _ in range(_TRIES - 1):
            try:
                return self._commit(act, given)
            except DBAPIError as error:
                # Two guests swapping rooms can lock them in opposite orders.
                if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                    raise
        return self._commit(act, given)

    def _commit(self, act: Callable[[Context], T], given: dict[str, Any]) -> T:
        with self.database.writing() as db:
            context = Context(db, self.clock(), self.policy, self.rng, **given)
            result = act(context)
            try:
                finalize.finalize(context)
            except Refusal as refusal:
                raise RuntimeError("A game refused a move of its own bot's") from refusal
            _post(context)
        if "loaded" in given:
            # It is committed, so nothing that raises from here on may have it run again.
            given["loaded"].clear()
        for listener in self.listeners:
            listener(context)
        # Each refers back to its context, so whole rooms would wait for the garbage collector.
        context.sessions.clear()
        return result


def _post(context: Context) -> None:
    texts, fetched = [], []
    for reply, (body, layout) in context.outgoing:
        address, line, room = reply.address, reply.line, reply.room
        if (channel := channel_of(address)).uses_the_outbox:
            text = (body, channel.units(body), reply.ask_key, _kind(reply))
            leaves_at = max(reply.not_before, context.now)
            # A list needs a template of our own, which the sandbox does not take.
            rows = json.dumps(layout) if layout and not context.policy.is_sandbox(line) else None
            texts.append(
                outbox.Outgoing(address, line, room, *text, leaves_at, rows, reply.finishes_turn)
            )
        else:
            fetched.append(threads.Said(address, room, body, None if reply.drawn else layout))
            if channel.queued and reply.ask_key:
                contacts.note_opened(context.db, address, reply.ask_key)
    threads.add(context.db, context.now, *fetched)
    if texts:
        outbox.queue(context.db, texts)


def _kind(reply: Reply) -> outbox.Kind:
    if reply.to_crowd:
        return "crowd"
    if reply.ask_key and isinstance(reply.content, Menu):
        return "prompt"
    return "farewell" if reply.farewell else "notice" if reply.is_budget_notice else "reply"
