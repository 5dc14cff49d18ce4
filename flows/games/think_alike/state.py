"""What is stored of a game of Think Alike, and how a round is scored."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from pydantic import Field

from partyline import Content, Group, Prompt, WritingState

CONTENT = Content(__package__)
LONGEST_ANSWER = 40
_FOR_THE_LARGEST, _FOR_ANY_MATCH = 3, 1


class Result(NamedTuple):
    """The round that was last revealed."""

    round: int
    question: Prompt
    # Largest first.
    groups: tuple[Group, ...]
    # The numbers of the groups of one that the show has.
    oddities: tuple[int, ...]

    def group_of(self, seat: int | None) -> Group | None:
        return next((group for group in self.groups if seat in group.seats), None)


class Past(NamedTuple):
    """An earlier round, with only what the recap needs, since every answer loads it."""

    question: Prompt
    largest: Group | None
    # The seats of each group.
    groups: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, result: Result) -> "Past":
        largest = next((each for each in result.groups[:1] if len(each.seats) > 1), None)
        return cls(result.question, largest, tuple(each.seats for each in result.groups))


class ThinkAlikeState(WritingState):
    question: Prompt = Prompt("")
    # In a game for two, the two who are playing now. Otherwise it is empty.
    pair: list[int] = Field(default_factory=list)
    # The seats that questions have been about.
    subjects: list[int] = Field(default_factory=list)
    last: Result | None = None
    # The two groups of each merge that can still be undone, oldest first.
    merged: list[tuple[Group, Group]] = Field(default_factory=list)
    past: list[Past] = Field(default_factory=list)

    @property
    def revealed(self) -> list[Past]:
        return [*self.past, Past.of(self.last)] if self.last else self.past

    def gains(self, done: Past) -> dict[int, int]:
        return gains(done.groups, done.question.about, is_for_two=bool(self.pair))

    def regroup(self, groups: Sequence[Group]) -> None:
        """Replace the last round's groups. The points follow."""
        assert self.last is not None
        ordered = sorted(groups, key=lambda group: (-len(group.seats), group.number))
        before = self.gains(Past.of(self.last))
        self.last = self.last._replace(groups=tuple(ordered))
        after = self.gains(Past.of(self.last))
        for seat in before.keys() | after.keys():
            self.points[seat] += after.get(seat, 0) - before.get(seat, 0)

    def keep_answers_of(self, seats: Container[int]) -> None:
        super().keep_answers_of(seats)

        def is_kept(group: Group) -> bool:
            return any(seat in seats for seat in group.seats)

        if self.last:
            self.regroup([group for group in self.last.groups if is_kept(group)])
        self.merged = [both for both in self.merged if all(map(is_kept, both))]
        self.past = [
            each if each.largest and is_kept(each.largest) else each._replace(largest=None)
            for each in self.past
        ]

    def erase(self, stand_ins: Mapping[str, str], guest_pack: str, others: Container[int]) -> None:
        super().erase(stand_ins, guest_pack, others)
        self.question = self.question.erased(stand_ins)
        if self.last:
            self.last = self.last._replace(question=self.last.question.erased(stand_ins))
        self.past = [each._replace(question=each.question.erased(stand_ins)) for each in self.past]


def gains(
    groups: Sequence[Sequence[int]], about: int | None, *, is_for_two: bool
) -> dict[int, int]:
    """The points of a round, by seat. One about a player who gave no answer is scored as usual."""
    matched = [seats for seats in groups if len(seats) > 1]
    if is_for_two:
        return {seat: _FOR_ANY_MATCH for seats in matched for seat in seats}
    if about is not None and (theirs := next((each for each in groups if about in each), None)):
        own = min(len(theirs) - 1, _FOR_THE_LARGEST)
        return dict.fromkeys(theirs, _FOR_THE_LARGEST) | {about: own}
    most = max(map(len, matched), default=0)
    return {
        seat: _FOR_THE_LARGEST if len(seats) == most else _FOR_ANY_MATCH
        for seats in matched
        for seat in seats
    }
