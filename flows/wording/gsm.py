"""Text as SMS carries it: the GSM-7 alphabet, segments, and nothing that a carrier would filter."""

import math
import re
import string
import unicodedata
from bisect import bisect
from functools import lru_cache

from anyascii import anyascii

_BASIC = frozenset(
    string.ascii_letters
    + string.digits
    + " \n\r!\"#$%&'()*+,-./:;<=>?@_¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
_DOUBLE = frozenset("[]{}\\^~|€\f")
_ALPHABET = _BASIC | _DOUBLE

# Phones turn any word.tld into a link, and carriers filter texts that hold links.
_LINK = re.compile(r"(?i)(?<=[a-z]):/{2,}|(?<=[^\W_])\.(?=[^\W\d_]{2})|\b(?:\d{1,3}\.){3}(?=\d)")


def is_gsm(text: str) -> bool:
    return _ALPHABET.issuperset(text)


def segments(text: str) -> int:
    """How many segments a text is billed as."""
    if is_gsm(text):
        units, single, split = len(text) + sum(map(text.count, _DOUBLE)), 160, 153
    else:
        units, single, split = len(text.encode("utf-16-le", "replace")) // 2, 70, 67
    return 1 if units <= single else math.ceil(units / split)


def cut_to(text: str, most: int) -> str:
    """As many whole words as fit this many segments, with dots where any were cut."""
    if segments(text) <= most:
        return text
    fits = bisect(range(len(text)), most, key=lambda end: segments(f"{text[:end]}...")) - 1
    return re.sub(r"\s+\S*$", "", text[:fits]) + "..."


def for_sms(text: str, *, keep_scripts: bool = True) -> str:
    """Bring one line into GSM-7 and break its links.

    One character outside the alphabet would cut a segment to 70 characters. Letters of another
    script stay as written unless told otherwise, because a transliterated card is unreadable.
    Emoji go, unless they are all there is; then their names stand in.
    """
    if not is_gsm(text):
        text = unicodedata.normalize("NFC", text)
        plain = "".join(_plain(char, keep_scripts) for char in text)
        if not any(map(str.isalnum, plain)):
            plain = "".join(map(_spelled, text)).replace(":", " ").replace("_", " ")
        text = " ".join(plain.split())
    return without_links(text)


def without_links(text: str) -> str:
    return _LINK.sub(lambda link: link[0].replace(".", " ").strip(":/") or " ", text)


@lru_cache(maxsize=4096)
def _plain(char: str, keep_scripts: bool) -> str:
    if char in _ALPHABET:
        return char
    if char.isspace():
        return " "
    if keep_scripts and _other_script(char):
        return char
    spelled = _spelled(char)
    is_emoji = len(spelled) > 2 and spelled[0] == spelled[-1] == ":"
    return "" if is_emoji else spelled


def _spelled(char: str) -> str:
    spelled = '"' if char in "«»" else anyascii(char).replace("`", "'")
    return "".join(filter(_ALPHABET.__contains__, spelled))


def _other_script(char: str) -> bool:
    if unicodedata.category(char)[0] not in "LM":
        return False
    borrowed = ("LATIN", "COMBINING", "VARIATION", "MODIFIER", "MATHEMATICAL", "FULLWIDTH")
    return not unicodedata.name(char, "").startswith(borrowed)
