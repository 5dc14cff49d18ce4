"""The rules of a room's game, as its settings make them."""

import json
from functools import lru_cache
from typing import Any

from flows.games.game import AnyGame
from flows.games.rulebook import Rule, named
from flows.rooms import setup
from flows.rooms.session import Session
from flows.wording.language import Language
from flows.wording.writer import Writer


def in_force(session: Session) -> list[Rule]:
    return _rulebook(session.rules, _terms(session))[0]


def shown(session: Session) -> list[dict[str, Any]]:
    """Those in force, in words, as every public table carries them."""
    return _written(session.rules, _terms(session), session.context.policy.language)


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


@lru_cache(maxsize=256)
def _written(game: type[AnyGame], terms: str, language: Language) -> list[dict[str, Any]]:
    write = Writer(language)
    return [
        write.data({"title": rule.title, "text": rule.text, "variant": rule.variant})
        for rule in _rulebook(game, terms)[0]
    ]
