"""Sends what is in the outbox."""

from flows import budget
from host.delivery.client import twilio_client
from host.switchboard import Switchboard
from host.timers import Timers
from host.worker import Worker
from models import sending

_POLL = 1


class Sender(Worker):
    def __init__(self, board: Switchboard, timers: Timers) -> None:
        super().__init__()
        self._board, self._timers = board, timers
        self._client = twilio_client(board.settings)
        board.listeners.append(lambda moment: self.wake() if moment.replies else None)

    def work(self) -> float:
        self.flush()
        return _POLL

    def flush(self) -> None:
        """Send everything that is due, in this thread."""
        board = self._board
        with board.database.reading() as db:
            rows = sending.due(db, board.clock())
        for row in rows:
            now = board.clock()
            is_stale = row.ask_key and row.ask_key not in (row.asks or "").split()
            is_wanted = row.opted_out is not None and not row.opted_out and not is_stale
            with board.database.writing() as db:
                sending.close(db, row.id, "sent" if is_wanted else "dropped", now)
                if is_wanted:
                    sending.note_texted(db, row.address, row.ask_key, now)
                    budget.charge(db, board.house, now, row.room, "out", row.segments)
            if is_wanted:
                self._client.messages.create(to=row.address, from_=row.line, body=row.body)
        if rows:
            self._timers.wake()
