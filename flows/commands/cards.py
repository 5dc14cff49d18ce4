"""Guests' own cards: adding, listing and vetoing them."""

from collections.abc import Iterator

from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Box, Command, Offer, Request
from flows.rooms import guest_cards
from flows.wording.message import Phrase, Typed, msg

_ADD = msg("Add the card")


def _check_may_add(guest: Guest) -> None:
    guest_cards.check_may_add(guest.session, guest.own_seat)


def _has_cards(guest: Guest) -> bool:
    return bool(guest.session.room.guest_cards)


@Command(
    "RED",
    Role.SEAT,
    "Adds a red card of one's own, between games",
    examples=("RED text",),
    takes=ANY_WORDS,
    check=_check_may_add,
    offers=Offer(
        msg("Write a red card"),
        box=Box(msg("A person, a place or a thing"), _ADD, guest_cards.LONGEST),
    ),
)
def _red(guest: Guest, request: Request) -> Phrase:
    return guest_cards.add(guest.session, guest.own_seat, "red", request.words)


@Command(
    "GREEN",
    Role.SEAT,
    "Adds a green one",
    examples=("GREEN text",),
    takes=ANY_WORDS,
    check=_check_may_add,
    offers=Offer(
        msg("Write a green card"),
        typed=msg("{command} x (to add a card)", command=Typed("GREEN")),
        box=Box(msg("A word that describes"), _ADD, guest_cards.LONGEST),
    ),
)
def _green(guest: Guest, request: Request) -> Phrase:
    return guest_cards.add(guest.session, guest.own_seat, "green", request.words)


@Command(
    "CARDS",
    Role.HOST,
    "Lists guests' own cards, from the first or from the place given",
    examples=("CARDS", "CARDS 13"),
    takes=ANY_WORDS,
    is_useful=_has_cards,
    offers=Offer(msg("Guests' cards"), typed=Typed("CARDS")),
)
def _cards(guest: Guest, request: Request) -> Phrase:
    return guest_cards.listing(guest.session, request.words)


def _veto_offers(guest: Guest) -> Iterator[Offer]:
    for card in guest.session.room.guest_cards:
        yield Offer(msg("Veto {name}", name=card.name), words=f"{card.colour}: {card.name}")


@Command(
    "VETO",
    Role.HOST,
    "Removes a guest's card. Where both colours have the name, say which",
    examples=("VETO text", "VETO green: text"),
    takes=ANY_WORDS,
    offers=_veto_offers,
)
def _veto(guest: Guest, request: Request) -> Phrase:
    return guest_cards.veto(guest.session, request.words)
