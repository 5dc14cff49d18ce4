"""Cards, rows and points in words: short for a text, and natural for the ear."""

from collections.abc import Sequence
from itertools import groupby

from flows.games.apres.cards import Cards
from partyline import Phrase, Wording, all_of, msg, plural, series

_NUMBERS = (
    *(msg("one"), msg("two"), msg("three"), msg("four"), msg("five"), msg("six"), msg("seven")),
    *(msg("eight"), msg("nine"), msg("ten"), msg("eleven"), msg("twelve")),
)
_NO_CARDS = msg("no cards")


def said(kind: int, cards: Cards, count: int = 1) -> Phrase:
    """For the ear: "a Green", "two Greens"."""
    return cards.faces[kind].counted.given(count=count, number=_NUMBERS[count - 1])


def points(count: int) -> Phrase:
    return plural("{count} point", "{count} points", count)


def pts(count: int) -> Phrase:
    """For a text."""
    return plural("{count} pt", "{count} pts", count)


def said_row(row: Sequence[int], cards: Cards) -> Phrase:
    groups = [said(kind, cards, len(list(run))) for kind, run in groupby(row)]
    return all_of(groups) if groups else _NO_CARDS


def times(name: Wording, count: int) -> Wording:
    """The count is a word, since a figure could be taken for points or a multiplier."""
    return name if count == 1 else msg("{card} ({copies})", card=name, copies=_NUMBERS[count - 1])


def written_row(row: Sequence[int], cards: Cards) -> Phrase:
    groups = [times(cards.faces[kind].short, len(list(run))) for kind, run in groupby(row)]
    return series(groups) if groups else _NO_CARDS
