"""The parts of a recap that the games of written answers share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from flows.games.party import SMALL_TABLE, Party

_LINES_AT_A_LARGE_TABLE = 10


def series(
    party: Party, gains: Sequence[Mapping[int, int]], points: Mapping[int, int]
) -> list[dict[str, Any]]:
    """Each player's score after each round, or the leaders' at a large table."""
    seats = [seat for seat in party.not_removed if seat in points and not party.players[seat].gone]
    if len(seats) > SMALL_TABLE:
        seats = sorted(seats, key=lambda seat: -points[seat])[:_LINES_AT_A_LARGE_TABLE]
    found = []
    for seat in seats:
        total = 0
        scores = [total := total + each.get(seat, 0) for each in gains]
        # The last holds any corrections too.
        found.append({"name": party.name(seat), "scores": scores and [*scores[:-1], points[seat]]})
    return found


def names(party: Party, seats: Iterable[int]) -> list[str]:
    """Less anyone whom the host has removed."""
    players = party.players
    return [players[seat].name for seat in seats if not players[seat].removed]
