"""What everyone may see. Seats appear by name, cards by name, and positions count from 1."""

from collections.abc import Callable, Mapping
from typing import Literal, NotRequired, TypedDict

from flows.games.apres import reasons, tally
from flows.games.apres.recap import Recap, recap
from flows.games.apres.scoring import Mark, score
from flows.games.apres.state import ApresState, Day, Event, EventKind, Step
from partyline import Party, Phrase, Wording


class LegendEntry(TypedDict):
    number: int
    # For the art: green, blue, black, double_black, pow, yard_sale, season_pass, trail_map,
    # lift_beer, shotski, big_air, apres or off_piste; with dry names, lift_cocoa and high_five.
    kind: str
    name: Wording
    # Its name in the room's other languages; may be empty.
    also: Wording
    help: Wording


class Happening(TypedDict):
    """What a card did this turn. Those with the table's own `beat` have only just happened.

    - `steal`: `name` took `card` from `victim`; `positions` are the hole and where it went.
    - `reorder`: `positions` are the cards' old positions, in their new order.
    - `draw`: a Season Pass became `card`, at `positions[0]`.
    - `spill`: the streak at `positions` went to 0.
    - `reverse`: `card` turned the passing round.
    - `no_steal`, `no_draw`, `no_reorder`: `card` found nothing to do.
    """

    kind: EventKind
    beat: int
    name: str
    card: Wording
    victim: str | None
    positions: list[int]


class SkiDay(TypedDict):
    rows: dict[str, list[Wording]]
    scores: dict[str, int]
    # The items of each score that are not 0, under the keys of `tally_labels`.
    tally: dict[str, dict[str, int]]
    partners: list[list[str]]


class Tie(TypedDict):
    """A tie on totals: won on the best single day, or shared after a call for a ski race."""

    kind: Literal["best_day", "ski_race"]
    # The best day of each seat that tied.
    best_days: dict[str, int]


class ApresTable(TypedDict):
    step: Step
    # Rises with each step, so that the TV plays each show once.
    beat: int
    turn: int
    day_count: int
    # `rows` runs clockwise, and left is the next name.
    passing: Literal["left", "right"]
    dealer: str
    legend: list[LegendEntry]
    rows: dict[str, list[Wording]]
    # These three are parallel to `rows`, and `cards` are numbers in the legend. Big Air's points
    # belong to no one card, so are only in the tally.
    cards: dict[str, list[int]]
    points: dict[str, list[int]]
    marks: dict[str, list[Mark]]
    events: list[Happening]
    # The rows' own points while the day runs, and the full score once it is tallied.
    today: dict[str, int]
    # Après cards, with those in today's rows.
    kept: dict[str, int]
    # The host's corrections, where there are any.
    adjustments: dict[str, int]
    days: list[SkiDay]
    tally_labels: dict[str, Wording]
    # A few words on why, for the latest tally: by name, and then under the same keys.
    tally_reasons: dict[str, dict[str, Phrase]]
    # Once the game is over.
    apres_bonus: NotRequired[dict[str, int]]
    apres_reasons: NotRequired[dict[str, Phrase | None]]
    tie: NotRequired[Tie | None]
    recap: NotRequired[Recap]


def table(state: ApresState, party: Party) -> ApresTable:
    cards = state.cards
    names = {seat: party.name(seat) for seat in state.seats}
    marked = {name: _marked(state, seat) for seat, name in names.items()}
    public: ApresTable = {
        "step": state.step,
        "beat": state.beat,
        "turn": state.turn,
        "day_count": state.length,
        "passing": "left" if state.leftward else "right",
        "dealer": names[state.clockwise[0]],
        "legend": [
            {
                "number": kind,
                "kind": face.slug,
                "name": face.name,
                "also": party.other_names(face.name),
                "help": face.help,
            }
            for kind, face in cards.faces.items()
        ],
        "rows": {name: list(map(cards.name, state.rows[seat])) for seat, name in names.items()},
        "cards": {name: list(state.rows[seat]) for seat, name in names.items()},
        "points": {name: points for name, (points, _) in marked.items()},
        "marks": {name: marks for name, (_, marks) in marked.items()},
        "events": [_happening(event, names, cards.name) for event in state.events],
        "today": {name: tally.today(state, seat) for seat, name in names.items()},
        "kept": {name: tally.kept(state, seat) for seat, name in names.items()},
        "adjustments": {
            names[seat]: points for seat, points in state.adjustments.items() if points
        },
        "days": [_ski_day(day, names, cards.name) for day in state.days],
        "tally_labels": tally.labels(cards),
        "tally_reasons": {
            name: reasons.of_day(day, seat, party)
            for day in state.days[-1:]
            for seat, name in names.items()
        },
    }
    if state.step == "over":
        public["apres_bonus"] = {names[s]: bonus for s, bonus in tally.apres_bonus(state).items()}
        kept = {seat: tally.kept(state, seat) for seat in names}
        public["apres_reasons"] = {names[s]: reasons.most_or_fewest(kept, s) for s in names}
        public["tie"] = _tie(state, names)
        public["recap"] = recap(state, party)
    return public


def _marked(state: ApresState, seat: int) -> tuple[list[int], list[Mark]]:
    if state.tallied:
        return tally.finished_row(state.days[-1], seat, state.cards)
    own = score(state.rows[seat], state.cards)
    return list(own.points), list(own.marks)


def _happening(event: Event, names: Mapping[int, str], card: Callable[[int], Wording]) -> Happening:
    return {
        "kind": event.kind,
        "beat": event.beat,
        "name": names[event.seat],
        "card": card(event.card),
        "victim": None if event.victim is None else names[event.victim],
        "positions": list(event.positions),
    }


def _ski_day(day: Day, names: Mapping[int, str], card: Callable[[int], Wording]) -> SkiDay:
    return {
        "rows": {name: list(map(card, day.rows[seat])) for seat, name in names.items()},
        "scores": {name: sum(day.tallies[seat]) for seat, name in names.items()},
        "tally": {
            name: {item: points for item, points in day.tallies[seat]._asdict().items() if points}
            for seat, name in names.items()
        },
        "partners": [[names[one], names[other]] for one, other in day.pairs],
    }


def _tie(state: ApresState, names: Mapping[int, str]) -> Tie | None:
    tied = tally.leaders(state)
    if len(tied) == 1:
        return None
    return {
        "kind": "ski_race" if len(tally.winners(state)) > 1 else "best_day",
        "best_days": {names[seat]: tally.best_day(state, seat) for seat in tied},
    }
