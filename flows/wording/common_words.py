"""Which words are everyday ones, and so are unlikely to be a name or a slip of the finger."""

from functools import cache
from heapq import nlargest

from flows.wording.language import SOURCE
from flows.wording.names import fold
from flows.wording.tokens import stems

_MOST_COMMON = 12_000


def is_common(word: str, language: str) -> bool:
    """For a folded word, in this language or in English."""
    return any(stems([word], each)[0] in _common(each) for each in {language, SOURCE})


@cache
def _common(language: str) -> frozenset[str]:
    """By their stems, since the dictionaries leave out most forms of a verb."""
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return frozenset()
    counts = SpellChecker(language).word_frequency.dictionary
    words = nlargest(_MOST_COMMON, counts, key=counts.__getitem__)
    return frozenset(stems(list(map(fold, words)), language))
