"""The look back at a finished game: its best ski days, the scores day by day, and awards.

It leaves out any guest whom the host has removed.
"""

from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import TypedDict

from flows.games.apres import tally
from flows.games.apres.cards import BIG_AIR, LIFT_BEER
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState
from partyline import Message, Party, Phrase, Wording, msg, plural

_BEST_DAYS = 3
_AWARDS = 4


class BestDay(TypedDict):
    name: str
    day: int
    score: int
    # By name, and by number in the legend.
    row: list[Wording]
    cards: list[int]


class Award(TypedDict):
    title: Phrase
    name: str
    detail: Phrase


class Recap(TypedDict):
    best_days: list[BestDay]
    # Each seat's total after each day, before the Après bonus and the host's corrections.
    totals: dict[str, list[int]]
    awards: list[Award]


def recap(state: ApresState, party: Party) -> Recap:
    names = {seat: party.name(seat) for seat in state.seats if seat in party.not_removed}
    # A winner who is removed after the game stays on the podium, and the TV charts all who are.
    charted = [seat for seat in state.seats if seat in names or seat in tally.winners(state)]
    days: list[BestDay] = [
        {
            "name": name,
            "day": number,
            "score": sum(day.tallies[seat]),
            "row": list(map(state.cards.name, day.rows[seat])),
            "cards": list(day.rows[seat]),
        }
        for number, day in enumerate(state.days, 1)
        for seat, name in names.items()
    ]
    return {
        "best_days": sorted(days, key=lambda day: -day["score"])[:_BEST_DAYS],
        "totals": {
            party.name(seat): list(accumulate(sum(day.tallies[seat]) for day in state.days))
            for seat in charted
        },
        "awards": _awards(state, names),
    }


def _awards(state: ApresState, names: Mapping[int, str]) -> list[Award]:
    """Each goes to a sole leader in something, and to as many different people as can be."""
    cards, days, drink = state.cards, state.days, state.cards.name(LIFT_BEER)
    contests: list[tuple[Message, Message, Callable[[int], int]]] = [
        (
            msg("Butterfingers"),
            plural("{count} Lift Cocoa spilled", "{count} Lift Cocoas spilled")
            if state.dry
            else plural("{count} Lift Beer spilled", "{count} Lift Beers spilled"),
            lambda s: sum(score(day.rows[s], cards).marks.count("spilled") for day in days),
        ),
        (
            msg("Powder Hound"),
            plural("{count} extra point from Pow", "{count} extra points from Pow"),
            lambda s: sum(d.tallies[s].boost for d in days),
        ),
        (
            msg("Slope Bandit"),
            plural("{count} Run stolen", "{count} Runs stolen"),
            lambda s: state.steals.get(s, 0),
        ),
        (
            msg("Lift Regular"),
            plural("{count} point from {card}", "{count} points from {card}", card=drink),
            lambda s: sum(d.tallies[s].streaks for d in days),
        ),
        (
            msg("Frequent Flyer"),
            plural("{count} Big Air landed", "{count} Big Airs landed"),
            lambda s: sum(d.rows[s].count(BIG_AIR) for d in days),
        ),
        (
            msg("Lodge Legend"),
            plural("{count} Après card kept", "{count} Après cards kept"),
            lambda s: tally.kept(state, s),
        ),
        (
            msg("Trail Blazer"),
            plural("{count} point from Runs", "{count} points from Runs"),
            lambda s: sum(d.tallies[s].runs for d in days),
        ),
    ]
    firsts: list[Award] = []
    seconds: list[Award] = []
    for title, detail, measure in contests:
        top = max(map(measure, names), default=0)
        leaders = [name for seat, name in names.items() if measure(seat) == top]
        if top > 0 and len(leaders) == 1:
            has_one = any(award["name"] == leaders[0] for award in firsts)
            award = Award(title=title, name=leaders[0], detail=detail.given(count=top))
            (seconds if has_one else firsts).append(award)
    return (firsts + seconds)[:_AWARDS]
