"""A deck as CSV that a spreadsheet opens safely and that imports back to the same deck."""

import csv
import io
import re

from flows.games.party import Pack

HEADER = ("name", "colour", "description")

# A card that already starts with apostrophes gains one too, so that taking one off is always right.
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def to_csv(pack: Pack) -> bytes:
    out = io.StringIO()
    out.write(",".join(HEADER) + "\r\n")
    # Quoted, or a spreadsheet that splits at semicolons would start a new cell inside a card.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    for colour, cards in (("red", pack.red), ("green", pack.green)):
        writer.writerows((_guarded(card.name), colour, _guarded(card.text)) for card in cards)
    # Without the byte-order mark Excel garbles accents.
    return out.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text
