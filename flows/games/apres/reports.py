"""A seat's score for a day that has been tallied, item by item."""

from flows.games.apres import tally
from flows.games.apres.cards import SHOTSKI
from flows.games.apres.phrases import points
from flows.games.apres.view import ApresView
from partyline import Forms, Party, Phrase, Wording, all_of, msg, plural, sentences, series


def day_score(view: ApresView, party: Party) -> Phrase:
    totals = tally.totals(view)
    rival = max((other for other in view.seats if other != view.seat), key=totals.__getitem__)
    against = msg("Total {total}; top rival {name} {score}.", total=totals[view.seat])
    total = Forms(
        against.given(name=party.name(rival), score=totals[rival]),
        msg("Your total is {total}.", total=totals[view.seat]),
    )
    return sentences(itemised(view, party), total)


def itemised(view: ApresView, party: Party) -> Phrase:
    own, labels = view.days[-1].tallies[view.seat], tally.labels(view.cards)
    items = [{"item": labels[item], "points": n} for item, n in own._asdict().items() if n]
    written = msg("Day {day}: {points} pts.")
    spoken = msg("You scored {points} on day {day}.")
    if items:
        listed = series(msg("{item} {points}", **item) for item in items)
        written = msg("Day {day}: {points} pts ({items}).", items=listed)
        said = all_of(msg("{points} for {item}", **item) for item in items)
        spoken = msg("You scored {points} on day {day}: {items}.", items=said)
    scored = Forms(
        written.given(day=view.day, points=sum(own)),
        spoken.given(day=view.day, points=points(sum(own))),
    )
    return sentences(scored, _partners(view, party))


def _partners(view: ApresView, party: Party) -> Phrase | None:
    day, card = view.days[-1], view.cards.name(SHOTSKI)
    held = day.rows[view.seat].count(SHOTSKI)
    names: list[Wording] = [
        party.name(sum(pair) - view.seat) for pair in day.pairs if view.seat in pair
    ]
    if not names:
        return msg("No {card} partner.", card=card) if held else None
    names += [msg("no one")] * (held - len(names))
    paired = plural("{card} partner: {names}.", "{card} partners: {names}.", len(names))
    return paired.given(card=card, names=all_of(names))
