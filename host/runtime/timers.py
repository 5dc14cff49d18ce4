"""Fires stored deadlines. Every process runs this; the room's lock makes each fire once."""

import logging
import math
from functools import partial

from flows.context import Context
from flows.play import driver
from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from models import rooms

log = logging.getLogger(__name__)

# Another process may have set a deadline and died.
_POLL = 1
_AFTER_A_FAULT = 30


class Timers(Worker):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime = runtime
        self._up_since = runtime.clock()
        self._next_look = math.inf
        self._broken: dict[str, float] = {}
        runtime.listeners.append(self._notice)

    def work(self) -> float:
        runtime = self._runtime
        self._next_look = math.inf
        if self.failing:
            self._up_since = runtime.clock()
        with runtime.database.reading() as db:
            due, next_due = rooms.due_and_next(db, runtime.clock())
        for code in due:
            self._fire(code)
        if due:
            with runtime.database.reading() as db:
                next_due = rooms.next_due(db, runtime.clock() if self._broken else 0)
        now = runtime.clock()
        self._next_look = min(now + _POLL, next_due or math.inf)
        return max(self._next_look - now, 0)

    def tick(self, code: str) -> None:
        self._runtime.run(partial(driver.tick, code=code, up_since=self._up_since))

    def _fire(self, code: str) -> None:
        """One room that cannot be played must not hold up the others."""
        now = self._runtime.clock()
        if self._broken.get(code, 0) > now:
            return
        try:
            self.tick(code)
        except AWAY:
            raise
        except Exception:
            log.exception("A deadline failed, and will be tried again")
            self._broken[code] = now + _AFTER_A_FAULT
        else:
            self._broken.pop(code, None)

    def _notice(self, context: Context) -> None:
        if context.due and min(context.due) < self._next_look:
            self.wake()
