"""What one seat may see of a game of Après: its own cards, and what is face up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flows.games.apres import asks, news, tally
from flows.games.apres.best_order import reordered
from flows.games.apres.cards import APRES, Cards
from flows.games.apres.scoring import score
from flows.games.apres.state import FIRST_OPTION, ApresState, Step
from flows.games.apres.turn import victims
from flows.games.ask import View
from flows.games.party import Party


@dataclass(slots=True)
class ApresView(View):
    cards: Cards
    step: Step
    hand: Sequence[int]
    # Without a Season Pass or a Yard Sale that is about to give its place to another card.
    row: Sequence[int]
    # The row in its best order, while a Trail Map offers that.
    best_row: Sequence[int]
    # Rows by seat; and the seats that a Yard Sale may rob, by their option's number.
    rivals: dict[int, Sequence[int]]
    victims: dict[int, int]
    kept: int
    rivals_kept: Sequence[int]
    days_left: int
    # The share of each kind among the cards that this seat cannot see.
    unseen: dict[int, float]


def view(state: ApresState, party: Party, seat: int) -> ApresView:
    rivals = [other for other in state.seats if other != seat]
    hand, row = list(state.hands.get(seat, ())), list(state.rows.get(seat, ()))
    step = state.step if seat in state.asked else None
    return ApresView(
        ask=asks.ask(state, party, seat),
        cards=state.cards,
        step=state.step,
        hand=hand,
        row=row[:-1] if step in ("pass", "sale") else row,
        best_row=reordered(row, state.best_orders[seat]) if step == "map" else (),
        rivals={other: list(state.rows[other]) for other in rivals},
        victims=dict(enumerate(victims(state, seat), FIRST_OPTION)) if step == "sale" else {},
        kept=tally.kept(state, seat) if seat in state.rows else 0,
        rivals_kept=[tally.kept(state, other) for other in rivals],
        days_left=state.length - state.day,
        unseen=_unseen(state, hand),
    )


def for_a_phone(state: ApresState, party: Party, seat: int) -> dict[str, Any]:
    seen = view(state, party, seat)
    offered = state.draws.get(seat, ()) if state.step == "pass" and seen.ask else seen.hand
    now = score(seen.row, seen.cards).total
    return {
        "hand": [
            {
                "number": kind,
                "count": count,
                "adds": score([*seen.row, kind], seen.cards).total - now,
            }
            for kind, count in sorted(Counter(offered).items())
        ],
        "best_order": state.best_orders.get(seat) if seen.best_row else None,
        "news": [alert.full for alert in news.alerts(state, party, seat, state.events)],
    }


def _unseen(state: ApresState, hand: Sequence[int]) -> dict[int, float]:
    unseen = Counter(dict(enumerate(state.counts, 1)))
    for cards in (*state.rows.values(), hand):
        unseen.subtract(cards)
    earlier = state.days[: state.day - 1]
    unseen[APRES] -= sum(row.count(APRES) for day in earlier for row in day.rows.values())
    total = unseen.total() or 1
    return {kind: count / total for kind, count in unseen.items()}
