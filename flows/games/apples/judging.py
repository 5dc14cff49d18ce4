"""A round from its ballot to its score, and the end of the game."""

from collections import Counter
from collections.abc import Mapping

from flows.games.apples import tastes
from flows.games.apples.appraisal import Appraiser
from flows.games.apples.match import Match
from flows.games.apples.state import Outcome, Win


def open_ballot(match: Match) -> None:
    if match.round.held:
        decide(match, *match.round.held)
    elif match.present(match.round.judge):
        match.round.step = "judge"
    elif match.rules.crowd_judges and match.party.has_crowd:
        match.round.step = "crowd"
    else:
        call_vote(match)


def call_vote(match: Match) -> None:
    now = match.round
    if len(now.ballot) == 2 and not any(map(match.has_a_vote, now.players)):
        void(match, "two_cards")
        return
    now.step = "vote"
    for seat in now.players:
        # With one card to vote for, there is nothing to ask.
        if len(numbers := match.votable(seat)) == 1:
            now.votes[seat] = numbers[0]


def count_votes(match: Match) -> None:
    ranked = Counter(match.round.votes.values()).most_common(2)
    if not ranked:
        void(match, "no_votes")
    elif len(ranked) == 2 and ranked[0][1] == ranked[1][1]:
        void(match, "tie")
    else:
        decide(match, ranked[0][0], judge=None)


def decide(match: Match, pick: int, judge: int | None) -> None:
    """The table has chosen. Any crowd has its say before that is shown."""
    now = match.round
    if match.party.has_crowd and now.cheers is None:
        now.held, now.step = (pick, judge), "crowd"
    else:
        settle(match, pick, judge)


def hear_the_crowd(match: Match, tally: Mapping[int, int]) -> None:
    """A crowd that was to judge, and is silent or split, leaves it to the players."""
    now = match.round
    now.cheers = [tally.get(number, 0) for number in range(1, len(now.ballot) + 1)]
    for entry, votes in zip(now.ballot, now.cheers, strict=True):
        if entry.seat is not None:
            match.state.seats[entry.seat].cheers += votes
    if now.held:
        settle(match, *now.held)
    elif len(loved := match.best_loved()) == 1:
        settle(match, loved[0], judge=None)
    else:
        call_vote(match)


def settle(match: Match, pick: int, judge: int | None) -> None:
    """Give the prompts to the picked card's player, and settle the stakes."""
    state, now = match.state, match.round
    card, winner = now.ballot[pick - 1]
    bettors = [seat for seat in now.bets if state.seats[seat].won]
    losers = [seat for seat in bettors if seat != winner] if len(bettors) > 1 else []
    stakes = [state.seats[seat].won.pop() for seat in losers]
    prize = [] if winner is None else list(now.prompts)
    if winner in bettors:
        prize += stakes
    else:
        state.piles[match.rules.prompt_colour].bottom += stakes
    if winner is not None:
        state.seats[winner].won += prize
    state.wins.append(Win(now.number, list(now.prompts), card, winner, judge, len(prize), losers))
    if judge is not None and any(player.bot for player in match.party.players.values()):
        _note_taste(match, judge, pick)
    now.pick, now.held, now.step = pick, None, "winner"
    _end_round(match, "deck" if winner is None else "won")


def void(match: Match, outcome: Outcome) -> None:
    match.round.step = "void"
    _end_round(match, outcome)


def leaders(match: Match) -> list[int]:
    """The highest scorers. Someone who has left keeps their points but cannot take the game."""
    seats, players = match.state.seats, match.party.players
    dealt = [seat for seat in players if seat in seats]
    running = [seat for seat in dealt if not players[seat].gone or seat in match.state.winners]
    best = max(seats[seat].score for seat in running or dealt)
    return [seat for seat in running or dealt if seats[seat].score == best]


def check_target(match: Match) -> None:
    state, ahead = match.state, leaders(match)
    state.winners = ahead if state.seats[ahead[0]].score >= state.target else []


def _note_taste(match: Match, judge: int, pick: int) -> None:
    """From what everyone saw: the prompts, the faces on the ballot, and which was picked."""
    known, pack = match.state.tastes, match.whole_pack
    appraiser = Appraiser.of(match.party.fits, pack, match.rules, match.shown_prompts())
    ballot = [appraiser.worth(match.hand_card(entry.card)) for entry in match.round.ballot]
    known[judge] = tastes.learned(known.get(judge, 0), ballot, pick - 1)


def _end_round(match: Match, outcome: Outcome) -> None:
    match.round.outcome = match.state.outcome = outcome
    check_target(match)
