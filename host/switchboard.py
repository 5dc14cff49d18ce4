"""One input, one transaction."""

import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar

from sqlalchemy.exc import DBAPIError

from flows import conclusion, gsm
from flows.moment import Moment
from flows.room import channel_of
from host.database import Database
from host.settings import Settings
from models import outbox, threads

T = TypeVar("T")

_DEADLOCK = "40P01"
_TRIES = 3


class Switchboard:
    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> None:
        self.settings = settings
        self.house = settings.house()
        self.database = Database(settings.database())
        self.clock = clock
        self.rng = rng or SystemRandom()
        # Called after each commit, to wake the TVs, the sender and the timers.
        self.listeners: list[Callable[[Moment], None]] = []

    def run(self, act: Callable[[Moment], T]) -> T:
        """Do something to rooms, and commit it with its replies; or, if it raises, do nothing."""
        for _ in range(_TRIES - 1):
            try:
                return self._commit(act)
            except DBAPIError as error:
                # Two guests swapping rooms can lock them in opposite orders.
                if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                    raise
        return self._commit(act)

    def look(self, read: Callable[[Moment], T]) -> T:
        """Read, with no lock and no transaction. Use `Session.peek`."""
        with self.database.reading() as db:
            return read(Moment(db, self.clock(), self.house, self.rng))

    def _commit(self, act: Callable[[Moment], T]) -> T:
        with self.database.writing() as db:
            moment = Moment(db, self.clock(), self.house, self.rng)
            result = act(moment)
            conclusion.conclude(moment)
            _post(moment)
        for listener in self.listeners:
            listener(moment)
        return result


def _post(moment: Moment) -> None:
    texts = []
    for address, line, room, body, ask_key, _ in moment.replies:
        if channel_of(address) == "sms":
            texts.append(outbox.Outgoing(address, line, room, body, gsm.segments(body), ask_key))
        else:
            threads.add(moment.db, address, room, body, moment.now)
    if texts:
        outbox.queue(moment.db, texts, moment.now)
