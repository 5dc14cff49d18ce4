"""The order in which texts leave: prompts first and crowds last, with rooms taking turns."""

from collections import Counter
from collections.abc import Container, Iterable

from models.outbox.sending import Open, payer
from models.spending import Payer

# Busy rooms must not keep a welcome or a result waiting for ever.
_URGENT_AFTER = 120


class Turns:
    """Fair queueing: next is the text that leaves its room with the fewest segments had."""

    def __init__(self) -> None:
        # Segments that each room has had, on a scale where a room that was idle starts at `_floor`.
        # A room's crowd is counted apart, so that its texts cost the table no turn.
        self._had: dict[Payer, int] = {}
        self._floor = 0

    def order(self, rows: Iterable[Open], prompted: Container[str], now: float) -> list[Open]:
        """`rows` holds each phone's oldest text. A phone in `prompted` is waiting for a prompt."""

        def rank(row: Open) -> int:
            if row.address in prompted:
                return 0
            return 2 if row.kind == "crowd" else now < row.queued_at + _URGENT_AFTER

        # A guest with many texts waiting goes behind the rest of their room after each one.
        rows = sorted(rows, key=lambda row: (rank(row), max(row.queued_at, row.texted_at)))
        had = {room: count for room, count in self._had.items() if count > self._floor}
        for row in rows:
            # A room that waited with only chatter saves up no more than its next text.
            least = self._floor - row.segments
            had.setdefault(payer(row), max(self._had.get(payer(row), self._floor), least))
        self._had = had
        ahead: Counter[Payer] = Counter()
        places = {}
        for row in rows:
            ahead[payer(row)] += row.segments
            places[row.id] = (rank(row), self._had[payer(row)] + ahead[payer(row)])
        return sorted(rows, key=lambda row: places[row.id])

    def take(self, row: Open) -> None:
        self._had[payer(row)] = self._had.get(payer(row), self._floor) + row.segments
        self._floor = max(self._floor, self._had[payer(row)])
