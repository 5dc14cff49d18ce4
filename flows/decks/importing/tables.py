"""Reading a table by what its header says or a person chose, and asking when neither tells."""

import re
from collections import Counter
from typing import get_args

from flows.decks.export import HEADER, unguarded
from flows.decks.importing.cards import NO_NAME, is_prompt, quoted, tidy
from flows.decks.importing.choices import Layout, Meaning, Question, Role, Table
from flows.decks.importing.headings import (
    colour_in,
    colour_of,
    confusable,
    has,
    key,
    likeliest_colour,
    listed,
    mentioned,
    role,
    words,
)
from flows.decks.importing.lists import find_headings, note_headings, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.games.party import Colour
from flows.wording.message import Message, msg, series

# How far down a header is looked for, and how many rows are enough to tell a table's shape.
_HEADER_ROWS = 20
SAMPLE_ROWS = 100
_CARDS = ("red", "green", "name")
# A word, and no year or time of day.
_WORDY = re.compile(r"(?!.*(?:\d{4}|\d:\d\d)).*?(?:[^\W\d_]{3}|[^\0-\x7f])")
_ROWS_SHOWN = 4
_WORDS_SHOWN = 12
_UNREAD = msg("{title} seems to hold cards too. Check how it is read.")


def read_sheet(rows: list[Row], pile: Pile, *, column: bool) -> None:
    """Read rows of cells as a table or, if they fill only one column, as a list."""
    # Details of an export may stand side by side above the heading.
    first = min(find_headings(rows[:10]), default=0)
    used = {at for row in rows[first:] for at in row.cells}
    if len(used) > 1 or find_header(rows) is not None:
        _read_table(rows, pile)
    else:
        read_list(rows, pile, column=column)


def _read_table(rows: list[Row], pile: Pile, ask: Message | None = None) -> None:
    """`ask` is a reason to ask about it, however clear it is."""
    chosen, top = pile.chosen, find_header(rows)
    is_headed = top is not None if chosen.header is None else chosen.header
    if top is None:
        wide = next((n for n, r in enumerate(rows[:_HEADER_ROWS]) if len(r.cells) > 1), 0)
        has_colours = colour_column(rows) is not None
        if chosen.header is None and not chosen.columns and not has_colours:
            is_headed = any(map(_looks_like_a_heading, rows[wide].cells.values()))
        top = wide if is_headed or has_colours else 0
    note_headings(rows[:top], pile)
    header, body = rows[top] if is_headed else Row(0, {}), rows[top + is_headed :]
    headings = header.cells
    used = sorted({column for row in rows[top:] for column in row.cells})
    if header.separator:
        used = [column for column in used if column < header.width]
    stated = dict(enumerate(chosen.columns)) or _stated_roles(headings, body, used)
    roles = {column: stated.get(column, "skip") for column in used}
    ask = None if chosen.columns else _unclear_columns(roles, headings, body, rows[top]) or ask
    if ask:
        roles = _likeliest_roles(roles, headings, body, pile.colour)
    colours = next((column for column, held in roles.items() if held == "colour"), -1)
    meanings, about_colours = _meanings(body, colours, chosen)

    held = tuple(roles.get(column, "skip") for column in range(used[-1] + 1))
    shown = rows[top : top + _ROWS_SHOWN]
    cells = [[tidy(row.cells.get(at, "")[:80]) for at in range(len(held))] for row in shown]
    layout = Layout(held, is_headed, dict(list(meanings.items())[:_WORDS_SHOWN]))
    pile.verdict.tables.append(table := Table(pile.sheet, cells, used, layout))
    if reason := ask or about_colours:
        pile.ask(Question("columns" if ask else "colours", reason, table))
    unread = [at for at in used if roles[at] == "skip" and _cells_of(body, at)]
    if headings and unread:
        said = (
            quoted(headings[at]) if at in headings else msg("number {column}", column=at + 1)
            for at in unread
        )
        pile.note(msg("Columns not read: {headings}.", headings=series(said)))
    if set(_CARDS) & set(held):
        _read_rows(header, body, roles, colours, meanings, pile)


def read_sheets(sheets: dict[str, list[Row]], of_cards: list[str], pile: Pile) -> None:
    """A workbook's sheets, or JSON's lists. Those not `of_cards` may hold a missing colour."""
    named = pile.named
    for title in sorted(sheets, key=lambda title: title not in of_cards):
        rows, is_chosen = sheets[title], title in pile.source.layouts
        pile.sheet = title if len(sheets) > 1 or is_chosen else ""
        body = [row for row in rows if row.line]
        is_likely = any(_looks_like_cards(title, _cells_of(body, at)) for at in rows[0].cells)
        if title in of_cards:
            pile.named = colour_in(title) or named
            read_sheet(rows, pile, column=True)
        elif is_chosen or (is_likely and len(body) > 1 and not (pile.red and pile.green)):
            pile.named = "green" if pile.red else "red" if pile.green else None
            _read_table(rows, pile, _UNREAD.given(title=quoted(title)))
        else:
            said = msg("{title} was not read. If it holds cards, name it Red or Green.")
            pile.note(said.given(title=quoted(title)))


def _looks_like_a_heading(cell: str) -> bool:
    return bool(role(cell)) or has(cell, "maybe_cards") or cell.lower() in listed("not_cards")


def _unclear_columns(
    roles: dict[int, Role], header: dict[int, str], body: list[Row], top: Row
) -> Message | None:
    cards = [at for at, held in roles.items() if held in _CARDS]
    if not cards:
        return msg("Nothing says which column holds the cards, from {where} on.", where=top.where)
    if reason := confusable([header.get(at, "") for at in cards]):
        roles[cards[-1]] = "skip"
        return reason
    is_one_colour = set(roles.values()) - {"skip", "description"} in ({"red"}, {"green"})
    for at, heading in header.items():
        is_likely = _says_cards(heading) or (is_one_colour and not role(heading))
        is_unread = roles.get(at) == "skip" and role(heading) != "colour"
        if is_likely and is_unread and _looks_like_cards(heading, _cells_of(body, at)):
            return _UNREAD.given(title=quoted(heading))
    return None


def _meanings(
    body: list[Row], at: int, chosen: Layout
) -> tuple[dict[str, Meaning], Message | None]:
    """The colour that each word of a column stands for, commonest first, and what is unclear."""
    counts = Counter(key(row.cells[at]) for row in body if at in row.cells)
    said = [word for word, _ in counts.most_common()]
    meanings: dict[str, Meaning] = {
        w: chosen.colours.get(w) or colour_of(w) or "skip" for w in said
    }
    if chosen.colours.keys() & counts:
        return meanings, None
    missing = [colour for colour in get_args(Colour) if colour not in meanings.values()]
    # A rare word beside a known colour is a slip, which the report points out.
    unclear = [w for w in said if not colour_of(w) and (counts[w] > 2 or len(missing) == 2)]
    if reason := confusable(said):
        unclear = [word for word in said if colour_of(word)][1:]
    elif missing and unclear:
        reason = msg("The column of colours says {words}, not red or green.")
        reason = reason.given(words=series(map(quoted, unclear[:3])))
    return meanings | dict(zip(unclear, missing, strict=False)), reason


def _read_rows(
    header: Row,
    body: list[Row],
    roles: dict[int, Role],
    colours: int,
    meanings: dict[str, Meaning],
    pile: Pile,
) -> None:
    cards = {column: colour_of(held) for column, held in roles.items() if held in _CARDS}
    described = _descriptions(roles, list(cards))
    last = header.width - 1 if header.separator else None
    # Beside other cards, a stray comma could belong to either.
    keeps_commas = last in described.values() or list(cards) == [last]
    for row in body:
        cells = row.cells
        is_second = row is body[0] and len(cells) > 1
        is_second = is_second and all(role(c) in ("name", "description") for c in cells.values())
        # JSON's header is on no line, and cannot come again.
        if header.line and (cells == header.cells or is_second):
            pile.skip(row, msg("the header again"))
            continue
        if last is not None and max(cells) > last:
            if not keeps_commas:
                pile.skip(row, msg("more cells than the header; put quotes around a card"))
                continue
            rest = row.separator.join(row.written[last:]).strip(row.separator + " ")
            cells = cells | {last: rest}
            said = msg("Read all the rest of {where} as its last column: {text}.")
            pile.note(said.given(where=row.where, text=quoted(rest)))
        meaning = meanings[key(cells[colours])] if colours in cells else None
        filled = [column for column in cards if column in cells or described.get(column) in cells]
        if not filled or row.is_divider:
            pile.skip(row, msg("a divider") if filled else NO_NAME)
            continue
        for column in filled:
            colour = colour_of(meaning) if meaning else cards[column]
            if meaning == "skip" or (colours >= 0 and not (meaning or colour or pile.colour)):
                pile.skip(row, msg("its colour is neither red nor green"))
            else:
                name, text = cells.get(column, ""), cells.get(described.get(column, -1), "")
                pile.add(row, unguarded(name), unguarded(text), colour)


def _descriptions(roles: dict[int, Role], cards: list[int]) -> dict[int, int]:
    """A description belongs to the cards on its left, unless the table runs the other way."""
    columns = [column for column, held in roles.items() if held == "description"]
    described = {}
    for column in reversed(columns):
        after = [card for card in cards if card > column and columns[0] < cards[0]]
        described[after[0] if after else max(c for c in cards if c < column)] = column
    return described


def find_header(rows: list[Row], sure: bool = True) -> int | None:
    """Which row is the header. Unless `sure` of a table, "Red, Green, Blue" may be a card."""
    rows = rows[:SAMPLE_ROWS]
    # JSON's keys are on no line. An export's header is one whatever its cards are named.
    if rows and (not rows[0].line or tuple(map(str.casefold, rows[0].cells.values())) == HEADER):
        return 0
    weak = None
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        roles, below = _roles(row.cells), rows[index + 1 :]
        cards = [column for column, held in roles.items() if held in _CARDS]
        if len(row.cells) < 2 or not cards or colour_column(rows[index:]) in cards:
            continue
        tabular = sum(other.width > 1 for other in below) > len(below) / 2
        # Hand-typed rows leave out their empty cells, so a header may be wider than most of them.
        plain = len(roles) == len(row.cells) and (sure or index == 0)
        if len(roles) > 1 and (tabular or plain or (sure and index == 0)):
            return index
        stands_out = index == 0 or row.line > rows[index - 1].line + 1
        if weak is None and tabular and (stands_out or len(rows[index - 1].cells) == 1):
            weak = index
    return weak


def colour_column(rows: list[Row]) -> int | None:
    """The column that holds mostly colours, whatever its heading."""
    rows = [row for row in rows[:SAMPLE_ROWS] if len(row.cells) > 1]
    counts = Counter(at for row in rows for at, cell in row.cells.items() if colour_of(cell))
    likeliest = counts.most_common(2)
    if not likeliest or likeliest[0][1] <= len(rows) / 2:
        return None
    # A lone "Red, Green" is a header.
    return likeliest[0][0] if len(rows) > 1 or len(likeliest) == 1 else None


def _stated_roles(header: dict[int, str], body: list[Row], used: list[int]) -> dict[int, Role]:
    """By column. There is no column of cards among them unless the table makes it plain."""
    roles, colours = _roles(header), colour_column(body)
    # A "type" column may as well say Person or Place.
    headed = (
        at
        for at, held in roles.items()
        if held == "colour"
        and ("colo" in header[at].lower() or any(map(colour_of, _cells_of(body, at))))
    )
    colours = next(headed, None if colours in roles else colours)
    is_side_by_side = {"red", "green"} <= set(roles.values())
    stated: dict[int, Role] = {} if colours is None or is_side_by_side else {colours: "colour"}
    stated |= {at: held for at, held in roles.items() if held in ("red", "green", "description")}
    names = [at for at, held in roles.items() if held == "name"]
    if names and not {"red", "green"} & set(roles.values()):
        ranked = ([at for at in names if word in words(header[at])] for word in listed("name"))
        if len(best := next(filter(None, ranked))) == 1:
            stated |= {at: "description" for at in names if "text" in words(header[at])}
            stated[best[0]] = "name"
    others = [at for at in used if at not in stated]
    if len(others) == 1 and colours is not None and not set(_CARDS) & set(stated.values()):
        stated[others[0]] = "name"
    return stated


def _cells_of(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows[:SAMPLE_ROWS] if column in row.cells]


def _says_cards(heading: str) -> bool:
    """Whether a heading speaks of cards, or is a question as a web form's are."""
    return "?" in heading or has(heading, "red", "green", "maybe_cards")


def _looks_like_cards(heading: str, cells: list[str]) -> bool:
    """Words that seldom repeat, under no heading such as "Author" or "Notes"."""
    is_other = has(heading, "not_cards") and not has(heading, "red", "green") and "?" not in heading
    distinct = set(filter(_WORDY.match, cells))
    return not is_other and len(distinct) > len(cells) * 0.6


def _likeliest_roles(
    stated: dict[int, Role], header: dict[int, str], body: list[Row], known: Colour | None
) -> dict[int, Role]:
    """An answer to start from. It takes no column of numbers, dates or senders for cards."""
    roles: dict[int, Role] = {at: "skip" if held == "name" else held for at, held in stated.items()}
    free = [at for at, held in roles.items() if held == "skip"]
    wordy = [at for at in free if _looks_like_cards(header.get(at, ""), _cells_of(body, at))]
    for at in [at for at in wordy if _says_cards(header.get(at, ""))] or wordy or free[:1]:
        cells, taken = _cells_of(body, at), set(_CARDS) & set(roles.values())
        if (said := mentioned(header.get(at, ""))) or not taken:
            colour = said or known or likeliest_colour(cells)
            roles[at] = "name" if "colour" in roles.values() else colour
        elif all(cell.endswith((".", "!")) and not is_prompt(cell) for cell in cells[:3]):
            roles[at] = "description"
        elif taken in ({"red"}, {"green"}):
            roles[at] = "green" if "red" in taken else "red"
    return roles


def _roles(header: dict[int, str]) -> dict[int, Role]:
    return {column: held for column, cell in header.items() if (held := role(cell))}
