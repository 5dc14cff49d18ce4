"""The bots' temperaments, and what a pick gives away about any judge's taste.

A taste is one number: the log of the odds that its owner rewards the joke, and not the plain fit.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from partyline import Fit, Message, Party, msg

# How sharply a judge is taken to prefer the better card, and how often to pick on a whim.
_SHARPNESS, _WHIM = 6, 0.3
# No one is so well known that a few picks could not change the verdict.
_SUREST = 4


class Temperament(NamedTuple):
    taste: float
    # Beside the bot's name in a text; and as a sentence about `{name}`.
    label: Message
    about: Message
    # The theme of the cards that it is fond of, and what it says on picking one.
    theme: str = ""
    delight: Message | None = None


LITERAL = Temperament(-2, msg("literal"), msg("{name} takes things literally."))
IRONIC = Temperament(1, msg("ironic"), msg("{name} loves a joke."))
ANIMALS = Temperament(
    -0.5,
    msg("loves animals"),
    msg("{name} is fond of animals."),
    "animals",
    msg("I can't resist an animal."),
)
FOOD = Temperament(
    -0.5, msg("loves food"), msg("{name} is fond of food."), "food", msg("I do love a snack.")
)
TEMPERAMENTS = (LITERAL, IRONIC, ANIMALS, FOOD)


def temperament(party: Party, seat: int) -> Temperament:
    """Bots take them in turn as they sit down, so the first few all differ."""
    bots = [each for each, player in party.players.items() if player.bot]
    return TEMPERAMENTS[bots.index(seat) % len(TEMPERAMENTS)] if seat in bots else LITERAL


def appeal(fit: Fit, taste: float) -> float:
    """The side that this taste leans to counts in full, and the other by the odds on it."""
    return fit.plain * min(1, exp(-taste)) + fit.joke * min(1, exp(taste))


def learned(taste: float, ballot: Sequence[Fit], pick: int) -> float:
    """A judge's taste, after the card at this place on the ballot was picked.

    A plain card that was picked from plain cards tells nothing. One that beat a joke does.
    """

    def likelihood(worths: Sequence[float]) -> float:
        weights = [exp(_SHARPNESS * worth) for worth in worths]
        return (1 - _WHIM) * weights[pick] / sum(weights) + _WHIM / len(weights)

    plain, joke = map(likelihood, zip(*ballot, strict=True))
    return round(max(-_SUREST, min(_SUREST, taste + log(joke / plain))), 3)
