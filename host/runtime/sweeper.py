"""Closes idle rooms, and erases what has passed its time."""

from functools import partial

from flows import retention
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker

_EVERY = 600


class Sweeper(Worker):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime = runtime
        # A room was not idle while the server was off, so its guests get time to come back first.
        self._first_sweep = runtime.clock() + _EVERY

    def work(self) -> float:
        runtime = self._runtime
        if runtime.clock() >= self._first_sweep:
            for code in runtime.look(retention.expired_rooms):
                runtime.run(partial(retention.close_if_expired, code=code))
            runtime.run(retention.erase_stale)
        return _EVERY
