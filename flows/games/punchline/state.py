"""What is stored of a game of Punchline."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from pydantic import BaseModel, Field

from partyline import Content, Prompt, WritingState

CONTENT = Content(__package__)
LONGEST_ANSWER = 60
# A `Line.source`, besides a built-in card's pile: the set-up's own list, or a stored deck.
LISTED, DECK = "listed", "deck"
_FEWEST_ON_A_BALLOT = 3


class Line(NamedTuple):
    """An answer's words."""

    text: str
    # Where a stock answer is from, which says how to translate it. Empty for a guest's.
    source: str = ""


class Joke(NamedTuple):
    """An answer on a ballot."""

    # From 1. Striking an answer renumbers none.
    number: int
    line: Line
    # Empty for a stock answer that fills the ballot.
    authors: tuple[int, ...] = ()
    # Once counted: all its votes, and how many of those are the crowd's.
    votes: int = 0
    cheers: int = 0


class Vote(NamedTuple):
    number: int
    # Of the ballot when it was cast.
    edition: int


class Heat(BaseModel):
    set_up: Prompt
    # Those that its seats are offered as they write, and then those that are left for its ballot.
    stock: list[Line]
    seats: list[int]
    ballot: list[Joke] = Field(default_factory=list)
    # It goes up when an answer is struck, so that the ballot is asked afresh.
    edition: int = 0
    # How many numbers the ballot has used.
    numbered: int = 0
    votes: dict[int, Vote] = Field(default_factory=dict)


class Finished(NamedTuple):
    """A heat whose authors have been revealed."""

    round: int
    set_up: Prompt
    # Best first.
    jokes: tuple[Joke, ...]
    # What each vote is worth.
    worth: int
    # The seats whose ballot it was.
    voters: tuple[int, ...] = ()

    @property
    def best(self) -> tuple[Joke, ...]:
        """The best answer that has an author, if any had a vote."""
        return tuple(joke for joke in self.jokes if joke.authors and joke.votes)[:1]


class PunchlineState(WritingState):
    heats: list[Heat] = Field(default_factory=list)
    # The places in `heats` of those that are being voted on, and of those still to come.
    open: list[int] = Field(default_factory=list)
    waiting: list[int] = Field(default_factory=list)
    # The heats of the last round to have had a result, oldest first.
    finished: list[Finished] = Field(default_factory=list)
    # The number that won the crowd's last poll, if one answer did.
    winner: int | None = None
    # Each earlier heat, with only its best answer; and each round's points by seat.
    best: list[Finished] = Field(default_factory=list)
    gains: list[dict[int, int]] = Field(default_factory=list)

    def award(self, heat: Finished, joke: Joke, sign: int = 1) -> None:
        gains = self.gains[heat.round - 1]
        for seat in joke.authors:
            self.points[seat] += sign * joke.votes * heat.worth
            gains[seat] = gains.get(seat, 0) + sign * joke.votes * heat.worth

    def keep_answers_of(self, seats: Container[int]) -> None:
        super().keep_answers_of(seats)

        def is_kept(joke: Joke) -> bool:
            return not joke.authors or any(seat in seats for seat in joke.authors)

        for heat in self.heats:
            for joke in [joke for joke in heat.ballot if not is_kept(joke)]:
                take_off(heat, joke.number)
        for heats in (self.finished, self.best):
            heats[:] = [each._replace(jokes=tuple(filter(is_kept, each.jokes))) for each in heats]

    def erase(self, stand_ins: Mapping[str, str], guest_pack: str, others: Container[int]) -> None:
        super().erase(stand_ins, guest_pack, others)
        for heat in self.heats:
            heat.set_up = heat.set_up.erased(stand_ins)
        for heats in (self.finished, self.best):
            heats[:] = [each._replace(set_up=each.set_up.erased(stand_ins)) for each in heats]


def fill(heat: Heat) -> None:
    """Add stock answers to a thin ballot, so that no vote is forced."""
    while len(heat.ballot) < _FEWEST_ON_A_BALLOT and heat.stock:
        heat.numbered += 1
        heat.ballot.append(Joke(heat.numbered, heat.stock.pop()))


def take_off(heat: Heat, number: int) -> None:
    """Remove an answer from a ballot. Its voters vote again."""
    heat.ballot = [joke for joke in heat.ballot if joke.number != number]
    heat.votes = {seat: vote for seat, vote in heat.votes.items() if vote.number != number}
    heat.edition += 1
    fill(heat)
