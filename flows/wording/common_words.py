"""Which words are everyday ones, and so are unlikely to be a name or a slip of the finger."""

from functools import cache
from heapq import nlargest

import Stemmer

from flows.wording.language import SOURCE
from flows.wording.names import fold

_MOST_COMMON = 12_000


def is_common(word: str, language: str) -> bool:
    """For a folded word, in this language or in English."""
    return any(_stems([word], each)[0] in _common(each) for each in {language, SOURCE})


@cache
def _common(language: str) -> frozenset[str]:
    """By their stems, since the dictionaries leave out most forms of a verb."""
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return frozenset()
    counts = SpellChecker(language).word_frequency.dictionary
    words = nlargest(_MOST_COMMON, counts, key=counts.__getitem__)
    return frozenset(_stems(list(map(fold, words)), language))


def _stems(words: list[str], language: str) -> list[str]:
    try:
        # A stemmer cannot be shared between threads.
        stems: list[str] = Stemmer.Stemmer(language, 0).stemWords(words)
    except KeyError:
        return words
    return stems
