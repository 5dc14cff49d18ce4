"""All that is stored of a game of Après. A card is its kind's number."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from flows.games.apres.cards import Cards, HomeMade, cards_for
from partyline import State

# `pick`, `map`, `pass`, `sale` and `partners` ask; the step after each shows what came of it.
Step = Literal[
    "pick",
    "reveal",
    "map",
    "reorder",
    "pass",
    "drawn",
    "sale",
    "steal",
    "partners",
    "tally",
    "over",
]
EventKind = Literal[
    "reorder", "no_reorder", "draw", "no_draw", "steal", "no_steal", "spill", "reverse"
]

# Options that are not cards start here, so that a repeated pick cannot choose one.
FIRST_OPTION = 21
BEST_ORDER, KEEP_ORDER = 21, 22
ANYONE, NOBODY, FIRST_PARTNER = 21, 22, 23


class Tally(NamedTuple):
    """One seat's ski day, item by item."""

    runs: int
    boost: int
    streaks: int
    partners: int
    big_air: int
    off_piste: int


class Day(BaseModel):
    rows: dict[int, list[int]]
    pairs: list[tuple[int, int]]
    tallies: dict[int, Tally]


class Event(NamedTuple):
    """Something public that a card did this turn. Positions count from 1."""

    kind: EventKind
    beat: int
    seat: int
    card: int = 0
    victim: int | None = None
    positions: tuple[int, ...] = ()


class ApresState(State):
    length: int
    dry: bool
    home_made: tuple[HomeMade, ...]
    streak_totals: tuple[int, ...]
    # Of each kind from 1, over all the decks in use.
    counts: tuple[int, ...]
    # Clockwise from the first day's dealer. To the left is the next in the list.
    seats: list[int]

    day: int = 0
    turn: int = 0
    step: Step = "pick"
    # Counts the steps of the whole game, so it tells any two apart.
    beat: int = 0
    leftward: bool = True
    hands: dict[int, list[int]] = Field(default_factory=dict)
    rows: dict[int, list[int]] = Field(default_factory=dict)

    # How far into the day's shuffle the deck is, and the deck made of rejects once that runs out.
    position: int = 0
    remade: list[int] = Field(default_factory=list)
    rejected: list[int] = Field(default_factory=list)
    spent_passes: int = 0

    # Who decides in this step, and their answers so far: an option, or for a Map an order.
    asked: list[int] = Field(default_factory=list)
    choices: dict[int, int] = Field(default_factory=dict)
    orders: dict[int, list[int]] = Field(default_factory=dict)
    # Seats whose special card, the last in their row, has yet to fire.
    unfired: list[int] = Field(default_factory=list)
    best_orders: dict[int, list[int]] = Field(default_factory=dict)
    # Season Pass cards to choose from, and those chosen but not yet revealed.
    draws: dict[int, list[int]] = Field(default_factory=dict)
    face_down: dict[int, int] = Field(default_factory=dict)
    events: list[Event] = Field(default_factory=list)

    # The card that played itself to end the day, before any special card moved it.
    twelfth: dict[int, int] = Field(default_factory=dict)

    days: list[Day] = Field(default_factory=list)
    steals: dict[int, int] = Field(default_factory=dict)
    # Seats whose players the host removed. A bot plays them to the end, but they cannot win.
    removed: list[int] = Field(default_factory=list)
    adjustments: dict[int, int] = Field(default_factory=dict)

    @property
    def cards(self) -> Cards:
        return cards_for(self.streak_totals, self.home_made, self.dry)

    @property
    def clockwise(self) -> list[int]:
        """The seats from today's dealer."""
        dealer = (self.day - 1) % len(self.seats)
        return self.seats[dealer:] + self.seats[:dealer]

    @property
    def tallied(self) -> bool:
        """Whether the rows on the table are already counted in `days`."""
        return len(self.days) == self.day

    @property
    def owing(self) -> list[int]:
        return [seat for seat in self.asked if seat not in self.choices and seat not in self.orders]

    def enter(self, step: Step, asked: list[int] | None = None) -> None:
        self.step, self.asked = step, asked or []
        self.choices, self.orders = {}, {}
        self.beat += 1
