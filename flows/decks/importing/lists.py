"""One card a line, bare or as `[Name] - description`, perhaps under Red and Green headings."""

import re

from flows.decks.importing import reasons
from flows.decks.importing.cards import quoted
from flows.decks.importing.headings import colour_of, role, words
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.games.party import Colour
from flows.wording.message import msg

_BRACKETED = re.compile(r"\[([^\]]*)\]\s*+([-–—:]?)\s*(.*)", re.DOTALL)
_BULLET = re.compile(r"(?:[-*•]|\d{1,5}[.)])\s+")
_PLAIN_HEADING = re.compile(r"(?:red|green)(?: card| apple)?|name|card(?: name)?")
_DETAIL = re.compile(r"(?i):|\w[,;]\w|\b(?:deck|cards|list|exported)\b")
_TITLE_ROWS = 5


def is_bracketed(rows: list[Row]) -> bool:
    return sum(bool(_BRACKETED.match(row.text)) for row in rows) > len(rows) / 2


def is_one_column(rows: list[Row]) -> bool:
    # Details of an export may stand side by side above the heading.
    first = min(find_headings(rows[:10], None, column=True), default=0)
    return len({column for row in rows[first:] for column in row.cells}) <= 1


def read_list(
    rows: list[Row], pile: Pile, *, column: bool = False, colour: Colour | None = None
) -> None:
    """Read rows of one cell. `column` says that they come from a table, where headers are usual."""
    headings = find_headings(rows, pile.colour, column=column)
    bracketed = is_bracketed(rows)
    start = _title_rows(rows, headings, pile.colour, bracketed)
    note_title(rows[:start], pile)
    cards = [row.text for index, row in enumerate(rows) if index >= start and index not in headings]
    bulleted = len(cards) > 1 and all(map(_BULLET.match, cards))
    for index, row in enumerate(rows[start:], start):
        if index in headings:
            colour = colour_of(row.text) or colour
            pile.note(
                msg(
                    "Took {where}, {text}, as a heading and not a card.",
                    where=row.where,
                    text=quoted(row.text),
                )
            )
        elif row.text.startswith("# "):
            pile.skip(row.where, reasons.COMMENT, row.text)
        else:
            text = _BULLET.sub("", row.text, count=1) if bulleted else row.text
            pile.add(row.where, *_name_and_description(text, bracketed), colour)


def find_headings(rows: list[Row], known: Colour | None, *, column: bool) -> set[int]:
    """Which rows are headings. "Green Apples" can be a card too, so a heading must stand out."""
    gaps = {index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1}
    found: set[int] = set()
    for index, row in enumerate(rows):
        marked = row.text.endswith(":") or row.text.startswith("# ")
        # In a double-spaced list a gap sets nothing apart.
        apart = index in gaps and index + 1 not in gaps and index + 1 < len(rows)
        at_top = index <= _TITLE_ROWS and not found
        if not (marked or apart or at_top) or role(row.text) not in ("red", "green", "name"):
            continue
        colour = colour_of(row.text)
        plain = bool(_PLAIN_HEADING.fullmatch(" ".join(words(row.text))))
        explicit = marked or row.text.lower().endswith("cards")
        if index == 0:
            heading = explicit or column or known is None or (plain and colour in (known, None))
        elif marked or apart:
            heading = (plain or marked) and (bool(colour) or at_top)
        else:
            titled = all(map(_is_detail, rows[:index])) or (index == 1 and column and not colour)
            heading = plain and (explicit or known is None or titled)
        if heading:
            found.add(index)
    return found


def _is_detail(row: Row) -> bool:
    """Whether a row is like "Exported: Monday" or "Our party deck", and not like a card."""
    return len(row.cells) > 1 or bool(_DETAIL.search(row.text))


def note_title(rows: list[Row], pile: Pile) -> None:
    for row in rows:
        pile.note(
            msg(
                "Took {where}, {text}, as a title and not a card.",
                where=row.where,
                text=quoted(row.text),
            )
        )


def _title_rows(rows: list[Row], headings: set[int], known: Colour | None, bracketed: bool) -> int:
    if headings:
        start = min(headings)
        # Red cards, then a Green heading.
        if known and colour_of(rows[start].text) not in (known, None):
            return 0
    elif bracketed:
        start = next(index for index, row in enumerate(rows) if _BRACKETED.match(row.text))
    else:
        return 0
    return start if start <= _TITLE_ROWS else 0


def _name_and_description(line: str, bracketed: bool) -> tuple[str, str]:
    found = _BRACKETED.fullmatch(line)
    if not found or not (bracketed or found[2]):
        return line, ""
    synonyms = re.fullmatch(r"\(([^()]*)\)", found[3])
    return found[1], synonyms[1] if synonyms else found[3]
