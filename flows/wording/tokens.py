"""A text as a row of words, each of which remembers how it was typed."""

from functools import cached_property, lru_cache
from itertools import pairwise

import regex
import Stemmer

from flows.wording.names import fold

Words = tuple[str, ...]

_TOKEN = regex.compile(
    r"""(?P<face> <[/\\|]?3+ | (?<!\w)[:;=][-'^]?[3DPpOo]\b )
    | (?P<figure> (?<!\S)[-+\p{Sc}]\d\S* | \d+(?:[.:/]\d+)+ | \d+[%\p{Sc}] )
    | \d+ | \p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*""",
    regex.VERBOSE,
)
_CLAUSE_END = regex.compile(r"[,.¡!¿?;:(…，。！？]|\s[-–—]")
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_LAUGH = regex.compile(r"(\p{L}\p{L})\1{2,}")


class Tokens:
    """Emoji, faces and punctuation are no words. A price, a time or -3 is one, but no number."""

    def __init__(self, text: str) -> None:
        found = [each for each in _TOKEN.finditer(text) if not each["face"]]
        self.text = text
        read = [(each[0],) * 2 if each["figure"] else _read(each[0]) for each in found]
        self.folded = tuple(each[0] for each in read)
        # For looking up: "pleeease" is "please", and "hahaha" is "haha".
        self.words = tuple(each[1] for each in read)
        self._spans = [each.span() for each in found]

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def clause_starts(self) -> list[int]:
        """The places of the words that follow punctuation."""
        return [at for at in range(1, len(self)) if _CLAUSE_END.search(self.gap(at))]

    def clauses(self) -> list[Words]:
        return [self.words[a:b] for a, b in pairwise([0, *self.clause_starts, len(self)])]

    def typed(self, place: int) -> str:
        return self.text[slice(*self._spans[place])]

    def gap(self, place: int) -> str:
        """What was typed between this word and the one before."""
        start = self._spans[place - 1][1] if place else 0
        return self.text[start : self._spans[place][0] if place < len(self) else None]

    def between(self, start: int, end: int) -> str:
        """These words as typed, with the gap on either side."""
        first = self._spans[start - 1][1] if start else 0
        return self.text[first : self._spans[end][0] if end < len(self) else None]


@lru_cache(maxsize=4096)
def words_of(name: str) -> Words:
    """For a card's name, which is looked at again and again."""
    return Tokens(name).words


def _read(word: str) -> tuple[str, str]:
    folded = fold(word)
    is_stretched = len(set(folded)) < len(folded) - 1
    return folded, _LAUGH.sub(r"\1\1", _STRETCH.sub(r"\1", folded)) if is_stretched else folded


def stems(words: list[str], language: str) -> list[str]:
    try:
        # A stemmer cannot be shared between threads.
        found: list[str] = Stemmer.Stemmer(language, 0).stemWords(words)
    except KeyError:
        return words
    return found
