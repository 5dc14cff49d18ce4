"""A room's settings: what they are, and changing them with every choice checked."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from flows.decks import library
from flows.games.ask import Line, listed
from flows.games.game import AnyGame
from flows.games.options import Choice, Options, Setting
from flows.games.registry import GAMES
from flows.rooms import seating
from flows.rooms.session import Session
from flows.wording.names import one_line
from flows.wording.refusal import Refusal


class _Common(BaseModel):
    """The fields that belong to no one game."""

    model_config = ConfigDict(strict=True)

    game: str = ""
    timer: Annotated[int, Field(ge=0, le=86_400)] | None = None
    receipts: Literal["auto", "on", "off"] = "auto"
    speech: bool = False
    rude_filter: bool = True
    decks: list[str] = Field([], min_length=1, max_length=20)
    guest_cards: int = Field(0, ge=0, le=20)
    bots: int = Field(0, ge=0)


COMMON_FIELDS = frozenset(_Common.model_fields)


def common_settings() -> tuple[Setting, ...]:
    games = tuple(Choice(game.name, game.title, game.blurb) for game in GAMES.values())
    receipts = (
        Choice("auto", "Auto", "Only while no TV is watching."),
        Choice("on", "On", "Every play is confirmed, at about twice the cost."),
        Choice("off", "Off", "The TV alone confirms a play."),
    )
    return (
        Setting("game", "one", "Game", "Switch between games without anyone rejoining.", games),
        Setting("timer", "number", "Timer", "Seconds to answer; 0 waits for ever."),
        Setting("receipts", "one", "Receipts", "Confirm each play by text.", receipts),
        Setting("speech", "flag", "Speech", "Callers may say their choice. Recognition is billed."),
        Setting(
            "rude_filter",
            "flag",
            "Rude-word filter",
            "Turn away rude names and cards.",
            aliases=("filter",),
        ),
        Setting("decks", "many", "Decks", "The stored decks to mix.", aliases=("deck",)),
        Setting("guest_cards", "number", "Guests' cards", "How many cards each guest may write."),
        Setting("bots", "number", "Bots", "How many bots sit at the table."),
    )


def change(session: Session, fields: Mapping[str, Any]) -> None:
    """Apply fields of `POST /rooms`, all or none. A refusal starts with the field at fault."""
    room = session.room
    common = {name: value for name, value in fields.items() if name in COMMON_FIELDS}
    _checked(_Common, common)
    name = common.get("game", room.setup.game)
    if name not in GAMES:
        raise Refusal(f"game: choose {listed(list(GAMES), 'or')}.")
    game = GAMES[name]
    own = _own_fields(game, {k: v for k, v in fields.items() if k not in common})
    if session.playing and (fixed := [*own, *common.keys() & {"game", "decks", "bots"}]):
        raise Refusal(f"{fixed[0]}: this can't change during a game. FINISH ends it first.")
    chosen = room.setup.options.get(name, {}) | own
    _checked(game.options_type, _defaults(session, game) | chosen)
    if "decks" in common:
        common["decks"] = _deck_names(session, common["decks"])
    if (bots := common.pop("bots", None)) is not None:
        people = sum(not seat.bot for seat in room.seated)
        if bots > (free := game.head_counts[-1] - max(people, 1)):
            raise Refusal(f"bots: {game.title} has room for {max(free, 0)} at most.")

    switched = name != room.setup.game
    options = room.setup.options | {name: chosen}
    room.setup = room.setup.model_copy(update=common | {"options": options})
    if switched:
        seating.back_to_lobby(session)
    if bots is not None:
        seating.set_bots(session, bots)
    if "timer" in common:
        room.clock = None
    session.refresh_party()


def options(session: Session, game: type[AnyGame] | None = None) -> Options:
    game = game or session.rules
    chosen = _defaults(session, game) | session.room.setup.options.get(game.name, {})
    found: Options = game.options_type.model_validate(chosen)
    return found


def rules_in_force(session: Session, topic: str = "") -> list[Line]:
    game = session.rules
    chosen = _defaults(session, game) | session.room.setup.options.get(game.name, {})
    house_values = session.context.policy.values.get(game.name, {})
    return _rules(game, json.dumps([chosen, house_values]), topic)


@lru_cache(maxsize=256)
def _rules(game: type[AnyGame], terms: str, topic: str) -> list[Line]:
    chosen, house_values = json.loads(terms)
    return game.rules(game.options_type.model_validate(chosen), house_values, topic)


def _defaults(session: Session, game: type[AnyGame]) -> dict[str, Any]:
    known = game.options_type.model_fields
    return {name: value for name, value in session.context.policy.defaults.items() if name in known}


def _own_fields(game: type[AnyGame], fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that are this game's. Another game's may be named, but only left as they are."""
    own = {}
    for name, value in fields.items():
        owner = next(
            (g for g in (game, *GAMES.values()) if name in g.options_type.model_fields), None
        )
        if owner is game:
            own[name] = value
        elif owner is None:
            raise Refusal(f"{one_line(name)[:30]}: there is no such setting.")
        elif value != owner.options_type().model_dump(mode="json")[name]:
            raise Refusal(f"{name}: this is for {owner.title}, and the game is {game.title}.")
    return own


def _deck_names(session: Session, names: list[str]) -> list[str]:
    try:
        return list(dict.fromkeys(library.find(session.context.db, name).name for name in names))
    except Refusal as refusal:
        raise Refusal(f"decks: {refusal}") from None


def _checked(model: type[BaseModel], fields: Mapping[str, Any]) -> None:
    try:
        model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        field = str(fault["loc"][0]) if fault["loc"] else ""
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "should")
        reason = reason if reason.startswith(field) else f"{field}: {reason}"
        raise Refusal(reason.rstrip(".") + ".") from None
