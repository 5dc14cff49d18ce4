"""Reading `SET ...` in everyday spellings, into the fields of `POST /rooms`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from flows.context import Context
from flows.games.options import Choice, Setting
from flows.games.registry import GAMES
from flows.rooms import setup
from flows.rooms.session import Session
from flows.wording.message import (
    CardText,
    Phrase,
    Wording,
    all_of,
    msg,
    one_of,
    series,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer

_ON = frozenset({"", "on", "true", "yes"})
_OFF = frozenset({"off", "false", "no", "none"})
_DEFAULT = frozenset({"auto", "default", "normal"})


def game_named(context: Context, words: str) -> str:
    for game in GAMES.values():
        if fold(words) in (game.name, fold(context.writer(game.title))):
            return game.name
    raise Refusal(msg("The games are {games}.", games=all_of(name.upper() for name in GAMES)))


def read(session: Session, words: str) -> dict[str, Any]:
    """`target 5`, `crab`, `crab off`, `no crab`, `variants crab, potpourri`."""
    settings, write = _settings(session), session.context.writer
    words = re.sub(r"(?i)^no (.+)", r"\1 off", words.replace("=", " ").rstrip(" .!"))
    for head, rest in _splits(words):
        for setting in settings:
            if fold(head) in map(fold, (setting.field, write(setting.label), *setting.aliases)):
                return {setting.field: _value(session, setting, rest)}
        for setting in settings:
            choice = _choice(write, setting, head)
            if choice and setting.kind == "many" and fold(rest) in _ON | _OFF:
                others = [each for each in _current(session, setting) if each != choice.value]
                return {setting.field: [*others, choice.value] if fold(rest) in _ON else others}
            if choice and setting.kind == "one" and not rest and not head.isdigit():
                return {setting.field: choice.value}
    own = session.rules.options_type.settings()
    names = [str(c.value) for s in own if s.kind == "many" for c in s.choices]
    names += [s.field for s in own if s.kind != "many"] + ["timer", "receipts", "speech"]
    how = msg("As in {example}. You can {command}: {settings}.", example="SET timer 60")
    raise Refusal(how.given(command="SET", settings=series(map(_as_typed, names))))


def confirm(session: Session, fields: Mapping[str, Any]) -> Phrase:
    [(field, value)] = fields.items()
    setting = next(each for each in _settings(session) if each.field == field)
    labels = {choice.value: choice.label for choice in setting.choices}
    shown: Wording
    if value == []:
        shown = msg("none")
    elif setting.kind == "cards":
        shown = all_of(CardText(card["name"]) for card in _current(session, setting))
    elif isinstance(value, list):
        shown = all_of(labels.get(each, str(each)) for each in value)
    elif isinstance(value, bool):
        shown = msg("on") if value else msg("off")
    else:
        shown = msg("the usual") if value is None else labels.get(value, value)
    return msg("{setting}: {value}.", setting=setting.label, value=shown)


def _as_typed(name: str | int) -> str:
    return str(name).replace("_", " ")


def _settings(session: Session) -> list[Setting]:
    """The chosen game's first. Another game's are read too, so that the refusal can say why."""
    games = dict.fromkeys([session.rules, *GAMES.values()])
    return [*setup.common_settings(), *(s for game in games for s in game.options_type.settings())]


def _splits(words: str) -> Iterator[tuple[str, str]]:
    parts = words.split()
    for cut in range(min(len(parts), 5), 0, -1):
        if fold(parts[cut - 1]):
            yield " ".join(parts[:cut]), " ".join(parts[cut:])


def _choice(write: Writer, setting: Setting, words: str) -> Choice | None:
    for choice in setting.choices:
        if fold(words) in map(fold, (str(choice.value), write(choice.label), *choice.aliases)):
            return choice
    return None


def _current(session: Session, setting: Setting) -> list[Any]:
    return list(setup.options(session).model_dump(mode="json").get(setting.field, []))


def _value(session: Session, setting: Setting, words: str) -> Any:
    folded, write = fold(words), session.context.writer
    if setting.kind == "flag" and folded in _ON | _OFF:
        return folded in _ON
    if setting.kind == "number":
        if found := re.fullmatch(r"(?i)(-?[0-9]{1,6}) ?(?:s|secs?|seconds)?", words):
            return int(found[1])
        if folded in _OFF | _DEFAULT:
            return 0 if folded in _OFF and setting.least == 0 else None
    if setting.kind == "one" and (choice := _choice(write, setting, words)):
        return choice.value
    if setting.kind in ("many", "cards") and folded in _OFF:
        return []
    if setting.kind == "cards" and folded:
        return [*_current(session, setting), words]
    if setting.kind == "many" and folded and (values := _several(write, setting, words)):
        return values
    command = f"SET {_as_typed(setting.field)}"
    raise Refusal(msg("Follow {command} with {what}.", command=command, what=_wanted(setting)))


def _wanted(setting: Setting) -> Phrase:
    match setting.kind:
        case "flag":
            return one_of(["on", "off"])
        case "number":
            return msg("a number")
        case "cards":
            return msg("a card, or {off}", off="off")
    return one_of(_as_typed(c.value) for c in setting.choices) if setting.choices else msg("names")


def _several(write: Writer, setting: Setting, words: str) -> list[str | int] | None:
    if not setting.choices:
        return [name.strip() for name in words.split(",") if name.strip()]
    values: list[str | int] = []
    words = re.sub(r"(?i),|\+| and ", " ", words)
    while words.strip():
        named = ((c, rest) for head, rest in _splits(words) if (c := _choice(write, setting, head)))
        if (found := next(named, None)) is None:
            return None
        values.append(found[0].value)
        words = found[1]
    return list(dict.fromkeys(values))
