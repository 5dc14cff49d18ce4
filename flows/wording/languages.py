"""The languages that Partyline speaks."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from flows.wording.language import ENGLISH, Language
from flows.wording.locales import FOLDERS
from flows.wording.vocabulary import Vocabulary

T = TypeVar("T")

_loaded = {ENGLISH.code: ENGLISH}


def get(code: str) -> Language:
    """English stands in for no code, and for a stored one whose folder has since been removed."""
    if code not in FOLDERS:
        return ENGLISH
    return _loaded.get(code) or _loaded.setdefault(code, Language(code))


def every() -> list[Language]:
    """English first."""
    return [ENGLISH, *(get(code) for code in FOLDERS if code != ENGLISH.code)]


def vocabularies() -> tuple[Vocabulary, ...]:
    return tuple(each.vocabulary for each in every())


def from_every_vocabulary(build: Callable[[tuple[Vocabulary, ...]], T]) -> Callable[[], T]:
    """For what holds whatever a guest's language is. It is built when it is first needed."""
    built = lru_cache(maxsize=2)(lambda _codes: build(vocabularies()))
    return lambda: built(tuple(FOLDERS))


def besides(language: Language) -> list[Language]:
    return [each for each in every() if each is not language]


def commands_besides(language: Language) -> list[str]:
    """The word that asks for each other language, such as ESPAÑOL."""
    return [each.name.upper() for each in besides(language)]


def is_known(code: object) -> bool:
    return isinstance(code, str) and code in FOLDERS
