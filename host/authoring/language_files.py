"""What a language's folder holds to be translated, and how much of that is done."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from flows.decks import builtin
from flows.games.party import Card, Colour
from flows.games.registry import GAMES
from flows.games.writing.content import Content, fits
from flows.packages import home_of
from flows.wording import catalogues
from flows.wording.carrier_words import carrier_word
from flows.wording.language import SOURCE, Language, of_a_game
from flows.wording.locales import FOLDERS
from flows.wording.names import fold
from flows.wording.vocabulary import word_table
from host.authoring import translating

_COLOURS: tuple[Colour, ...] = ("red", "green")
_FIELDS, _SHAPE = {"text", "answers", "kids"}, "a list of answers and kids = true or false."


class Progress(NamedTuple):
    file: str
    total: int
    # What falls back to English, and what is wrong.
    missing: list[str]
    faults: list[str]


def blank_cards() -> dict[str, str]:
    """By path. A translator fills in the second and third columns, from the first and fourth."""
    return {
        f"cards/{origin}.tsv": "".join(f"{card.name}\t\t\t{card.text}\n" for card in cards)
        for origin, cards in _piles()
    }


def blank_content() -> dict[str, str]:
    """By path. Each prompt has its English above it."""

    def table(key: str, english: dict[str, Any]) -> str:
        text, answers = (
            json.dumps(english.get(f, []), ensure_ascii=False) for f in ("text", "answers")
        )
        return f'[{json.dumps(key)}]\n# {text}\ntext = ""\n# {answers}\nanswers = []\n'

    return {
        f"content/{each.file_name}": "\n".join(table(*both) for both in each.table(SOURCE).items())
        for each in _contents()
    }


def progress(language: Language) -> Iterator[Progress]:
    yield _messages(language.code)
    yield _words(FOLDERS[language.code])
    for origin, cards in _piles():
        yield _cards(language, origin, cards)
    for content in _contents():
        yield _prompts(content, language.code)


def faults_in_a_game(game: type) -> Iterator[str]:
    """In its own catalogues and content."""
    for path in sorted((home_of(game) / "locales").glob("*.po")):
        catalogue = catalogues.read(path)
        for entry in filter(lambda entry: entry.id, catalogue):
            if catalogues.fault(entry, catalogue) == "placeholders":
                yield f"In {path.name}, {_must_keep(catalogues.forms(entry.id)[0])}"
    for content in _contents([game]):
        for key, prompt in content.table(SOURCE).items():
            is_a_prompt = isinstance(prompt, dict) and isinstance(prompt.get("answers", []), list)
            if not (is_a_prompt and fits(prompt, prompt) and prompt.keys() <= _FIELDS):
                yield f"In content/en.toml, [{key}] must be a table with only a text, {_SHAPE}"
        for code in FOLDERS:
            if (home_of(game) / "content" / f"{code}.toml").is_file():
                yield from (f"In {code}.toml, {each}" for each in _prompts(content, code).faults)


def _prompts(content: Content, code: str) -> Progress:
    english, own = content.table(SOURCE), content.table(code)
    unfit = [key for key in english if not fits(own.get(key), english[key])]
    begun = [key for key in unfit if any(own.get(key, {}).values())]
    faults = [f"[{key}] needs a text with any {{name}}, and every answer." for key in begun]
    return Progress(f"content/{content.file_name}", len(english), unfit, faults)


def _must_keep(source: str) -> str:
    return f"the translation of {source!r} must keep its placeholders and tags."


def _messages(code: str) -> Progress:
    template = translating.every_message()
    paths = [FOLDERS[code] / "messages.po", *(of_a_game(game, code) for game in GAMES.values())]
    found = translating.faults(map(catalogues.read, filter(Path.is_file, paths)), template)
    sources = {catalogues.forms(source)[0]: fault for source, fault in found.items()}
    faults = [_must_keep(source) for source, fault in sources.items() if fault == "placeholders"]
    total = len({catalogues.forms(each.id)[0] for each in template if each.id})
    return Progress("messages.po", total, list(sources), faults)


def _words(folder: Path) -> Progress:
    own, english = word_table(folder), word_table(FOLDERS[SOURCE])
    keys = [(name, key) for name, table in english.items() for key in table]
    missing = [f"{name}.{key}" for name, key in keys if key not in own.get(name, {})]
    faults = [f"There is no table [{name}]." for name in own.keys() - english.keys()]
    return Progress("words.toml", len(keys), missing, faults)


def _cards(language: Language, origin: str, cards: tuple[Card, ...]) -> Progress:
    own, seen, faults = language.cards(origin), set(), []
    for name, _ in own.values():
        if fold(name) in seen or carrier_word(name):
            faults.append(f"{name!r} is another card's name, or a word that opts out.")
        seen.add(fold(name))
    missing = [card.name for card in cards if card.name not in own]
    return Progress(f"cards/{origin}.tsv", len(cards), missing, faults)


def _piles() -> Iterator[tuple[str, tuple[Card, ...]]]:
    for deck, colour in product(builtin.NAMES, _COLOURS):
        yield f"{deck}/{colour}", builtin.pack(deck).of(colour)


def _contents(among: Iterable[type] = GAMES.values()) -> list[Content]:
    games = (g for g in among if (home_of(g) / "content" / f"{SOURCE}.toml").is_file())
    return [Content(str(sys.modules[game.__module__].__package__)) for game in games]
