"""Which of a deck's red cards suit which green ones.

A card's id is its English name, which it keeps in whatever language it is shown.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from flows.games.party import Card, Colour, Pack

# A fit that is only inferred stays under this.
_INFERRED = 0.5


class Row(NamedTuple):
    """One green card's red cards, best first, and the green cards that mean its reverse."""

    plain: Sequence[str]
    jokes: Sequence[str]
    opposites: Sequence[str] = ()


class Fit(NamedTuple):
    """How well a pair goes together, each way from 0 to 1."""

    plain: float = 0
    joke: float = 0


class Fits:
    """A deck's table of fits, for bots."""

    # The first card of a list is worth 1, and the last this much.
    LISTED = 0.7

    def __init__(
        self,
        rows: Mapping[str, Row],
        themes: Mapping[str, Collection[str]],
        pack: Pack,
    ) -> None:
        """Raises `ValueError` for an id that is no card's."""
        self.rows = rows
        self.themes = {theme: frozenset(reds) for theme, reds in themes.items()}
        self.greens = {card.name: card for card in pack.green}
        self._ids = {("red", card.name.casefold()): card.name for card in pack.red}
        self._ids |= {("green", name.casefold()): name for name in self.greens}
        self._check(pack)
        # By red id, then green id.
        self._listed: dict[str, dict[str, Fit]] = {card.name: {} for card in pack.red}
        self._opposites: dict[str, set[str]] = {green: set() for green in rows}
        for green, row in rows.items():
            plain, jokes = _ranked(row.plain), _ranked(row.jokes)
            for red in plain | jokes:
                self._listed[red][green] = Fit(plain.get(red, 0), jokes.get(red, 0))
            for other in row.opposites:
                self._opposites[green].add(other)
                self._opposites[other].add(green)
        # What earns half of `_INFERRED`. In a small deck, lists overlap more by accident.
        plain_pairs = sum(len(row.plain) for row in rows.values())
        self._fair_evidence = 2 * plain_pairs / (len(rows) * len(self._listed))
        self._likeness: dict[str, dict[str, float]] = {}

    def id_of(self, colour: Colour, card: Card) -> str | None:
        return self._ids.get((colour, card.name.casefold()))

    def fit(self, green: str, red: str) -> Fit:
        """As listed; or else inferred from the green cards that the red one is listed under."""
        listed = self._listed[red]
        if green in listed:
            return listed[green]
        likeness, plain, joke = self.likeness(green), 0.0, 0.0
        for other, fit in listed.items():
            # Squared, because any two lists share a card or so by accident.
            weight = likeness.get(other, 0) ** 2
            plain, joke = plain + weight * fit.plain, joke + weight * fit.joke
        return Fit(*(_INFERRED * each / (each + self._fair_evidence) for each in (plain, joke)))

    def misfit(self, green: str, red: str) -> float:
        """How plainly the red card is the reverse of the green one."""
        return max((self.fit(other, red).plain for other in self._opposites[green]), default=0)

    def breadth(self, colour: Colour, card: str) -> Fit:
        """How well a card fits a card of the other colour that is drawn at random."""
        if colour == "red":
            fits, count = list(self._listed[card].values()), len(self.rows)
        else:
            row, count = self.rows[card], len(self._listed)
            fits = [self._listed[red][card] for red in dict.fromkeys((*row.plain, *row.jokes))]
        return Fit(sum(fit.plain for fit in fits) / count, sum(fit.joke for fit in fits) / count)

    def nearest(self, green: str, red: str) -> tuple[float, str]:
        """Of the green cards that the red one plainly fits, the most like this, and how like."""
        likeness = self.likeness(green)
        others = (other for other, fit in self._listed[red].items() if fit.plain)
        return max(((likeness.get(other, 0), other) for other in others), default=(0, green))

    def likeness(self, green: str) -> Mapping[str, float]:
        """From 0 to 1 for each green card, by how many plain fits the two share."""
        if green not in self._likeness:
            own, found = self.rows[green].plain, defaultdict[str, float](float)
            for red in own:
                for other, fit in self._listed[red].items():
                    if fit.plain:
                        found[other] += 1 / sqrt(len(own) * len(self.rows[other].plain))
            self._likeness[green] = dict(found)
        return self._likeness[green]

    def _check(self, pack: Pack) -> None:
        rows = self.rows.values()
        reds = {red for row in rows for red in (*row.plain, *row.jokes)}
        reds = reds.union(*self.themes.values()) - {card.name for card in pack.red}
        greens = {card.name for card in pack.green}
        opposites = {other for row in rows for other in row.opposites}
        if strays := reds | (greens ^ self.rows.keys()) | (opposites - greens):
            raise ValueError(f"The table of fits and its deck differ over {sorted(strays)}")


def _ranked(reds: Sequence[str]) -> dict[str, float]:
    return {red: 1 - (1 - Fits.LISTED) * place / len(reds) for place, red in enumerate(reds)}
