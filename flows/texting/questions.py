"""Asking what a card means: `what does soggy mean`, or just `pow?`."""

from typing import NamedTuple

from flows.games.ask import Ask
from flows.games.rulebook import Rule
from flows.texting.naming import Names
from flows.wording.phrases import cores
from flows.wording.tokens import Tokens, Words
from flows.wording.writer import Writer


class Question(NamedTuple):
    """`about` is empty for a card that the guest cannot see. `number` would choose it."""

    about: tuple[Rule, ...]
    number: int | None = None


class Glossary:
    """All that one seat may ask about: the game's own entries, and the options of its Ask."""

    def __init__(self, known: list[Rule], ask: Ask | None, write: Writer) -> None:
        self.vocabulary = write.language.vocabulary
        options = {write(each.name or each.label): each for each in ask.options} if ask else {}
        self.entries: list[Question] = []
        for rule in known:
            option = options.pop(write(rule.title or ""), None)
            self.entries.append(Question((rule,), option.number if option else None))
        self.entries += [
            Question((Rule.of_card(each.label, each.description, each.name),), each.number)
            for each in options.values()
        ]
        spellings = {
            place: [write(name) for name in (rule.title, *rule.names, number) if name]
            for place, ((rule,), number) in enumerate(self.entries)
        }
        self.names = Names(spellings, self.vocabulary)

    def look_up(self, words: Words) -> Question | None:
        vocabulary = self.vocabulary
        if words in vocabulary.about_the_prompt:
            return Question(tuple(rule for (rule,), _ in self.entries if rule.is_prompt))
        start = vocabulary.nouns.after(words, int(words[:1] in vocabulary.articles))[-1]
        end = len(words) - (words[-1:] in vocabulary.pronouns)
        if (number := vocabulary.number(words[start:])) is not None:
            words = (str(number),)
        for each in filter(None, dict.fromkeys([words, words[start:], words[start:end]])):
            named = self.names.find(each)
            if places := named.sure or (len(named.likely) == 1 and named.likely):
                return self.entries[min(places)]
        return None


def subjects(tokens: Tokens, write: Writer, *, has_question_mark: bool) -> tuple[list[Words], bool]:
    """What a text may be asking about, and whether it asks for a meaning in so many words."""
    vocabulary, words = write.language.vocabulary, tokens.words
    asked = cores(words, vocabulary.requests, vocabulary.closers)
    spans = [span for core in asked for span in vocabulary.meanings.slots(words, *core)]
    is_worded = bool(spans)
    if has_question_mark and not is_worded:
        spans = cores(words, vocabulary.openers, vocabulary.closers)
    return list(dict.fromkeys(words[at:end] for at, end in spans)), is_worded
