"""One card a line, bare or with a description, perhaps under Red and Green headings."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import islice, pairwise

from flows.decks.importing import reasons
from flows.decks.importing.cards import BLANK, quoted
from flows.decks.importing.headings import are_opposites, colour_of, role, without_note, words
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.games.party import Colour
from flows.wording.message import msg

_BRACKETED = re.compile(r"\[([^\]]*)\]\s*+([-–—:]?)\s*(.*)", re.DOTALL)
_DESCRIBED = [
    re.compile(rf"(.+?){mark}\s*(\S.*)", re.DOTALL) for mark in (r"\s[-–—]+\s", r":(?!\d|//)")
]
# A description is prose. The second half of "Star Wars: A New Hope" is not.
_PROSE = re.compile(r"^[a-z]|\b[a-z]{5}|[.!?)]$")
_BULLET = re.compile(r"(?:[-*•]|\d{1,5}[.)])\s+|(?:[-•]|\d{1,5}[.)])(?=[^\W\d])")
_QUOTED = re.compile(r'["“](.*)["”]', re.DOTALL)
_MARKED = re.compile(r"#+ |\*\*|==|--|.*:$")
_PLAIN_HEADING = re.compile(r"(?:red|green)(?: card| apple)?|name|card(?: name)?")
_EXPLICIT_HEADING = re.compile(r"(?i)(?:cards|nouns|adjectives)\W*$")
_DETAIL = re.compile(r"(?i):|\w[,;]\w|\b(?:deck|cards|list|exported)\b")
_TITLE_ROWS = 5
_LABELS_COMPARED = 10


def is_bracketed(rows: list[Row]) -> bool:
    return sum(bool(_BRACKETED.match(row.text)) for row in rows) > len(rows) / 2


def is_one_column(rows: list[Row]) -> bool:
    # Details of an export may stand side by side above the heading.
    first = min(find_headings(rows[:10], Pile(), column=True), default=0)
    return len({column for row in rows[first:] for column in row.cells}) <= 1


def read_list(
    rows: list[Row], pile: Pile, *, column: bool = False, colour: Colour | None = None
) -> None:
    """Read rows of one cell. `column` says that they come from a table, where headers are usual."""
    dividers = [row for row in rows if row.is_divider]
    rows = [row for row in rows if not row.is_divider]
    headings = find_headings(rows, pile, column=column)
    bracketed = is_bracketed(rows)
    start = _title_rows(rows, headings, pile.colour, bracketed)
    note_title(rows[:start], pile)
    if len(lost := [row for row in rows[:start] if not _is_detail(row)]) > 1:
        said = msg("Lines such as {text} were left out. If they are cards, put a heading above.")
        pile.doubt(said.given(text=quoted(lost[0].text)))
    for divider in dividers:
        pile.skip(divider.where, reasons.DIVIDER)
        below = bisect(rows, divider.line, key=lambda row: row.line)
        if start < below < len(rows) and not headings & {below - 1, below}:
            said = msg(
                "A divider ({where}) parts two lists, and both are read as one colour. "
                "If they differ, put Red: above one and Green: above the other."
            )
            pile.doubt(said.given(where=divider.where))
    cards = (row for at, row in enumerate(rows) if at not in headings and not _is_comment(row))
    bulleted = _most(_BULLET.match(row.text) for row in cards)
    for first, end in pairwise([*sorted({start, *headings}), len(rows)]):
        section = rows[first:end]
        if first in headings:
            heading = section.pop(0)
            colour = colour_of(heading.text) or colour
            said = msg("Took {where}, {text}, as a heading and not a card.")
            pile.note(said.given(where=heading.where, text=quoted(heading.text)))
        _read_section(section, colour, pile, bulleted=bulleted, bracketed=bracketed)


def _read_section(
    rows: list[Row], colour: Colour | None, pile: Pile, *, bulleted: bool, bracketed: bool
) -> None:
    """Marks come off only where most lines have them. On a few, they are part of the card."""
    texts = [row.text for row in rows if not _is_comment(row)]
    if bulleted or _most(map(_BULLET.match, texts)):
        texts = [text[found.end() :] if (found := _BULLET.match(text)) else text for text in texts]
    if _most(map(_QUOTED.fullmatch, texts)):
        texts = [found[1] if (found := _QUOTED.fullmatch(text)) else text for text in texts]
    mark = None if bracketed or pile.lines == "whole" else _description_mark(texts, pile)
    unmarked = iter(texts)
    for row in rows:
        if _is_comment(row):
            pile.skip(row.where, reasons.COMMENT, row.text)
            continue
        text = next(unmarked)
        found = _BRACKETED.fullmatch(text)
        if found and (bracketed or found[2]):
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
    if pile.lines == "described":
        return mark
    if not _most(splits[mark]):
        return None
    pile.offers.add("lines")
    # "Q: Why?" and "Q: Who?" are not two cards named Q.
    are_names = len({name for name, _ in halves}) > len(halves) / 2
    if are_names and _most(_PROSE.search(description) for _, description in halves):
        said = msg("Read each line as a name, such as {name}, and its description.")
        pile.note(said.given(name=quoted(halves[0][0])))
        return mark
    pile.note(msg("Most lines hold a dash or a colon. Each was read whole, as one name."))
    return None


def _halves(mark: re.Pattern[str], text: str) -> tuple[str, str] | None:
    found = None if BLANK.search(text) else mark.fullmatch(text)
    return (found[1], found[2]) if found else None


def _most(findings: Iterable[object]) -> bool:
    """Two in three, and more than one."""
    found = list(map(bool, findings))
    return sum(found) >= max(2, len(found) * 2 / 3)


def find_headings(rows: list[Row], pile: Pile, *, column: bool) -> set[int]:
    """Which rows are headings. "Green Apples" can be a card too, so a heading must stand out."""
    known = pile.colour
    gaps = {index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1}
    labels = {at: row for at, row in enumerate(rows) if role(row.text) in ("red", "green", "name")}
    explicit = {at for at in labels if _EXPLICIT_HEADING.search(without_note(rows[at].text))}
    # "Black (coffee)" is a card, unless a "White (things)" goes with it.
    some = [row.text for row in islice(labels.values(), _LABELS_COMPARED)]
    labels = {
        at: row
        for at, row in labels.items()
        if at in explicit
        or without_note(row.text) == row.text
        or _MARKED.match(row.text)
        or any(are_opposites(row.text, other) for other in some)
    }
    found: set[int] = set()
    for index, row in labels.items():
        colour, marked = colour_of(row.text), bool(_MARKED.match(row.text))
        plain = bool(_PLAIN_HEADING.fullmatch(" ".join(words(without_note(row.text)))))
        at_top = index <= _TITLE_ROWS and not found
        # In a double-spaced list a gap sets nothing apart.
        spaced = index in explicit and len(gaps) < len(rows) - 1
        apart = index in gaps and (index + 1 not in gaps or spaced) and index + 1 < len(rows)
        if index == 0:
            heading = marked or index in explicit or column or not known
            heading = heading or (plain and colour in (known, None))
        elif marked or apart:
            heading = (plain or marked or index in explicit) and (bool(colour) or at_top)
        else:
            titled = at_top and all(map(_is_detail, rows[:index]))
            titled = titled or (index == 1 and column and not colour)
            heading = at_top and plain and (index in explicit or not known or titled)
        if heading:
            found.add(index)
    first = rows[min(found)].text if found else ""
    for index, row in labels.items():
        # Below "Nouns", "Adjectives" is a heading without standing out.
        paired = bool(found) and index > min(found) and are_opposites(first, row.text)
        colour = colour_of(row.text)
        fits = not pile.named if index in explicit else not (known or column)
        if paired and fits and all(colour_of(rows[at].text) != colour for at in found):
            found.add(index)
        if colour and (paired or index in found or index in explicit):
            pile.expected.setdefault(colour, row)
    return found


def _is_detail(row: Row) -> bool:
    """Whether a row is like "Exported: Monday" or "Our party deck", and not like a card."""
    return len(row.cells) > 1 or bool(_DETAIL.search(row.text))


def note_title(rows: list[Row], pile: Pile) -> None:
    for row in rows:
        said = msg("Took {where}, {text}, as a title and not a card.")
        pile.note(said.given(where=row.where, text=quoted(row.text)))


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
