"""A bot's choices, made from its seat's view."""

import re
from random import Random

from flows.games.apples.options import BET
from flows.games.apples.view import ApplesView
from flows.games.ask import Answer, Ask
from flows.games.party import Card

_BET_CHANCE = 0.3


def choose(ask: Ask, view: ApplesView, chance: Random) -> Answer:
    numbers = [option.number for option in ask.options]
    themes = {stem for card in view.prompts for stem in _stems(card)}
    (number,) = chance.choices(numbers, [_taste(view, each, themes) for each in numbers])
    bets = _worth_a_bet(ask, view) and chance.random() < _BET_CHANCE
    return Answer(number, BET if bets else "")


def _taste(view: ApplesView, number: int, themes: set[str]) -> float:
    """Bots like the guests' own cards, and cards that share a word with the prompt."""
    taste = 4.0 if number in view.home_made else 1.0
    if themes & _stems((view.hand if view.playing else view.ballot)[number]):
        taste *= 0.2 if view.least else 5
    return taste


def _worth_a_bet(ask: Ask, view: ApplesView) -> bool:
    """Only when behind a rival who can bet too, and a plain win would not take the game."""
    return (
        any(extra.word == BET for extra in ask.extras)
        and view.score + view.prize < view.target
        and any(rival > view.score for rival in view.bettors)
    )


def _stems(card: Card) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{5,}", f"{card.name} {card.text}".casefold())}
