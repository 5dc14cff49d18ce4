"""A command in a guest's own words. Each language's `words.toml` has the phrasings."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property, partial
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from flows import commands
from flows.commands import Guest, Request, table, whom
from flows.commands.rows import Command
from flows.texting.slots import OR, Slots
from flows.wording.common_words import is_common
from flows.wording.message import Phrase
from flows.wording.phrasings import SLOT, Found, Phrasing
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens, Words, words_of

_PEOPLE = ("player", "guest")
# A negation this many words before a request is about that request.
_NEGATION_REACHES = 5
_SHORTEST_SLIP = 4
_MOST_TRIED = 4
# A match of so few words, amid others, is dropped if the clause speaks of another time.
_SLIGHT = 2


class Unsure(NamedTuple):
    """A request that is carried out only if the guest says yes to this question."""

    request: Request
    question: Phrase


class Refused(NamedTuple):
    """A request that is understood, but cannot be carried out as it stands."""

    wording: Phrase


class Fit(IntEnum):
    """How much of a text a phrasing accounts for, courtesies aside."""

    AMID = 0
    CLAUSE = 1
    WHOLE = 2


class Reading(NamedTuple):
    intent: Request | Unsure | Refused
    fit: Fit
    word: str
    is_sure: bool


class _Match(NamedTuple):
    phrasing: Phrasing
    found: Found
    fit: Fit
    command: Command
    is_sure: bool

    def read_as(self, intent: Request | Unsure | Refused) -> Reading:
        return Reading(intent, self.fit, self.command.word, self.is_sure)


class Requests:
    """What one text asks for. `may_be_a_question` is for one with a question mark or the like."""

    def __init__(self, guest: Guest, tokens: Tokens, *, may_be_a_question: bool) -> None:
        self.guest, self.tokens, self.may_be_a_question = guest, tokens, may_be_a_question
        self.vocabulary = guest.session.context.language.vocabulary
        self.slots, self._is_on_offer = (
            Slots(guest, tokens),
            cache(partial(table.is_on_offer, guest)),
        )

    @cached_property
    def best(self) -> Reading | None:
        words = self.tokens.words
        if reading := self._best_in(words):
            return reading
        mended = tuple(map(self._mended, words))
        return self._best_in(mended) if mended != words else None

    def _best_in(self, words: Words) -> Reading | None:
        matches = sorted(self._matches(words), key=_rank, reverse=True)
        offered = [each for each in matches if self._is_on_offer(each.command.word)]
        others = [m for m in matches if m.is_sure and not self._is_on_offer(m.command.word)]
        # A plain request that cannot be met is told why not, unless another reading is as plain.
        plainest = offered[0].fit if offered else None
        others.sort(key=lambda each: (-each.fit, not each.command.is_useful(self.guest)))
        for each in others[:1]:
            is_plain = each.fit > (plainest or Fit.AMID)
            is_answered = is_plain or (plainest is None and each.command.only_reads)
            if is_answered and (reading := self._not_on_offer(each)):
                return reading
        readings = [self._reading(each, offered) for each in offered[:_MOST_TRIED]]
        usable = (each for each in readings if not isinstance(each.intent, Refused))
        first = next(iter(readings), None)
        return next((each for each in usable if first and each.fit == first.fit), first)

    def _matches(self, words: Words) -> Iterator[_Match]:
        present, layout = frozenset(words), _Layout(self.tokens, words, self.guest)
        for phrasing in self.vocabulary.phrasings:
            command = phrasing.may_be_in(present) and commands.find(self.guest, phrasing.word)
            # A guess at a command that is not on offer would come to nothing.
            if not command or not (phrasing.is_sure or self._is_on_offer(command.word)):
                continue
            for found in phrasing.find(words, self.slots.fill):
                fit = Fit.AMID if phrasing.is_scattered else layout.fit(found)
                is_enough = fit or phrasing.is_telling or found.weight > 1
                # `Go on without me` is no request to skip someone.
                is_oneself = found.values.get("player") == self.guest.name
                if is_oneself and "<player>" not in phrasing.words:
                    continue
                if is_enough and not layout.is_cancelled(found, command):
                    is_sure = phrasing.is_sure and layout.is_plain(found, command)
                    is_weak = words != self.tokens.words or not (is_sure or fit == Fit.WHOLE)
                    yield _Match(phrasing, found, Fit.AMID if is_weak else fit, command, is_sure)

    def _not_on_offer(self, match: _Match) -> Reading | None:
        """None for a command that is neither this guest's nor possible now: that is chat."""
        guest, command = self.guest, match.command
        is_theirs = bool(command.who & guest.role)
        try:
            command.check(guest)
        except Refusal as refusal:
            return match.read_as(Refused(refusal.wording)) if is_theirs else None
        if not is_theirs:
            return match.read_as(Refused(table.only_the_host(guest.session, command.word).wording))
        reading = self._reading(match, [])
        return None if isinstance(reading.intent, Refused) else reading

    def _reading(self, match: _Match, rivals: list[_Match]) -> Reading:
        command, fit = match.command, match.fit
        try:
            request = self._request(match)
            question = table.question_about(self.guest, request)
        except Refusal as refusal:
            return match.read_as(Refused(refusal.wording))
        is_clear = match.is_sure and fit >= (Fit.WHOLE if command.is_final else Fit.CLAUSE)
        is_clear &= not (command.is_final and self.may_be_a_question)
        is_clear &= fit == Fit.WHOLE or not any(_competes(each, match) for each in rivals)
        if command.only_reads or (is_clear and not command.harms(self.guest, request)):
            return match.read_as(request)
        return match.read_as(Unsure(request, question))

    def _request(self, match: _Match) -> Request:
        phrasing, values = match.phrasing, dict(match.found.values)
        word, seat, member = phrasing.word, None, None
        for kind in (each for each in SLOT.findall(phrasing.words) if each in _PEOPLE):
            names = values.get(kind) or self.slots.named_anywhere(kind)
            other = whom.only_one(self.guest.session, word, names.split(OR) if names else [])
            seat = other.seat.id if other.seat else None
            member = other.member.id if other.member else None
            values[kind] = ""
        # `-<number>` is a minus, whether or not the guest typed one.
        template = phrasing.words
        if values.get("number", "").startswith("-"):
            template = template.replace("-<number>", "<number>")
        words = SLOT.sub(lambda slot: values[slot[1]], template).strip()
        return Request(word, words, is_loose=True, seat=seat, member=member)

    def _mended(self, word: str) -> str:
        """The word of some phrasing that this is a slip for; or itself."""
        known = self.vocabulary.phrasing_words
        if len(word) < _SHORTEST_SLIP or word in known or not word.isalpha():
            return word
        near = process.extractOne(word, known.keys(), scorer=OSA.distance, score_cutoff=1)
        if not near or is_common(word, self.vocabulary.code):
            return word
        is_a_name = any(word in words_of(seat.name) for seat in self.guest.session.room.seated)
        return word if is_a_name or near[0][0] != word[0] else near[0]


def likeliest(guest: Guest, tokens: Tokens) -> list[str]:
    """The commands on offer whose phrasings share the most telling words with this text."""
    vocabulary, scores = guest.session.context.language.vocabulary, dict[str, float]()
    for word in dict.fromkeys(tokens.words):
        users = vocabulary.phrasing_words.get(word, ())
        if word.isalpha() and len(users) <= _MOST_TRIED and (word,) not in vocabulary.small_words:
            for each in users:
                scores[each] = scores.get(each, 0) + 1 / len(users)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [word for word in ranked if table.is_on_offer(guest, word)]


def _rank(match: _Match) -> tuple[Fit, bool, int, bool, int]:
    found = match.found
    return match.fit, bool(match.fit and match.is_sure), found.weight, match.is_sure, found.start


def _competes(rival: _Match, match: _Match) -> bool:
    """Whether another part of the text asks for something else."""
    is_apart = rival.found.end <= match.found.start or match.found.end <= rival.found.start
    is_other = rival.command is not match.command or rival.found.values != match.found.values
    return is_apart and is_other and rival.fit >= match.fit


class _Layout:
    """Where a text's clauses, courtesies and negations are."""

    def __init__(self, tokens: Tokens, words: Words, guest: Guest) -> None:
        self.vocabulary = vocabulary = guest.session.context.language.vocabulary
        self.words = words
        joined = (at for span in vocabulary.between_clauses.spans(words) for at in span)
        self.breaks = sorted({0, *tokens.clause_starts, *joined, len(words)})
        self.starts = {at: set(vocabulary.requests.after(words, at)) for at in self.breaks}
        self.ends = {at: set(vocabulary.after_a_request.before(words, at)) for at in self.breaks}
        leads = vocabulary.requests.spans(words)
        self.negations = [
            end
            for at, end in vocabulary.negations.spans(words)
            if not any(first <= at and end <= last for first, last in leads)
        ]
        self.not_now = vocabulary.not_now.spans(words)
        self.how_to = vocabulary.how_to.spans(words)

    def fit(self, found: Found) -> Fit:
        if found.start in self.starts[0] and found.end in self.ends[len(self.words)]:
            return Fit.WHOLE
        begins = any(found.start in each for each in self.starts.values())
        ends = any(found.end in each for each in self.ends.values())
        return Fit.CLAUSE if begins and ends else Fit.AMID

    def is_cancelled(self, found: Found, command: Command) -> bool:
        """`don't start yet`, or `we'll pause when the pizza comes`."""
        first = max(at for at in self.breaks if at <= found.start)
        last = min(at for at in self.breaks if at >= found.end)
        first_negated = max(first, found.start - _NEGATION_REACHES)
        if command.only_reads:
            return any(max(first, found.start - 2) < end <= found.start for end in self.negations)
        if any(first_negated < end <= found.start for end in self.negations):
            return True
        around = (at for at, end in self.not_now if end <= found.start or at >= found.end)
        is_slight = found.weight <= _SLIGHT and not self.fit(found)
        return is_slight and any(first <= at < last for at in around)

    def is_plain(self, found: Found, command: Command) -> bool:
        """False if it asks how or whether, or if anything else in the text puts it in doubt."""
        before = self.words[: found.start]
        if any(end <= found.start for _, end in self.how_to):
            return False
        if command.is_final and self.vocabulary.questions.spans(before):
            return False
        if self.fit(found) == Fit.WHOLE:
            return True
        is_put_off = any(end <= found.start or at >= found.end for at, end in self.not_now)
        is_taken_back = any(end > found.end for end in self.negations)
        return command.only_reads or not (is_put_off or is_taken_back)
