"""A game's built-in prompts and their answers, from `content/<language>.toml` in its folder.

Each table there is one prompt, under the same key in every language. It has a `text`, in which
`{name}` stands for a player, and `answers` in the same order. An answer's synonyms follow it after
`|`. The English file also says which prompts suit `kids`.
"""

import logging
import tomllib
from collections.abc import Mapping
from functools import cached_property
from importlib import resources
from typing import Any, NamedTuple

from flows.games.party import Party
from flows.wording.language import SOURCE
from flows.wording.locales import FOLDERS
from flows.wording.message import CardText, Message, Phrase

log = logging.getLogger(__name__)

_NAME = "{name}"


class Prompt(NamedTuple):
    """A question or a set-up, as a game stores it."""

    # A built-in one's is its English.
    text: str
    is_built_in: bool = False
    # The seat that it names.
    about: int | None = None

    def erased(self, stand_ins: Mapping[str, str]) -> "Prompt":
        """For `State.erase`: itself, or its stand-in if a forgotten guest wrote it."""
        return self if self.is_built_in else Prompt(stand_ins.get(self.text, self.text))


class Listed(NamedTuple):
    """One of a built-in prompt's answers."""

    label: Message
    # By language code, the label first.
    spellings: Mapping[str, list[str]]


class Entry(NamedTuple):
    text: Message
    is_for_kids: bool
    # By their English labels, likeliest first.
    answers: Mapping[str, Listed]

    @property
    def names_a_player(self) -> bool:
        return _NAME in self.text.source


class Content:
    """The prompts in the `content` folder of this package: `Content(__package__)`."""

    def __init__(self, package: str) -> None:
        self._package = package
        self.file_name = f"{package.rpartition('.')[2]}.toml"

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """By their English text."""
        tables = {code: self.table(code) for code in FOLDERS}
        return {
            english["text"]: _entry(
                {code: each[key] for code, each in tables.items() if fits(each.get(key), english)}
            )
            for key, english in tables[SOURCE].items()
        }

    def table(self, code: str) -> dict[str, Any]:
        """A language's file, from the game's folder or else from the language's."""
        paths = (
            resources.files(self._package) / "content" / f"{code}.toml",
            FOLDERS[code] / "content" / self.file_name,
        )
        try:
            return next((tomllib.loads(p.read_text("utf-8-sig")) for p in paths if p.is_file()), {})
        except ValueError as error:
            if code == SOURCE:
                raise
            log.warning(
                "%s cannot be read in %s, so stays in English: %s", self.file_name, code, error
            )
            return {}

    def answers_in(self, prompt: Prompt, language: str) -> list[str]:
        """Its answers in order, as plain strings in one language, or else in English."""
        found = (each.spellings for each in self.answers(prompt).values())
        return [each.get(language, each[SOURCE])[0] for each in found]

    def answers(self, prompt: Prompt) -> Mapping[str, Listed]:
        """Its answers in order, by their English. A guest's or a deck's prompt has none."""
        entry = self._find(prompt)
        return entry.answers if entry else {}

    def words(self, prompt: Prompt, party: Party) -> Phrase:
        """Its text. One that a later release has dropped stays in English."""
        name = "" if prompt.about is None else party.name(prompt.about)
        if entry := self._find(prompt):
            return entry.text.given(name=name)
        return CardText(prompt.text.replace(_NAME, name) if prompt.is_built_in else prompt.text)

    def label(self, prompt: Prompt, english: str) -> Phrase:
        """One of its answers, in the reader's language."""
        listed = self.answers(prompt).get(english)
        return listed.label if listed else CardText(english)

    def _find(self, prompt: Prompt) -> Entry | None:
        return self.entries.get(prompt.text) if prompt.is_built_in else None


def fits(edition: Any, english: Mapping[str, Any]) -> bool:
    """Whether this is a usable translation of a prompt's table."""
    text = edition.get("text") if isinstance(edition, dict) else None
    if not (text and isinstance(text, str) and (_NAME in text) == (_NAME in english["text"])):
        return False
    answers = edition.get("answers", [])
    is_whole = len(answers) == len(english.get("answers", [])) and all(answers)
    return is_whole and not set("{}") & set("".join([text.replace(_NAME, ""), *map(str, answers)]))


def _entry(by_language: Mapping[str, Mapping[str, Any]]) -> Entry:
    answers = {}
    for row in zip(*(each.get("answers", []) for each in by_language.values()), strict=True):
        spellings = {
            code: str(each).split("|") for code, each in zip(by_language, row, strict=True)
        }
        label = _translated({code: each[0] for code, each in spellings.items()})
        answers[label.source] = Listed(label, spellings)
    text = _translated({code: each["text"] for code, each in by_language.items()})
    return Entry(text, by_language[SOURCE].get("kids", False), answers)


def _translated(editions: Mapping[str, str]) -> Message:
    return Message(editions[SOURCE], {}, editions=editions)
