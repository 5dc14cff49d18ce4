"""Cards that guests write for their own party."""

from flows.decks.importing import card_fault, tidy
from flows.games.ask import counted
from flows.games.party import Card, Colour, Pack
from flows.rooms.session import Session
from flows.rooms.state import GuestCard, Seat
from flows.wording.names import fold, one_line
from flows.wording.profanity import is_risky
from flows.wording.refusal import Refusal

_LONGEST = 40
_MOST_IN_ROOM = 200


def add(session: Session, seat: Seat, colour: Colour, name: str) -> str:
    room, name = session.room, tidy(one_line(name))
    most = room.setup.guest_cards
    if not session.rules.uses_decks or not most:
        raise Refusal("This room isn't taking cards of your own.")
    if session.playing:
        raise Refusal("Cards can be added between games. To play one now, text its number.")
    if not fold(name):
        example = "Aunt Jo's Chili" if colour == "red" else "Crunchy"
        raise Refusal(f"Put your card after the colour: {colour.upper()} {example}")
    if len(name) > _LONGEST:
        raise Refusal(f"A card is {_LONGEST} characters at most, and that is {len(name)}.")
    if fault := card_fault(Card(name), colour):
        raise Refusal(f"That can't be a card: {fault}. Try another.")
    if (room.setup.rude_filter or seat.channel == "sms") and is_risky(name):
        raise Refusal("That card is too spicy for this room. Try another.")
    if any(card.colour == colour and fold(card.name) == fold(name) for card in room.guest_cards):
        raise Refusal("That card is already in.")
    left = most - sum(card.seat == seat.id for card in room.guest_cards)
    if left <= 0 or len(room.guest_cards) >= _MOST_IN_ROOM:
        raise Refusal(f"No more cards fit: the limit is {counted(most, 'card')} each.")
    room.guest_cards.append(GuestCard(colour=colour, name=name, seat=seat.id))
    return f"Added the {colour} card {name}. You can add {left - 1} more."


def veto(session: Session, name: str) -> str:
    room = session.room
    vetoed = [card for card in room.guest_cards if fold(card.name) == fold(name)]
    if not vetoed:
        raise Refusal("No guest wrote that card. CARDS lists them.")
    room.guest_cards = [card for card in room.guest_cards if card not in vetoed]
    return f"Removed {vetoed[0].name}{' from the next game' if session.playing else ''}."


def as_pack(session: Session) -> Pack:
    cards = session.room.guest_cards
    return Pack(
        red=tuple(Card(card.name) for card in cards if card.colour == "red"),
        green=tuple(Card(card.name) for card in cards if card.colour == "green"),
    )
