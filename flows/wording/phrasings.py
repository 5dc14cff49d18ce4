"""The ways of asking for a command, and finding them among a text's words.

`words.toml` explains how a phrasing is written.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from flows.wording.phrases import Phrases
from flows.wording.tokens import Words

SLOTS = (
    "player",
    "guest",
    "name",
    "words",
    "number",
    "signed",
    "time",
    "minutes",
    "game",
    "setting",
    "zone",
)
SLOT = re.compile(r"<(\w+)>")
_GAP = "..."
_LONGEST_GAP = 6
_PIECE = re.compile(r"\([^()]*\)|\S+")

# Given a slot's kind and where it starts: each place where it could end, with its value.
Fill = Callable[[str, int], Iterable[tuple[int, str]]]
_Piece = Phrases | str


class Found(NamedTuple):
    start: int
    end: int
    values: Mapping[str, str]
    # How many words it accounts for, leaving out gaps and the guest's own words.
    weight: int


class Phrasing:
    def __init__(
        self, typed: str, pattern: str, parts: Mapping[str, Phrases], *, is_sure: bool
    ) -> None:
        """`typed` is the command that it stands for, such as `POINTS <player> 1`."""
        self.typed = typed
        self.word, _, self.words = typed.partition(" ")
        self.is_sure = is_sure
        # One word alone is too little to go on amid other words, unless the pattern says so.
        self.is_telling = pattern.startswith(_GAP)
        self._runs = [
            [_piece(each, parts) for each in _PIECE.findall(run)]
            for run in pattern.removeprefix(_GAP).split(" & ")
        ]
        self.is_scattered = len(self._runs) > 1
        fixed = [each for run in self._runs for each in run if isinstance(each, Phrases)]
        self._needs = [each.first_words for each in fixed if () not in each]
        self.vocabulary = frozenset(word for each in fixed for word in each.words)
        if unknown := set(SLOT.findall(f"{typed} {pattern}")).difference(SLOTS):
            raise ValueError(f"A phrasing of {typed} has an unknown slot: <{min(unknown)}>.")

    def may_be_in(self, words: frozenset[str]) -> bool:
        """A quick test that most phrasings fail."""
        for needed in self._needs:  # noqa: SIM110 (a generator takes three times as long)
            if needed.isdisjoint(words):
                return False
        return True

    def find(self, words: Words, fill: Fill) -> list[Found]:
        if not self.is_scattered:
            return _find(self._runs[0], words, fill)
        # The fullest match of each run that overlaps no earlier one.
        chosen: list[Found] = []
        for run in self._runs:
            free = [
                found
                for found in _find(run, words, fill)
                if all(found.end <= each.start or each.end <= found.start for each in chosen)
            ]
            if not free:
                return []
            chosen.append(max(free, key=lambda found: found.weight))
        starts, ends, values, weights = zip(*chosen, strict=True)
        return [Found(min(starts), max(ends), ChainMap(*values), sum(weights))]


def _find(run: list[_Piece], words: Words, fill: Fill) -> list[Found]:
    first, places = run[0], list(range(len(words)))
    if isinstance(first, Phrases) and () not in first:
        places = [at for at in places if words[at] in first.first_words]
    ways = [Found(at, at, {}, 0) for at in places]
    for piece in run:
        further = (each for way in ways for each in _further(way, piece, words, fill))
        ways = list({(each.start, each.end): each for each in further}.values())
    return [each for each in ways if each.start < each.end]


def _further(way: Found, piece: _Piece, words: Words, fill: Fill) -> Iterator[Found]:
    start, at, values, weight = way
    if isinstance(piece, Phrases):
        if () in piece:
            yield way
        for end in piece.ends_from(words, at):
            yield Found(start, end, values, weight + end - at)
    elif piece == _GAP:
        for end in range(at, min(at + _LONGEST_GAP + 1, len(words))):
            yield Found(start, end, values, weight)
    elif at < len(words):
        for end, value in fill(piece, at):
            counted = 0 if piece in ("name", "words") else end - at
            yield Found(start, end, {**values, piece: value}, weight + counted)


def _piece(written: str, parts: Mapping[str, Phrases]) -> _Piece:
    if written.startswith("{"):
        return parts[written.strip("{}")]
    if slot := SLOT.fullmatch(written):
        return slot[1]
    return written if written == _GAP else _choice(written)


@cache
def _choice(written: str) -> Phrases:
    return Phrases([written])
