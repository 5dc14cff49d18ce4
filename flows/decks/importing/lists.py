"""One card a line, bare or with a description, perhaps under Red and Green headings."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import pairwise

from flows.decks.importing import list_headings, reasons
from flows.decks.importing.cards import BLANK, quoted
from flows.decks.importing.choices import Meaning
from flows.decks.importing.headings import colour_of
from flows.decks.importing.list_headings import TITLE_ROWS, find_headings, is_detail
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import BULLET, Row
from flows.games.party import Colour
from flows.wording.message import msg

_BRACKETED = re.compile(r"\[([^\]]*)\]\s*+([-–—:]?)\s*(.*)", re.DOTALL)
_DESCRIBED = [
    re.compile(rf"(.+?){mark}\s*(\S.*)", re.DOTALL) for mark in (r"\s[-–—]+\s", r":(?!\d|//)")
]
# A description is prose. The second half of "Star Wars: A New Hope" is not.
_PROSE = re.compile(r"^[a-z]|\b[a-z]{5}|[.!?)]$")
_QUOTED = re.compile(r'["“](.*)["”]', re.DOTALL)
_PARTED = msg(
    "A divider ({where}) parts two lists, and both are read as one colour. "
    "If they differ, put Red: above one and Green: above the other."
)


def is_bracketed(rows: list[Row]) -> bool:
    return sum(bool(_BRACKETED.match(row.text)) for row in rows) > len(rows) / 2


def is_one_column(rows: list[Row]) -> bool:
    # Details of an export may stand side by side above the heading.
    first = min(find_headings(rows[:10], Pile(), column=True), default=0)
    return len({column for row in rows[first:] for column in row.cells}) <= 1


def read_list(
    rows: list[Row], pile: Pile, *, column: bool, sheet: str = "", colour: Colour | None = None
) -> None:
    """Read rows of one cell. `column` says that they come from a table, where headers are usual."""
    dividers = [row for row in rows if row.is_divider]
    rows = [row for row in rows if not row.is_divider]
    headings, bracketed = find_headings(rows, pile, column=column), is_bracketed(rows)
    start = _title_rows(rows, headings, pile, bracketed)
    headings |= list_headings.ask_about_headings(rows, headings, start, pile, sheet)
    for divider in dividers:
        pile.skip(divider.where, reasons.DIVIDER)
    below = ((row, bisect(rows, row.line, key=lambda row: row.line)) for row in dividers)
    parts = (r for r, at in below if start < at < len(rows) and not {at - 1, at} & headings.keys())
    if parting := next(parts, None):
        pile.doubts.append(_PARTED.given(where=parting.where))
    cards = (row for at, row in enumerate(rows) if at not in headings and not _is_comment(row))
    bulleted = _most(BULLET.match(row.text) for row in cards)
    for first, end in pairwise([*sorted({start, *headings}), len(rows)]):
        section = rows[first:end]
        if first in headings:
            heading, colour = section.pop(0), colour_of(headings[first]) or colour
            said = msg("Took {where}, {text}, as a heading and not a card.")
            pile.note(said.given(where=heading.where, text=quoted(heading.text)))
        _read_section(section, colour, pile, bulleted=bulleted, bracketed=bracketed)


def _read_section(
    rows: list[Row], colour: Colour | None, pile: Pile, *, bulleted: bool, bracketed: bool
) -> None:
    """Marks come off only where most lines have them. On a few, they are part of the card."""
    for row in filter(_is_comment, rows):
        pile.skip(row.where, reasons.COMMENT, row.text)
    rows = [row for row in rows if not _is_comment(row)]
    texts = [row.text for row in rows]
    if bulleted or _most(map(BULLET.match, texts)):
        texts = [text[found.end() :] if (found := BULLET.match(text)) else text for text in texts]
    if _most(map(_QUOTED.fullmatch, texts)):
        texts = [found[1] if (found := _QUOTED.fullmatch(text)) else text for text in texts]
    mark = None if bracketed or pile.source.lines == "whole" else _description_mark(texts, pile)
    for row, text in zip(rows, texts, strict=True):
        if (found := _BRACKETED.fullmatch(text)) and (bracketed or found[2]):
            name, description = found[1], found[3]
        else:
            name, description = (mark and _halves(mark, text)) or (text, "")
        synonyms = description and re.fullmatch(r"\(([^()]*)\)", description)
        pile.add(row.where, name, synonyms[1] if synonyms else description, colour)


def _is_comment(row: Row) -> bool:
    return row.text.startswith("# ")


def _description_mark(texts: list[str], pile: Pile) -> re.Pattern[str] | None:
    """The dash or the colon that parts names from descriptions, if the list is written so."""
    splits = {mark: [_halves(mark, text) for text in texts[:500]] for mark in _DESCRIBED}
    mark = max(splits, key=lambda mark: sum(map(bool, splits[mark])))
    halves = list(filter(None, splits[mark]))
    if pile.source.lines == "described":
        return mark
    if not _most(splits[mark]):
        return None
    # "Q: Why?" and "Q: Who?" are not two cards named Q.
    are_names = len({name for name, _ in halves}) > len(halves) / 2
    if are_names and _most(_PROSE.search(description) for _, description in halves):
        said = msg("Read each line as a name, such as {name}, and its description.")
        pile.note(said.given(name=quoted(halves[0][0])))
        pile.offers["lines"] = "whole"
        return mark
    pile.note(msg("Most lines hold a dash or a colon. Each was read whole, as one name."))
    pile.offers["lines"] = "described"
    return None


def _halves(mark: re.Pattern[str], text: str) -> tuple[str, str] | None:
    found = None if BLANK.search(text) else mark.fullmatch(text)
    return (found[1], found[2]) if found else None


def _most(findings: Iterable[object]) -> bool:
    """Two in three, and more than one."""
    found = list(map(bool, findings))
    return sum(found) >= max(2, len(found) * 2 / 3)


def note_title(rows: list[Row], pile: Pile) -> None:
    for row in rows:
        said = msg("Took {where}, {text}, as a title and not a card.")
        pile.note(said.given(where=row.where, text=quoted(row.text)))


def _title_rows(rows: list[Row], headings: dict[int, Meaning], pile: Pile, bracketed: bool) -> int:
    """How many rows stand above the cards."""
    brackets = (at for at, row in enumerate(rows) if bracketed and _BRACKETED.match(row.text))
    start = min(headings) if headings else next(brackets, 0)
    lost = [row for row in rows[: min(start, TITLE_ROWS)] if not is_detail(row)]
    # Red cards may come first, with only a Green heading below them.
    above = pile.colour or (len(lost) > 1 and "red" not in headings.values() and "red")
    if start > TITLE_ROWS or (above and headings.get(start, above) not in (above, "skip")):
        return 0
    note_title(rows[:start], pile)
    if len(lost) > 1:
        said = msg("Lines such as {text} were left out. If they are cards, put a heading above.")
        pile.doubts.append(said.given(text=quoted(lost[0].text)))
    return start
