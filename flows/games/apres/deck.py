"""The deck, which is never stored: the seed gives each day's shuffle."""

from collections.abc import Iterable
from random import Random

from flows.games.apres.cards import APRES, ROW_LENGTH
from flows.games.apres.state import ApresState
from partyline import Refusal, msg

ONE_DECK_SEATS = 5
PASS_DRAW = 3


def check_size(state: ApresState) -> None:
    """Refuse a deck that might run short on the last day, once Après cards have been kept."""
    needed = ROW_LENGTH * len(state.seats)
    kept = min(state.counts[APRES - 1], needed * (state.length - 1))
    if (left := sum(state.counts) - kept) < needed:
        too_small = msg(
            "This server's deck is too small for {players} players: day {day} needs {needed} cards "
            "and may have only {left}. Its owner can raise the house counts."
        )
        players = len(state.seats)
        raise Refusal(too_small.given(players=players, day=state.length, needed=needed, left=left))


def remaining(state: ApresState) -> list[int]:
    """The cards yet to be drawn, top first."""
    counts = dict(enumerate(state.counts, 1))
    for day in state.days[: state.day - 1]:
        counts[APRES] -= sum(row.count(APRES) for row in day.rows.values())
    deck = (kind for kind, count in counts.items() for _ in range(count))
    return _shuffled(deck, f"{state.seed}:{state.day}")[state.position :] + state.remade


def deal_hands(state: ApresState) -> None:
    state.position, state.remade, state.rejected, state.spent_passes = 0, [], [], 0
    deck = remaining(state)
    state.hands = {
        seat: sorted(deck[ROW_LENGTH * place : ROW_LENGTH * (place + 1)])
        for place, seat in enumerate(state.seats)
    }
    state.position = ROW_LENGTH * len(state.seats)


def draw(state: ApresState) -> list[int]:
    """Three cards for a Season Pass, or as many as there are."""
    deck = remaining(state)
    if len(deck) < PASS_DRAW:
        rejects = _shuffled(state.rejected, f"{state.seed}:{state.day}:{state.beat}")
        state.remade, state.rejected, deck = state.remade + rejects, [], deck + rejects
    drawn = deck[:PASS_DRAW]
    from_shuffle = min(len(drawn), len(deck) - len(state.remade))
    state.position += from_shuffle
    del state.remade[: len(drawn) - from_shuffle]
    return sorted(drawn)


def _shuffled(kinds: Iterable[int], seed: str) -> list[int]:
    # Python promises that `random`, but not `shuffle`, is the same in every version.
    rng = Random(seed)
    return sorted(kinds, key=lambda _: rng.random())
