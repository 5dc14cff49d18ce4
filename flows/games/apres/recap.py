"""The look back at a finished game: its best ski days, the scores day by day, and awards."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import TypedDict

from flows.games.apres import tally
from flows.games.apres.cards import BIG_AIR, LIFT_BEER
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState
from flows.games.ask import counted

_BEST_DAYS = 3
_AWARDS = 4


class BestDay(TypedDict):
    name: str
    day: int
    score: int
    row: list[str]


class Award(TypedDict):
    title: str
    name: str
    detail: str


class Recap(TypedDict):
    best_days: list[BestDay]
    # Each seat's total after each day, before the Après bonus and the host's corrections.
    totals: dict[str, list[int]]
    awards: list[Award]


def recap(state: ApresState, names: Mapping[int, str]) -> Recap:
    days: list[BestDay] = [
        {
            "name": name,
            "day": number,
            "score": sum(day.tallies[seat]),
            "row": list(map(state.cards.name, day.rows[seat])),
        }
        for number, day in enumerate(state.days, 1)
        for seat, name in names.items()
    ]
    return {
        "best_days": sorted(days, key=lambda day: -day["score"])[:_BEST_DAYS],
        "totals": {
            name: list(accumulate(sum(day.tallies[seat]) for day in state.days))
            for seat, name in names.items()
        },
        "awards": _awards(state, names),
    }


def _awards(state: ApresState, names: Mapping[int, str]) -> list[Award]:
    """Each goes to a sole leader in something, and to as many different people as can be."""
    cards, days, drink = state.cards, state.days, state.cards.name(LIFT_BEER)
    contests: list[tuple[str, str, str, Callable[[int], int]]] = [
        (
            "Butterfingers",
            drink,
            "spilled",
            lambda s: sum(score(day.rows[s], cards).marks.count("spilled") for day in days),
        ),
        (
            "Powder Hound",
            "extra point",
            "from Pow",
            lambda s: sum(d.tallies[s].boost for d in days),
        ),
        ("Slope Bandit", "Run", "stolen", lambda s: state.steals.get(s, 0)),
        (
            "Lift Regular",
            "point",
            f"from {drink}",
            lambda s: sum(d.tallies[s].streaks for d in days),
        ),
        (
            "Frequent Flyer",
            "Big Air",
            "landed",
            lambda s: sum(d.rows[s].count(BIG_AIR) for d in days),
        ),
        ("Lodge Legend", "Après card", "kept", lambda s: tally.kept(state, s)),
        ("Trail Blazer", "point", "from Runs", lambda s: sum(d.tallies[s].runs for d in days)),
    ]
    firsts: list[Award] = []
    seconds: list[Award] = []
    for title, noun, how, measure in contests:
        (top, seat), (runner_up, _), *_ = sorted(((measure(s), s) for s in names), reverse=True)
        if top > max(runner_up, 0):
            decorated = any(award["name"] == names[seat] for award in firsts)
            award: Award = {
                "title": title,
                "name": names[seat],
                "detail": f"{counted(top, noun)} {how}",
            }
            (seconds if decorated else firsts).append(award)
    return (firsts + seconds)[:_AWARDS]
