"""The owner's settings, as far as they bear on what is said and done."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from models.spending import Kind

WayKind = Literal["browser", "calls", "WhatsApp", "texts"]


class Way(NamedTuple):
    """A way for guests to reach us."""

    kind: WayKind
    # Which of our numbers.
    line: str


@dataclass(frozen=True, slots=True)
class Policy:
    # Our Twilio numbers for texts and calls, of which there may be none.
    lines: tuple[str, ...] = ()
    owners: frozenset[str] = frozenset()
    pace: float = 1
    send_rate: float = 1
    # For any line that has a rate of its own.
    line_rates: Mapping[str, float] = field(default_factory=dict)
    # Our line, if it is WhatsApp's sandbox; and what guests send to join that, if it is known.
    sandbox: str = ""
    join_phrase: str = ""
    limits: bool = True
    # US dollars. A budget of 0 is no cap.
    room_budget: float = 0
    daily_budget: float = 0
    prices: Mapping[Kind, float] = field(default_factory=dict)
    # Server-wide defaults for games' options, by field.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    # Overrides of house values, by game.
    house_values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def is_sandbox(self, line: str) -> bool:
        return bool(line) and line == self.sandbox
