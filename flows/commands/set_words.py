"""Reading `SET ...` in everyday spellings, into the fields of `POST /rooms`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from flows.games.ask import listed
from flows.games.options import Choice, Setting
from flows.games.registry import GAMES
from flows.rooms import setup
from flows.rooms.session import Session
from flows.wording.names import fold
from flows.wording.refusal import Refusal

_ON = frozenset({"", "on", "true", "yes"})
_OFF = frozenset({"off", "false", "no", "none"})
_DEFAULT = frozenset({"auto", "default", "normal"})


def game_named(words: str) -> str:
    for game in GAMES.values():
        if fold(words) in (game.name, fold(game.title)):
            return game.name
    raise Refusal(f"The games are {listed([name.upper() for name in GAMES])}.")


def read(session: Session, words: str) -> dict[str, Any]:
    """`target 5`, `crab`, `crab off`, `no crab`, `variants crab, potpourri`."""
    settings = _settings(session)
    words = re.sub(r"(?i)^no (.+)", r"\1 off", words.replace("=", " ").rstrip(" .!"))
    for head, rest in _splits(words):
        for setting in settings:
            if fold(head) in map(fold, (setting.field, setting.label, *setting.aliases)):
                return {setting.field: _value(session, setting, rest)}
        for setting in settings:
            choice = _choice(setting, head)
            if choice and setting.kind == "many" and fold(rest) in _ON | _OFF:
                others = [each for each in _current(session, setting) if each != choice.value]
                return {setting.field: [*others, choice.value] if fold(rest) in _ON else others}
            if choice and setting.kind == "one" and not rest and not head.isdigit():
                return {setting.field: choice.value}
    own = session.rules.options_type.settings
    names = [str(c.value) for s in own if s.kind == "many" for c in s.choices]
    names += [s.field for s in own if s.kind != "many"] + ["timer", "receipts", "speech"]
    raise Refusal(f"As in SET timer 60. You can SET: {', '.join(names).replace('_', ' ')}.")


def confirm(session: Session, fields: Mapping[str, Any]) -> str:
    [(field, value)] = fields.items()
    setting = next(each for each in _settings(session) if each.field == field)
    labels = {choice.value: choice.label for choice in setting.choices}
    if setting.kind == "cards":
        shown = listed([card["name"] for card in _current(session, setting)]) or "none"
    elif isinstance(value, list):
        shown = listed([labels.get(each, str(each)) for each in value]) or "none"
    elif isinstance(value, bool):
        shown = "on" if value else "off"
    else:
        shown = "the usual" if value is None else labels.get(value, str(value))
    return f"{setting.label}: {shown}."


def _settings(session: Session) -> list[Setting]:
    """The chosen game's first. Another game's are read too, so that the refusal can say why."""
    games = dict.fromkeys([session.rules, *GAMES.values()])
    return [*setup.common_settings(), *(s for game in games for s in game.options_type.settings)]


def _splits(words: str) -> Iterator[tuple[str, str]]:
    parts = words.split()
    for cut in range(min(len(parts), 5), 0, -1):
        if fold(parts[cut - 1]):
            yield " ".join(parts[:cut]), " ".join(parts[cut:])


def _choice(setting: Setting, words: str) -> Choice | None:
    for choice in setting.choices:
        if fold(words) in map(fold, (str(choice.value), choice.label, *choice.aliases)):
            return choice
    return None


def _current(session: Session, setting: Setting) -> list[Any]:
    return list(setup.options(session).model_dump(mode="json").get(setting.field, []))


def _value(session: Session, setting: Setting, words: str) -> Any:
    folded = fold(words)
    if setting.kind == "flag" and folded in _ON | _OFF:
        return folded in _ON
    if setting.kind == "number":
        if found := re.fullmatch(r"(?i)(-?[0-9]{1,6}) ?(?:s|secs?|seconds)?", words):
            return int(found[1])
        if folded in _OFF | _DEFAULT:
            return 0 if folded in _OFF and setting.field in setup.COMMON_FIELDS else None
    if setting.kind == "one" and (choice := _choice(setting, words)):
        return choice.value
    if setting.kind in ("many", "cards") and folded in _OFF:
        return []
    if setting.kind == "cards" and folded:
        return [*_current(session, setting), words]
    if setting.kind == "many" and folded and (values := _several(setting, words)):
        return values
    hint = {"flag": "on or off", "number": "a number", "cards": "a card, or off"}.get(setting.kind)
    hint = hint or listed([str(choice.value) for choice in setting.choices], "or") or "names"
    raise Refusal(f"Follow SET {setting.field} with {hint}.".replace("_", " "))


def _several(setting: Setting, words: str) -> list[str | int] | None:
    if not setting.choices:
        return [name.strip() for name in words.split(",") if name.strip()]
    values: list[str | int] = []
    words = re.sub(r"(?i),|\+| and ", " ", words)
    while words.strip():
        named = ((c, rest) for head, rest in _splits(words) if (c := _choice(setting, head)))
        if (found := next(named, None)) is None:
            return None
        values.append(found[0].value)
        words = found[1]
    return list(dict.fromkeys(values))
