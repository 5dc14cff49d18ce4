"""Fires stored deadlines. Every process runs this; the room's lock makes each fire once."""

import logging
import math
from functools import partial

from flows import driver
from flows.moment import Moment
from host.database import AWAY
from host.switchboard import Switchboard
from host.worker import Worker
from models import rooms

log = logging.getLogger(__name__)

# Another process may have set a deadline and died.
_POLL = 1
_AFTER_A_FAULT = 30


class Timers(Worker):
    def __init__(self, board: Switchboard) -> None:
        super().__init__()
        self._board = board
        self._up_since = board.clock()
        self._next_look = math.inf
        self._broken: dict[str, float] = {}
        board.listeners.append(self._notice)

    def work(self) -> float:
        board = self._board
        self._next_look = math.inf
        if self.failing:
            self._up_since = board.clock()
        with board.database.reading() as db:
            due = rooms.due(db, board.clock())
        for code in due:
            self._fire(code)
        with board.database.reading() as db:
            next_due = rooms.next_due(db, board.clock() if self._broken else 0)
        now = board.clock()
        self._next_look = min(now + _POLL, next_due or math.inf)
        return max(self._next_look - now, 0)

    def _fire(self, code: str) -> None:
        """One room that cannot be played must not hold up the others."""
        now = self._board.clock()
        if self._broken.get(code, 0) > now:
            return
        try:
            self._board.run(partial(driver.tick, code=code, up_since=self._up_since))
        except AWAY:
            raise
        except Exception:
            log.exception("A deadline failed, and will be tried again")
            self._broken[code] = now + _AFTER_A_FAULT
        else:
            self._broken.pop(code, None)

    def _notice(self, moment: Moment) -> None:
        if moment.due and min(moment.due) < self._next_look:
            self.wake()
