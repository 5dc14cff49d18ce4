"""What a turn did to one seat, as that seat is told it."""

from collections.abc import Iterable
from typing import NamedTuple

from flows.games.apres.phrases import said
from flows.games.apres.state import Event
from flows.games.apres.view import ApresView
from partyline import Party, Phrase, msg


class Alert(NamedTuple):
    full: Phrase
    # Holds no player's name, which may be long.
    brief: Phrase
    is_urgent: bool = False


def latest(view: ApresView) -> list[Event]:
    return [event for event in view.events if event.beat == view.beat]


def alerts(view: ApresView, party: Party, events: Iterable[Event]) -> list[Alert]:
    return [alert for event in events if (alert := about(view, party, event))]


def about(view: ApresView, party: Party, event: Event) -> Alert | None:
    card, a_card = view.cards.name(event.card), said(event.card, view.cards)
    if event.kind == "steal" and event.victim == view.seat:
        full = msg("Robbed! {thief} stole your {card}.", thief=party.name(event.seat), card=card)
        return Alert(full, msg("Your {card} was stolen!", card=card), is_urgent=True)
    match event.kind if event.seat == view.seat else None:
        case "spill":
            full = msg("Your {card} streak spilled!", card=card)
            return Alert(full, msg("Streak spilled!"), is_urgent=True)
        case "steal" if event.victim is not None:
            full = msg("You stole {name}'s {card}.", name=party.name(event.victim), card=card)
            return Alert(full, msg("You stole {card}.", card=a_card))
        case "no_reorder":
            return Alert(msg("Your Trail Map had nothing to reorder."), msg("Map unused."))
        case "no_steal":
            return Alert(msg("There was no Run to steal."), msg("No Run to steal."))
        case "draw":
            full = msg("Your Season Pass became {card}.", card=a_card)
            return Alert(full, msg("You drew {card}.", card=card))
        case "no_draw":
            return Alert(msg("There was no card to draw."), msg("No card to draw."))
    return None
