"""A card that stands twice, in one deck or in several, is dealt once."""

from collections.abc import Iterable

from flows.games.party import Card


def distinct(cards: Iterable[Card], besides: Iterable[Card] = ()) -> tuple[Card, ...]:
    """Each card once, by name in any letter case."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.name.casefold(), card)
    for card in besides:
        first.pop(card.name.casefold(), None)
    return tuple(first.values())
