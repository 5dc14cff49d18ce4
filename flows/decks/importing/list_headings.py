"""Which lines of a list are headings. "Green Apples" can be a card, so a heading must stand out."""

import re
from collections.abc import Iterator
from itertools import islice

from flows.decks.importing import headings
from flows.decks.importing.cards import is_prompt, quoted, tidy
from flows.decks.importing.choices import Layout, Meaning, Question, Table
from flows.decks.importing.headings import are_opposites, has, key, mentioned, role, words
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import BULLET, Row
from flows.wording.message import msg

TITLE_ROWS = 5
_MOST_ASKED = 30
_MARKED = re.compile(r"#+ |\*\*|==|--|.*:$")
_PLAIN = re.compile(r"(?:red|green)(?: card| apple)?|name|card(?: name)?")
_DETAIL = re.compile(r"(?i):|\w[,;]\w|\b(?:deck|cards|list|exported)\b")


def is_detail(row: Row) -> bool:
    """Whether a row is like "Exported: Monday" or "Our party deck", and not like a card."""
    return len(row.cells) > 1 or bool(_DETAIL.search(row.text))


def find_headings(rows: list[Row], pile: Pile, *, column: bool) -> dict[int, Meaning]:
    """The sure ones, by position. `column` says that the rows are from a table."""
    known, gaps = pile.colour, _gaps(rows)
    labels = {at: row.text for at, row in enumerate(rows) if _is_label(row.text)}
    some = list(islice(labels.values(), 10))
    found: dict[int, Meaning] = {}
    for at, text in labels.items():
        bare, is_first = headings.without_note(text), at <= TITLE_ROWS and not found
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
            titled = all(map(is_detail, rows[: min(at, TITLE_ROWS)]))
            titled = titled or (at == 1 and column and not colour)
            sure = is_first and plain and (explicit or not known or titled)
        # Below "Nouns", "Adjectives" is a heading without standing out.
        paired = found and colour not in found.values() and are_opposites(labels[min(found)], text)
        if sure or (paired and not (pile.named if explicit else known or column)):
            found[at] = colour or "skip"
    return found


def ask_about_headings(
    rows: list[Row], sure: dict[int, Meaning], start: int, pile: Pile, sheet: str
) -> dict[int, Meaning]:
    """The lines from `start` on that may be headings, as was answered or else as is likeliest."""
    unsure = dict(islice(_unsure(rows, sure, start, pile), _MOST_ASKED))
    chosen, keys = pile.chosen(sheet).colours, {at: key(rows[at].text) for at in unsure}
    meanings = {keys[at]: chosen.get(keys[at], meaning) for at, meaning in unsure.items()}
    if unsure:
        around = sorted({n for at in (0, *unsure) for n in (at, at + 1)})
        shown = [[str(rows[n].line), tidy(rows[n].text[:80])] for n in around]
        pile.tables.append(Table(sheet, shown, [], Layout(colours=meanings)))
    if row := next((rows[at] for at in unsure if keys[at] not in chosen), None):
        said = msg("{text} ({where}) may be a heading or a card.", text=quoted(row.text))
        pile.questions.append(Question("colours", said.given(where=row.where), pile.tables[-1]))
    return {at: meanings[keys[at]] for at in unsure if meanings[keys[at]] != "card"}


def _unsure(
    rows: list[Row], sure: dict[int, Meaning], start: int, pile: Pile
) -> Iterator[tuple[int, Meaning]]:
    texts, gaps = [row.text for row in rows], _gaps(rows)
    apart = {0} | {at for at in gaps - {len(rows) - 1} if at + 1 not in gaps}
    # A line stands out by its form only where most lines have another.
    forms = (_MARKED.match, str.isupper, lambda text: not BULLET.match(text))
    having = ({at for at, text in enumerate(texts) if form(text)} for form in forms)
    marked, capitals, unbulleted = (few if len(few) * 2 <= len(rows) else set() for few in having)
    # One word in bold is a card.
    marked = {at for at in marked if len(marked) > 1 or texts[at].endswith(":")}
    odd = (marked | unbulleted | (capitals if len(capitals & apart) > 1 else set())) & apart
    first, colours, above = texts[min(sure)] if sure else "", set(sure.values()), pile.colour
    for at, text in enumerate(texts[:-1]):
        above = headings.colour_of(sure[at]) or above if at in sure else above
        if at < start or at in sure or text.startswith("# ") or text.count(" ") > 5:
            continue
        # A green card may well end with a colon, or be the word "Red".
        is_green = above == "green"
        is_likely = at in (odd - {0} if is_green and not mentioned(text) else odd)
        is_likely |= at in marked and not is_green
        if role(text) in ("red", "green") and mentioned(text) not in (*colours, pile.colour):
            is_bare = "red" in colours and len(words(text)) == 1 and has(text, "plain")
            is_paired = are_opposites(first, text) and pile.named != "green"
            is_likely |= is_bare or is_paired or _names_a_pile(text)
        elif at in apart:
            is_likely |= _names_a_pile(text) and bool(mentioned(text))
            is_likely |= not (at or above) and len(words(text)) == 1 and has(text, "maybe_cards")
        if is_likely and not is_prompt(text):
            below = [BULLET.sub("", each) for each in texts[at + 1 : at + 6]]
            yield at, mentioned(text) or ("skip" if above else headings.likeliest_colour(below))


def _gaps(rows: list[Row]) -> set[int]:
    return {at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1}


def _names_a_pile(text: str) -> bool:
    return not {*re.split(r"[\W_]+|(?=cards)", text.lower())}.isdisjoint(headings.listed("piles"))


def _is_label(text: str) -> bool:
    """Such as "Nouns", "Name" or "Our red cards:"."""
    is_worded = text.endswith(":") and text.count(" ") < 5 and _names_a_pile(text)
    return role(text) in ("red", "green", "name") or bool(is_worded and mentioned(text))
