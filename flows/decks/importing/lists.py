"""One card a line, bare or with a description, perhaps under Red and Green headings."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from flows.decks.importing.cards import BLANK, is_prompt, quoted, tidy
from flows.decks.importing.choices import Layout, Meaning, Question, Table
from flows.decks.importing.headings import (
    are_opposites,
    colour_in,
    colour_of,
    has,
    key,
    likeliest_colour,
    listed,
    mentioned,
    role,
    without_note,
    words,
)
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import BULLET, Row
from flows.games.party import Colour
from flows.wording.message import msg

_TITLE_ROWS = 5
_MOST_ASKED = 30
_MARKED = re.compile(r"#+ |\*\*|==|--|.*:$")
_PLAIN = re.compile(r"(?:red|green)(?: card| apple)?|name|card(?: name)?")
_DETAIL = re.compile(r"(?i):|\w[,;]\w|\b(?:deck|cards|list|exported)\b")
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


def read_list(rows: list[Row], pile: Pile, *, column: bool) -> None:
    """Read rows of one cell. `column` says that they come from a table, where headers are usual."""
    # A sheet named Green is as plain as a column headed Green.
    colour = colour_in(pile.sheet)
    dividers = [row for row in rows if row.is_divider]
    rows = [row for row in rows if not row.is_divider]
    headings, bracketed = find_headings(rows, pile.colour, pile.named, column), is_bracketed(rows)
    start = _title_rows(rows, headings, pile, bracketed)
    headings |= _ask_about_headings(rows, headings, start, pile)
    for divider in dividers:
        pile.skip(divider, msg("a divider"))
    below = ((row, bisect(rows, row.line, key=lambda row: row.line)) for row in dividers)
    parts = (r for r, at in below if start < at < len(rows) and not {at - 1, at} & headings.keys())
    if parting := next(parts, None):
        pile.doubts.append(parting.named_in(_PARTED))
    cards = (row for at, row in enumerate(rows) if at not in headings and not _is_comment(row))
    bulleted = _most(BULLET.match(row.text) for row in cards)
    for first, end in pairwise([*sorted({start, *headings}), len(rows)]):
        section = rows[first:end]
        if first in headings:
            colour = colour_of(headings[first]) or colour
            note_headings([section.pop(0)], pile)
        _read_section(section, colour, pile, bulleted=bulleted, bracketed=bracketed)


def _read_section(
    rows: list[Row], colour: Colour | None, pile: Pile, *, bulleted: bool, bracketed: bool
) -> None:
    """Marks come off only where most lines have them. On a few, they are part of the card."""
    for row in filter(_is_comment, rows):
        pile.skip(row, msg("a comment"))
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
        pile.add(row, name, synonyms[1] if synonyms else description, colour)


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
    pile.verdict.offers.append("lines")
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


def note_headings(rows: list[Row], pile: Pile) -> None:
    for row in rows:
        pile.note(row.named_in(msg("Took {where}, {text}, as a heading and not a card.")))


def _title_rows(rows: list[Row], headings: dict[int, Meaning], pile: Pile, bracketed: bool) -> int:
    """How many rows stand above the cards."""
    brackets = (at for at, row in enumerate(rows) if bracketed and _BRACKETED.match(row.text))
    start = min(headings) if headings else next(brackets, 0)
    lost = [row for row in rows[:start] if not _is_detail(row)]
    # Red cards may come first, with only a Green heading below them.
    above = pile.colour or (len(lost) > 1 and "red" not in headings.values() and "red")
    if start > _TITLE_ROWS or (above and headings.get(start, above) not in (above, "skip")):
        return 0
    note_headings(rows[:start], pile)
    if len(lost) > 1:
        said = msg("Lines such as {text} were left out. If they are cards, put a heading above.")
        pile.doubts.append(lost[0].named_in(said))
    return start


def _is_detail(row: Row) -> bool:
    """Whether a row is like "Exported: Monday" or "Our party deck", and not like a card."""
    return len(row.cells) > 1 or bool(_DETAIL.search(row.text))


def find_headings(
    rows: list[Row], known: Colour | None = None, named: Colour | None = None, column: bool = True
) -> dict[int, Meaning]:
    """The lines that surely are headings. "Green Apples" can be a card, so one must stand out."""
    gaps = _gaps(rows)
    labels = {at: row.text for at, row in enumerate(rows) if _is_label(row.text)}
    some = list(islice(labels.values(), 10))
    found: dict[int, Meaning] = {}
    for at, text in labels.items():
        bare, is_first = without_note(text), at <= _TITLE_ROWS and not found
        colour, marked, explicit = mentioned(bare), _MARKED.match(text), _names_a_pile(bare)
        plain = _PLAIN.fullmatch(" ".join(words(bare)))
        # "Black (coffee)" is a card, unless a "White (things)" goes with it.
        if not (explicit or marked or bare == text or any(are_opposites(text, s) for s in some)):
            continue
        # In a double-spaced list a gap sets nothing apart.
        apart = at in gaps and (at + 1 not in gaps or (explicit and len(gaps) < len(rows) - 1))
        if at == 0:
            sure = marked or explicit or column or not known or (plain and colour in (known, None))
        elif marked or (apart and at + 1 < len(rows)):
            sure = (plain or marked or explicit) and (bool(colour) or is_first)
        else:
            titled = all(map(_is_detail, rows[: min(at, _TITLE_ROWS)]))
            titled = titled or (at == 1 and column and not colour)
            sure = is_first and plain and (explicit or not known or titled)
        # Below "Nouns", "Adjectives" is a heading without standing out.
        paired = found and colour not in found.values() and are_opposites(labels[min(found)], text)
        if sure or (paired and not (named if explicit else known or column)):
            found[at] = colour or "skip"
    return found


def _ask_about_headings(
    rows: list[Row], sure: dict[int, Meaning], start: int, pile: Pile
) -> dict[int, Meaning]:
    """The lines from `start` on that may be headings, as was answered or else as is likeliest."""
    unsure = dict(islice(_unsure(rows, sure, start, pile), _MOST_ASKED))
    chosen, keys = pile.chosen.colours, {at: key(rows[at].text) for at in unsure}
    meanings = {keys[at]: chosen.get(keys[at], meaning) for at, meaning in unsure.items()}
    if unsure:
        around = sorted({n for at in (0, *unsure) for n in (at, at + 1)})
        shown = [[str(rows[n].line), tidy(rows[n].text[:80])] for n in around]
        pile.verdict.tables.append(table := Table(pile.sheet, shown, [], Layout(colours=meanings)))
    if row := next((rows[at] for at in unsure if keys[at] not in chosen), None):
        said = row.named_in(msg("{text} ({where}) may be a heading or a card."))
        pile.ask(Question("colours", said, table))
    return {at: meanings[keys[at]] for at in unsure if meanings[keys[at]] != "card"}


def _unsure(
    rows: list[Row], sure: dict[int, Meaning], start: int, pile: Pile
) -> Iterator[tuple[int, Meaning]]:
    texts, gaps = [row.text for row in rows], _gaps(rows)
    apart = {0} | {at for at in gaps if at + 1 not in gaps}
    # A line stands out by its form only where most lines have another.
    forms = (_MARKED.match, str.isupper, lambda text: not BULLET.match(text))
    having = ({at for at, text in enumerate(texts) if form(text)} for form in forms)
    marked, capitals, unbulleted = (few if len(few) * 2 <= len(rows) else set() for few in having)
    # One line in bold or in capitals is a card.
    odd = apart & (unbulleted | {at for at in marked if texts[at].endswith(":")})
    odd = odd.union(*(few for few in (marked, capitals & apart) if len(few) > 1))
    first, above = texts[min(sure)] if sure else "", pile.colour
    for at, text in enumerate(texts[:-1]):
        above = colour_of(sure[at]) or above if at in sure else above
        if at < start or at in sure or text.startswith("# ") or text.count(" ") > 5:
            continue
        # A green card may well end with a colon, or be the word "Red".
        is_likely = at in odd and (above != "green" or at in gaps or bool(mentioned(text)))
        if role(text) in ("red", "green") and mentioned(text) not in (*sure.values(), pile.colour):
            is_bare = "red" in sure.values() and len(words(text)) == 1 and has(text, "plain")
            is_paired = are_opposites(first, text) and pile.named != "green"
            is_likely |= is_bare or is_paired or _names_a_pile(text)
        elif at in apart:
            is_likely |= _names_a_pile(text) and bool(mentioned(text))
            is_likely |= not (at or above) and len(words(text)) == 1 and has(text, "maybe_cards")
        if is_likely and not is_prompt(text):
            below = [BULLET.sub("", each) for each in texts[at + 1 : at + 6]]
            yield at, mentioned(text) or ("skip" if above else likeliest_colour(below))


def _gaps(rows: list[Row]) -> set[int]:
    return {at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1}


def _names_a_pile(text: str) -> bool:
    return not {*re.split(r"[\W_]+|(?=cards)", text.lower())}.isdisjoint(listed("piles"))


def _is_label(text: str) -> bool:
    """Such as "Nouns", "Name" or "Our red cards:"."""
    is_worded = text.endswith(":") and text.count(" ") < 5 and _names_a_pile(text)
    return role(text) in ("red", "green", "name") or bool(is_worded and mentioned(text))
