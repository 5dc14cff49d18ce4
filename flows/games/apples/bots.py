"""A bot's choices, made from its own menu and what the table shows."""

import re

from flows.games.apples import play
from flows.games.apples.match import Match
from flows.games.ask import Answer, Ask
from flows.games.party import Card

_BET_CHANCE = 0.3


def choose(match: Match, seat: int, ask: Ask) -> Answer:
    chance = match.chance(f"bot:{ask.key}:{len(ask.options)}")
    if match.in_play:
        cards = match.state.seats[seat].held
    else:
        cards = {number: entry.card for number, entry in enumerate(match.round.ballot, 1)}
    numbers = [option.number for option in ask.options]
    themes = {stem for card in match.shown_prompts() for stem in _stems(card)}
    (number,) = chance.choices(numbers, [_taste(match, cards[n], themes) for n in numbers])
    bets = match.in_play and _worth_a_bet(match, seat) and chance.random() < _BET_CHANCE
    return Answer(number, play.BET if bets else "")


def _taste(match: Match, card: int, themes: set[str]) -> float:
    """Bots like the guests' own cards, and cards that share a word with the prompt."""
    taste = 4.0 if card < 0 else 1.0
    if themes & _stems(match.hand_card(card)):
        taste *= 0.2 if match.rules.least else 5
    return taste


def _worth_a_bet(match: Match, seat: int) -> bool:
    """Only when behind a rival who can bet too, and a plain win would not take the game."""
    seats = match.state.seats
    score = seats[seat].score
    return (
        play.can_bet(match, seat)
        and score + match.rules.prompts < match.state.target
        and any(
            seats[rival].score > score and play.can_bet(match, rival)
            for rival in match.round.players
        )
    )


def _stems(card: Card) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{5,}", f"{card.name} {card.text}".casefold())}
