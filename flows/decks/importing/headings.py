"""What a heading, a cell or a file's name says of cards, by every language's `[decks]` words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from flows.decks import builtin
from flows.decks.importing.cards import is_prompt, quoted, tidy
from flows.decks.importing.choices import Role
from flows.games.party import Colour
from flows.wording.languages import every, vocabularies
from flows.wording.message import Message, all_of, msg

# A heading with the words of several has the first.
_ROLES: tuple[Role, ...] = ("description", "colour", "red", "green", "name")
_WITH_NOTE = re.compile(r"([\w#*/ ]+?) ?(?:[(（].*[)）]|\[.*\])\W*", re.DOTALL)


@cache
def _pairs() -> list[tuple[str, str]]:
    return [pair for each in vocabularies() for pair in each.decks["colours"].items()]


@cache
def listed(kind: str) -> list[str]:
    """The words of one kind, which is "red", "green" or a key of the table."""
    if kind in ("red", "green"):
        return [pair[kind == "green"] for pair in _pairs()]
    return [word for each in vocabularies() for word in each.decks[kind].split()]


@cache
def _roles() -> tuple[dict[str, Role], re.Pattern[str]]:
    roles = {word: kind for kind in _ROLES for word in listed(kind)}
    return roles, re.compile(rf"(?i)[\W_]*+(?:{'|'.join(roles)})")


def words(text: str) -> list[str]:
    """Lower-case and singular, with "redApples" taken as two."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:200]))
    text = re.sub(r"(?<=[a-z])(?=apple|card)", " ", text.casefold())
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text)]


def has(heading: str, *kinds: str) -> bool:
    return any(word in listed(kind) for word in words(heading) for kind in kinds)


@lru_cache(maxsize=256)
def key(text: str) -> str:
    """A word or a line as a choice names it, with none of the marks that part choices."""
    return tidy(re.sub("[,:=]", " ", text[:60])).lower()


def without_note(heading: str) -> str:
    """Of "White cards (things)", the first two words."""
    return found[1] if (found := _WITH_NOTE.fullmatch(heading)) else heading


@lru_cache(maxsize=256)
def role(heading: str) -> Role | None:
    """What a column with this heading holds, if every word but those of a note is a heading's."""
    roles, starts_known = _roles()
    # Every line of a list comes here, and this spares most of them the rest.
    if heading[:1].isascii() and not starts_known.match(heading):
        return None
    found = set(map(roles.get, words(heading)))
    if None in found:
        found = set(map(roles.get, words(without_note(heading))))
    if not found or None in found:
        return None
    found |= {"colour"} if {"red", "green"} <= found else set()
    return next(each for each in _ROLES if each in found)


def colour_of(cell: str) -> Colour | None:
    """The colour that a cell of a colour column gives."""
    found = {"r": "red", "g": "green"}.get(cell.lower()) or role(cell)
    return "red" if found == "red" else "green" if found == "green" else None


def mentioned(text: str) -> Colour | None:
    """The one colour that is among its words, as in "Your red card idea"."""
    red, green = has(text, "red"), has(text, "green")
    return None if red == green else "red" if red else "green"


def colour_in(name: str) -> Colour | None:
    """The colour that a file's or a sheet's name gives: "redApples", but not "Fred"."""
    found = words(re.sub(r"\d", " ", name))
    if len(found) > 1 and not any(f"{word}s" in listed("piles") for word in found):
        found = [word for word in found if word in listed("plain")]
    return mentioned(" ".join(found))


def are_opposites(one: str, other: str) -> bool:
    """Whether two headings differ only in colour, as "Red cards" and "Green cards" do."""
    a, b = (without_note(heading).casefold() for heading in (one, other))
    return a != b and any(a.replace(x, y) == b or b.replace(x, y) == a for x, y in _pairs())


def confusable(labels: Iterable[str]) -> Message | None:
    """What to ask where cards are only white and red, or only black and green."""
    labels = [label for label in labels if colour_of(label)]
    said = {w for label in labels for w in words(without_note(label)) if has(w, "red", "green")}
    if len(labels) < 2 or said not in ({"white", "red"}, {"black", "green"}):
        return None
    return msg(
        "The cards are marked {labels}. Those are usually one kind of card, but may be two here.",
        labels=all_of(map(quoted, labels[:3])),
    )


def likeliest_colour(names: Sequence[str]) -> Colour:
    """Green, if many of them are prompts or are among our own green cards."""
    ours = {card.name.casefold() for deck in builtin.NAMES for card in builtin.pack(deck).green}
    ours |= {
        name.casefold() for each in every() for name, _ in each.cards("builtin/green").values()
    }
    like_green = [is_prompt(name) or name.casefold() in ours for name in names[:100]]
    return "green" if sum(like_green) > len(like_green) / 5 else "red"
