"""A bot's choices, made from its seat's view."""

from random import Random

from flows.games.apples import tastes
from flows.games.apples.appraisal import Appraiser
from flows.games.apples.options import BET
from flows.games.apples.view import ApplesView
from partyline import Answer, Ask, Fits

# A guest's own card, or one that the bot is fond of, beats a far-fetched fit but not a clear one.
_HOME_MADE, _FONDNESS = 0.4, 0.5
# When it plays for another judge, a bot's own temperament counts for this share.
_INDULGENCE = 0.25
# Enough to break ties.
_WAVER = 0.01
# Of a bet from behind, on a card that is no clear fit.
_BLUFF = 0.15


def choose(ask: Ask, view: ApplesView, chance: Random) -> Answer:
    appraiser = view.appraiser
    worths = {option.number: _worth(view, appraiser, option.number) for option in ask.options}
    number = max(worths, key=lambda each: worths[each] + _WAVER * chance.random())
    is_sure = bool(view.prompts) and worths[number] >= Fits.LISTED
    bets = _may_gain_by_a_bet(view) and (is_sure or chance.random() < _BLUFF)
    return Answer(number, BET if bets else "")


def _worth(view: ApplesView, appraiser: Appraiser, number: int) -> float:
    own = view.temperament
    if view.playing:
        card, share = view.hand[number], _INDULGENCE
        taste = view.judges_taste + share * own.taste
    else:
        card, share, taste = view.ballot[number], 1, own.taste
    return (
        tastes.appeal(appraiser.worth(card), taste)
        + _HOME_MADE * (number in view.home_made)
        + _FONDNESS * share * appraiser.is_of(own.theme, card)
    )


def _may_gain_by_a_bet(view: ApplesView) -> bool:
    """Only when behind a rival who can bet too, and a plain win would not take the game."""
    score = view.scores[view.seat]
    return (
        view.playing
        and view.seat in view.may_bet
        and score + view.rules.prompts < view.target
        and any(view.scores[rival] > score for rival in view.may_bet)
    )
