"""All that is stored of a game. Cards are numbers, as `piles` describes.

Those past the end of the pack are write-ins, in the order of `ApplesState.written`.
"""

from collections.abc import Container, Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from flows.games.apples.piles import Pile
from flows.games.apples.rules import Race
from partyline import Colour, State

# `dealing` is a watched race, before its start. `last_call` is Quick Pick for Four's 8 seconds.
# In `crowd` the winner waits for the crowd's votes.
Step = Literal[
    "dealing", "play", "last_call", "reveal", "judge", "vote", "crowd", "winner", "void", "over"
]
# How a round ended: a player's card won, the deck's card won, the vote tied, had no votes or left
# no one a choice, or too few cards were played.
Outcome = Literal["won", "deck", "tie", "no_votes", "two_cards", "too_few"]

# What stands for a card's number in a play of the blank card.
BLANK = 0


class Seat(BaseModel):
    # A card's number is its place here, from 1. None is a free number.
    hand: list[int | None] = Field(default_factory=list)
    won: list[int] = Field(default_factory=list)
    # Points with no card behind them: corrections, and won cards lent back to an empty deck.
    credit: int = 0
    # The round in which SWAP was used.
    swapped: int = 0
    # The words on the blank card while it is face down, and whether it has been on a ballot.
    writing: str = ""
    has_written: bool = False
    # The crowd's votes for its cards.
    cheers: int = 0

    @property
    def score(self) -> int:
        return len(self.won) + self.credit

    @property
    def held(self) -> dict[int, int]:
        """Cards by their number."""
        return {number: card for number, card in enumerate(self.hand, 1) if card is not None}


class Play(NamedTuple):
    """A face-down card. It stays in the hand until play closes, so taking it back moves nothing."""

    seat: int
    number: int


class Entry(NamedTuple):
    """A card on the ballot. One from the deck has no seat."""

    card: int
    seat: int | None


class Win(NamedTuple):
    """A round in which a card was picked."""

    round: int
    prompts: list[int]
    card: int
    seat: int | None
    judge: int | None
    points: int
    # The seats that lost a stake.
    losers: list[int]


class Correction(NamedTuple):
    round: int
    seat: int
    points: int


class Round(BaseModel):
    number: int = 0
    step: Step = "play"
    judge: int | None = None
    race: Race = ""
    # Those dealt in to play, so not the judge. Once play closes, those who may vote.
    players: list[int] = Field(default_factory=list)
    # Those who were dealt in, and had played nothing by the deadline.
    missed: list[int] = Field(default_factory=list)
    prompts: list[int] = Field(default_factory=list)
    face_up: bool = False
    plays: list[Play] = Field(default_factory=list)
    # A stake stays among its seat's winnings until the round is settled.
    bets: list[int] = Field(default_factory=list)
    ballot: list[Entry] = Field(default_factory=list)
    votes: dict[int, int] = Field(default_factory=dict)
    outcome: Outcome | None = None
    # The winning card's number on the ballot.
    pick: int | None = None
    # Secret: the same, while it waits for the reveal or the crowd, and the judge who chose it.
    held: tuple[int, int | None] | None = None
    # The crowd's votes for each card, once they are counted.
    cheers: list[int] | None = None

    def played(self, seat: int) -> list[int]:
        return [play.number for play in self.plays if play.seat == seat]


class ApplesState(State):
    switches: tuple[str, ...]
    target: int
    pack: str
    guest_pack: str
    piles: dict[Colour, Pile]
    seats: dict[int, Seat] = Field(default_factory=dict)
    round: Round = Field(default_factory=Round)
    # How the latest settled round ended. If a card was picked, it is the last of `wins`.
    outcome: Outcome | None = None
    wins: list[Win] = Field(default_factory=list)
    corrections: list[Correction] = Field(default_factory=list)
    written: list[str] = Field(default_factory=list)
    # What each judge's picks have given away, as `tastes` measures it.
    tastes: dict[int, float] = Field(default_factory=dict)
    # Set as soon as the game is decided, which is one break before it is over.
    winners: list[int] = Field(default_factory=list)

    def erase(self, stand_ins: Mapping[str, str], guest_pack: str, others: Container[int]) -> None:
        self.guest_pack = guest_pack
        self.written = [stand_ins.get(words, words) for words in self.written]
        for seat in self.seats.values():
            seat.writing = stand_ins.get(seat.writing, seat.writing)

    @property
    def last_win(self) -> Win | None:
        return self.wins[-1] if self.outcome in ("won", "deck") else None
