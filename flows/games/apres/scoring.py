"""What a row is worth as it stands, card by card."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from flows.games.apres.cards import DOUBLE_BLACK, LIFT_BEER, SET_POINTS, SPILL, Cards

# `lit` is a Run that is multiplied, and the Pow that does it. `waiting` may yet score.
Mark = Literal["", "lit", "paired", "waiting", "void", "spilled"]


class Scored(NamedTuple):
    """A row's own points. Shotski, Big Air and Après depend on the other rows, so are not here."""

    total: int
    # Parallel to the row. A set's points sit on its second Double Black.
    points: tuple[int, ...]
    marks: tuple[Mark, ...]
    # The parts of the total: Runs at face value, what multipliers added, streaks, flat points.
    runs: int
    boost: int
    streaks: int
    flat: int
    # What the next card meets: the kind of a multiplier that waits, what an open Double Black
    # would score if paired, and the length of the streak.
    waiting: int | None
    open_set: int | None
    streak: int


def score(row: Sequence[int], cards: Cards) -> Scored:
    return _score(tuple(row), cards)


@lru_cache(maxsize=4096)
def _score(row: tuple[int, ...], cards: Cards) -> Scored:
    points = [cards.flat_points.get(kind, 0) for kind in row]
    marks: list[Mark] = [""] * len(row)
    flat, runs, boost = sum(points), 0, 0
    # Positions: of the multiplier that waits, and of an unpaired Double Black and its multiplier.
    waiting: int | None = None
    opened: int | None = None
    opened_by: int | None = None

    def mark(how: Mark, *positions: int | None) -> None:
        for position in positions:
            if position is not None:
                marks[position] = how

    def times(multiplier: int | None) -> int:
        return 1 if multiplier is None else cards.multipliers[row[multiplier]]

    for at, kind in enumerate(row):
        if kind in cards.multipliers:
            marks[at] = "void"
            waiting = at if waiting is None else waiting
        elif kind == DOUBLE_BLACK and opened is None:
            marks[at] = "void"
            opened, opened_by, waiting = at, waiting, None
        elif kind in cards.runs:
            if kind == DOUBLE_BLACK:
                face, multiplier = SET_POINTS, opened_by
                mark("paired" if multiplier is None else "lit", multiplier, opened, at)
            else:
                face, multiplier = cards.runs[kind], waiting
                mark("" if multiplier is None else "lit", multiplier, at)
            points[at] = face * times(multiplier)
            runs += face
            boost += points[at] - face
            opened = opened_by = waiting = None
    mark("waiting", waiting, opened, opened_by)

    streaks = _streaks(row, cards)
    for streak in streaks:
        if len(streak) >= SPILL:
            mark("spilled", *streak)
        else:
            for length, at in enumerate(streak, 1):
                points[at] = cards.streak(length) - cards.streak(length - 1)
    return Scored(
        total=sum(points),
        points=tuple(points),
        marks=tuple(marks),
        runs=runs,
        boost=boost,
        streaks=sum(cards.streak(len(streak)) for streak in streaks),
        flat=flat,
        waiting=None if waiting is None else row[waiting],
        open_set=None if opened is None else SET_POINTS * times(opened_by),
        streak=len(streaks[-1]),
    )


def _streaks(row: Sequence[int], cards: Cards) -> list[list[int]]:
    """The positions of the Lift Beers before the first Run, and after each."""
    streaks: list[list[int]] = [[]]
    for at, kind in enumerate(row):
        if kind == LIFT_BEER:
            streaks[-1].append(at)
        elif kind in cards.runs:
            streaks.append([])
    return streaks


def last_run(row: Sequence[int], cards: Cards) -> int | None:
    """The position of the Run that a Yard Sale would take."""
    return next((at for at in reversed(range(len(row))) if row[at] in cards.runs), None)


def most_and_fewest(counts: Mapping[int, int], stake: int) -> dict[int, int]:
    """Big Air's and Après's bonus. Each end is judged alone, and a tie there pays no one."""
    bonus = dict.fromkeys(counts, 0)
    for end, points in ((max(counts.values()), stake), (min(counts.values()), -stake)):
        seats = [seat for seat, count in counts.items() if count == end]
        if len(seats) == 1:
            bonus[seats[0]] += points
    return bonus
