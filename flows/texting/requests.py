"""A command in a guest's own words. Each language's `words.toml` has the phrasings."""

from collections.abc import Iterator, Mapping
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
# With no phrasing to go by, a command needs so many words' votes, and this share of the words.
_LEAST_LIKENESS, _LEAST_EXPLAINED = 0.62, 0.3
_LEAD_OVER_A_GUESS, _A_STORYS_HANDICAP = 1.5, 0.6
# A value that the command takes is worth a vote, or part of one.
_WORTH = {
    "game": 1,
    "time": 0.6,
    "minutes": 0.6,
    "name": 0.6,
    "number": 0.3,
    "player": 0.3,
    "guest": 0.3,
}
_MOST_IN_A_STORY = 0.5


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
        reading = self._best_in(words)
        if reading is None and self._mended_words != words:
            reading = self._best_in(self._mended_words)
        if reading is None:
            return self._most_alike(0)
        is_refused = isinstance(reading.intent, Refused) and self._is_on_offer(reading.word)
        if is_refused and (reading.fit < Fit.WHOLE or not reading.is_sure or reading.word == "SET"):
            return self._most_alike(0) or reading
        if reading.fit == Fit.AMID:
            own = next((score for score, each, _ in self.ranked if each.word == reading.word), 0)
            lead = 1 if isinstance(reading.intent, Request) else _LEAD_OVER_A_GUESS
            other = self._most_alike(own * lead)
            return other if other and other.word != reading.word else reading
        return reading

    @cached_property
    def _mended_words(self) -> Words:
        return tuple(map(self._mended, self.tokens.words))

    @cached_property
    def ranked(self) -> list[tuple[float, Phrasing, dict[str, str]]]:
        """The commands on offer by their likeness to this text, with the values that they need."""
        likeness, found = self.vocabulary.likeness, []
        votes = likeness.votes(self._mended_words)
        for typed, phrasing in likeness.examples.items():
            kinds = SLOT.findall(typed)
            if (typed in votes or "game" in kinds) and self._is_on_offer(phrasing.word):
                values = {kind: self.slots.anywhere(kind) for kind in kinds}
                if all(values.values()):
                    score = votes.get(typed, 0) + sum(_WORTH.get(kind, 0) for kind in kinds)
                    found.append((score, phrasing, values))
        return sorted(found, key=lambda each: -each[0])

    def _most_alike(self, to_beat: float) -> Reading | None:
        """The command that this text's words point to most, if they do so clearly."""
        # `Set timer soon` starts as a command does, and is better told how that goes on.
        first = self.tokens and commands.find(
            self.guest, self.vocabulary.command(self.tokens.words[0])
        )
        if (first and first.takes) or not self.ranked:
            return None
        (score, phrasing, values), words = self.ranked[0], self._mended_words
        command = commands.find(self.guest, phrasing.word)
        if command is None or score < max(_LEAST_LIKENESS, to_beat):
            return None
        share = self.vocabulary.likeness.share_explained(self.slots.unnamed(words), command.word)
        least = _LEAST_EXPLAINED
        is_one_clause = not self.tokens.clause_starts
        if is_one_clause and self._has_a_subject(words) and not self.vocabulary.wishes.spans(words):
            score, least = score - _A_STORYS_HANDICAP, _MOST_IN_A_STORY
        if score < _LEAST_LIKENESS or share <= least:
            return None
        if not command.only_reads and self._is_denied(phrasing):
            return None
        match = _Match(phrasing, Found(0, len(words), values, 0), Fit.AMID, command, False)
        reading = self._reading(match, [])
        return None if isinstance(reading.intent, Refused) else reading

    def _has_a_subject(self, words: Words) -> bool:
        start = self.vocabulary.openers.after(words)[-1]
        first = words[start : start + 1]
        return (
            bool(self.vocabulary.subjects.ends_from(words, start))
            or self.slots.unnamed(first) != first
        )

    def _is_denied(self, phrasing: Phrasing) -> bool:
        """`Don't start yet` has the words of DEAL, most of them just after a negation."""
        words, votes = self._mended_words, self.vocabulary.likeness.votes
        if phrasing.words.endswith("off") or phrasing.word in ("LOCK", "SKIP"):
            return False
        whole = votes(words).get(phrasing.typed, 0)
        after = (words[end : end + 3] for _, end in self.vocabulary.negations.spans(words))
        return any(votes(each).get(phrasing.typed, 0) > whole / 2 for each in after)

    def _is_a_story(self, match: _Match, layout: "_Layout") -> bool:
        """`Greg dances like a robot` has a word of BOT's, but is about something else."""
        first, last = layout.clause_of(match.found)
        clause = layout.words[first:last]
        rest = self.slots.unnamed(clause)
        has_a_subject = self._has_a_subject(clause) and not self.vocabulary.wishes.spans(clause)
        share = self.vocabulary.likeness.share_explained(rest, match.command.word)
        return has_a_subject and share <= _MOST_IN_A_STORY

    def _best_in(self, words: Words) -> Reading | None:
        matches = list(self._matches(words))
        votes = self.vocabulary.likeness.votes(words) if matches else {}
        matches.sort(key=partial(_rank, votes), reverse=True)
        # `End it and tell us who won` asks for more than the score.
        if matches and matches[0].command.only_reads and matches[0].fit < Fit.WHOLE:
            matches.sort(key=lambda m: m.command.only_reads or not m.fit)
        # `This round and then we're done` holds a clause that alone would end the game.
        if matches and matches[0].fit == Fit.CLAUSE and matches[0].command.word == "FINISH":
            matches.sort(key=lambda each: each.command.word != "LAST")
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
                if is_oneself and (
                    "<player>" not in phrasing.words
                    or self.slots.anywhere("player") not in ("", self.guest.name)
                    or phrasing.word == "HOST"
                ):
                    continue
                if is_enough and not layout.is_cancelled(found, command):
                    is_sure = phrasing.is_sure and layout.is_plain(found, command)
                    is_weak = words != self.tokens.words or not (
                        phrasing.is_sure or fit == Fit.WHOLE
                    )
                    match = _Match(phrasing, found, Fit.AMID if is_weak else fit, command, is_sure)
                    if fit or command.only_reads or not self._is_a_story(match, layout):
                        yield match

    def _not_on_offer(self, match: _Match) -> Reading | None:
        """In a game, a command that is neither this guest's nor possible now is taken for chat."""
        guest, command = self.guest, match.command
        is_theirs = bool(command.who & guest.role)
        try:
            command.check(guest)
        except Refusal as refusal:
            if is_theirs or guest.session.playing:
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
        found = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
        near = [each for each, *_ in found if each[0] == word[0]]
        if not near or is_common(word, self.vocabulary.code):
            return word
        is_a_name = any(word in words_of(seat.name) for seat in self.guest.session.room.seated)
        # Two letters changing places is the likeliest slip.
        return (
            word if is_a_name else min(near, key=lambda each: (sorted(each) != sorted(word), each))
        )


def _rank(votes: Mapping[str, float], match: _Match) -> tuple[Fit, bool, float, bool, int]:
    found = match.found
    weight = found.weight + (0 if match.fit else 2 * votes.get(match.phrasing.typed, 0))
    return match.fit, bool(match.fit and match.is_sure), weight, match.is_sure, found.start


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

    def clause_of(self, found: Found) -> tuple[int, int]:
        first = max(at for at in self.breaks if at <= found.start)
        return first, min(at for at in self.breaks if at >= found.end)

    def is_cancelled(self, found: Found, command: Command) -> bool:
        """`don't start yet`, or `we'll pause when the pizza comes`."""
        first, last = self.clause_of(found)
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
