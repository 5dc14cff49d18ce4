"""What a person may say about a file, and what they are shown and asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from flows.games.party import Colour
from flows.wording.message import Phrase

# What each line of a text is: one card, a name and its description, or a row of a table.
Lines = Literal["whole", "described", "columns"]
# What a column holds. A "name" is a card whose colour comes from elsewhere.
Role = Literal["red", "green", "name", "colour", "description", "skip"]
# What a word in a column of colours marks, or a line of a list. A "card" marks nothing.
Meaning = Literal["red", "green", "skip", "card"]


class Layout(NamedTuple):
    """How to read a table or a list. Whatever is left out is taken from the file."""

    columns: tuple[Role, ...] = ()
    header: bool | None = None
    # By the word or the line, as `headings.key` spells it.
    colours: Mapping[str, Meaning] = {}


class Source(NamedTuple):
    """A file or pasted text, and the choices made about it."""

    data: bytes
    name: str = ""
    # The colour of every card, unless the file itself has both colours.
    kind: Colour | None = None
    # From `codec_named`.
    encoding: str | None = None
    lines: Lines | None = None
    # By sheet. The one named "" serves for any other.
    layouts: Mapping[str, Layout] = {}


class Table(NamedTuple):
    """Some rows of a table or a list, with the layout that they were read by."""

    sheet: str
    rows: list[list[str]]
    # The columns that hold anything. A list has none.
    used: list[int]
    layout: Layout


class Question(NamedTuple):
    """What the file leaves unclear. It was read by the likeliest answer, to give a preview."""

    # A flag of the command line, and a control on the host's page.
    choice: Literal["kind", "columns", "colours"]
    reason: Phrase
    likeliest: Table | Colour


@dataclass
class Verdict:
    """What came of one file, besides its cards."""

    # Why it cannot be read at all.
    fault: Phrase | None = None
    # Only the first, since its answer may settle others.
    question: Question | None = None
    tables: list[Table] = field(default_factory=list)
    # Unless it is in UTF-8: its encoding, and each accented letter in a word.
    letters: Phrase | None = None
    # The choices that are worth pointing out: "encoding" and "lines".
    offers: list[str] = field(default_factory=list)
