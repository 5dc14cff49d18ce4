"""The games that a room can play, from the entry points in the group `partyline.games`."""

import inspect
import re

from flows import packages
from flows.games.game import AnyGame, Game
from flows.packages import Offered
from flows.wording.carrier_words import CARRIER_WORDS
from flows.wording.writer import in_english

MOST_SEATS = 200
_NAME = re.compile("[a-z][a-z0-9_]{1,29}")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name in CARRIER_WORDS:
        raise ValueError(
            "A game's name is 2 to 30 small letters, digits and underscores. It starts with a "
            "letter, and is no word that phone carriers reserve, such as stop or help."
        )


def check(name: str, game: type[AnyGame]) -> None:
    """Try all that every room's pages ask of each game, so that no bad one can break them."""
    if not (inspect.isclass(game) and issubclass(game, Game)):
        raise TypeError("Its entry point must name a subclass of partyline.Game.")
    if inspect.isabstract(game) or inspect.isabstract(game.words_type):
        lacks = sorted(game.__abstractmethods__ | game.words_type.__abstractmethods__)
        raise TypeError(f"It must define {', '.join(lacks)}.")
    check_name(name)
    if game.name != name:
        raise ValueError(f"Its class has the name {game.name}, which must be its entry point's.")
    if not 1 <= game.head_counts.start <= game.head_counts[-1] <= MOST_SEATS:
        raise ValueError(f"Its head_counts must be a range within 1 to {MOST_SEATS}.")
    options, words = game.options_type(), [game.title, game.blurb, game.suits]
    for setting in options.settings():
        words += [setting.label, setting.help, setting.expects]
    choices = [[each.label, each.help] for s in options.settings() for each in s.choices]
    rules = [rule.wording for rule in game.rules(options, {})]
    in_english.json([words, choices, rules, options.model_dump(mode="json"), game.blank_table()])
    in_english.json([int(game.timer), game.state_type.latest_format()])


def as_a_name(typed: str) -> str:
    return typed.strip().lower().replace("-", "_").replace(" ", "_")


def named(typed: str) -> type[AnyGame]:
    """Or raise `LookupError`, with the reason."""
    if (name := as_a_name(typed)) in GAMES:
        return GAMES[name]
    refused = (each.complaint("game") for each in INSTALLED if each.name == name)
    raise LookupError(
        next(refused, f"No game {name!r} is installed. There are {', '.join(GAMES)}.")
    )


def _checked(each: Offered) -> Offered:
    try:
        if not each.problem:
            check(each.name, each.value)
    except Exception as error:
        return each.failing(error)
    return each


INSTALLED = tuple(map(_checked, packages.offered(packages.GAMES)))
GAMES: dict[str, type[AnyGame]] = {each.name: each.value for each in INSTALLED if not each.problem}
