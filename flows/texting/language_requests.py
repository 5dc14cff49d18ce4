"""Asking for a language, which is understood in any of them: `ESPAÑOL`, `in English please`."""

from flows.commands import Request
from flows.texting import parsing
from flows.wording import languages
from flows.wording.phrases import Phrases, cores
from flows.wording.tokens import Tokens
from flows.wording.vocabulary import Vocabulary

_LONGEST_READ = 160
_NEGATION_REACHES = 3


@languages.from_every_vocabulary
def _requests(vocabularies: tuple[Vocabulary, ...]) -> dict[str, Phrases]:
    """By the code of the language that they ask for."""
    frames = ["*", *(frame for each in vocabularies for frame in each.about.frames)]
    commands = "|".join(each.command_name("LANGUAGE").lower() for each in vocabularies)
    return {
        each.code: Phrases(
            (
                f.replace("*", word)
                for f in frames
                for word in each.about.words
                if word != each.code
            ),
            (f"({commands}) {word}" for word in (each.code, *each.about.words)),
            each.about.requests,
        )
        for each in vocabularies
    }


def asked(text: str) -> Request | None:
    """LANGUAGE with a code, if that is all this text asks. An unknown name is left as typed."""
    if len(text) > _LONGEST_READ:
        return None
    words, vocabularies = Tokens(text).words, languages.vocabularies()
    for code, phrases in _requests().items():
        spans = set(phrases.spans(words))
        if spans and any(
            spans.intersection(cores(words, each.requests, each.closers)) for each in vocabularies
        ):
            return Request("LANGUAGE", code)
    for vocabulary in vocabularies:
        word, rest = parsing.split_command(text, vocabulary)
        if word == "LANGUAGE":
            return Request(word, rest)
    return None


def within(tokens: Tokens) -> tuple[str, int, int] | None:
    """The language asked for amid other words, and where. Johnny English asks for none."""
    words = tokens.words
    found = [(code, *span) for code, each in _requests().items() for span in each.spans(words)]
    if not found:
        return None
    code, start, end = max(found, key=lambda each: each[2] - each[1])
    before = words[max(start - _NEGATION_REACHES, 0) : start]
    is_refused = any(each.negations.spans(before) for each in languages.vocabularies())
    is_a_surname = start > 0 and all(tokens.typed(at).istitle() for at in (start - 1, start))
    is_apart = start in tokens.clause_starts
    return None if (is_refused or is_a_surname) and not is_apart else (code, start, end)
