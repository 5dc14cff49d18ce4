"""One game's state, rules and room together, and the questions that every part asks of them."""

from collections.abc import Mapping
from random import Random

from flows.games.apples.rules import FEWEST_PLAYERS, resolve
from flows.games.apples.state import ApplesState, Round
from partyline import Card, Colour, Pack, Party


class Match:
    def __init__(self, state: ApplesState, party: Party) -> None:
        self.state = state
        self.party = party
        self.rules = resolve(state.switches)
        self._pack: Pack | None = None

    @property
    def round(self) -> Round:
        return self.state.round

    def chance(self, purpose: str) -> Random:
        """Randomness that depends on nothing but the seed, the round and what it is for."""
        return Random(f"{self.state.seed}:{self.round.number}:{purpose}")

    @property
    def whole_pack(self) -> Pack:
        """Looked up only once, since a view needs it for every card."""
        if self._pack is None:
            self._pack = self.party.pack(self.state.pack)
        return self._pack

    def pack(self, colour: Colour) -> tuple[Card, ...]:
        return self.whole_pack.of(colour)

    def guest_pack(self, colour: Colour) -> tuple[Card, ...]:
        return self.party.pack(self.state.guest_pack).of(colour) if self.state.guest_pack else ()

    def card(self, colour: Colour, card: int) -> Card:
        return self.pack(colour)[card] if card >= 0 else self.guest_pack(colour)[~card]

    def hand_card(self, card: int) -> Card:
        colour = self.rules.hand_colour
        if self.is_written(card):
            return Card(self.state.written[card - len(self.pack(colour))])
        return self.card(colour, card)

    def hand_cards(self, cards: Mapping[int, int]) -> dict[int, Card]:
        """Like `hand_card`, for many cards by their numbers, and quicker for those in the pack."""
        pack = self.pack(self.rules.hand_colour)
        return {
            number: pack[card] if 0 <= card < len(pack) else self.hand_card(card)
            for number, card in cards.items()
        }

    def is_written(self, card: int) -> bool:
        """Whether a card of the hands' colour is a write-in, and so belongs to no deck."""
        return bool(self.state.written) and card >= len(self.pack(self.rules.hand_colour))

    def is_home_made(self, card: int) -> bool:
        return card < 0 or self.is_written(card)

    def prompt_card(self, card: int) -> Card:
        return self.card(self.rules.prompt_colour, card)

    def shown_prompts(self) -> list[Card]:
        """The only way to this round's prompts for anything that is said or shown."""
        return [self.prompt_card(card) for card in self.round.prompts if self.round.face_up]

    def present(self, seat: int | None) -> bool:
        return seat is not None and seat in self.party.players and self.party.players[seat].present

    @property
    def judge(self) -> int | None:
        """This round's judge, as guests are told it. One who has left the room is no one."""
        judge = self.round.judge
        return None if judge is None or self.party.players[judge].gone else judge

    @property
    def picker(self) -> int | None:
        """The judge, while they may pick: from the first card's turning over."""
        now = self.round
        is_open = now.step in ("reveal", "judge") and not now.held
        return now.judge if is_open and self.present(now.judge) else None

    def scores(self) -> dict[int, int]:
        seats = self.state.seats
        return {seat: seats[seat].score for seat in self.party.players if seat in seats}

    def is_bot(self, seat: int) -> bool:
        return self.party.players[seat].bot

    @property
    def short_handed(self) -> bool:
        # A game that is already won needs no one to reach its podium.
        decided = bool(self.state.winners) or self.round.step == "over"
        return not decided and len(self.party.present) < FEWEST_PLAYERS

    @property
    def in_play(self) -> bool:
        return self.round.step in ("dealing", "play", "last_call")

    @property
    def is_staged(self) -> bool:
        """Whether this round is a race that the TV starts."""
        return bool(self.round.race) and self.party.watched

    def yet_to_play(self) -> list[int]:
        played = {play.seat for play in self.round.plays}
        return [seat for seat in self.round.players if seat not in played and self.present(seat)]

    def votable(self, seat: int) -> list[int]:
        """The ballot numbers that a seat may vote for."""
        if seat not in self.round.players or not self.present(seat):
            return []
        return [number for number, entry in enumerate(self.round.ballot, 1) if entry.seat != seat]

    def has_a_vote(self, seat: int) -> bool:
        return len(self.votable(seat)) > 1

    def owing(self) -> list[int]:
        now = self.round
        if self.in_play:
            return self.yet_to_play()
        if (picker := self.picker) is not None:
            return [picker]
        if now.step == "vote":
            return [seat for seat in now.players if seat not in now.votes and self.votable(seat)]
        return []

    def best_loved(self) -> list[int]:
        """The numbers with most of the crowd's votes, once any have been counted."""
        cheers = self.round.cheers or []
        return [n for n, votes in enumerate(cheers, 1) if votes and votes == max(cheers)]
