"""What a game may know of its room: seats and cards, never phones or channels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from flows.documents import Document
from flows.wording.cards import is_a_sentence, is_someones_own
from flows.wording.language import SOURCE
from flows.wording.message import CardText, Message, OtherNames, Phrase, Wording

if TYPE_CHECKING:
    from flows.games.fits import Fits

Colour = Literal["red", "green"]
Skill = Literal["easy", "sharp"]
# With more seats than this, screens and texts give the leaders and a count, and not every name.
SMALL_TABLE = 20


class Card(NamedTuple):
    """A card of one of the room's decks."""

    name: str
    # A red card's quip or a green card's synonyms; may be empty.
    text: str = ""
    # The built-in pile that it is from, such as `kids/red`; empty for any other card.
    origin: str = ""

    @property
    def called(self) -> CardText:
        """Its name, in its reader's language."""
        return CardText(self.name, False, self.origin)

    @property
    def shown(self) -> Wording:
        """Its name as a table holds it, which is a plain string unless it is translated."""
        return self.called if self.origin else self.name

    @property
    def is_a_sentence(self) -> bool:
        """Or has a blank, and so is not a word to be shouted."""
        return is_a_sentence(self.name)

    @property
    def line(self) -> CardText:
        """Its text, likewise."""
        return CardText(self.text, False, self.origin, self.name)


class GuestCardKind(NamedTuple):
    """What a game makes of the cards that guests add with RED or with GREEN."""

    # The button, and the label of its box.
    offer: Phrase
    about: Phrase
    example: Phrase
    # The reply, which is given the `card` and how many are `left`.
    added: Message
    longest: int = 40


@dataclass(frozen=True, slots=True)
class Pack:
    """Cards that never change, so that a game can hold their positions and not their text."""

    red: tuple[Card, ...] = ()
    green: tuple[Card, ...] = ()

    def of(self, colour: Colour) -> tuple[Card, ...]:
        return self.red if colour == "red" else self.green


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: bool = False
    # False while away, and after leaving. A bot answers any Ask that an absent seat is given.
    present: bool = True
    # Left or removed, though a leaver may come back. Never also present.
    gone: bool = False
    removed: bool = False


@dataclass(slots=True)
class Party:
    """The room around a game. It is rebuilt for each input and never stored with the game."""

    # By seat id, in order of joining. A seat never vanishes during a game, but its name may change.
    players: Mapping[int, Player]
    pack: Callable[[str], Pack]
    # Whether a TV is watching and whether receipts are on. Both change only between rounds.
    watched: bool = False
    receipts: bool = False
    # Its timer is so long that no one is waiting by the phone.
    is_slow: bool = False
    # It plays one stage a day. The room then tells the results, so a prompt need not.
    is_daily: bool = False
    # The seats whose answers a daily room is holding. The game gets them as the day closes.
    answered: frozenset[int] = frozenset()
    # Written answers must be approved before anyone else sees them.
    is_moderated: bool = False
    bot_skill: Skill = "sharp"
    has_crowd: bool = False
    # The name and points of the crowd's best guesser, unless several tie.
    best_guesser: tuple[str, int] | None = None
    # What bots know of cards, whichever deck those turn up in.
    fits: Sequence["Fits"] = ()
    # The codes of the languages that are read in the room, its own first.
    languages: tuple[str, ...] = ()

    @property
    def language(self) -> str:
        """The code of the room's own."""
        return self.languages[0] if self.languages else SOURCE

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def names(self, seats: Iterable[int]) -> list[str]:
        """Less anyone whom the host has removed."""
        return [self.players[seat].name for seat in seats if not self.players[seat].removed]

    def is_someones_own(self, card: Card) -> bool:
        """Whether it starts with "My", in any of the room's languages."""
        return is_someones_own(card.name, self.languages)

    def other_names(self, card: Wording) -> Wording:
        """What else the room calls a card, for a screen that everyone reads."""
        return OtherNames(card, self.languages) if len(self.languages) > 1 else ""

    @property
    def shares_a_tv(self) -> bool:
        """Whether everyone can be taken to see what the TV shows, as it is shown."""
        return self.watched and not self.is_slow

    @property
    def present(self) -> list[int]:
        return [seat for seat, player in self.players.items() if player.present]

    @property
    def not_removed(self) -> list[int]:
        return [seat for seat, player in self.players.items() if not player.removed]


@dataclass(frozen=True, slots=True)
class Deal:
    """What a new game starts from, besides its options."""

    # Secret. All of a game's randomness comes from it.
    seed: str
    # The first judge or dealer; always a present seat.
    first: int
    # Ids for `Party.pack`, in a game that uses decks: the room's decks, and its guests' own cards.
    pack: str = ""
    guest_pack: str = ""
    # The state of this room's last game, if it was the same game.
    previous: Document | None = None
    # The owner's overrides of house values, as read from their file.
    house_values: Mapping[str, Any] = field(default_factory=dict)
    # The names of the decks that `pack` was mixed from.
    decks: Sequence[str] = ()
    # What `State.cards_seen` gave after this room last played this game.
    seen: Sequence[int] = ()
