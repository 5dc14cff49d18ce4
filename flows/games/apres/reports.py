"""What is said about the table: narration for callers, tallies, standings and the TV's cue."""

from collections import Counter

from flows.games.apres import tally
from flows.games.apres.cards import ROW_LENGTH, SHOTSKI
from flows.games.apres.phrases import said, said_number, said_points, said_row, written_row
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState, Event
from flows.games.ask import Line, listed
from flows.games.party import Note, Party

# At a larger table a roll call would hold a caller up.
_ROLL_CALL = 5


def announce(state: ApresState, party: Party) -> None:
    """Tell the party about the step that has just begun."""
    if state.step == "reveal":
        party.narration.append(_picks(state, party))
    elif state.step == "tally":
        scores = {seat: tally.today(state, seat) for seat in state.seats}
        party.narration.append(f"Day {state.day} is over. {_said_scores(scores, party)}")
        if party.receipts:
            people = [s for s in party.present if s in state.rows and not party.players[s].bot]
            party.notes += [Note(seat, _tally_line(state, party, seat)) for seat in people]
    elif state.step == "over":
        party.narration += _ending(state, party)
    party.narration += [_happening(state, party, e) for e in state.events if e.beat == state.beat]


def cue(state: ApresState, party: Party) -> str:
    """The TV's line: what those awaited should send, or else what is on show."""
    if state.step in ("reorder", "drawn", "steal"):
        events = [event for event in state.events if event.beat == state.beat]
        return _happening(state, party, events[0])
    return {
        "pick": "text a card's number",
        "reveal": "The last cards play themselves" if state.turn == ROW_LENGTH else "Cards up!",
        "map": "text 21 for your best order, 22 to keep your row, or an order of your own",
        "pass": "text the number of a card you drew",
        "sale": "text the number of the Run to steal",
        "partners": f"text 21 to partner anyone's {state.cards.name(SHOTSKI)}, or 22 for nobody's",
        "tally": f"The tally for day {state.day}",
        "over": "The lifts are closed",
    }[state.step]


def standings(state: ApresState, party: Party, seat: int) -> Line:
    """Every total and row, this seat's first."""
    cards, totals = state.cards, tally.totals(state)
    ranked = sorted(state.seats, key=lambda other: (other != seat, -totals[other]))
    title = "Final scores" if state.step == "over" else f"Day {state.day} of {state.length}"
    lines, spoken = [f"{title}:"], [f"{title}."]
    for other in ranked:
        name = "You" if other == seat else party.name(other)
        row, kept = state.rows[other], tally.kept(state, other)
        held = f" ({kept} Après)" if kept else ""
        shown = row and state.step != "over"
        # The dash keeps a name that starts with a digit from reading as an option.
        lines.append(
            f"- {name} {totals[other]}{held}" + (f": {written_row(row, cards)}" if shown else "")
        )
        has = f"{name} {'have' if other == seat else 'has'} {said_points(totals[other])}"
        spoken.append(f"{has}, with {said_row(row, cards)}." if shown else f"{has}.")
    return Line("\n".join(lines), " ".join(spoken))


def idle(state: ApresState, party: Party, seat: int) -> Line:
    if state.step == "over":
        return standings(state, party, seat)
    if seat not in state.rows:
        return Line(f"Après is on day {state.day} of {state.length}. You're in the next game.")
    if state.step == "tally":
        return _tally_line(state, party, seat)
    names = [party.name(other) for other in state.owing]
    now = f"Waiting for {listed(names)}." if names else "The cards are being shown."
    cards, row, points = state.cards, state.rows[seat], tally.today(state, seat)
    text = f"{now} Your row ({points}): {written_row(row, cards)}."
    spoken = f"{now} Your row scores {said_points(points)}: {said_row(row, cards)}."
    if hand := state.hands[seat]:
        text += f" To pass on: {written_row(hand, cards)}."
        spoken += f" You will pass on {said_row(hand, cards)}."
    return Line(text, spoken)


def _picks(state: ApresState, party: Party) -> str:
    picks = {seat: state.rows[seat][-1] for seat in state.clockwise}
    if len(picks) > _ROLL_CALL:
        counts = Counter(picks.values()).most_common()
        named = [said(kind, state.cards, count) for kind, count in counts]
        if len(named) > _ROLL_CALL:
            named[_ROLL_CALL - 1 :] = [f"{sum(n for _, n in counts[_ROLL_CALL - 1 :])} more"]
        return f"The table played {listed(named)}."
    players: dict[int, list[str]] = {}
    for seat, kind in picks.items():
        players.setdefault(kind, []).append(party.name(seat))
    return " ".join(
        f"{listed(names)} {'each played' if names[1:] else 'played'} {said(kind, state.cards)}."
        for kind, names in players.items()
    )


def _happening(state: ApresState, party: Party, event: Event) -> str:
    name, card = party.name(event.seat), state.cards.name(event.card)
    if event.victim is not None:
        return f"{name} stole {party.name(event.victim)}'s {card}."
    if event.kind == "reorder":
        if list(event.positions) == sorted(event.positions):
            return f"{name} kept their row as it was."
        points = score(state.rows[event.seat], state.cards).total
        return f"{name} reordered their row, for {said_points(points)}."
    return {
        "draw": f"{name}'s Season Pass became {said(event.card, state.cards)}.",
        "no_draw": f"{name} found no card left to draw.",
        "no_steal": f"{name} found no Run to steal.",
        "spill": f"{name} spilled a whole {card} streak!",
        "reverse": f"{name}'s {card} reverses the passing.",
    }[event.kind]


def _said_scores(scores: dict[int, int], party: Party) -> str:
    ranked = sorted(scores, key=lambda seat: -scores[seat])
    title, named = (
        ("Today's scores", ranked)
        if len(ranked) <= _ROLL_CALL
        else ("Today's top three", ranked[:3])
    )
    return f"{title}: {listed([f'{party.name(s)} {said_number(scores[s])}' for s in named])}."


def _tally_line(state: ApresState, party: Party, seat: int) -> Line:
    own, totals = state.days[-1].tallies[seat], tally.totals(state)
    labels = tally.labels(state.cards)
    items = [(labels[item], points) for item, points in own._asdict().items() if points]
    rival = max((other for other in state.seats if other != seat), key=totals.__getitem__)
    written = ", ".join(f"{label} {points}" for label, points in items)
    spoken = listed([f"{said_number(points)} for {label}" for label, points in items])
    return Line(
        f"Day {state.day}: {sum(own)} pts{f' ({written})' if items else ''}. "
        f"Total {totals[seat]}; top rival {party.name(rival)} {totals[rival]}.",
        f"You scored {said_points(sum(own))} on day {state.day}{f': {spoken}' if items else ''}. "
        f"Your total is {said_number(totals[seat])}.",
    )


def _ending(state: ApresState, party: Party) -> list[str]:
    lines = [
        f"{party.name(seat)} kept the {'most' if bonus > 0 else 'fewest'} Après cards, "
        f"and {'gains' if bonus > 0 else 'loses'} {abs(bonus)} points."
        for seat, bonus in tally.apres_bonus(state).items()
        if bonus
    ]
    winners = [party.name(seat) for seat in tally.winners(state)]
    if len(winners) > 1:
        lines.append(f"It's a dead heat, so {listed(winners)} must settle it with a ski race.")
    elif len(tally.leaders(state)) > 1:
        lines.append(f"It's a tie, and {winners[0]} takes it with the best single day.")
    return lines
