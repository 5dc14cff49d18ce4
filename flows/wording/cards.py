"""A card's words, as its reader sees them."""

from collections.abc import Iterable

from flows.wording import languages
from flows.wording.language import SOURCE, Language
from flows.wording.message import CardText

_LONGEST_SHOUT = 24


def words_on(card: CardText, language: Language) -> str:
    """A built-in card that has since left its deck stays in English."""
    words, edition = card.text, None
    if card.origin and (edition := language.cards(card.origin).get(card.of or card.text)):
        words = (edition[1] or words) if card.of else edition[0]
    if not card.strong:
        return words
    if is_a_sentence(words):
        return f'"{words}"'
    # GSM-7 has the small forms of several accented letters, but not their capitals.
    return words.upper() if edition or words.isascii() else words


def is_a_sentence(name: str) -> bool:
    return "_" in name or len(name) > _LONGEST_SHOUT or name.endswith(("?", "."))


def is_someones_own(name: str, codes: Iterable[str]) -> bool:
    """Whether it starts with "My", or with what one of these languages has for that."""
    first, space, _ = name.casefold().partition(" ")
    tables = (languages.get(code).vocabulary for code in (SOURCE, *codes))
    return bool(space) and any(first in each.my for each in tables)
