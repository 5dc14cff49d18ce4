"""Reducing an answer to what is left when all that makes no difference is set aside."""

import re
import unicodedata
from array import array
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

import regex
import Stemmer

from flows.wording import languages
from flows.wording.gsm import for_sms
from flows.wording.vocabulary import AnswerWords

_WORD = regex.compile(r"\d+(?:[.:/]\d+)*|\p{L}[\p{L}\p{M}]*")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")
# The tilde of ñ stays, since it makes another letter.
_ACCENT = regex.compile(r"(?<=[a-z])(?!(?<=n)\u0303)\p{M}")


class Form(NamedTuple):
    # In lower case, with no accents, articles or possessives, and with numbers in figures.
    words: tuple[str, ...]
    # Those with no spaces, which is how a slip of the finger is measured.
    spelling: str
    # Two answers in one language are the same if they share one of these.
    stems: frozenset[str]


@lru_cache(maxsize=8192)
def form_of(answer: str, language: str) -> Form:
    table = languages.get(language).vocabulary.answers
    text = _THOUSANDS_COMMA.sub("", _plain(for_sms(answer))).replace("&", f" {table.joiner} ")
    words = _WORD.findall(text.replace("'", ""))
    # An article that comes last is none: vitamin A.
    kept = [word for word in words[:-1] if word not in table.skipped] + words[-1:]
    found = tuple(_in_figures(kept, table))
    spelling = "".join(found)
    # Apple pie is stemmed once word by word, and once as applepie.
    stems = {"".join(_stems(each, language, table)) for each in (found, (spelling,))}
    return Form(found, spelling, frozenset(stems))


def is_a_word(word: str, language: str) -> bool:
    """For one of a form's `words`. The dictionaries leave out some plurals."""
    known, plurals = dictionary(language), languages.get(language).vocabulary.plurals
    if not (known and word.isalpha()):
        return True
    hashes = (hash(word.removesuffix(ending)) for ending in ("", *plurals))
    return any(known[bisect_left(known, each) % len(known)] == each for each in hashes)


@cache
def dictionary(language: str) -> "array[int]":
    """The sorted hashes of a language's words, which take far less memory than the words."""
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return array("q")
    words = _plain("\n".join(SpellChecker(language))).replace("'", "").splitlines()
    return array("q", sorted(map(hash, words)))


def _plain(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))


def _stems(words: tuple[str, ...], language: str, table: AnswerWords) -> list[str]:
    try:
        # A stemmer cannot be shared between threads.
        stems = Stemmer.Stemmer(language, 0).stemWords(words)
    except KeyError:
        # Snowball has none for this language.
        return list(words)
    endings = (word.removesuffix("s")[-1:] for word in words)
    return [
        stem + ending if ending in table.kept_endings and not stem.endswith(ending) else stem
        for stem, ending in zip(stems, endings, strict=True)
    ]


def _in_figures(words: list[str], table: AnswerWords) -> list[str]:
    """Twenty one is 21, and two hundred and five is 205, but one two is 1 2."""
    found: list[str] = []
    # The number that the last of those is, while a further word could add to it.
    last = 0
    for place, word in enumerate(words):
        value = table.numbers.get(word)
        if value is None:
            joins_two = word == table.joiner and last >= 20 and place + 1 < len(words)
            if not (joins_two and words[place + 1] in table.numbers):
                found.append(word)
                last = int(word) if word.isdecimal() else 0
        elif value >= 100 and 0 < last < value:
            found[-1] = str(last := last * value)
        elif value and last >= 20 and last % 10 ** len(str(value)) == 0:
            found[-1] = str(last := last + value)
        else:
            found.append(str(last := value))
    return found
