"""Adding and listing guests' own cards, and vetoing any card."""

from collections.abc import Iterator
from functools import partial

from flows.commands import answers
from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Box, Command, Offer, Request
from flows.games.party import Colour
from flows.rooms import guest_cards, vetoes
from flows.wording.message import Phrase, Typed, msg

_ADD = msg("Add the card")


def _check_may_add(colour: Colour, guest: Guest) -> None:
    guest_cards.check_may_add(guest.session, guest.own_seat, colour)


def _card_offers(colour: Colour, guest: Guest) -> Iterator[Offer]:
    kind = guest.session.rules.guest_cards[colour]
    typed = (
        msg("{command} x (to add a card)", command=Typed("GREEN")) if colour == "green" else None
    )
    yield Offer(kind.offer, typed=typed, box=Box(kind.about, _ADD, kind.longest))


def _has_cards(guest: Guest) -> bool:
    return bool(guest.session.room.guest_cards)


@Command(
    "RED",
    Role.SEAT,
    "Adds a red card of one's own, between games",
    examples=("RED text",),
    takes=ANY_WORDS,
    check=partial(_check_may_add, "red"),
    offers=partial(_card_offers, "red"),
)
def _red(guest: Guest, request: Request) -> Phrase:
    return guest_cards.add(guest.session, guest.own_seat, "red", request.words)


@Command(
    "GREEN",
    Role.SEAT,
    "Adds a green one, or in a game of written answers a question or a set-up",
    examples=("GREEN text",),
    takes=ANY_WORDS,
    check=partial(_check_may_add, "green"),
    offers=partial(_card_offers, "green"),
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
    yield from answers.veto_offers(guest)


@Command(
    "VETO",
    Role.HOST,
    "Strikes a [written answer](writing.md#keeping-it-decent), a guest's card or a deck's. "
    "Where both colours have the card's name, say which",
    examples=("VETO 3", "VETO text", "VETO green: text"),
    takes=ANY_WORDS,
    is_useful=lambda guest: _has_cards(guest) or guest.answers_on_show or answers.unapproved(guest),
    offers=_veto_offers,
    harms=lambda _, request: request.words,
)
def _veto(guest: Guest, request: Request) -> Phrase:
    return answers.veto(guest, request.words) or vetoes.veto(guest.session, request.words)


@Command(
    "UNVETO",
    Role.HOST,
    "Puts back a card that was [struck from a deck](decks.md#striking-cards)",
    examples=("UNVETO text",),
    takes=ANY_WORDS,
    is_useful=lambda guest: guest.session.room.vetoed,
)
def _unveto(guest: Guest, request: Request) -> Phrase:
    return vetoes.unveto(guest.session, request.words)
