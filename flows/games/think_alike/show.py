"""Which groups the show of a round has, and in what order. `static/timing.js` plays it."""

from collections.abc import Sequence
from random import Random

from flows.games.think_alike.state import Result
from partyline import Group

_ODDITIES, _LARGEST = 2, 5
# Seconds before the first group, for each group, and after the last. Seven groups take 20.
_LEAD, _EACH, _TAIL = 1, 2, 5


def pick_oddities(groups: Sequence[Group], about: int | None, chance: Random) -> tuple[int, ...]:
    """The answers that no one else gave and that no one would expect."""
    alone = [group for group in groups if len(group.seats) == 1 and about not in group.seats]
    chance.shuffle(alone)
    alone.sort(key=lambda group: group.is_listed)
    return tuple(group.number for group in alone[:_ODDITIES])


def in_order(result: Result) -> list[Group]:
    """It ends on the largest group; or in a round about a player, on theirs."""
    theirs = result.group_of(result.question.about)
    others = [group for group in result.groups if group is not theirs]
    odd = [each for each in others if each.number in result.oddities and len(each.seats) == 1]
    largest = [each for each in (theirs, *(g for g in others if len(g.seats) > 1)) if each]
    return [*odd, *reversed(largest[:_LARGEST])]


def seconds(result: Result) -> float:
    return _LEAD + _EACH * len(in_order(result)) + _TAIL
