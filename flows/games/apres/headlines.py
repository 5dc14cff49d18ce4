"""What a pick's prompt says above the hand: the most urgent thing first."""

from typing import NamedTuple

from flows.games.apres import tally
from flows.games.apres.cards import LIFT_BEER, ROW_LENGTH, SPILL
from flows.games.apres.phrases import said, said_points, written_row
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState
from flows.games.party import Party

_SEGMENT = 160
_PLACES = ("1st", "2nd", "3rd", *(f"{place}th" for place in range(4, 11)))


class Alert(NamedTuple):
    """No form starts with a name, which might start with a digit."""

    full: str
    # Holds no player's name, since one in another script would cost a second segment.
    brief: str
    spoken: str = ""


def pick_headlines(
    state: ApresState, party: Party, seat: int, menu_length: int
) -> tuple[tuple[str, ...], str]:
    """The rungs of a pick's headline, and the same for the ear."""
    alerts = _alerts(state, party, seat)
    row = state.rows[seat]
    day = f"Day {state.day}, card" if state.length > 1 else "Card"
    where = f"{day} {state.turn} of {ROW_LENGTH}."
    card = f"Card {state.turn}/{ROW_LENGTH}"
    full, brief = [alert.full for alert in alerts], [alert.brief for alert in alerts]

    rungs = []
    if party.receipts and row:
        own = f"Your row ({tally.today(state, seat)}): {written_row(row, state.cards)}"
        rungs += [
            " ".join([*full, where]) + f"\n{own}\nText a number:",
            " ".join([*brief, f"{card}."]) + f"\n{own}\nPick:",
        ]
    rungs += [
        " ".join([*full, where, "Text a number:"]),
        " ".join([*full, f"{card}:"]),
        " ".join([*brief, f"{card}:"]),
        " ".join([*brief, "Pick:"]),
        " ".join([*brief[:1], "Pick:"]),
    ]
    if not alerts:
        rungs[-4:] = [f"{card}. Text a number:", "Text a number:"]
    # Only long Off-Piste names in a hand of all different cards leave this little room.
    if menu_length + len(rungs[-1]) > _SEGMENT:
        rungs += [*brief[:1], "Pick:"]
    spoken = " ".join([*(alert.spoken or alert.full for alert in alerts), where, "Choose a card."])
    return tuple(dict.fromkeys(rungs)), spoken


def _alerts(state: ApresState, party: Party, seat: int) -> list[Alert]:
    if state.turn == 1:
        return [_yesterday(state, seat)] if state.days else []
    cards = state.cards
    own = score(state.rows[seat], cards)
    drink = cards.faces[LIFT_BEER]
    losses, gains = _news(state, party, seat)
    alerts: list[Alert] = []
    if own.streak == SPILL - 1:
        warning = f"A sixth {drink.name} would spill all five!"
        # It can only go wrong now if there is one to pick.
        (alerts if LIFT_BEER in state.hands[seat] else gains).append(
            Alert(warning, f"No 6th {drink.short}!")
        )
    alerts += losses
    if own.open_set is not None:
        full = f"Double Black open: another scores {own.open_set}."
        spoken = f"You have a Double Black open. Another scores {said_points(own.open_set)}."
        alerts.append(Alert(full, "Double Black open.", spoken))
    if own.waiting is not None:
        name, factor = cards.name(own.waiting), cards.multipliers[own.waiting]
        full = f"Your {name} is waiting: next Run x{factor}."
        spoken = f"Your {name} is waiting, to multiply your next Run by {factor}."
        brief = f"{name} waiting." if name[0].isalpha() else f"Next Run x{factor}."
        alerts.append(Alert(full, brief, spoken))
    alerts += gains
    if 1 < own.streak < SPILL - 1:
        streak = f"streak of {own.streak}."
        spoken = f"You have a streak of {said(LIFT_BEER, cards, own.streak)}."
        alerts.append(Alert(f"{drink.name} {streak}", f"{drink.short} {streak}", spoken))
    return alerts


def _news(state: ApresState, party: Party, seat: int) -> tuple[list[Alert], list[Alert]]:
    """What last turn did to this seat: its losses, and the rest."""
    losses, rest = [], []
    for event in state.events:
        card = state.cards.name(event.card)
        if event.kind == "steal" and event.victim == seat:
            thief = party.name(event.seat)
            losses.append(Alert(f"Robbed! {thief} stole your {card}.", f"Your {card} was stolen!"))
        elif event.seat != seat:
            continue
        elif event.kind == "spill":
            losses.append(Alert(f"Your {card} streak spilled!", "Streak spilled!"))
        elif event.kind == "steal" and event.victim is not None:
            full = f"You stole {party.name(event.victim)}'s {card}."
            rest.append(Alert(full, f"You stole {said(event.card, state.cards)}."))
        elif event.kind == "no_steal":
            rest.append(Alert("There was no Run to steal.", "No Run to steal."))
        elif event.kind == "draw":
            full = f"Your Season Pass became {said(event.card, state.cards)}."
            rest.append(Alert(full, f"You drew {card}."))
        elif event.kind == "no_draw":
            rest.append(Alert("There was no card to draw.", "No card to draw."))
    if sum(event.kind == "reverse" for event in state.events) % 2:
        way = "left" if state.leftward else "right"
        rest.append(Alert(f"Hands now pass {way}.", f"Passing {way}."))
    return losses, rest


def _yesterday(state: ApresState, seat: int) -> Alert:
    day, points = len(state.days), sum(state.days[-1].tallies[seat])
    totals = tally.totals(state)
    place = _PLACES[sum(total > totals[seat] for total in totals.values())]
    return Alert(
        f"You scored {points} on day {day}: {place} with {totals[seat]}.",
        f"Day {day}: {points} pts.",
        f"You scored {said_points(points)} on day {day}, "
        f"and are {place} with {said_points(totals[seat])}.",
    )
