"""Cards, rows and points in words: short for a text, and natural for the ear."""

from collections.abc import Sequence
from itertools import groupby

from flows.games.apres.cards import APRES, FIRST_OFF_PISTE, Cards
from flows.games.ask import counted, listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def said(kind: int, cards: Cards, count: int = 1) -> str:
    """For the ear: "a Green", "two Greens"."""
    name = cards.name(kind)
    if kind == APRES or kind >= FIRST_OFF_PISTE:
        name += " card"
    if count == 1:
        return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"
    return f"{_NUMBERS[count]} {name}{'es' if name.endswith('s') else 's'}"


def said_number(number: int) -> str:
    return f"minus {-number}" if number < 0 else str(number)


def said_points(points: int) -> str:
    return counted(points, "point").replace("-", "minus ")


def said_row(row: Sequence[int], cards: Cards) -> str:
    return listed([said(kind, cards, len(list(run))) for kind, run in groupby(row)]) or "no cards"


def times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} x{count}"


def written_row(row: Sequence[int], cards: Cards) -> str:
    groups = (times(cards.faces[kind].short, len(list(run))) for kind, run in groupby(row))
    return ", ".join(groups) or "no cards"
