"""What can be said for a card in one round, from its face and the cards that are face up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from flows.games.apples.rules import Rules
from partyline import Card, Colour, Fit, Fits, Pack

# Less than any listed fit, and more than any inferred one.
_SHARED_WORD = 0.6
# A card that fits this share of all prompts is worth 1 when the prompt is face down.
_BROAD = 0.05
_SAMPLE = 16


class Pair(NamedTuple):
    """A prompt and a card, as the ids of a table that has both."""

    table: Fits
    green: str
    red: str


@dataclass(slots=True)
class Appraiser:
    # The table that knows most of this game's deck comes first.
    tables: Sequence[Fits]
    # Whether that is enough of the deck for a bot's temperament to show.
    knows_the_deck: bool
    rules: Rules
    prompts: Sequence[Card]

    @classmethod
    def of(cls, fits: Sequence[Fits], pack: Pack, rules: Rules, prompts: Sequence[Card]) -> Self:
        shares = {
            table: min(_share(table, "red", pack), _share(table, "green", pack)) for table in fits
        }
        tables = sorted(shares, key=lambda table: -shares[table])
        return cls(tables, sum(shares.values()) >= 0.4, rules, prompts)

    def worth(self, card: Card) -> Fit:
        """Under this game's variants. Less than 0 counts against the card."""
        if not self.prompts:
            return self._blind(card)
        fits = [self.against(prompt, card) for prompt in self.prompts]
        # Of two prompts the worse counts double, so that to fit both beats fitting one well.
        return Fit(*((sum(each) + min(each)) / (len(each) + 1) for each in zip(*fits, strict=True)))

    def against(self, prompt: Card, card: Card) -> Fit:
        if (pair := self.pair(prompt, card)) is None:
            shared = _SHARED_WORD if _stems(prompt) & _stems(card) else 0
            return Fit(-shared, -shared) if self.rules.least else Fit(shared, shared)
        table, green, red = pair
        fit = table.fit(green, red)
        if self.rules.least:
            return Fit(table.misfit(green, red) - fit.plain, fit.joke - fit.plain)
        return fit

    def pair(self, prompt: Card, card: Card) -> Pair | None:
        green, red = (prompt, card) if self.rules.hand_colour == "red" else (card, prompt)
        for table in self.tables:
            green_id, red_id = table.id_of("green", green), table.id_of("red", red)
            if green_id and red_id:
                return Pair(table, green_id, red_id)
        return None

    def is_of(self, theme: str, card: Card) -> bool:
        colour = self.rules.hand_colour
        return colour == "red" and any(
            table.id_of(colour, card) in table.themes.get(theme, ()) for table in self.tables
        )

    def _blind(self, card: Card) -> Fit:
        """The card that suits most prompts is the best guess; or under LEAST, the fewest."""
        colour = self.rules.hand_colour
        for table in self.tables:
            if known := table.id_of(colour, card):
                plain, joke = (each / _BROAD for each in table.breadth(colour, known))
                return Fit(-plain, joke - plain) if self.rules.least else Fit(plain, joke)
        return Fit()


def _share(table: Fits, colour: Colour, pack: Pack) -> float:
    """How much of the pack this table knows, from a sample, since a deck may be huge."""
    cards = pack.of(colour)
    sample = cards[:: len(cards) // _SAMPLE + 1]
    return sum(table.id_of(colour, card) is not None for card in sample) / max(len(sample), 1)


def _stems(card: Card) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{5,}", f"{card.name} {card.text}".casefold())}
