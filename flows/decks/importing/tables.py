"""Reading a table by what its header says or a person chose, and asking when neither tells."""

from collections import Counter
from typing import Literal

from flows.decks.export import unguarded
from flows.decks.importing import reasons
from flows.decks.importing.cards import quoted, tidy
from flows.decks.importing.choices import Layout, Role, Table, Unclear
from flows.decks.importing.columns import (
    CARDS,
    HEADER_ROWS,
    colour_column,
    find_header,
    stated_roles,
)
from flows.decks.importing.headings import are_confusable, colour_of, role
from flows.decks.importing.lists import note_title
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.games.party import Colour
from flows.wording.message import Message, all_of, msg, series

_ROWS_SHOWN = 4
_WORDS_SHOWN = 12
_Meanings = dict[str, Colour | Literal["skip"]]


def read_table(rows: list[Row], pile: Pile, sheet: str = "", top: int | None = None) -> None:
    """`top` is the header's row, where the format fixes it."""
    chosen = pile.layouts.get(sheet) or pile.layouts.get("") or Layout()
    top = find_header(rows, sure=True) if top is None else top
    is_headed = top is not None if chosen.header is None else chosen.header
    if top is None:
        wide = next((at for at, row in enumerate(rows[:HEADER_ROWS]) if len(row.cells) > 1), 0)
        top = wide if is_headed or colour_column(rows) is not None else 0
    note_title(rows[:top], pile)
    header, body = rows[top] if is_headed else None, rows[top + is_headed :]
    used = sorted({column for row in rows[top:] for column in row.cells})
    if header and header.separator:
        used = [column for column in used if column < header.width]
    roles = dict(enumerate(chosen.columns)) or stated_roles(header, body, used)
    roles = {column: roles.get(column, "skip") for column in used}
    question = _ask_columns(roles, rows[top], pile, is_chosen=bool(chosen.columns))
    colours = next((column for column, held in roles.items() if held == "colour"), -1)
    meanings, about_colours = _meanings(body, colours, chosen)

    columns = tuple(roles.get(column, "skip") for column in range(used[-1] + 1))
    shown = [
        [tidy(row.cells.get(column, "")[:80]) for column in range(len(columns))]
        for row in rows[top : top + _ROWS_SHOWN]
    ]
    layout = Layout(columns, is_headed, dict(list(meanings.items())[:_WORDS_SHOWN]))
    pile.tables.append(Table(sheet, shown, used, layout))
    if question:
        raise Unclear(question, "columns", pile.tables)
    if about_colours:
        raise Unclear(about_colours, "colours", pile.tables)
    if header:
        _note_header(header, body, roles, pile)
    _read_rows(header, body, roles, colours, meanings, pile)


def _ask_columns(roles: dict[int, Role], top: Row, pile: Pile, is_chosen: bool) -> Message | None:
    """What is unclear, if anything. `roles` then becomes an answer to start from."""
    cards = [column for column, held in roles.items() if held in CARDS]
    if not cards:
        free = [column for column in roles if roles[column] != "colour"] or list(roles)
        if not is_chosen:
            first = next((c for c in free if not top.cells.get(c, "0").isdigit()), free[0])
            roles[first] = "name" if "colour" in roles.values() else pile.colour or "red"
        return msg("Nothing says which column holds the cards, from {where} on.", where=top.where)
    headings = [top.cells.get(column, "") for column in cards]
    if not is_chosen and are_confusable(headings):
        roles[cards[-1]] = "green" if roles[cards[0]] == "red" else "red"
        return confusable(headings)
    return None


def _meanings(body: list[Row], column: int, chosen: Layout) -> tuple[_Meanings, Message | None]:
    """The colour that each word of a column stands for, commonest first, and what is unclear."""
    counts = Counter(row.cells[column].lower() for row in body if column in row.cells)
    said = [word for word, _ in counts.most_common()]
    meanings: _Meanings = {w: chosen.colours.get(w) or colour_of(w) or "skip" for w in said}
    if not said or chosen.colours.keys() & counts:
        return meanings, None
    if are_confusable(said):
        second = [word for word in said if colour_of(word)][1]
        meanings[second] = "green" if meanings[second] == "red" else "red"
        return meanings, confusable(said)
    if set(meanings.values()) == {"skip"}:
        meanings.update(zip(said, ("red", "green"), strict=False))
        words = series(map(quoted, said[:3]))
        return meanings, msg("The column of colours says {words}, not red or green.", words=words)
    return meanings, None


def confusable(labels: list[str]) -> Message:
    return msg(
        "The cards are marked {labels}. Those are usually one kind of card, but may be two here.",
        labels=all_of([quoted(label) for label in labels if colour_of(label)][:3]),
    )


def _read_rows(
    header: Row | None,
    body: list[Row],
    roles: dict[int, Role],
    colours: int,
    meanings: _Meanings,
    pile: Pile,
) -> None:
    cards = {column: colour_of(held) for column, held in roles.items() if held in CARDS}
    described = _descriptions(roles, list(cards))
    last = header.width - 1 if header and header.separator else None
    # Beside other cards, a stray comma could belong to either.
    keeps_commas = last in described.values() or list(cards) == [last]
    for row in body:
        cells = row.cells
        if header and (cells == header.cells or (row is body[0] and _is_subheader(row))):
            pile.skip(row.where, reasons.HEADER_AGAIN, row.text)
            continue
        if last is not None and max(cells) > last:
            if not keeps_commas:
                pile.skip(row.where, reasons.TOO_MANY_CELLS, row.text)
                continue
            cells = cells | {last: row.rest(last)}
            said = msg("Read all the rest of {where} as its last column: {text}.")
            pile.note(said.given(where=row.where, text=quoted(cells[last])))
        word = cells.get(colours, "").lower()
        filled = [column for column in cards if column in cells or described.get(column) in cells]
        if not filled or row.is_divider:
            pile.skip(row.where, reasons.DIVIDER if filled else reasons.NO_NAME, row.text)
            continue
        for column in filled:
            colour = meanings[word] if word else cards[column]
            if colour == "skip" or (colours >= 0 and not colour and not pile.colour):
                pile.skip(row.where, reasons.OTHER_COLOUR, row.text)
            else:
                name, text = cells.get(column, ""), cells.get(described.get(column, -1), "")
                pile.add(row.where, unguarded(name), unguarded(text), colour)


def _descriptions(roles: dict[int, Role], cards: list[int]) -> dict[int, int]:
    """A description belongs to the cards on its left, unless the table runs the other way."""
    columns = [column for column, held in roles.items() if held == "description"]
    described: dict[int, int] = {}
    for column in columns:
        after = [card for card in cards if card > column and columns[0] < cards[0]]
        owner = after[0] if after else max((c for c in cards if c < column), default=cards[0])
        described.setdefault(owner, column)
    return described


def _is_subheader(row: Row) -> bool:
    return len(row.cells) > 1 and all(
        role(cell) in ("name", "description") for cell in row.cells.values()
    )


def _note_header(header: Row, body: list[Row], roles: dict[int, Role], pile: Pile) -> None:
    if "green" in roles.values():
        pile.expected.setdefault("green", header)
    if headings := [
        quoted(header.cells[column])
        if column in header.cells
        else msg("number {column}", column=column + 1)
        for column, held in roles.items()
        if held == "skip" and any(column in row.cells for row in body)
    ]:
        pile.note(msg("Columns not read: {headings}.", headings=series(headings)))
