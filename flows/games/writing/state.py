"""What every game of written answers stores."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from pydantic import Field

from flows.games.game import State
from flows.games.writing.deck import PromptDeck


class Written(NamedTuple):
    """An answer, and the code of the language that its writer plays in."""

    text: str
    language: str


class WritingState(State):
    """A subclass that keeps answers after the reveal extends `keep_answers_of`."""

    rounds: int
    deck: PromptDeck = Field(default_factory=PromptDeck)
    round: int = 0
    # "write", "review" and "over" are the same in every game, which adds steps of its own.
    step: str = "write"
    # This round's answers by seat, until writing and any review are over.
    written: dict[int, Written] = Field(default_factory=dict)
    # Those that await approval, numbered from 1. One that is settled leaves an empty string.
    review: list[str] = Field(default_factory=list)
    # The seats whose latest answers the host has struck.
    struck: list[int] = Field(default_factory=list)
    points: dict[int, int] = Field(default_factory=dict)

    def cards_seen(self) -> list[int]:
        return self.deck.seen

    def erase(self, stand_ins: Mapping[str, str], guest_pack: str, others: Container[int]) -> None:
        self.deck.guest_pack = guest_pack
        self.keep_answers_of(others)

    def keep_answers_of(self, seats: Container[int]) -> None:
        """Drop every answer that none of these seats gave."""
        self.written = {seat: each for seat, each in self.written.items() if seat in seats}
        kept = {each.text for each in self.written.values()}
        self.review = [text if text in kept else "" for text in self.review]
