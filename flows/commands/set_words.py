"""Reading `SET ...` in everyday spellings, into the fields of `POST /rooms`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from flows.context import Context
from flows.decks import builtin
from flows.games.options import Choice, Setting
from flows.games.registry import GAMES
from flows.play import time_limit
from flows.rooms import hours, setup, zones
from flows.rooms.session import Session
from flows.wording import times
from flows.wording.message import (
    CardText,
    Phrase,
    Typed,
    Wording,
    all_of,
    msg,
    one_of,
    sentences,
    series,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer

# Each setting's names are compared with every way of splitting a text.
_fold = lru_cache(maxsize=2048)(fold)


def games(context: Context) -> dict[str, list[str]]:
    """What each game may be called."""
    write, others = context.writer, context.language.vocabulary.games
    return {name: [name, write(g.title), *others.get(name, ())] for name, g in GAMES.items()}


def game_named(context: Context, words: str) -> str:
    for name, spellings in games(context).items():
        if fold(words) in map(fold, spellings):
            return name
    raise Refusal(
        msg(
            "The games are {games}.", games=all_of(name.upper().replace("_", " ") for name in GAMES)
        )
    )


def read(session: Session, words: str) -> dict[str, Any]:
    """`target 5`, `crab`, `crab off`, `no crab`, `variants crab, potpourri`."""
    settings, write = _settings(session), session.context.writer
    vocabulary, words = write.language.vocabulary, words.replace("=", " ").rstrip(" .!")
    # A setting's own name may start with such a word: Sin alcohol.
    bare = vocabulary.exact_article.sub("", words)
    negated = re.sub(rf"(?i)^{vocabulary.without} (.+)", r"\1 off", bare)
    for head, rest in (split for each in (words, negated) for split in _splits(each)):
        for setting in settings:
            if _is_called(write, head, setting.field, setting):
                return {setting.field: _value(session, setting, rest)}
        for setting in settings:
            choice = _choice(write, setting, head)
            if choice and setting.kind == "many" and _switch(write, rest) in ("on", "off"):
                others = [each for each in _current(session, setting) if each != choice.value]
                is_on = _switch(write, rest) == "on"
                return {setting.field: [*others, choice.value] if is_on else others}
            if choice and setting.kind == "one" and not rest and not head.isdigit():
                return {setting.field: choice.value}
    own = session.rules.options_type.settings()
    names = [str(c.value) for s in own if s.kind == "many" for c in s.choices]
    names += [s.field for s in own if s.kind != "many"]
    names += ["timer", "daily", "keep", "time_zone", "bot_skill", "receipts", "speech", "talk"]
    example = f"{vocabulary.command_name('SET')} {_as_typed(write, 'timer')} 60"
    how = msg("As in {example}. You can {command}: {settings}.", example=example)
    typed = series(_as_typed(write, name) for name in names)
    raise Refusal(how.given(command=Typed("SET"), settings=typed))


def names(session: Session) -> list[str]:
    """All that a setting, or a choice that can be named alone, may be called."""
    write, found = session.context.writer, list[str]()
    for setting in _settings(session):
        found += _spellings(write, setting.field, setting)
        for choice in setting.choices if setting.kind == "many" else ():
            found += _spellings(write, str(choice.value), choice)
    return found


def question(session: Session, words: str) -> Phrase:
    setting, shown = _shown(session, read(session, words))
    shown = words if setting.kind == "cards" else shown
    return msg("Set {setting} to {value}?", setting=setting.label, value=shown)


def confirm(session: Session, fields: Mapping[str, Any]) -> Phrase:
    setting, shown = _shown(session, fields)
    told: Phrase = msg("{setting}: {value}.", setting=setting.label, value=shown)
    if setting.field == "minutes":
        told = time_limit.described(session) or msg("There is no time limit.")
    return sentences(told, setting.kind in ("seconds", "zone") and hours.described(session))


def _shown(session: Session, fields: Mapping[str, Any]) -> tuple[Setting, Wording]:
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
    elif setting.kind == "zone":
        shown = zones.shown(
            zones.named(value, session.context.language.vocabulary.zones) or ""
        ) or msg("none")
    elif setting.kind == "seconds" and value is not None:
        shown = times.exactly(value) if value else msg("off")
    else:
        shown = msg("the usual") if value is None else labels.get(value, value)
    return setting, shown


def _switch(write: Writer, words: str) -> str | None:
    """`on`, `off` or `usual`. A setting that is named alone is switched on."""
    switches = write.language.vocabulary.switches
    named = (switch for switch, phrases in switches.items() if (fold(words),) in phrases)
    return next(named, None) if fold(words) else "on"


def _as_typed(write: Writer, name: str | int) -> str:
    return write.language.vocabulary.setting_names.get(str(name), [str(name).replace("_", " ")])[0]


def _spellings(write: Writer, key: str, named: Setting | Choice) -> tuple[str, ...]:
    own = write.language.vocabulary.setting_names.get(key, ())
    return key, write(named.label), *named.aliases, *own


def _is_called(write: Writer, words: str, key: str, named: Setting | Choice) -> bool:
    return _fold(words) in map(_fold, _spellings(write, key, named))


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
        if _is_called(write, words, str(choice.value), choice):
            return choice
    return None


def _current(session: Session, setting: Setting) -> list[Any]:
    return list(setup.options(session).model_dump(mode="json").get(setting.field, []))


def _value(session: Session, setting: Setting, words: str) -> Any:
    write = session.context.writer
    vocabulary, (first, _, rest) = write.language.vocabulary, words.partition(" ")
    if rest and setting.kind != "cards" and (fold(first),) in vocabulary.links:
        words = rest
    folded, switch = fold(words), _switch(write, words)
    if setting.kind == "flag" and switch in ("on", "off"):
        return switch == "on"
    if setting.kind == "seconds" and (seconds := times.read(words, vocabulary)) is not None:
        return seconds
    is_a_time = setting.field == "minutes" and not words.isdecimal()
    if is_a_time and (seconds := times.read(words, vocabulary)):
        return max(round(seconds / times.MINUTE), 1)
    if setting.kind in ("number", "seconds"):
        if re.fullmatch(r"-?[0-9]{1,6}", words):
            return int(words)
        if switch in ("off", "usual"):
            return 0 if switch == "off" and setting.least == 0 else None
    if setting.kind == "zone" and folded:
        plain = (each for each in words.split() if (fold(each),) not in vocabulary.around_a_setting)
        return "" if switch == "off" else " ".join(plain) or words
    if setting.kind == "one" and (choice := _choice(write, setting, words)):
        return choice.value
    if setting.kind in ("many", "cards") and switch == "off":
        return []
    if setting.kind == "cards" and folded:
        return [*_current(session, setting), _with_its_effect(write, setting, words)]
    if setting.kind == "many" and folded and (values := _several(write, setting, words)):
        return values
    command = f"{vocabulary.command_name('SET')} {_as_typed(write, setting.field)}"
    raise Refusal(
        msg("Follow {command} with {what}.", command=command, what=_wanted(write, setting))
    )


def _with_its_effect(write: Writer, setting: Setting, card: str) -> str:
    """A home-made card, whose effect after the colon may be named in the sender's language."""

    def in_english(found: re.Match[str]) -> str:
        choice = _choice(write, setting, found[1])
        return f": {choice.value}" if choice else found[0]

    return re.sub(r":\s*([^\W\d]+)", in_english, card, count=1)


def _wanted(write: Writer, setting: Setting) -> Phrase:
    off = _as_typed(write, "off")
    match setting.kind:
        case "flag":
            return one_of([_as_typed(write, "on"), off])
        case "number":
            return msg("a number")
        case "seconds":
            return one_of([times.exactly(90), times.exactly(8 * times.HOUR), off])
        case "zone":
            return msg("a big city near you, or {off}", off=off)
        case "cards":
            return msg("a card, or {off}", off=off)
    return (
        one_of(_as_typed(write, c.value) for c in setting.choices)
        if setting.choices
        else msg("names")
    )


def _several(write: Writer, setting: Setting, words: str) -> list[str | int] | None:
    if not setting.choices:
        known = write.language.vocabulary.setting_names
        built_in = {fold(word): name for name in builtin.NAMES for word in known.get(name, ())}
        return [built_in.get(fold(name), name.strip()) for name in words.split(",") if name.strip()]
    values: list[str | int] = []
    words = re.sub(rf"(?i),|\+| {write.language.vocabulary.also} ", " ", words)
    while words.strip():
        named = ((c, rest) for head, rest in _splits(words) if (c := _choice(write, setting, head)))
        if (found := next(named, None)) is None:
            return None
        values.append(found[0].value)
        words = found[1]
    return list(dict.fromkeys(values))
