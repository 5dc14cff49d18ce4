"""What a person may say about a file, and how the reader asks when the file does not say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from flows.games.party import Colour
from flows.wording.message import Phrase
from flows.wording.refusal import Refusal

# Each is a flag of the command line and a control on the host's page.
Choice = Literal["kind", "encoding", "lines", "columns", "colours"]
# What each line of a text is: one card, a name and its description, or a row of a table.
Lines = Literal["whole", "described", "columns"]
# What a column holds. A "name" is a card whose colour comes from elsewhere.
Role = Literal["red", "green", "name", "colour", "description", "skip"]


@dataclass(frozen=True)
class Layout:
    """How to read a table. Whatever is left out is taken from the table itself."""

    columns: tuple[Role, ...] = ()
    header: bool | None = None
    # What each word in the column of colours stands for, by the word in lower case.
    colours: Mapping[str, Colour | Literal["skip"]] = field(default_factory=dict)


class Table(NamedTuple):
    """The top of a table, with the layout that was used or, if it is unclear, one to start from."""

    sheet: str
    rows: list[list[str]]
    # The columns that hold anything.
    used: list[int]
    layout: Layout


class Unclear(Refusal):
    """A refusal that one choice would settle. If that is about a table, it is the last one."""

    def __init__(self, reason: Phrase, choice: Choice, tables: Sequence[Table] = ()) -> None:
        super().__init__(reason)
        self.choice, self.tables = choice, tuple(tables)
