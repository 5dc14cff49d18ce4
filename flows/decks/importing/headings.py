"""The words by which headers, cells and files' names tell what a card is."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from flows.decks.importing.choices import Role
from flows.games.party import Colour

# Each word for red cards, with the word for green ones that goes with it.
_PAIRS = {
    "red": "green",
    "white": "black",
    "noun": "adjective",
    "answer": "question",
    "response": "prompt",
    "roja": "verde",
    "rojo": "verde",
}
_COLOURS: dict[str, Colour] = {
    **dict.fromkeys(_PAIRS, "red"),
    **dict.fromkeys(_PAIRS.values(), "green"),
}
# Where a table has several of these, the earliest here holds the cards.
NAMES = ("name", "nombre", "card", "carta", "apple", "title", "word", "phrase", "text", "texto")
_COLOUR_HEADINGS = {"colour", "color", "kind", "type", "tipo"}
_DESCRIPTIONS = {
    *("description", "descripción", "desc", "definition", "synonym", "quip", "flavor", "flavour")
}
_KNOWN = {*_COLOURS, *NAMES, *_COLOUR_HEADINGS, *_DESCRIPTIONS}
_STARTS_KNOWN = re.compile(rf"(?i)[\W_]*+(?:{'|'.join(_KNOWN)})")
_WITH_NOTE = re.compile(r"([\w#*/ ]+?) ?(?:[(（].*[)）]|\[.*\])\W*", re.DOTALL)


def words(text: str) -> list[str]:
    """Lower-case and singular, with "redApples" taken as two."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:200]))
    text = re.sub(r"(?<=[a-z])(?=apple|card)", " ", text.casefold())
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text)]


def without_note(heading: str) -> str:
    """Of "White cards (things)", the first two words."""
    found = _WITH_NOTE.fullmatch(heading)
    return found[1] if found else heading


@lru_cache(maxsize=256)
def role(heading: str) -> Role | None:
    """What a column with this heading holds, if every word but those of a note is a heading's."""
    # Every line of a list comes here, and this spares most of them the rest.
    if heading[:1].isascii() and not _STARTS_KNOWN.match(heading):
        return None
    found = set(words(heading))
    if not found <= _KNOWN:
        found = set(words(without_note(heading)))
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


def are_opposites(one: str, other: str) -> bool:
    """Whether two headings differ only in colour, as "Red cards" and "Green cards" do."""
    a, b = (without_note(heading).casefold() for heading in (one, other))
    return a != b and any(
        a.replace(red, green) == b or b.replace(red, green) == a for red, green in _PAIRS.items()
    )


def are_confusable(labels: Iterable[str]) -> bool:
    """Whether cards are only white and red, or black and green. Some games tell those apart."""
    labels = [label for label in labels if colour_of(label)]
    said = {word for label in labels for word in words(without_note(label))} & _COLOURS.keys()
    return len(labels) > 1 and said in ({"white", "red"}, {"black", "green"})


def colour_in(name: str) -> Colour | None:
    """The colour that a file's or a sheet's name gives: "redApples", but not "Fred"."""
    found = words(re.sub(r"\d", " ", name))
    # "White Elephant" and "Black Friday" are parties.
    plain = [word for word in found if word in ("red", "green", "noun", "adjective")]
    telling = found if "card" in found or len(found) == 1 else plain
    colours = {_COLOURS[word] for word in telling if word in _COLOURS}
    return colours.pop() if len(colours) == 1 else None
