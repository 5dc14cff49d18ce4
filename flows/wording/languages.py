"""The languages that Partyline speaks."""

from flows.wording.language import ENGLISH, Language
from flows.wording.locales import FOLDERS

_loaded = {ENGLISH.code: ENGLISH}


def get(code: str) -> Language:
    """English stands in for no code, and for a stored one whose folder has since been removed."""
    if code not in FOLDERS:
        return ENGLISH
    return _loaded.get(code) or _loaded.setdefault(code, Language(code))


def every() -> list[Language]:
    """English first."""
    return [ENGLISH, *(get(code) for code in FOLDERS if code != ENGLISH.code)]


def besides(language: Language) -> list[Language]:
    return [each for each in every() if each is not language]


def commands_besides(language: Language) -> list[str]:
    """The word that asks for each other language, such as ESPAÑOL."""
    return [each.name.upper() for each in besides(language)]


def is_known(code: object) -> bool:
    return isinstance(code, str) and code in FOLDERS
