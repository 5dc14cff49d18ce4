"""What one seat is told outside its menus: the standings, its row and its day's score."""

from flows.games.apres import news, tally
from flows.games.apres.cards import SHOTSKI
from flows.games.apres.phrases import points, said_row, written_row
from flows.games.apres.state import ApresState
from flows.games.party import Party
from flows.wording.message import (
    Forms,
    Phrase,
    Wording,
    all_of,
    msg,
    plural,
    sentences,
    series,
    stacked,
)

# For the seat itself, and for the others.
_BONUSES = {
    True: (
        msg("You gained {points} for the most Après cards."),
        msg("{name} gained {points} for the most Après cards."),
    ),
    False: (
        msg("You lost {points} for the fewest Après cards."),
        msg("{name} lost {points} for the fewest Après cards."),
    ),
}


def standings(state: ApresState, party: Party, seat: int) -> Phrase:
    """Every total and row, this seat's first."""
    cards, totals = state.cards, tally.totals(state)
    title = msg("Day {day} of {days}", day=state.day, days=state.length)
    if state.step == "over":
        title = msg("Final scores")
    written, spoken = [msg("{heading}:", heading=title)], [msg("{title}.", title=title)]
    for other in sorted(state.seats, key=lambda other: (other != seat, -totals[other])):
        row, kept = state.rows[other], tally.kept(state, other)
        entry = msg("{name} {score}", name=party.name(other), score=totals[other])
        has = msg("{name} has {points}", name=party.name(other), points=points(totals[other]))
        if other == seat:
            entry = msg("You {score}", score=totals[other])
            has = msg("You have {points}", points=points(totals[other]))
        if kept:
            entry = msg("{standing} ({kept} Après)", standing=entry, kept=kept)
        if row and state.step != "over":
            written.append(msg("- {standing}: {row}", standing=entry, row=written_row(row, cards)))
            spoken.append(msg("{standing}, with {row}.", standing=has, row=said_row(row, cards)))
        else:
            written.append(msg("- {standing}", standing=entry))
            spoken.append(msg("{standing}.", standing=has))
    return Forms(stacked(*written), sentences(*spoken))


def situation(state: ApresState, party: Party, seat: int) -> Phrase:
    if state.step == "over":
        return standings(state, party, seat)
    if seat not in state.rows:
        late = msg("Après is on day {day} of {days}. You're in the next game.")
        return late.given(day=state.day, days=state.length)
    if state.step == "tally":
        return day_score(state, party, seat)
    return sentences(not state.owing and msg("The cards are being shown."), _own_row(state, seat))


def rows(state: ApresState, party: Party, seat: int) -> Phrase:
    """The rivals' rows; and this seat's own, where an Ask stands in place of its `situation`."""
    entry = msg("{name} ({points}): {row}")
    rivals = (
        entry.given(
            name=party.name(other),
            points=tally.today(state, other),
            row=written_row(row, state.cards),
        )
        for other, row in state.rows.items()
        if row and other != seat
    )
    return stacked(*rivals, seat in state.asked and _own_row(state, seat))


def note(state: ApresState, party: Party, seat: int) -> Phrase | None:
    if not party.receipts or seat not in state.rows:
        return None
    if state.step == "tally":
        card = state.twelfth.get(seat)
        last = card and msg("Your 12th card was {card}.", card=state.cards.name(card))
        return sentences(last or None, day_score(state, party, seat))
    told = news.alerts(state, party, seat, news.latest(state))
    return sentences(*(alert.full for alert in told)) or None


def last_word(state: ApresState, party: Party, seat: int) -> Phrase:
    """All that changed a score as the game ended."""
    told: list[Phrase] = []
    if party.receipts and state.tallied and not state.twelfth and seat in state.rows:
        told.append(_items(state, party, seat))
    for other, bonus in sorted(tally.apres_bonus(state).items(), key=lambda each: -each[1]):
        if bonus:
            own, theirs = _BONUSES[bonus > 0]
            told.append(
                (own if other == seat else theirs).given(name=party.name(other), points=abs(bonus))
            )
    if len(tally.leaders(state)) > len(tally.winners(state)):
        told.append(msg("The best single day broke the tie."))
    return sentences(*told)


def _own_row(state: ApresState, seat: int) -> Phrase:
    cards, row, today = state.cards, state.rows[seat], tally.today(state, seat)
    return Forms(
        msg("Your row ({points}): {row}.", points=today, row=written_row(row, cards)),
        msg("Your row scores {points}: {row}.", points=points(today), row=said_row(row, cards)),
    )


def holding(state: ApresState, seat: int) -> Phrase | None:
    if state.step == "over" or not (hand := state.hands.get(seat)):
        return None
    return Forms(
        msg("To pass on: {cards}.", cards=written_row(hand, state.cards)),
        msg("You will pass on {cards}.", cards=said_row(hand, state.cards)),
    )


def day_score(state: ApresState, party: Party, seat: int) -> Phrase:
    totals = tally.totals(state)
    rival = max((other for other in state.seats if other != seat), key=totals.__getitem__)
    against = msg("Total {total}; top rival {name} {score}.", total=totals[seat])
    total = Forms(
        against.given(name=party.name(rival), score=totals[rival]),
        msg("Your total is {total}.", total=totals[seat]),
    )
    return sentences(_items(state, party, seat), total)


def _items(state: ApresState, party: Party, seat: int) -> Phrase:
    own, labels = state.days[-1].tallies[seat], tally.labels(state.cards)
    items = [{"item": labels[item], "points": n} for item, n in own._asdict().items() if n]
    written = msg("Day {day}: {points} pts.")
    spoken = msg("You scored {points} on day {day}.")
    if items:
        listed = series(msg("{item} {points}", **item) for item in items)
        written = msg("Day {day}: {points} pts ({items}).", items=listed)
        said = all_of(msg("{points} for {item}", **item) for item in items)
        spoken = msg("You scored {points} on day {day}: {items}.", items=said)
    scored = Forms(
        written.given(day=state.day, points=sum(own)),
        spoken.given(day=state.day, points=points(sum(own))),
    )
    return sentences(scored, _partners(state, party, seat))


def _partners(state: ApresState, party: Party, seat: int) -> Phrase | None:
    day, card = state.days[-1], state.cards.name(SHOTSKI)
    held = day.rows[seat].count(SHOTSKI)
    names: list[Wording] = [party.name(sum(pair) - seat) for pair in day.pairs if seat in pair]
    if not names:
        return msg("No {card} partner.", card=card) if held else None
    names += [msg("no one")] * (held - len(names))
    paired = plural("{card} partner: {names}.", "{card} partners: {names}.", len(names))
    return paired.given(card=card, names=all_of(names))
