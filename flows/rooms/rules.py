"""The rules of a room's game, as its settings make them."""

import json
from functools import lru_cache

from flows.games.game import AnyGame
from flows.games.rulebook import Rule, named
from flows.rooms import setup
from flows.rooms.session import Session


def in_force(session: Session) -> list[Rule]:
    return _rulebook(session.rules, _terms(session))[0]


def about(session: Session, topic: str) -> list[Rule]:
    return named(_rulebook(session.rules, _terms(session))[1], topic, session.context.writer)


def _terms(session: Session) -> str:
    game = session.rules
    house_values = session.context.policy.house_values.get(game.name, {})
    return json.dumps([setup.chosen_options(session, game), house_values])


@lru_cache(maxsize=256)
def _rulebook(game: type[AnyGame], terms: str) -> tuple[list[Rule], list[Rule]]:
    chosen, house_values = json.loads(terms)
    options = game.options_type.model_validate(chosen)
    return game.rules(options, house_values), game.topics(options, house_values)
