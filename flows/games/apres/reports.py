"""What one seat is told outside its menus: the standings, its row and its day's score."""

from flows.games.apres import tally
from flows.games.apres.phrases import points, said_row, written_row
from flows.games.apres.state import ApresState
from flows.games.party import Party
from flows.wording.message import Forms, Phrase, all_of, msg, sentences, series, stacked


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
    now = msg("The cards are being shown.")
    if state.owing:
        now = msg("Waiting for {names}.", names=all_of(map(party.name, state.owing)))
    cards, row, today = state.cards, state.rows[seat], tally.today(state, seat)
    own = Forms(
        msg("Your row ({points}): {row}.", points=today, row=written_row(row, cards)),
        msg("Your row scores {points}: {row}.", points=points(today), row=said_row(row, cards)),
    )
    return sentences(now, own)


def holding(state: ApresState, seat: int) -> Phrase | None:
    if state.step == "over" or not (hand := state.hands.get(seat)):
        return None
    return Forms(
        msg("To pass on: {cards}.", cards=written_row(hand, state.cards)),
        msg("You will pass on {cards}.", cards=said_row(hand, state.cards)),
    )


def day_score(state: ApresState, party: Party, seat: int) -> Phrase:
    own, totals = state.days[-1].tallies[seat], tally.totals(state)
    labels = tally.labels(state.cards)
    items = [{"item": labels[item], "points": n} for item, n in own._asdict().items() if n]
    written = msg("Day {day}: {points} pts.")
    spoken = msg("You scored {points} on day {day}.")
    if items:
        listed = series(msg("{item} {points}", **item) for item in items)
        written = msg("Day {day}: {points} pts ({items}).", items=listed)
        said = all_of(msg("{points} for {item}", **item) for item in items)
        spoken = msg("You scored {points} on day {day}: {items}.", items=said)
    rival = max((other for other in state.seats if other != seat), key=totals.__getitem__)
    against = msg("Total {total}; top rival {name} {score}.", total=totals[seat])
    return Forms(
        sentences(
            written.given(day=state.day, points=sum(own)),
            against.given(name=party.name(rival), score=totals[rival]),
        ),
        sentences(
            spoken.given(day=state.day, points=points(sum(own))),
            msg("Your total is {total}.", total=totals[seat]),
        ),
    )
