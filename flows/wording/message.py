"""What Partyline has to say, as data. A `Writer` makes words of it, for one medium and language.

Babel extracts the first arguments of `msg`, `plural` and `term`, so those must be literal strings.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(slots=True)
class Message:
    """An English source string with `{named}` values. A sentence is always one whole message."""

    source: str
    values: Mapping[str, "Wording"]
    # The source for more than one, chosen by the value `count`.
    plural: str = ""
    # Tells a translator which sense of a short source is meant.
    context: str = ""
    # By language code, for a game's content, which is translated beside it and in no catalogue.
    editions: Mapping[str, str] | None = None

    def given(self, **values: "Wording") -> "Message":
        values = {**self.values, **values}
        return Message(self.source, values, self.plural, self.context, self.editions)


@dataclass(slots=True)
class Forms:
    """One thing, put differently for some media. `written` serves wherever no other is given."""

    written: "Wording"
    spoken: "Wording | None" = None
    # Beside buttons, where no one need be told what to type.
    tapped: "Wording | None" = None
    # For a text, which is billed by length. Fullest first.
    shorter: tuple["Wording", ...] = ()
    # The fullest that fits so many segments is taken. With 0, the channel decides how many.
    fits: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    """Whole sentences or items, one after another."""

    parts: tuple["Wording", ...]
    between: str

    def __bool__(self) -> bool:
        return bool(self.parts)


@dataclass(slots=True)
class Listing:
    """Items joined as the reader's language joins them, in one of CLDR's styles."""

    items: tuple["Wording", ...]
    style: Literal["standard", "or"]


@dataclass(slots=True)
class Remedy:
    """A command that would help: a sentence in a text, a key on a call, a button on a page."""

    command: str


@dataclass(slots=True)
class CardText:
    """A deck's own words. Unlike a name, they keep their script even where that costs more."""

    text: str
    # The round is played on it, so it stands out in capitals or quotation marks.
    strong: bool = False
    # The built-in pile that it is from, such as `kids/red`. Only such a card is translated.
    origin: str = ""
    # Where these words are the line under a card's name: that name.
    of: str = ""
    # A guest wrote it, so any word that carriers might block is starred out where it is texted.
    is_an_answer: bool = False


@dataclass(slots=True)
class Typed:
    """A command such as DEAL, shown as its reader's language types it."""

    command: str


@dataclass(slots=True)
class InLanguage:
    """Words in the language with this code, whoever reads them."""

    code: str
    wording: "Wording"


@dataclass(slots=True)
class OtherNames:
    """What a card is called in these languages, where that is not what its reader calls it."""

    name: "Wording"
    codes: tuple[str, ...]


@dataclass(slots=True)
class Country:
    """By its ISO code."""

    code: str


Phrase: TypeAlias = (
    Message
    | Forms
    | Passage
    | Listing
    | Remedy
    | CardText
    | Typed
    | InLanguage
    | OtherNames
    | Country
)
# A plain string is never translated: it is a name, a code or something else that a user gave.
Wording: TypeAlias = Phrase | str | int

NOTHING = Passage((), " ")


def msg(source: str, /, **values: Wording) -> Message:
    """A whole sentence or label: `msg("{name} wins.", name="Ana")`."""
    return Message(source, values)


def plural(one: str, other: str, count: int = 1, /, **values: Wording) -> Message:
    """Either source may use `{count}`."""
    values["count"] = count
    return Message(one, values, other)


def term(context: str, source: str, /, **values: Wording) -> Message:
    """A short message with more than one sense. `context` tells a translator which is meant."""
    return Message(source, values, context=context)


def as_written(text: str) -> CardText:
    """A guest's own words."""
    return CardText(text, is_an_answer=True)


def sentences(*parts: Phrase | Literal[False] | None) -> Passage:
    """Those that apply, with spaces between."""
    return Passage(tuple(filter(None, parts)), " ")


def stacked(*parts: Phrase | Literal[False] | None) -> Passage:
    """Those that apply, one under another."""
    return Passage(tuple(filter(None, parts)), "\n")


def all_of(items: Iterable[Wording]) -> Listing:
    """In English: Ana, Ben and Cy."""
    return Listing(tuple(items), "standard")


def a_few_of(items: Sequence[Wording], most: int) -> Listing:
    """In English: Ana, Ben and 5 more."""
    if len(items) <= most:
        return all_of(items)
    return all_of([*items[: most - 1], msg("{number} more", number=len(items) - most + 1)])


def one_of(items: Iterable[Wording]) -> Listing:
    """In English: Ana, Ben or Cy."""
    return Listing(tuple(items), "or")


def series(items: Iterable[Wording]) -> Passage:
    """With commas alone: Ana, Ben, Cy."""
    return Passage(tuple(items), ", ")
