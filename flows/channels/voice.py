"""Turning what was written for the eye into words for the ear."""

import re
from collections.abc import Iterable

from flows.commands import hosting
from flows.wording.gsm import for_sms
from flows.wording.names import one_line

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_SYMBOLS = re.compile(r"[<>{}\[\]\\^~|*=\"/]")
# A voice may spell out a word in capitals. That suits TV and VIII, but not STICKY.
_SHOUT = re.compile(r"\b(?![IVX]+\b)(?=[A-Z]*[AEIOUY])[A-Z]{4,}\b")
_TEXTING = re.compile(rf"\b(?:[Tt]ext|{'|'.join(hosting.ORDERS)}|BACK|MENU|RULES|HAND)\b")
_SENTENCES = re.compile(r"(?<=[.!?])\s+")


def speakable(words: str, names: Iterable[str] = ()) -> str:
    """Plain words that an English voice can say. An emoji is named only if it is a whole name."""
    for name in sorted(names, key=len, reverse=True):
        if (plain := _plain(name)) != name:
            words = words.replace(name, plain)
    return _plain(words)


def _plain(words: str) -> str:
    words = for_sms(one_line(words), keep_scripts=False)
    if any(map(str.isalnum, untagged := _TAG.sub("", words))):
        words = untagged
    words = _SYMBOLS.sub(" ", re.sub("_{2,}", " blank ", words)).replace("_", " ")
    words = _SHOUT.sub(lambda shout: shout[0].capitalize(), words.replace("&", " and "))
    words = re.sub(r"(?<!\w)-(?=\d)", "minus ", words)
    return re.sub(r" (?=[.,!?:])", "", " ".join(words.split()))


def untexted(words: str) -> str:
    """A refusal, a confirmation or a rule, without its advice on what to text."""
    kept = []
    # An extra has a key of its own on a call.
    words = re.sub(r"Add ([A-Z]+) to your number", lambda extra: extra[1].capitalize(), words)
    for sentence in _SENTENCES.split(words):
        start = re.split(r", or |; ", sentence)[0]
        if not _TEXTING.search(sentence):
            kept.append(sentence)
        elif not _TEXTING.search(start):
            kept.append(f"{start}.")
    return " ".join(kept)


def gist(words: str) -> str:
    """The first two sentences."""
    return " ".join(_SENTENCES.split(words)[:2])


def digits(number: str) -> str:
    return ", ".join(number)


def offer(what: str, number: int) -> str:
    """One line of a menu. The key comes last, so that nothing has to be remembered."""
    return f"{what[:1].upper()}{what[1:].rstrip('.')}, press {number}."
