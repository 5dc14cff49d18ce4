"""A game's built-in prompts and their answers, from `content/<language>.toml` in its folder.

Each table there is one prompt, under the same key in every language. It has a `text`, in which
`{name}` stands for a player, and `answers` in the same order. An answer's synonyms follow it after
`|`. The English file also says which prompts suit `kids`.
"""

import tomllib
from collections.abc import Mapping
from functools import cached_property
from importlib import resources
from typing import Any, NamedTuple

from flows.games.party import Party
from flows.wording.language import SOURCE
from flows.wording.message import CardText, Message, Phrase

_NAME = "{name}"


class Prompt(NamedTuple):
    """A question or a set-up, as a game stores it."""

    # A built-in one's is its English.
    text: str
    is_built_in: bool = False
    # The seat that it names.
    about: int | None = None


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
    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """By their English text."""
        files = (resources.files(self._package) / "content").iterdir()
        tables = {
            file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8"))
            for file in files
            if file.name.endswith(".toml")
        }
        return {
            english["text"]: _entry(
                {code: each[key] for code, each in tables.items() if key in each}
            )
            for key, english in tables[SOURCE].items()
        }

    def answers(self, prompt: Prompt) -> Mapping[str, Listed]:
        entry = self._find(prompt)
        return entry.answers if entry else {}

    def words(self, prompt: Prompt, party: Party) -> Phrase:
        """One that a later release has dropped stays in English."""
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


def _entry(by_language: Mapping[str, Mapping[str, Any]]) -> Entry:
    answers = {}
    for row in zip(*(each["answers"] for each in by_language.values()), strict=True):
        spellings = {code: each.split("|") for code, each in zip(by_language, row, strict=True)}
        label = _translated({code: each[0] for code, each in spellings.items()})
        answers[label.source] = Listed(label, spellings)
    text = _translated({code: each["text"] for code, each in by_language.items()})
    return Entry(text, by_language[SOURCE].get("kids", False), answers)


def _translated(editions: Mapping[str, str]) -> Message:
    return Message(editions[SOURCE], {}, editions=editions)
