"""Cards that guests write for their own party."""

from flows.decks.importing import card_fault, tidy
from flows.games.ask import WRITE
from flows.games.party import Card, Colour, Pack
from flows.rooms.session import Session
from flows.rooms.state import GuestCard, Seat
from flows.wording.message import (
    CardText,
    Forms,
    Message,
    Passage,
    Phrase,
    Remedy,
    Typed,
    msg,
    plural,
    sentences,
)
from flows.wording.names import fold, one_line
from flows.wording.profanity import is_risky
from flows.wording.refusal import Refusal
from models import traces

_MOST_IN_ROOM = 200
_MOST_IN_A_TEXT = 40
_FULL = plural(
    "No more cards fit: the limit is {count} card each.",
    "No more cards fit: the limit is {count} cards each.",
)


def check_may_add(session: Session, seat: Seat, colour: Colour) -> None:
    room = session.room
    if colour not in session.rules.guest_cards or not room.setup.guest_cards:
        if session.rules.guest_cards and room.setup.guest_cards:
            [other] = session.rules.guest_cards
            only = msg("This game takes only {command} cards.", command=Typed(other.upper()))
            raise Refusal(only)
        raise Refusal(msg("This room isn't taking cards of your own."))
    if session.playing:
        later = msg("Cards can be added between games.")
        how = not session.is_a_writing_game and msg("To play one now, text its number.")
        raise Refusal(Forms(sentences(later, how), tapped=later))
    if _left(session, seat) <= 0 or len(room.guest_cards) >= _MOST_IN_ROOM:
        raise Refusal(_FULL.given(count=room.setup.guest_cards))


def add(session: Session, seat: Seat, colour: Colour, name: str) -> Phrase:
    room = session.room
    how = msg("Put your card after the colour: {command} {example}", command=Typed(colour.upper()))
    name = _vetted(session, colour, name, how, is_texted=seat.channel.filtered)
    if any(
        card.colour == colour and fold(card.name) == fold(name) for card in of_this_game(session)
    ):
        raise Refusal(msg("That card is already in."))
    room.guest_cards.append(
        GuestCard(colour=colour, name=name, seat=seat.id, game=session.rules.name)
    )
    traces.add(session.context.db, room.code, seat.known_by, card=name)
    added = session.rules.guest_cards[colour].added
    return added.given(card=CardText(name), left=_left(session, seat))


def of_this_game(session: Session) -> list[GuestCard]:
    """A question is no use as a green card, so each card stays with the game that it was for."""
    return [card for card in session.room.guest_cards if card.game == session.rules.name]


def _left(session: Session, seat: Seat) -> int:
    own = sum(card.seat == seat.id for card in of_this_game(session))
    return session.room.setup.guest_cards - own


def write_in(session: Session, seat: Seat, colour: Colour, words: str) -> str:
    """What may go on a blank card, or refuse. It is played at once, so any texter will see it."""
    how = msg("Put your own answer after it: {command} {example}", command=Typed(WRITE))
    name = _vetted(session, colour, words, how, is_texted=any(s.line for s in session.room.seats))
    traces.add(session.context.db, session.room.code, seat.known_by, card=name)
    return name


def _vetted(session: Session, colour: Colour, words: str, how: Message, *, is_texted: bool) -> str:
    name, kind = tidy(one_line(words)), session.rules.guest_cards[colour]
    if not fold(name):
        raise Refusal(how.given(example=kind.example))
    if len(name) > kind.longest:
        long = msg("A card is {most} characters at most, and that is {length}.")
        raise Refusal(long.given(most=kind.longest, length=len(name)))
    if fault := card_fault(Card(name), colour):
        raise Refusal(msg("That can't be a card: {fault}. Try another.", fault=fault))
    if (session.room.setup.rude_filter or is_texted) and is_risky(name):
        raise Refusal(msg("That card is too spicy for this room. Try another."))
    return name


def listing(session: Session, words: str) -> Phrase:
    """Guests' cards, from the first or from the place given. A text holds as many as fit."""
    cards = [CardText(card.name) for card in session.room.guest_cards]
    if not cards:
        return msg("No cards yet.")
    place = words.strip(" .!") or "1"
    if not (place.isdecimal() and len(place) < 5 and 0 < int(place) <= len(cards)):
        how = msg("Send {command} alone, or with a place to start from, up to {last}.")
        raise Refusal(how.given(command=Typed("CARDS"), last=len(cards)))
    first, rest = int(place), cards[int(place) - 1 :]

    def up_to(count: int) -> Phrase:
        wrote = msg("Guests wrote: {cards}.", cards=Passage(tuple(rest[:count]), "; "))
        more = msg("{command} {place} lists {left} more.", left=len(rest) - count)
        more = more.given(command=Typed("CARDS"), place=first + count)
        return sentences(wrote, count < len(rest) and more, Remedy("VETO"))

    fewer = range(min(len(rest) - 1, _MOST_IN_A_TEXT), 0, -1)
    return Forms(up_to(len(rest)), shorter=tuple(map(up_to, fewer)))


def as_pack(session: Session) -> Pack:
    cards = session.room.guest_cards
    return Pack(
        red=tuple(Card(card.name) for card in cards if card.colour == "red"),
        green=tuple(Card(card.name) for card in cards if card.colour == "green"),
    )
