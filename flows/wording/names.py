"""Making what guests type safe to show, and comparing it as a person would."""

import re
import unicodedata
from collections.abc import Iterable

from flows.wording.gsm import for_sms

LONGEST_NAME = 16
_JOINER = "\u200d"
_NOT_WORDS = re.compile(r"[\W_]+")


def one_line(text: str) -> str:
    """One line with single spaces, and nothing that XML forbids or that turns text around."""
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char == _JOINER
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in "\ufffe\uffff")
    )
    return " ".join("".join(kept).split()).strip(_JOINER + " ")


def fold(text: str) -> str:
    """What is left of words when case, accents, punctuation and spaces are set aside."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", for_sms(text))
    return _NOT_WORDS.sub("", text.casefold())


def unique(name: str, taken: Iterable[str]) -> str:
    """A name of at most 16 characters that no one else has, on the TV or in a text: Sam 2."""
    others = {as_texted(other) for other in taken}
    candidate, count = one_line(name[:LONGEST_NAME]), 1
    while as_texted(candidate) in others:
        count += 1
        candidate = f"{one_line(name[: LONGEST_NAME - len(str(count)) - 1])} {count}"
    return candidate


def as_texted(name: str) -> str:
    return for_sms(name, keep_scripts=False).casefold()
