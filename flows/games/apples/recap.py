"""The story of a finished game: its winning pairs, its scores and a few awards.

It leaves out any guest whom the host has removed.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import TypedDict

from flows.games.apples.match import Match
from partyline import Phrase, Wording, msg, plural

_MOST_AWARDS = 4


class Pair(TypedDict):
    round: int
    prompt: list[Wording]
    card: Wording
    # None if the card came from the deck.
    winner: str | None
    # None if the round went to a vote, or its judge has been removed.
    judge: str | None


class Series(TypedDict):
    name: str
    # After each round, from the first.
    scores: list[int]


class Award(TypedDict):
    title: Phrase
    name: str
    detail: Phrase


class Recap(TypedDict):
    pairs: list[Pair]
    scores: list[Series]
    awards: list[Award]


def recap(match: Match) -> Recap:
    name, history, kept = match.party.name, _history(match), match.party.not_removed
    awards = (
        Award(title=title, name=name(seat), detail=detail)
        for title, seat, detail in _awards(match, history)
    )
    return Recap(
        pairs=[
            Pair(
                round=win.round,
                prompt=[match.prompt_card(card).shown for card in win.prompts],
                card=match.hand_card(win.card).shown,
                winner=None if win.seat is None else name(win.seat),
                judge=name(win.judge) if win.judge in kept else None,
            )
            for win in match.state.wins
            if win.seat is None or win.seat in kept
        ],
        scores=[Series(name=name(seat), scores=scores) for seat, scores in history.items()],
        awards=[*_of_the_crowd(match, history), *awards][:_MOST_AWARDS],
    )


def _of_the_crowd(match: Match, history: dict[int, list[int]]) -> Iterator[Award]:
    seats = match.state.seats
    loved = max(history, key=lambda seat: seats[seat].cheers, default=None)
    if loved is not None and (votes := seats[loved].cheers):
        got = plural("{count} vote from the crowd", "{count} votes from the crowd", votes)
        yield Award(title=msg("Crowd pleaser"), name=match.party.name(loved), detail=got)
    if match.party.best_guesser:
        name, points = match.party.best_guesser
        got = plural("Called {count} winner", "Called {count} winners", points)
        yield Award(title=msg("Best guesser"), name=name, detail=got)


def _history(match: Match) -> dict[int, list[int]]:
    """The score after each round, for each seat that may win an award."""
    state = match.state
    changes = {seat: [0] * state.round.number for seat in state.seats}
    for win in state.wins:
        if win.seat is not None:
            changes[win.seat][win.round - 1] += win.points
        for seat in win.losers:
            changes[seat][win.round - 1] -= 1
    for number, seat, points in state.corrections:
        changes[seat][number - 1] += points
    players = match.party.players
    return {
        seat: list(accumulate(changes[seat]))
        for seat in match.party.not_removed
        if seat in changes and (not players[seat].gone or seat in state.winners)
    }


def _awards(match: Match, history: dict[int, list[int]]) -> Iterator[tuple[Phrase, int, Phrase]]:
    """Those that were earned, the rarest first."""
    scored = [(win.seat, win) for win in match.state.wins if win.seat in history]
    if not scored:
        return
    front = [max(scores) for scores in zip(*history.values(), strict=True)]
    for seat in [seat for seat in match.state.winners if seat in history][:1]:
        behind = max(best - own for best, own in zip(front, history[seat], strict=True))
        if behind > match.rules.prompts:
            yield msg("The comeback"), seat, msg("Won from {points} behind", points=behind)
    seat, haul = max(scored, key=lambda pair: pair[1].points)
    if haul.points > match.rules.prompts:
        took = plural("Took {count} card in one round", "Took {count} cards in one round")
        yield msg("High roller"), seat, took.given(count=haul.points)
    # In an unbroken run, a win's round and its place in the list rise together.
    runs = groupby((seat, win.round - place) for place, (seat, win) in enumerate(scored))
    streak, seat = max((len(list(run)), seat) for (seat, _), run in runs)
    if streak > 1:
        won = plural("Won {count} round running", "Won {count} rounds running", streak)
        yield msg("On a roll"), seat, won
    judges = match.party.not_removed
    picks = Counter((seat, win.judge) for seat, win in scored if win.judge in judges)
    for (seat, judge), count in picks.most_common(1):
        if count > 1:
            picked = plural("Picked once by {judge}", "Picked {count} times by {judge}", count)
            yield msg("Mind reader"), seat, picked.given(judge=match.party.name(judge))
    for seat, win in [pair for pair in scored if match.is_home_made(pair[1].card)][:1]:
        yield msg("Home-made"), seat, msg("Won with {card}", card=match.hand_card(win.card).shown)
    seat, first = scored[0]
    card = match.hand_card(first.card).shown
    yield msg("First bite"), seat, msg("Scored first, with {card}", card=card)
