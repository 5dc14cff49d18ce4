"""The rude-word filter, for names, cards and room codes.

It matches whole words, and parts of words only where hardly an innocent word holds them, because
turning a guest away for their own name is worse than letting a clever spelling through.
"""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from flows.wording import languages
from flows.wording.language import ENGLISH, Language
from flows.wording.vocabulary import Vocabulary


def _any_of(patterns: str) -> str:
    """One pattern from many. An underscore stands for a space that may be left out."""
    return "(?:" + "|".join(patterns.split()).replace("_", " ?") + ")"


def _words(patterns: str) -> str:
    return rf"\b{_any_of(patterns)}(?:e?s)?\b"


class _Lists:
    """The `rude` tables of these languages, as one."""

    def __init__(self, vocabularies: tuple[Vocabulary, ...]) -> None:
        def listed(key: str) -> str:
            return " ".join(each.rude[key] for each in vocabularies)

        self.rude = re.compile(f"{_any_of(listed('parts'))}|{_words(listed('words'))}")
        self.policed = re.compile(_words(listed("policed")))
        self.spared = re.compile(_words(listed("innocent")))
        self.also_a_name = re.compile(_words(listed("also_names")), re.IGNORECASE)
        self.not_a_name = re.compile(_words(listed("not_names")), re.IGNORECASE)
        self.code = re.compile(_any_of(listed("codes")))


_lists = languages.from_every_vocabulary(_Lists)

_LEET = str.maketrans("013457@$!", "oieastasi")
# Signs stand for letters only beside a letter, so that "455" and "Yes!" are left as they are.
_LEET_RUN = re.compile(r"(?<=[a-z])[013457@$!]{1,3}(?=[a-z])|(?<=[a-z])[5$]{1,2}|[5$@](?=[a-z$])")
# Whichever word the stars hide, it is read as a rude one.
_STARRED = re.compile(r"\b(?:f[*u][*c]k|f\*\*\*|s[h*]\*t|c\*[*n]t|b\*tch|d\*ck|a\*\*hole)")
_SPELLED_OUT = re.compile(r"\b[a-z](?: [a-z]\b){2,}")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_WORD = re.compile(r"[a-z]+|[0-9]+")
_STARS, _LONGEST_PHRASE = "***", 3


def is_rude(text: str) -> bool:
    """Whether text holds profanity, a slur or a sexual term, plain or lightly disguised."""
    return any(map(_lists().rude.search, _readings(text)))


def is_rude_name(name: str, language: Language = ENGLISH) -> bool:
    """The same, but sparing Dick Smith and Greg Dyke, and Kike if he plays in Spanish."""
    lists, spared = _lists(), language.vocabulary.rude["names"].split()
    name = " ".join(word for word in name.split() if word.casefold() not in spared)
    rest = lists.also_a_name.sub("", name, count=1)
    is_a_person = re.search(r"[^\W\d_]{2}", rest) and not lists.not_a_name.search(rest)
    is_spared = is_a_person and not is_rude(rest) and not lists.also_a_name.search(rest)
    return is_rude(name) and not is_spared


def is_risky(text: str) -> bool:
    """Whether text is rude, or plainly on a topic that carriers police."""
    return any(
        _lists().rude.search(words) or _lists().policed.search(words) for words in _readings(text)
    )


@lru_cache(maxsize=1024)
def starred(text: str) -> str:
    """The text with stars for each word, or run of words, that `is_risky` finds."""
    if not is_risky(text):
        return text
    words = text.split()
    for length in range(1, _LONGEST_PHRASE + 1):
        for start in range(len(words) - length + 1):
            if is_risky(" ".join(words[start : start + length])):
                words[start : start + length] = [_STARS] * length
    # It may have been spelled out, a letter at a time.
    return _STARS if is_risky(rest := " ".join(words)) else rest


def is_rude_code(code: str) -> bool:
    """Whether a room code reads as something rude once the eye supplies the vowels."""
    return bool(_lists().code.search(code.upper())) or is_rude(code)


def _readings(text: str) -> set[str]:
    """The ways to read a text, each as lower-case words with the innocent phrases taken out."""
    plain = (text if text.isascii() else anyascii(text)).lower()
    plain = _STARRED.sub("fuck", plain)
    unmasked = _LEET_RUN.sub(lambda signs: signs[0].translate(_LEET), plain)
    readings = {" ".join(_WORD.findall(spelling)) for spelling in {plain, unmasked}}
    # Without its tilde, a rude word may be an innocent one: cono.
    if not text.isascii() and "ñ" in (composed := unicodedata.normalize("NFC", text).lower()):
        readings.add(" ".join(_WORD.findall(anyascii(composed.replace("ñ", "ny")).lower())))
    for words in list(readings):
        joined = _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), words)
        readings.add(joined)
        if _STRETCHED.search(joined):
            readings |= {_STRETCHED.sub(r"\1", joined), _STRETCHED.sub(r"\1\1", joined)}
    return {_lists().spared.sub("-", words) for words in readings}
