"""Text cut into rows of cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from flows.decks.importing.cards import quoted
from flows.decks.importing.limits import MAX_COLUMNS, MAX_ROWS, TOO_MANY
from flows.wording.message import Message, msg
from flows.wording.refusal import Refusal

BULLET = re.compile(r"(?:[-*•·◦▪\uf0b7]|\d{1,5}[.)])\s+|(?:[-•]|\d{1,5}[.)])(?=[^\W\d])")
# A short run of underscores is a blank card.
_DIVIDER = re.compile(r"(?:[-=*~–—] ?){3,}+|_{8,}+")


class Row(NamedTuple):
    line: int
    # By column, without the empty ones.
    cells: dict[int, str]
    # How many columns the row was written with.
    width: int = 1
    sheet: str = ""
    # In a text: what parts the cells, and each of them with its spaces.
    separator: str = ""
    written: Sequence[str] = ()

    @property
    def where(self) -> Message:
        # As an editor shows it, with no separator of thousands.
        number = str(self.line)
        if self.sheet:
            return msg("{sheet} row {number}", sheet=self.sheet, number=number)
        return msg("line {number}", number=number)

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())

    @property
    def is_divider(self) -> bool:
        return all(map(_DIVIDER.fullmatch, self.cells.values()))

    def named_in(self, message: Message) -> Message:
        return message.given(where=self.where, text=quoted(self.text))


def bounded(rows: Iterator[Row]) -> list[Row]:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        raise Refusal(TOO_MANY)
    return taken


def lines(text: str) -> Iterator[Row]:
    """Each line that is not blank, as one cell."""
    stripped = enumerate(map(str.strip, text.split("\n")), 1)
    return (Row(number, {0: line}) for number, line in stripped if line)


def delimited(text: str, separator: str) -> Iterator[Row]:
    """Each row that is not empty. A line feed as the separator gives one cell a row.

    The csv module would drop the quotes of a hand-typed `"Weird" Al`, and let one unclosed quote
    swallow the lines below it. Here quotes count only when they enclose a whole cell.
    """
    ends = re.escape(separator) + r"\n"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?=[{ends}]|\Z)|[^{ends}]*')
    empty_rows = re.compile(rf"[\s{ends}]*\n")
    line, position = 1, 0
    while position < len(text):
        start = blank.end() if (blank := empty_rows.match(text, position)) else position
        line += text.count("\n", position, start)
        cells: list[str] = []
        position = start
        while found := cell.match(text, position):
            cells.append(found[0] if found[1] is None else found[1].replace('""', '"'))
            position = found.end() + 1
            if text[found.end() : position] in ("\n", ""):
                break
            if len(cells) == MAX_COLUMNS:
                position = text.find("\n", position) + 1 or len(text)
                cells.append(text[found.end() : position].strip(separator + " \n"))
                break
        if filled := {column: value.strip() for column, value in enumerate(cells) if value.strip()}:
            yield Row(line, filled, len(cells), "", separator, cells)
        line += text.count("\n", start, position)
