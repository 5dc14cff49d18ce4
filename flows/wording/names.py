"""Making what guests type safe to show, and comparing it as a person would."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from flows.wording.gsm import for_sms

LONGEST_NAME = 16
_JOINER = "\u200d"
_NOT_WORDS = re.compile(r"[\W_]+")
# Letters and signs that are drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
# Those, and controls. Scotland's flag is spelled in some.
_UNSEEN = regex.compile(
    r"(\U0001F3F4[\U000E0061-\U000E007A]{5}\U000E007F)"
    r"|(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\ufffe\uffff" + _BLANKS + "]"
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{So}\p{Sc}]")
_GRAPHEME = regex.compile(r"\X")


def one_line(text: str) -> str:
    """One line with single spaces, and nothing that XML forbids or that turns text around."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if text.isprintable() and not any(map(text.__contains__, _BLANKS)):
        return text
    return " ".join(_UNSEEN.sub(r"\1", text).split()).strip(_JOINER + " ")


def is_visible(text: str) -> bool:
    """Whether it holds a letter, a digit or an emoji that a text can carry."""
    return bool(_VISIBLE.search(text) and fold(text))


def shortened(text: str, most: int) -> str:
    """At most so many characters, and no part of a flag, an emoji or an accented letter."""
    ends = (found.end() for found in _GRAPHEME.finditer(text, 0, most + 16))
    return one_line(text[: max((end for end in ends if end <= most), default=0)])


def fold(text: str) -> str:
    """What is left of words when case, accents, punctuation and spaces are set aside."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", for_sms(text))
    return _NOT_WORDS.sub("", text.casefold())


def unaccented(name: str) -> str:
    """As a text spells it, less the few accents that a text keeps."""
    return "".join(
        char
        for char in unicodedata.normalize("NFD", as_texted(name))
        if not unicodedata.combining(char)
    )


def unique(name: str, taken: Iterable[str]) -> str:
    """A name of at most 16 characters that no one else has, on the TV or in a text: Sam 2."""
    others = {as_texted(other) for other in taken}
    candidate, count = shortened(name, LONGEST_NAME), 1
    while as_texted(candidate) in others:
        count += 1
        candidate = f"{shortened(name, LONGEST_NAME - len(str(count)) - 1)} {count}"
    return candidate


# Every seat's name is compared with each new one.
@lru_cache(maxsize=4096)
def as_texted(name: str) -> str:
    return for_sms(name, keep_scripts=False).casefold()
