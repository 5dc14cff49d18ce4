"""A seat's score for a day that has been tallied, item by item."""

from typing import Any, NamedTuple

from flows.games.apres import reasons, tally
from flows.games.apres.phrases import points, written_row
from flows.games.apres.view import ApresView
from partyline import (
    NOTHING,
    Forms,
    Message,
    Party,
    Phrase,
    Wording,
    all_of,
    msg,
    sentences,
    series,
)


class _Item(NamedTuple):
    item: str
    label: Wording
    points: int
    reason: Phrase | None


def day_score(view: ApresView, party: Party) -> Phrase:
    totals = tally.totals(view)
    rival = max((other for other in view.seats if other != view.seat), key=totals.__getitem__)
    against = msg("Total {total}; top rival {name} {score}.", total=totals[view.seat])
    total = Forms(
        against.given(name=party.name(rival), score=totals[rival]),
        msg("Your total is {total}.", total=totals[view.seat]),
    )
    return sentences(itemised(view, party), total)


def finished_row(view: ApresView) -> Phrase:
    """A caller has heard it grow, card by card."""
    row = written_row(view.days[-1].rows[view.seat], view.cards)
    return Forms(msg("Your row: {row}.", row=row), spoken=NOTHING)


def itemised(view: ApresView, party: Party) -> Phrase:
    total, items = sum(view.days[-1].tallies[view.seat]), _items(view, party)
    written = msg("Day {day}: {points} pts.")
    spoken = msg("You scored {points} on day {day}.")
    if items:
        listed = series(_explained(msg("{item} {points}"), each) for each in items)
        written = msg("Day {day}: {points} pts: {items}.", items=listed)
        said = all_of(_explained(msg("{points} for {item}"), each) for each in items)
        spoken = msg("You scored {points} on day {day}: {items}.", items=said)
    return Forms(
        written.given(day=view.day, points=total), spoken.given(day=view.day, points=points(total))
    )


def last_day(view: ApresView, party: Party) -> dict[str, Any] | None:
    """For a phone: this seat's latest finished row, and its tally with the reasons."""
    if not (view.days and view.seat in view.rows):
        return None
    day = view.days[-1]
    each, marks = tally.finished_row(day, view.seat, view.cards)
    return {
        "day": len(view.days),
        "cards": list(day.rows[view.seat]),
        "points": each,
        "marks": marks,
        "items": [item._asdict() for item in _items(view, party)],
    }


def _items(view: ApresView, party: Party) -> list[_Item]:
    day, labels = view.days[-1], tally.labels(view.cards)
    why = reasons.of_day(day, view.seat, party)
    return [
        _Item(item, labels[item], scored, why.get(item))
        for item, scored in day.tallies[view.seat]._asdict().items()
        if scored or item in why
    ]


def _explained(form: Message, item: _Item) -> Phrase:
    scored = form.given(item=item.label, points=item.points)
    return msg("{scored} ({reason})", scored=scored, reason=item.reason) if item.reason else scored
