"""What guests call the things that they are offered or shown, however they spell them."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz.distance import OSA

from flows.wording.tokens import Words, words_of
from flows.wording.vocabulary import Vocabulary

K = TypeVar("K", bound=Hashable)

_MOST_SLIPS = 4
# From so many letters, so many slips leave no doubt; and so many are worth asking about.
_SURE_SLIPS = ((11, 2), (8, 1))
_LIKELY_SLIPS = ((13, _MOST_SLIPS), (8, 3), (6, 2), (4, 1))
_SHORTEST_PART = 3


class Named(NamedTuple, Generic[K]):
    sure: frozenset[K] = frozenset()
    likely: frozenset[K] = frozenset()
    # Those with these words in their name, which are among the likely.
    in_part: frozenset[K] = frozenset()


class Names(Generic[K]):
    def __init__(self, names: Mapping[K, Iterable[str]], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._words: list[tuple[K, Words]] = []
        self._whole: dict[str, set[K]] = {}
        for key, spellings in names.items():
            for words in {words_of(each) for each in spellings} - {()}:
                bare = words[1:] if words[:1] in vocabulary.articles and words[1:] else words
                self._words.append((key, bare))
                for each in (words, bare):
                    self._whole.setdefault("".join(each), set()).add(key)
        self._starts = {name[:length] for name in self._whole for length in range(3)}
        self._longest = max(map(len, self._whole), default=0)

    def may_start(self, word: str) -> bool:
        return word[:2] in self._starts

    def exactly(self, words: Words) -> frozenset[K]:
        """Those with this name, or else with its singular or its plural."""
        typed, whole = "".join(words), self._whole
        forms = [typed] if typed in whole else self._numbers_of(typed)
        return frozenset(key for form in forms for key in whole.get(form, ()))

    def find(self, words: Words) -> Named[K]:
        typed = "".join(words)
        if typed not in self._whole and words in self._vocabulary.chat:
            return Named()
        if exact := self.exactly(words):
            return Named(exact)
        if not typed.isalpha() or len(typed) > self._longest + _MOST_SLIPS:
            return Named()
        in_part = frozenset(key for key, name in self._words if self._is_part(words, name))
        slips = {name: OSA.distance(typed, name) for name in self._whole}
        near = [
            name
            for name, slipped in slips.items()
            if slipped <= min(_slips_allowed(name, _LIKELY_SLIPS), len(typed) // 2)
        ]
        likely = frozenset(key for name in near for key in self._whole[name]) | in_part
        # A word too many is no slip, however short: "Gutter Gunk, no".
        count = len(words) - (words[:1] in self._vocabulary.articles)
        fits = any(key in likely and count <= len(name) for key, name in self._words)
        if len(likely) == 1 and fits and any(_is_a_slip(typed, n, slips[n]) for n in near):
            return Named(likely)
        return Named(likely=likely, in_part=in_part)

    def _numbers_of(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_PART:
            return []
        endings = self._vocabulary.plurals
        stems = {word, *(word.removesuffix(ending) for ending in endings)}
        return [stem + ending for stem in stems for ending in ("", *endings)]

    def _is_part(self, words: Words, name: Words) -> bool:
        if len(words) >= len(name) or words[-1:] in self._vocabulary.sentence_words:
            return False
        typed = "".join(words)
        parts = ("".join(name[at : at + len(words)]) for at in range(len(name) - len(words) + 1))
        forms, most = self._numbers_of(typed), _slips_allowed(typed, ((6, 1),))
        return bool(forms) and any(
            part in forms or OSA.distance(typed, part, score_cutoff=most) <= most for part in parts
        )


def _slips_allowed(typed: str, steps: Iterable[tuple[int, int]]) -> int:
    return next((slips for letters, slips in steps if len(typed) >= letters), 0)


def _is_a_slip(typed: str, name: str, slips: int) -> bool:
    """A short word that is one letter from a card is often another word: coming, Combing."""
    same_letters = slips == 1 and len(typed) > 4 and set(typed) == set(name)
    return typed[0] == name[0] and (same_letters or slips <= _slips_allowed(typed, _SURE_SLIPS))
