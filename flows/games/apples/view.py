"""What one seat may see of a game of Apples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from flows.games.apples import play, tastes
from flows.games.apples.appraisal import Appraiser
from flows.games.apples.match import Match
from flows.games.apples.rules import Race, Rules
from flows.games.apples.state import BLANK, Outcome, Seat, Step
from partyline import Card, Fits, Pack, View

_NOT_DEALT_IN = Seat()


class LastWin(NamedTuple):
    """The latest settled round's `Win`, with its cards face up."""

    prompts: Sequence[Card]
    card: Card
    is_home_made: bool
    seat: int | None
    judge: int | None
    points: int
    losers: Sequence[int]
    # How many winners that judge has picked in this game.
    judges_picks: int


@dataclass(slots=True)
class ApplesView(View):
    # What everyone sees of the game. The pack is in its printed order, not the shuffled one.
    rules: Rules
    target: int
    pack: Pack = field(repr=False)
    fits: Sequence[Fits]
    scores: Mapping[int, int]
    winners: Sequence[int]
    last_outcome: Outcome | None
    last_win: LastWin | None

    # What everyone sees of this round. Most are as `Round` and `Match` describe them.
    round: int
    step: Step
    playing: bool
    race: Race
    is_staged: bool
    judge: int | None
    # As far as the judge's picks have shown it.
    judges_taste: float
    players: Sequence[int]
    owing: Sequence[int]
    # The players who have a card to stake, and those who have staked one.
    may_bet: Sequence[int]
    bets: Sequence[int]
    # Empty while they are face down.
    prompts: Sequence[Card]
    # By number. Nothing says whose a card is.
    ballot: Mapping[int, Card]
    # Whether the players would vote if the judge picked nothing, and whether any has voted.
    vote_would_follow: bool
    has_votes: bool
    # Whether the winner is chosen, but not yet shown.
    is_picked: bool
    is_settled: bool
    pick: int | None
    # The numbers with most of the crowd's votes. None until those are counted.
    best_loved: Sequence[int] | None

    # What only this seat sees. Cards are by their numbers in its hand or on the ballot.
    is_judge: bool
    temperament: tastes.Temperament
    hand: Mapping[int, Card]
    # The cards that it may choose from now, and those of them that a guest wrote.
    choices: Sequence[int]
    home_made: Sequence[int]
    # Its face-down cards, and the words on its blank one.
    played: Sequence[int]
    writing: str
    # Its cards on the ballot, and the card that it voted for.
    own: Sequence[int]
    vote: int | None
    can_swap: bool
    has_just_swapped: bool
    can_write: bool

    @property
    def appraiser(self) -> Appraiser:
        return Appraiser.of(self.fits, self.pack, self.rules, self.prompts)

    @property
    def own_cards(self) -> list[Card]:
        """Those that this seat has played this round, face down or on the ballot."""
        down = [Card(self.writing) if n == BLANK else self.hand[n] for n in self.played]
        return down + [self.ballot[number] for number in self.own]

    @property
    def favourites(self) -> list[int]:
        """The crowd's best loved, once the round is settled. The winner comes first."""
        loved = self.best_loved if self.best_loved and self.is_settled else ()
        return sorted(loved, key=lambda number: number != self.pick)

    @property
    def favourite(self) -> int | None:
        return next(iter(self.favourites), None)


def view(match: Match, seat: int) -> ApplesView:
    state, now, rules, party = match.state, match.round, match.rules, match.party
    holder = state.seats.get(seat, _NOT_DEALT_IN)
    held, choices = holder.held, _choices(match, seat)
    ballot = {number: entry.card for number, entry in enumerate(now.ballot, 1)}
    may_play = match.in_play and bool(choices)
    return ApplesView(
        seat=seat,
        rules=rules,
        target=state.target,
        pack=match.whole_pack,
        fits=party.fits,
        scores=match.scores(),
        winners=tuple(state.winners),
        last_outcome=state.outcome,
        last_win=_last_win(match),
        round=now.number,
        step=now.step,
        playing=match.in_play,
        race=now.race,
        is_staged=match.is_staged,
        judge=match.judge,
        judges_taste=0 if now.judge is None else state.tastes.get(now.judge, 0),
        players=tuple(now.players),
        owing=match.owing(),
        may_bet=[each for each in now.players if play.can_bet(match, each)] if rules.bets else (),
        bets=tuple(now.bets),
        prompts=match.shown_prompts(),
        ballot=match.hand_cards(ballot),
        vote_would_follow=now.step == "judge" and any(map(match.has_a_vote, now.players)),
        has_votes=bool(now.votes),
        is_picked=now.held is not None,
        is_settled=now.outcome is not None,
        pick=now.pick,
        best_loved=None if now.cheers is None else match.best_loved(),
        is_judge=seat == now.judge,
        temperament=tastes.temperament(party, seat),
        hand=match.hand_cards(held),
        choices=list(choices),
        home_made=[number for number, card in choices.items() if match.is_home_made(card)],
        played=now.played(seat),
        writing=holder.writing,
        own=[number for number, entry in enumerate(now.ballot, 1) if entry.seat == seat],
        vote=now.votes.get(seat),
        can_swap=may_play and play.can_swap(match, seat),
        has_just_swapped=holder.swapped == now.number,
        can_write=may_play and play.can_write(match, seat),
    )


def _choices(match: Match, seat: int) -> dict[int, int]:
    now = match.round
    if now.step == "vote":
        return {number: now.ballot[number - 1].card for number in match.votable(seat)}
    if seat == match.picker:
        return {number: entry.card for number, entry in enumerate(now.ballot, 1)}
    return play.playable(match, seat)


def _last_win(match: Match) -> LastWin | None:
    win = match.state.last_win
    if win is None:
        return None
    return LastWin(
        prompts=[match.prompt_card(card) for card in win.prompts],
        card=match.hand_card(win.card),
        is_home_made=match.is_home_made(win.card),
        seat=win.seat,
        judge=win.judge,
        points=win.points,
        losers=tuple(win.losers),
        judges_picks=[each.judge for each in match.state.wins].count(win.judge),
    )
