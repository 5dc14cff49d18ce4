"""Closes idle rooms, and erases what has passed its time."""

from functools import partial

from flows import forgetting
from host.switchboard import Switchboard
from host.worker import Worker

_EVERY = 600


class Sweeper(Worker):
    def __init__(self, board: Switchboard) -> None:
        super().__init__()
        self._board = board
        # A room was not idle while the server was off, so its guests get time to come back first.
        self._first_sweep = board.clock() + _EVERY

    def work(self) -> float:
        board = self._board
        if board.clock() >= self._first_sweep:
            for code in board.look(forgetting.idle_rooms):
                board.run(partial(forgetting.close_if_idle, code=code))
            board.run(forgetting.erase_stale)
        return _EVERY
