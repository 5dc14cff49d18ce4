"""Commands and questions in a guest's own words."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA

from flows.commands import Request
from flows.wording.language import ENGLISH
from flows.wording.phrases import Frames, cores
from flows.wording.tokens import Tokens, Words
from flows.wording.vocabulary import Vocabulary

# These only answer, so a misspelling that is taken for one does no harm.
_HARMLESS = ("?", "HAND", "SCORE", "RULES", "MENU")
# These are not done for someone who only asks.
_WEIGHTY = ("LEAVE", "DEAL", "CROWD")


class Pointer(NamedTuple):
    """The guest should be told how to give this command."""

    word: str


def whole(tokens: Tokens, vocabulary: Vocabulary) -> Request | Pointer | None:
    """`whose turn is it`, `can I sit out please`, `how do I leave`."""
    words, spans = tokens.words, _cores(tokens.words, vocabulary)
    for start, end in spans:
        for word, phrases in vocabulary.commands.items():
            if phrases.ends_from(words, start) and end in phrases.after(words[:end], start):
                is_asked = "?" in tokens.text or vocabulary.questions.spans(words[:start])
                is_unsure = word in _WEIGHTY and is_asked
                return Pointer(word) if is_unsure else Request(word, is_loose=True)
        for word, phrases in vocabulary.pointers.items():
            if words[start:end] in phrases:
                return Pointer(word)
    for start, end in spans:
        for rest in (words[at:end] for at in vocabulary.how_to.ends_from(words, start)):
            for word, phrases in (*vocabulary.commands.items(), *vocabulary.pointers.items()):
                if rest in phrases:
                    return Request(word) if word in (*_HARMLESS, "NAME") else Pointer(word)
    return None


def within(tokens: Tokens, vocabulary: Vocabulary) -> Request | Pointer | None:
    """A request amid other words. It is carried out only if all it does is answer."""
    found = [
        (end - at, word)
        for clause in tokens.clauses()
        for word, phrases in (*vocabulary.commands.items(), *vocabulary.pointers.items())
        for at, end in phrases.spans(clause)
        if end - at > 1 and not vocabulary.negations.spans(clause[max(at - 3, 0) : at])
    ]
    if not found:
        return None
    _, word = max(found)
    return Request(word, is_loose=True) if word in (*_HARMLESS, "NAME") else Pointer(word)


def misspelt(tokens: Tokens, vocabulary: Vocabulary = ENGLISH.vocabulary) -> Request | None:
    typed = "".join(tokens.words).upper()
    names = ((word, name) for word in _HARMLESS for name in (word, vocabulary.command_name(word)))
    near = (word for word, name in names if name[0] == typed[:1] and OSA.distance(typed, name) == 1)
    return next((Request(word, is_loose=True) for word in near if len(typed) > 3), None)


def slots(tokens: Tokens, frames: Frames, vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    """Where the guest's own words may be, in a text that fits one of these frames."""
    for start, end in _cores(tokens.words, vocabulary):
        yield from frames.slots(tokens.words, start, end)


def _cores(words: Words, vocabulary: Vocabulary) -> list[tuple[int, int]]:
    return cores(words, vocabulary.requests, vocabulary.closers)
