"""Trail Map's best order, found exactly and without a search.

The score splits in two. Streaks depend only on how the Lift Beers are shared among the gaps
between Runs, and there are as many gaps in every order. Runs depend only on which multiplier
meets which Run, and a multiplier that would hurt can always go last. So each half is solved alone.
"""

from collections.abc import Sequence
from functools import lru_cache

from flows.games.apres.cards import DOUBLE_BLACK, LIFT_BEER, SET_POINTS, SPILL, Cards


def best_order(row: Sequence[int], cards: Cards) -> list[int]:
    """Positions, from 1, of an order that no other outscores.

    Of equal orders it takes one that plays on well: a spare Pow, an odd Double Black and a streak
    that can grow come last, and the Run left for a thief is the cheapest.
    """
    runs = _runs_and_multipliers(row, cards)
    gaps = 1 + sum(kind in cards.runs for kind in row)
    lengths = sorted(_streak_lengths(row.count(LIFT_BEER), gaps, cards), reverse=True)
    last = next((length for length in lengths if length < SPILL - 1), lengths[-1])
    lengths.remove(last)

    kinds = [kind for kind in row if kind not in runs and kind != LIFT_BEER]
    for kind in runs:
        if kind in cards.runs:
            kinds += [LIFT_BEER] * lengths.pop(0)
        kinds.append(kind)
    kinds += [LIFT_BEER] * last

    positions: dict[int, list[int]] = {}
    for position, kind in enumerate(row, 1):
        positions.setdefault(kind, []).append(position)
    return [positions[kind].pop(0) for kind in kinds]


def reordered(row: Sequence[int], order: Sequence[int]) -> list[int]:
    return [row[position - 1] for position in order]


def completed(order: Sequence[int], length: int) -> list[int]:
    """A player's own order, with the positions that they left out following as they were."""
    return [*order, *(position for position in range(1, length + 1) if position not in order)]


def _runs_and_multipliers(row: Sequence[int], cards: Cards) -> list[int]:
    sets, odd = divmod(row.count(DOUBLE_BLACK), 2)
    runs = [(SET_POINTS, [DOUBLE_BLACK, DOUBLE_BLACK]) for _ in range(sets)]
    runs += [
        (cards.runs[kind], [kind]) for kind in row if kind in cards.runs.keys() - {DOUBLE_BLACK}
    ]
    runs.sort(key=lambda run: -run[0])
    spare = sorted((k for k in row if k in cards.multipliers), key=lambda k: -cards.multipliers[k])

    for value, kinds in runs:
        if value > 0 and spare and cards.multipliers[spare[0]] > 1:
            kinds.insert(0, spare.pop(0))
    for value, kinds in reversed(runs):
        if value < 0 and spare and cards.multipliers[spare[-1]] == 0:
            kinds.insert(0, spare.pop())

    order = [kind for _, kinds in runs for kind in kinds]
    if odd:
        if spare and cards.multipliers[spare[0]] > 1:
            order.append(spare.pop(0))
        order.append(DOUBLE_BLACK)
    return order + spare


@lru_cache(maxsize=1024)
def _streak_lengths(count: int, gaps: int, cards: Cards) -> tuple[int, ...]:
    """The best sharing of Lift Beers among gaps. An owner's totals may favour any length."""
    if gaps == 1:
        return (count,)
    sharings = (
        (first, *_streak_lengths(count - first, gaps - 1, cards)) for first in range(count, -1, -1)
    )
    return max(sharings, key=lambda lengths: sum(map(cards.streak, lengths)))
