"""What the TV may show of Think Alike. Nothing here reads an answer that is not yet revealed."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any

from flows.games.think_alike import show
from flows.games.think_alike.state import CONTENT, Past, Result, ThinkAlikeState
from flows.games.think_alike.words import ThinkAlikeWords
from partyline import SMALL_TABLE, Phrase, WritingGame, msg, plural

_Game = WritingGame[ThinkAlikeState, Any, Any]
# The seats of each group of each round.
_Rounds = tuple[tuple[tuple[int, ...], ...], ...]


def table(game: _Game, public: ThinkAlikeWords) -> dict[str, Any]:
    """`public` is the spectator's words."""
    state = game.state
    party, last, about = public.party, state.last, state.question.about
    written = state.written if state.step == "write" else {}
    shown: dict[str, Any] = {
        "step": state.step,
        "rounds": state.rounds,
        "prompt": public.question,
        "prompt_also": party.other_names(public.question),
        "about": None if about is None else party.name(about),
        "answered": len(written),
        # Who they are, where there are few enough to show.
        "written": party.names(sorted(written)) if len(written) <= SMALL_TABLE else [],
        "groups": [
            {"answer": public.label(group), "names": party.names(group.seats)}
            for group in (last.groups if last else ())
        ],
        "reveal": last and _reveal(last, public),
        # In a game for two: who they are, how often they have matched, and in which rounds.
        "pair": party.names(state.pair),
        "matches": public.view.matches,
        "matched": [each.largest is not None for each in state.revealed] if state.pair else [],
    }
    if state.step == "over":
        shown["recap"] = _recap(game, public)
    return shown


def _reveal(last: Result, public: ThinkAlikeWords) -> dict[str, Any]:
    """The rest of the round that `groups` is from. Its lists are in the order of `groups`."""
    party, about, gains = public.party, last.question.about, public.gains
    return {
        "round": last.round,
        "prompt": CONTENT.words(last.question, party),
        "about": None if about is None else party.name(about),
        "numbers": [group.number for group in last.groups],
        # What each of a group gets, but for the player whom the question is about.
        "points": [max(gains.get(seat, 0) for seat in group.seats) for group in last.groups],
        "own_points": 0 if about is None else gains.get(about, 0),
        # Places in `groups`.
        "show": [last.groups.index(group) for group in show.in_order(last)],
    }


def _recap(game: _Game, public: ThinkAlikeWords) -> dict[str, Any]:
    state, party, rounds = game.state, game.party, game.state.revealed
    awards = () if state.pair else _awards(rounds, public)
    return {
        "verdict": public.verdict(),
        "rounds": [
            {
                "prompt": CONTENT.words(each.question, party),
                "answer": each.largest and public.label(each.largest, each.question),
                "count": len(each.largest.seats) if each.largest else 0,
                "names": party.names(each.largest.seats) if each.largest else [],
            }
            for each in rounds
            if each.question.about is None or not party.players[each.question.about].removed
        ],
        "scores": [] if state.pair else game.score_lines([*map(state.gains, rounds)]),
        "awards": [{"title": title, "name": name, "detail": why} for title, name, why in awards],
    }


def _awards(rounds: list[Past], public: ThinkAlikeWords) -> Iterator[tuple[Phrase, str, Phrase]]:
    party = public.party
    groups = tuple(each.groups for each in rounds)
    closest, loner = _closest_and_furthest(groups, frozenset(party.not_removed))
    if closest:
        (one, other), count = closest
        matched = plural("Matched {name} once", "Matched {name} {count} times", count)
        yield msg("One mind"), party.name(one), matched.given(name=party.name(other))
        yield msg("One mind"), party.name(other), matched.given(name=party.name(one))
    if loner:
        seat, count = loner
        alone = plural("Stood alone once", "Stood alone {count} times", count)
        yield msg("Free spirit"), party.name(seat), alone


@lru_cache(maxsize=16)
def _closest_and_furthest(
    rounds: _Rounds, seats: frozenset[int]
) -> tuple[tuple[tuple[int, int], int] | None, tuple[int, int] | None]:
    """The two who matched most often, and whoever most often matched no one; each with a count.

    Every phone's view of the ending asks for this, and a large table has thousands of pairs.
    """
    pairs, alone = Counter[tuple[int, int]](), Counter[int]()
    for group in (group for groups in rounds for group in groups):
        kept = [seat for seat in group if seat in seats]
        pairs.update(combinations(kept, 2))
        alone.update(kept if len(group) == 1 else ())
    return next(iter(pairs.most_common(1)), None), next(iter(alone.most_common(1)), None)
