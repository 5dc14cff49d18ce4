"""The words by which headers, cells and files' names tell what a card is."""

import re
import unicodedata
from typing import Literal

from flows.games.party import Colour

Role = Literal["red", "green", "name", "colour", "description"]

_COLOURS: dict[str, Colour] = {
    **dict.fromkeys(["red", "white", "noun", "answer", "response"], "red"),
    **dict.fromkeys(["green", "black", "adjective", "prompt", "question"], "green"),
}
# Where a table has several of these, the earliest here holds the cards.
NAMES = ("name", "card", "apple", "title", "word", "phrase", "text")
_COLOUR_HEADINGS = {"colour", "color", "kind", "type"}
_DESCRIPTIONS = {"description", "desc", "synonym", "quip", "flavor", "flavour", "definition"}
_KNOWN = {*_COLOURS, *NAMES, *_COLOUR_HEADINGS, *_DESCRIPTIONS}


def words(text: str) -> list[str]:
    """Lower-case and singular, with "redApples" taken as two."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:200]))
    text = re.sub(r"(?<=[a-z])(?=apple|card)", " ", text.casefold())
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text)]


def role(heading: str) -> Role | None:
    """What a column with this heading holds, if every word of it is a heading's."""
    found = set(words(heading))
    if not found or not found <= _KNOWN:
        return None
    if found & _DESCRIPTIONS:
        return "description"
    colours = {_COLOURS[word] for word in found if word in _COLOURS}
    if found & _COLOUR_HEADINGS or len(colours) > 1:
        return "colour"
    return colours.pop() if colours else "name"


def colour_of(cell: str) -> Colour | None:
    """The colour that a cell of a colour column gives."""
    found = {"r": "red", "g": "green"}.get(cell.lower()) or role(cell)
    return "red" if found == "red" else "green" if found == "green" else None


def colour_in(name: str) -> Colour | None:
    """The colour that a file's or a sheet's name gives: "redApples", but not "Fred"."""
    found = words(re.sub(r"\d", " ", name))
    # "White Elephant" and "Black Friday" are parties.
    plain = [word for word in found if word in ("red", "green", "noun", "adjective")]
    telling = found if "card" in found or len(found) == 1 else plain
    colours = {_COLOURS[word] for word in telling if word in _COLOURS}
    return colours.pop() if len(colours) == 1 else None
