"""The languages that Partyline speaks: its own, and those in the group `partyline.languages`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from flows import packages
from flows.packages import Offered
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


def _added(each: Offered) -> Offered:
    if each.problem:
        return each
    if each.name in FOLDERS:
        return each.failing("Partyline has that language already.")
    try:
        FOLDERS[each.name] = packages.home_of(each.value)
        _check(Language(each.name))
    except Exception as error:
        FOLDERS.pop(each.name, None)
        return each.failing(error)
    return each


def _check(language: Language) -> None:
    """Try what is used for every guest, whatever their language. The catalogue is not."""
    if not re.fullmatch("[a-z]{2,3}", language.code):
        raise ValueError("Its entry point's name must be a language's code, such as fr.")
    vocabulary = language.vocabulary
    for pattern in (each for patterns in vocabulary.consent.values() for each in patterns):
        re.compile(f"(?:{pattern})")
    if not (
        language.locale and language.name.strip() and all(map(str.split, vocabulary.about.words))
    ):
        raise ValueError("Its name, and each word that asks for it, must not be empty.")


INSTALLED = tuple(map(_added, packages.offered(packages.LANGUAGES)))
