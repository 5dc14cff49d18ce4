"""The host's veto of a card. A guest's card is removed, and a deck's is kept out of this room."""

from collections.abc import Iterable
from typing import get_args

from flows.decks import library
from flows.games.party import Card, Colour
from flows.rooms.session import Session
from flows.wording.cards import words_on
from flows.wording.message import Passage, Phrase, Typed, msg, one_of
from flows.wording.names import fold
from flows.wording.refusal import Refusal

# They are stored with the room, which every input reads and writes.
_MOST = 500
_Coloured = tuple[Colour, Card]


def veto(session: Session, words: str) -> Phrase:
    """`Soup`; or `green: Soup`, where both colours have it. A guest's card is looked for first."""
    room = session.room
    written = [(card.colour, Card(card.name)) for card in room.guest_cards]
    if found := _named(session, "VETO", words, written):
        colour, card = found
        kept = (c for c in room.guest_cards if (c.colour, c.name) != (colour, card.name))
        room.guest_cards = list(kept)
        if session.playing:
            return msg("Removed {card} from the next game.", card=card.called)
        return msg("Removed {card}.", card=card.called)
    found = _named(session, "VETO", words, _in_the_decks(session))
    if found is None:
        raise Refusal(msg("No guest wrote that card, and it isn't in this room's decks."), "CARDS")
    strike(session, *found)
    said = msg("Struck {card} from the next game on. {command} and its name puts it back.")
    return said.given(card=found[1].called, command=Typed("UNVETO"))


def unveto(session: Session, words: str) -> Phrase:
    # A deck's own copy of the card is the one that has a translation.
    struck = struck_keys(session)
    own = [each for each in _in_the_decks(session) if (each[0], each[1].name.casefold()) in struck]
    stored = [(colour, Card(name)) for colour, name in session.room.vetoed]
    found = _named(session, "UNVETO", words, own + stored)
    if found is None:
        raise Refusal(msg("No card of that name has been struck."))
    put_back(session, *found)
    return msg("{card} is back from the next game on.", card=found[1].called)


def struck_keys(session: Session) -> set[tuple[Colour, str]]:
    """Names are in `casefold`, as they are when a card that stands twice is dealt once."""
    return {(colour, name.casefold()) for colour, name in session.room.vetoed}


def strike(session: Session, colour: Colour, card: Card) -> None:
    if (colour, card.name.casefold()) in struck_keys(session):
        return
    if len(session.room.vetoed) >= _MOST:
        raise Refusal(msg("A room can strike {most} cards at most.", most=_MOST))
    session.room.vetoed.append((colour, card.name))


def put_back(session: Session, colour: Colour, card: Card) -> None:
    room, key = session.room, (colour, card.name.casefold())
    room.vetoed = [(of, name) for of, name in room.vetoed if (of, name.casefold()) != key]


def _in_the_decks(session: Session) -> list[_Coloured]:
    db = session.context.db
    names = library.still_playable(db, session.room.setup.decks) if session.rules.uses_decks else []
    packs = [library.cards(db, name) for name in names]
    return [(of, card) for pack in packs for of in get_args(Colour) for card in pack.of(of)]


def _named(session: Session, word: str, words: str, cards: list[_Coloured]) -> _Coloured | None:
    """The card that the host means, as it is stored or as their language has it."""
    language, (before, _, after) = session.context.language, words.partition(":")
    vocabulary = language.vocabulary

    def matching(wanted: str, among: Iterable[_Coloured]) -> dict[Colour, Card]:
        names = [
            (name, colour, card)
            for colour, card in among
            for name in ((card.name, words_on(card.called, language)) if card.origin else card[:1])
        ]
        # Folding is slow on a large deck, and takes "C++" for "C".
        exact = {of: card for name, of, card in names[::-1] if name.casefold() == wanted.casefold()}
        folded = fold(wanted)
        return exact or {
            of: card for name, of, card in names[::-1] if folded and fold(name) == folded
        }

    said = vocabulary.command(before)
    found = matching(after.strip(), (each for each in cards if each[0].upper() == said))
    found = found or matching(words, cards)
    if len(found) > 1:
        typed = (
            f"{vocabulary.command_name(of.upper()).lower()}: {words}" for of in get_args(Colour)
        )
        which = one_of(Passage((Typed(word), each), " ") for each in typed)
        raise Refusal(msg("Both colours have that card. Send {commands}.", commands=which))
    return next(iter(found.items()), None)
