"""Which rooms to tell that their texts are backed up, or no longer are."""

# Each is a transaction, which holds up the texts themselves. So a few are told at a time, and
# past the first few dozen, one for each five seconds and each five texts that leave.
_AT_ONCE, _FIRST, _EARNED = 3, 30, 0.2


class Notices:
    def __init__(self, now: float) -> None:
        self._told: set[str] = set()
        self._credit, self._at = float(_FIRST), now

    def due(self, backed_up: set[str], sent: int, now: float) -> list[str]:
        """Those that have cleared come first."""
        earned = _EARNED * (sent + abs(now - self._at))
        self._credit, self._at = min(self._credit + earned, _FIRST), now
        if self._credit < 1:
            return []
        changed = [*sorted(self._told - backed_up), *sorted(backed_up - self._told)]
        codes = changed[: min(_AT_ONCE, int(self._credit))]
        self._told.symmetric_difference_update(codes)
        self._credit -= len(codes)
        return codes
