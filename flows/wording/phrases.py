"""Finding a word table's phrases among a text's words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain, product

from flows.wording.names import fold
from flows.wording.tokens import Words

_CHOICE = re.compile(r"\(([^()]*)\)")
# Fillers that are kept, at either end, in case they are part of a name or a phrase.
_MOST_KEPT = 3


def _spelled_out(pattern: str) -> Iterator[str]:
    """`(i|we) pick (the|)` is four phrases."""
    return map("".join, product(*(part.split("|") for part in _CHOICE.split(pattern))))


@cache
def _phrases(pattern: str) -> tuple[Words, ...]:
    """Cached, as each word is, since the tables share many and would otherwise fill megabytes."""
    return tuple(map(_words, _spelled_out(pattern)))


def _words(phrase: str) -> Words:
    return tuple(map(_word, phrase.split()))


@cache
def _word(word: str) -> str:
    return word if word.isascii() and word.isalnum() else fold(word)


class Phrases:
    def __init__(self, *tables: Iterable[str]) -> None:
        self._all = frozenset(chain.from_iterable(map(_phrases, chain(*tables))))
        # The lengths of the phrases that start with each word.
        self._lengths: dict[str, set[int]] = {}
        for phrase in filter(None, self._all):
            self._lengths.setdefault(phrase[0], set()).add(len(phrase))

    @cached_property
    def first_words(self) -> frozenset[str]:
        return frozenset(self._lengths)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for phrase in self._all for word in phrase)

    def __contains__(self, words: Words) -> bool:
        return words in self._all

    def ends_from(self, words: Words, start: int) -> list[int]:
        """Where each phrase that starts here ends."""
        lengths = self._lengths.get(words[start], ()) if start < len(words) else ()
        ends = sorted(start + length for length in lengths)
        return [end for end in ends if end <= len(words) and words[start:end] in self._all]

    def spans(self, words: Words) -> list[tuple[int, int]]:
        starts = (at for at, word in enumerate(words) if word in self._lengths)
        return [(at, end) for at in starts for end in self.ends_from(words, at)]

    def after(self, words: Words, start: int = 0) -> list[int]:
        """Each place reached from `start` over any number of these phrases, in order."""
        places = {start}
        for place in range(start, len(words)):
            if place in places:
                places.update(self.ends_from(words, place))
        return sorted(places)

    def before(self, words: Words, end: int) -> list[int]:
        """Each place from which any number of these phrases reach `end`, in order."""
        places = {end}
        for at, later in reversed(self.spans(words[:end])):
            if later in places:
                places.add(at)
        return sorted(places)


class Frames:
    """Phrases with a `*`, which stands for one word or more."""

    def __init__(self, patterns: Iterable[str]) -> None:
        sides = (phrase.partition("*") for each in patterns for phrase in _spelled_out(each))
        frames = {(_words(before), _words(after)) for before, _, after in sides}
        # By first word, where they do not start with the `*`.
        self._frames: dict[Words, list[tuple[Words, Words]]] = {}
        for frame in sorted(frames, key=lambda frame: (-sum(map(len, frame)), frame)):
            self._frames.setdefault(frame[0][:1], []).append(frame)

    def slots(self, words: Words, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Where the `*` would be, if these words are one of the phrases. Tightest first."""
        frames = self._frames
        for before, after in (*frames.get(words[start : start + 1], ()), *frames.get((), ())):
            first, last = start + len(before), end - len(after)
            if first < last and words[start:first] == before and words[last:end] == after:
                yield first, last


def cores(words: Words, before: Phrases, after: Phrases) -> list[tuple[int, int]]:
    """Each way of setting fillers aside, as where the rest starts and ends. Longest first."""
    starts, ends = before.after(words)[-_MOST_KEPT - 1 :], after.before(words, len(words))
    found = [(start, end) for start in starts for end in ends[: _MOST_KEPT + 1] if start < end]
    return sorted(found, key=lambda core: core[0] - core[1])
