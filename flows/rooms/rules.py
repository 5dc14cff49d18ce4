"""The rules of a room's game, as its settings make them."""

import json
from functools import lru_cache
from typing import Any

from flows.games.ask import SPECTATOR
from flows.games.game import AnyGame
from flows.games.rulebook import Rule
from flows.rooms import setup
from flows.rooms.audience import shared_medium
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.language import Language
from flows.wording.media import Medium, put_for
from flows.wording.message import Forms, Phrase, Typed, msg, sentences, series, stacked
from flows.wording.writer import Writer


def in_force(session: Session) -> list[Rule]:
    return _rulebook(session.rules, _terms(session))[0]


def shown(session: Session, language: Language) -> list[dict[str, Any]]:
    """Those in force, in words, as every public table carries them."""
    return _written(session.rules, _terms(session), language, shared_medium(session.room.seated))


def topics(session: Session) -> list[Rule]:
    return _rulebook(session.rules, _terms(session))[1]


def glossary(session: Session, seat: Seat | None) -> list[Rule]:
    """All that this seat, or someone with none, may ask the meaning of."""
    whose = seat.id if seat else SPECTATOR
    return [*(session.game.words(whose).in_sight() if session.game else ()), *topics(session)]


def lessons(session: Session) -> dict[str, Phrase]:
    """The goal and each card in a few words, by key."""
    in_brief, by_topic = _rulebook(session.rules, _terms(session))
    return {rule.key: rule.brief for rule in (*in_brief, *by_topic) if rule.brief}


def everything(session: Session) -> Phrase:
    """RULES ALL. A text has room only for the lessons, or else for the names to ask about."""
    every, brief = topics(session), list(lessons(session).values())
    if not every:
        return stacked(*(rule.wording for rule in in_force(session)))
    full = [rule.wording for rule in (*in_force(session)[:1], *every)]
    names = series(rule.title for rule in every if rule.title)
    more = msg(
        "{command} and a name explains any of: {names}.", command=Typed("RULES"), names=names
    )
    short = stacked(*brief) if brief else sentences(full[0], more)
    return Forms(stacked(*full), spoken=sentences(*brief or full), shorter=(short,))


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
def _written(
    game: type[AnyGame], terms: str, language: Language, medium: Medium
) -> list[dict[str, Any]]:
    write = Writer(language)
    return [
        write.data(
            {
                "title": rule.title,
                "text": put_for(medium, rule.text),
                "variant": rule.variant,
                "key": rule.key,
            }
        )
        for rule in _rulebook(game, terms)[0]
    ]
