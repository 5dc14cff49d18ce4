"""How fast texts may leave: each number's rate, and Twilio's loop guard for each phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from flows.play.clock import REST
from models.outbox.sending import Held, Open

# Twilio blocks a phone after 30 texts that each follow the last within 30 seconds. Its own
# replies, as to HELP, may count too.
LONGEST_STREAK = 28
# A fast number may make up this many seconds, since claims are made in batches.
_CATCH_UP = 0.25


def streak_after(row: Held, now: float) -> int:
    return 1 if row.texted_at + REST <= now else row.streak + 1


@dataclass(slots=True)
class Pace:
    # Segments a second for each number. 0 lifts all pacing.
    rate: float
    # For any number that has a rate of its own.
    line_rates: Mapping[str, float] = field(default_factory=dict)
    # When each number may next send. Another process may have made that later.
    free_at: dict[str, float] = field(default_factory=dict)

    @property
    def is_paced(self) -> bool:
        return bool(self.rate) or any(self.line_rates.values())

    def rested_at(self, row: Open | Held) -> float:
        """When the loop guard next allows a text to this phone."""
        return row.texted_at + REST if self.rate and row.streak >= LONGEST_STREAK else 0

    def book(self, row: Open | Held, now: float) -> bool:
        """Use up this text's share of its number's time; false if the number is not free."""
        free_at, rate = self.free_at.get(row.line, 0), self.line_rates.get(row.line, self.rate)
        if rate and free_at <= now:
            earliest = now - max(_CATCH_UP - 1 / rate, 0)
            self.free_at[row.line] = max(free_at, earliest) + row.segments / rate
        return free_at <= now

    def copy(self) -> "Pace":
        return Pace(self.rate, self.line_rates, dict(self.free_at))
