"""Which text goes next: each phone's oldest, in its turn."""

import math
from collections.abc import Collection, Container

from flows.channels.registry import channel_of
from host.delivery.pacing import Pace
from host.delivery.reading import Reading
from host.delivery.turns import Turns
from models.outbox.sending import Open, is_current

# A text that carries no prompt is not worth paying for after this many seconds.
_SHELF_LIFE = 600
# A text queued further ahead than clocks differ is being kept for the morning, and holds up none.
_SKEW = 5
# Seconds for which a reading of a long outbox serves, while it has texts to offer; and after which
# the next is due at the latest, since it does not show when the rest fall due.
_LASTS, _STALE = 0.25, 1


class Backlog:
    """One reading of the outbox. It takes no lock, so a claim checks each text again."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._turns = Turns()
        self.ready: list[Open] = []
        self.unwanted: list[int] = []
        # Texts whose lease has run out, and texts to phones that are known not to take them.
        self.lapsed: list[int] = []
        self.hopeless: list[int] = []
        # Rooms with a text that has waited long enough for them to be told.
        self.backed_up: set[str] = set()
        self._due_at = math.inf
        self._good_until = 0.0
        self.is_whole = True

    def is_fresh(self, now: float) -> bool:
        return bool(self.ready) and now < self._good_until

    def read(self, reading: Reading, now: float, calling: Container[int]) -> None:
        """Sort the open texts. `calling` holds those that this process is sending."""
        rows, self.backed_up, self.is_whole = reading
        self.unwanted, self.lapsed, self.hopeless = [], [], []
        self._good_until, self._due_at = (
            (0, math.inf) if self.is_whole else (now + _LASTS, now + _STALE)
        )
        firsts: dict[str, Open] = {}
        prompted = set[str]()
        for row in rows:
            if row.status != "sending" and not _is_wanted(row, now):
                self.unwanted.append(row.id)
                continue
            if row.queued_at > now + _SKEW:
                self._due_at = min(self._due_at, row.due_at)
                continue
            firsts.setdefault(row.address, row)
            if row.ask_key and row.kind != "crowd":
                prompted.add(row.address)
        ready = []
        for row in firsts.values():
            is_queued = row.status == "queued"
            due_at = max(row.due_at, self._pace.rested_at(row)) if is_queued else row.due_at
            if row.id in calling:
                continue
            if due_at > now:
                self._due_at = min(self._due_at, due_at)
            elif not is_queued:
                self.lapsed.append(row.id)
            elif row.landline or now >= row.heard_at + channel_of(row.address).window:
                self.hopeless.append(row.id)
            else:
                ready.append(row)
        self.ready = self._turns.order(ready, prompted, now)

    def choose(self, most: int, now: float, busy: Container[str] = ()) -> list[Open]:
        """The next texts that their numbers' rates allow, on numbers that are not `busy`."""
        pace, chosen = self._pace.copy(), list[Open]()
        for row in self.ready:
            if len(chosen) >= most:
                break
            if row.line not in busy and pace.book(row, now):
                chosen.append(row)
        return chosen

    def tick_off(self, ids: Collection[int]) -> None:
        """These have had their turn."""
        done = set(ids)
        for row in self.ready:
            if row.id in done:
                self._turns.take(row)
        self.ready = [row for row in self.ready if row.id not in done]

    def next_at(self) -> float:
        """When there is next something to do, as far as this reading shows."""
        lines = {row.line for row in self.ready}
        return min([self._due_at, *(self._pace.free_at.get(line, 0) for line in lines)])


def _is_wanted(row: Open, now: float) -> bool:
    if row.opted_out != (row.kind == "farewell"):
        return False
    return is_current(row) if row.ask_key else now < row.queued_at + _SHELF_LIFE
