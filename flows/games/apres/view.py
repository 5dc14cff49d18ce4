"""What one seat may see of a game of Après: its own cards, and what is face up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from flows.games.apres.cards import Cards
from flows.games.apres.state import ApresState, Day, Event, Step
from partyline import Answer, View


@dataclass(slots=True)
class ApresView(View):
    # What everyone sees. Each is the field of `ApresState` with the same name.
    cards: Cards
    counts: Sequence[int]
    length: int
    seats: Sequence[int]
    clockwise: Sequence[int]
    day: int
    turn: int
    step: Step
    beat: int
    leftward: bool
    tallied: bool
    owing: Sequence[int]
    rows: Mapping[int, Sequence[int]]
    events: Sequence[Event]
    twelfth: Mapping[int, int]
    days: Sequence[Day]
    removed: Sequence[int]
    adjustments: Mapping[int, int]

    # What only this seat sees.
    hand: Sequence[int]
    # The cards that its Season Pass drew.
    drawn: Sequence[int]
    # The best order of its row, while a Trail Map offers that.
    best_order: Sequence[int]
    # Whether it decides in this step, and the answer that it has given.
    is_asked: bool
    chosen: Answer | None

    @property
    def row(self) -> Sequence[int]:
        return self.rows.get(self.seat, ())

    @property
    def row_to_add_to(self) -> Sequence[int]:
        """The row without a Season Pass or Yard Sale that this seat is about to replace."""
        return self.row[:-1] if self.is_asked and self.step in ("pass", "sale") else self.row


# For a function that reads only what is face up, and so serves both the rules and the words.
Board: TypeAlias = ApresState | ApresView


def view(state: ApresState, seat: int) -> ApresView:
    chosen = None
    if seat in state.orders:
        chosen = Answer(order=tuple(state.orders[seat]))
    elif seat in state.choices:
        chosen = Answer(state.choices[seat])
    return ApresView(
        seat=seat,
        cards=state.cards,
        counts=state.counts,
        length=state.length,
        seats=tuple(state.seats),
        clockwise=state.clockwise,
        day=state.day,
        turn=state.turn,
        step=state.step,
        beat=state.beat,
        leftward=state.leftward,
        tallied=state.tallied,
        owing=state.owing,
        rows={owner: tuple(row) for owner, row in state.rows.items()},
        events=tuple(state.events),
        twelfth=dict(state.twelfth),
        days=tuple(state.days),
        removed=tuple(state.removed),
        adjustments=dict(state.adjustments),
        hand=tuple(state.hands.get(seat, ())),
        drawn=tuple(state.draws.get(seat, ())),
        best_order=tuple(state.best_orders.get(seat, ())),
        is_asked=seat in state.asked,
        chosen=chosen,
    )
