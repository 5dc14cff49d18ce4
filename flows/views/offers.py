"""The commands on offer, as the buttons of a page."""

from collections.abc import Iterable, Iterator
from typing import Any

from flows import commands
from flows.commands import Guest
from flows.commands.guest import Role
from flows.commands.rows import Command, Offer
from flows.rooms import guest_cards
from flows.wording.refusal import Refusal


def buttons(guest: Guest) -> list[dict[str, Any]]:
    """All but those about one other guest."""
    found = commands.declared_offers(guest)
    return list(_drawn(each for each in found if each[1].button or not each[0].offer_on))


def withheld_cards(guest: Guest) -> list[dict[str, Any]]:
    """The buttons for writing a card that this room has, but not now, each with the reason."""
    session, found = guest.session, []
    for colour, kind in session.rules.guest_cards.items() if session.room.setup.guest_cards else ():
        try:
            guest_cards.check_may_add(session, guest.own_seat, colour)
        except Refusal as refusal:
            found.append({"label": kind.offer, "why": refusal.reason})
    return found


def buttons_on(guest: Guest, others: list[Guest]) -> list[list[dict[str, Any]]]:
    return [list(_drawn(each)) for each in commands.offered_on(guest, others)]


def _drawn(offers: Iterable[tuple[Command, Offer]]) -> Iterator[dict[str, Any]]:
    for command, above in offers:
        for offer in (each for each in (above, *above.choices) if each.button):
            drawn = {
                "command": command.word,
                "label": offer.button,
                "words": offer.words,
                "box": offer.box and offer.box._asdict(),
                "confirm": offer.confirm and offer.confirm._asdict() | {"spoken": None},
                "is_hosts": command.who == Role.HOST,
                "is_main": offer.is_main,
                "is_chosen": offer.is_chosen,
            }
            # Seat 0 means no one, so it is kept where other empty values are left out.
            seat = {} if offer.seat is None else {"seat": offer.seat}
            yield {name: value for name, value in drawn.items() if value} | seat
