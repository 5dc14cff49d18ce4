"""A move as people really put it. It counts only if every word is accounted for, in one way."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from flows.games.ask import Answer, Ask
from flows.texting.naming import Names
from flows.wording.phrases import cores
from flows.wording.tokens import Tokens, Words
from flows.wording.vocabulary import Vocabulary
from flows.wording.writer import Writer

_MOST_NAMED = 2
_MOST_CLAUSES = 4
_LONGEST_NAME = 6
# A negation this many words before a card is about that card.
_NEGATION_REACHES = 4


class Doubt(NamedTuple):
    """The options that may have been meant, and any of the game's words that came with them."""

    numbers: tuple[int, ...]
    word: str = ""


class _Found(NamedTuple):
    sure: set[int]
    likely: set[int]


class Choices:
    """A menu, ready to be matched."""

    def __init__(self, names: Mapping[int, list[str]], vocabulary: Vocabulary) -> None:
        self.vocabulary, self.numbers = vocabulary, list(names)
        self.names = Names(names, vocabulary)
        self.extras: frozenset[str] = frozenset()
        self.can_order = self.is_final = False

    @classmethod
    def of(cls, ask: Ask, write: Writer) -> Self:
        names = {o.number: [write(o.label), write(o.name or "")] for o in ask.options}
        choices = cls(names, write.language.vocabulary)
        choices.extras = frozenset(extra.word for extra in ask.extras)
        choices.can_order, choices.is_final = bool(ask.orderable), ask.is_final
        return choices

    def read(self, tokens: Tokens) -> Answer | Doubt | None:
        words, vocabulary = tokens.words, self.vocabulary
        if move := self._read(words):
            return move
        for at, end in vocabulary.corrections.spans(words)[:_MOST_CLAUSES]:
            if self._read(words[:at]) and (move := self._read(words[end:])):
                return move
        for at, end in vocabulary.reasons.spans(words)[:1]:
            is_final = words[end:] and not vocabulary.corrections.spans(words[end:])
            if is_final and (move := self._read(words[:at])):
                return move
        if tokens.clauses()[-1] in vocabulary.no:
            return None
        clauses = list(dict.fromkeys(tokens.clauses()))[:_MOST_CLAUSES]
        return self._doubt({number for clause in clauses for number in self._mentioned(clause)})

    def _read(self, words: Words) -> Answer | Doubt | None:
        vocabulary, word = self.vocabulary, ""
        for extra in sorted(self.extras & vocabulary.extras.keys()):
            if spans := vocabulary.extras[extra].spans(words):
                at, end = max(spans, key=lambda span: span[1] - span[0])
                words, word = words[:at] + words[end:], extra
                if len(words) in vocabulary.requests.after(words):
                    return Answer(word=word)
        found = _Found(set(), set())
        for core, has_verb in self._cores(words):
            numbers = [vocabulary.number((each,)) for each in core]
            if self.can_order and len(core) > 1 and all(each.isdecimal() for each in core):
                return Answer(order=tuple(number or 0 for number in numbers))
            self._match(core, has_verb, found)
        if len(found.sure) == 1 and not self._may_be_applause(words):
            return Answer(found.sure.pop(), word)
        return self._doubt(found.sure or found.likely, word)

    def _may_be_applause(self, words: Words) -> bool:
        """A judge may laugh at a card without picking it."""
        vocabulary = self.vocabulary
        is_meant = vocabulary.verbs.spans(words) or any(map(str.isdecimal, words))
        return self.is_final and not is_meant and bool(vocabulary.laughter.spans(words))

    def _cores(self, words: Words) -> Iterator[tuple[Words, bool]]:
        """What is left by each way of setting fillers aside, and whether a verb led to it."""
        vocabulary = self.vocabulary
        verbs = vocabulary.verbs.spans(words)
        for start, end in cores(words, vocabulary.leads, vocabulary.tails):
            yield words[start:end], any(stop <= start for _, stop in verbs)

    def _match(self, core: Words, has_verb: bool, found: _Found) -> None:
        vocabulary = self.vocabulary
        number = self._number(core)
        if number is not None and (number in self.numbers or not self.names.exactly(core)):
            # "I'll take one" and "the one" need not be card 1.
            is_vague = core[-1:] in vocabulary.pronouns and core[:1] not in vocabulary.nouns
            is_vague &= has_verb or len(core) > 1
            (found.likely if is_vague else found.sure).add(number)
            return
        if self._by_name(core, has_verb, found):
            return
        for cut in range(1, len(core)):
            for figure, rest in ((core[:cut], core[cut:]), (core[cut:], core[:cut])):
                if (number := self._number(figure)) in self.numbers and number is not None:
                    self._agree(number, rest, found)

    def _number(self, words: Words) -> int | None:
        """`3`, `the 3`, `card number three`, `3 3 3`."""
        vocabulary = self.vocabulary
        start = int(words[:1] in vocabulary.articles)
        rest = words[vocabulary.nouns.after(words, start)[-1] :]
        return vocabulary.number(rest[:1] if len(set(rest)) == 1 else rest)

    def _by_name(self, core: Words, has_verb: bool, found: _Found) -> bool:
        """`banjo`, `the banjo one`, `the third one`. True if that settles it."""
        vocabulary = self.vocabulary
        start = int(core[:1] in vocabulary.articles and len(core) > 1)
        end = len(core) - (core[-1:] in vocabulary.pronouns and len(core) > start + 1)
        once = core[:1] if len(set(core)) == 1 else core
        for words in dict.fromkeys([core, once, core[start:], core[start:end]]):
            named = self.names.find(words)
            found.likely.update(named.likely)
            is_pointed_at = has_verb or (start and end < len(core))
            if sure := named.sure or (is_pointed_at and len(named.likely) == 1 and named.in_part):
                found.sure.update(sure)
                return True
        place = vocabulary.ordinals.get("".join(core[start:end]))
        if place and place <= len(self.numbers):
            number = self.numbers[place - 1]
            is_meant = has_verb or end < len(core) or core[:start] in vocabulary.pointing
            is_sure = number == place and is_meant
            (found.sure if is_sure else found.likely).add(number)
        elif core[start:end] in vocabulary.last and end < len(core):
            found.likely.update(self.numbers[-1:])
        elif len(core) - 1 in vocabulary.nouns.after(core) and core[-1] in vocabulary.misheard:
            found.likely.add(vocabulary.misheard[core[-1]])
        return False

    def _agree(self, number: int, rest: Words, found: _Found) -> None:
        """A number beside a name counts if they are the same option."""
        named = _Found(set(), set())
        for start in self.vocabulary.leads.after(rest):
            if rest[start:]:
                self._by_name(rest[start:], False, named)
        if number in (named.sure or named.likely) or self._number(rest) == number:
            found.sure.add(number)
        elif named.sure:
            found.sure.update(named.sure, {number})

    def _mentioned(self, words: Words) -> set[int]:
        """What one clause of a text that is no move may yet be about."""
        vocabulary = self.vocabulary
        start, ends = (
            vocabulary.hedges.after(words)[-1],
            vocabulary.hedges.before(words, len(words)),
        )
        if start < ends[0] and (hedged := self._read(words[start : ends[0]])):
            return set(hedged.numbers) if isinstance(hedged, Doubt) else {hedged.number or 0}
        negated = [end for _, end in vocabulary.negations.spans(words)]
        meant: set[int] = set()
        for at in range(len(words)):
            if self.names.may_start(words[at]) and not any(
                0 <= at - end < _NEGATION_REACHES for end in negated
            ):
                for stop in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1):
                    meant |= self._spelled_out(words, at, stop)
        # `3 all the way home` and `do option 3`, but not `be there in 5`, `5 minutes` or `3 or 5`.
        places = {start, vocabulary.leads.after(words)[-1]}
        places |= {end for _, end in vocabulary.nouns.spans(words)}
        figures = [at for at, word in enumerate(words) if word.isdecimal()]
        if len(figures) == 1 and figures[0] in places and not negated:
            figure, *rest = words[figures[0] :]
            if not (rest and rest[0] in vocabulary.units):
                meant.add(vocabulary.number((figure,)) or 0)
        return meant

    def _spelled_out(self, words: Words, at: int, stop: int) -> frozenset[int]:
        """Not Black, where these words end Double Black."""
        named = self.names.exactly(words[at:stop])
        is_part = named and at and self.names.exactly(words[at - 1 : stop]) - named
        return frozenset() if is_part else named

    def _doubt(self, numbers: set[int], word: str = "") -> Doubt | None:
        offered = tuple(number for number in self.numbers if number in numbers)
        return Doubt(offered, word) if 0 < len(offered) <= _MOST_NAMED else None
