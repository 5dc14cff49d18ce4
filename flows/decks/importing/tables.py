"""Tables: a red and a green column side by side, or a column of cards and one of colours."""

from collections import Counter
from typing import NamedTuple

from flows.decks.export import HEADER, unguarded
from flows.decks.importing import reasons
from flows.decks.importing.cards import quoted
from flows.decks.importing.headings import NAMES, Role, colour_of, role, words
from flows.decks.importing.lists import note_title
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.games.party import Colour
from flows.wording.message import msg, series
from flows.wording.refusal import Refusal

# How far down a header is looked for, and how many rows are enough to tell a table's shape.
_HEADER_ROWS = 20
SAMPLE_ROWS = 100
_CARDS = ("red", "green", "name")


class Column(NamedTuple):
    """Where a table keeps one run of cards."""

    name: int
    colour: Colour | None = None
    description: int | None = None


def find_header(rows: list[Row], *, sure: bool) -> int | None:
    """Which row is the header. Unless `sure` of a table, "Red, Green, Blue" may be a card."""
    rows = rows[:SAMPLE_ROWS]
    # An export's header is one whatever its cards are named.
    if rows and tuple(cell.casefold() for cell in rows[0].cells.values()) == HEADER:
        return 0
    weak = None
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        roles, below = _roles(row), rows[index + 1 :]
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
    counts = Counter(
        column for row in rows for column, cell in row.cells.items() if colour_of(cell)
    )
    likeliest = counts.most_common(2)
    if not likeliest or likeliest[0][1] <= len(rows) / 2:
        return None
    # A lone "Red, Green" is a header.
    return likeliest[0][0] if len(rows) > 1 or len(likeliest) == 1 else None


def read_table(rows: list[Row], pile: Pile) -> None:
    top = find_header(rows, sure=True)
    if top is None:
        top = next(index for index, row in enumerate(rows) if len(row.cells) > 1)
        top = top if top < _HEADER_ROWS and colour_column(rows) is not None else 0
        header, body = None, rows[top:]
        colours = colour_column(body)
        columns = [_only_other_column(body, colours)]
    else:
        header, body = rows[top], rows[top + 1 :]
        colours = _headed_colour_column(header, body)
        columns = _card_columns(header)
    note_title(rows[:top], pile)
    _note_unread(header, body, columns, colours, pile)
    for row in body:
        if header and (row.cells == header.cells or (row is body[0] and _is_subheader(row))):
            pile.skip(row.where, reasons.HEADER_AGAIN, row.text)
        elif header and not row.sheet and max(row.cells) >= header.width:
            pile.skip(row.where, reasons.TOO_MANY_CELLS, row.text)
        else:
            _read_row(row, columns, colours, pile)


def _read_row(row: Row, columns: list[Column], colours: int | None, pile: Pile) -> None:
    said = row.cells.get(colours, "") if colours is not None else ""
    filled = [each for each in columns if each.name in row.cells or each.description in row.cells]
    if not filled:
        pile.skip(row.where, reasons.NO_NAME, row.text)
    for column in filled:
        colour = colour_of(said) if said else column.colour
        if colours is not None and not colour and (said or not pile.colour):
            pile.skip(row.where, reasons.OTHER_COLOUR, row.text)
            continue
        text = row.cells.get(column.description, "") if column.description is not None else ""
        pile.add(row.where, unguarded(row.cells.get(column.name, "")), unguarded(text), colour)


def _is_subheader(row: Row) -> bool:
    return len(row.cells) > 1 and all(
        role(cell) in ("name", "description") for cell in row.cells.values()
    )


def _roles(row: Row) -> dict[int, Role]:
    return {column: held for column, cell in row.cells.items() if (held := role(cell))}


def _headed_colour_column(header: Row, body: list[Row]) -> int | None:
    roles = _roles(header)
    if {"red", "green"} <= set(roles.values()):
        return None
    for column in (column for column, held in roles.items() if held == "colour"):
        # A "type" column may as well say Person or Place.
        certain = "colo" in header.cells[column].lower()
        if certain or any(colour_of(row.cells.get(column, "")) for row in body):
            return column
    unheaded = colour_column(body)
    return None if unheaded in roles else unheaded


def _card_columns(header: Row) -> list[Column]:
    roles = _roles(header)
    descriptions = [column for column, held in roles.items() if held == "description"]
    cards = [column for column, held in roles.items() if held in ("red", "green")]
    if not cards:
        ranks = {
            column: min(map(NAMES.index, words(header.cells[column])))
            for column, held in roles.items()
            if held == "name"
        }
        cards = [column for column, rank in ranks.items() if rank == min(ranks.values())]
        descriptions += [c for c in ranks if c not in cards and "text" in words(header.cells[c])]
        if len(cards) > 1:
            raise Refusal(
                msg(
                    "More than one column of {where} is headed {heading}. "
                    "Head them Red and Green, or keep only one.",
                    where=header.where,
                    heading=quoted(header.cells[cards[0]]),
                )
            )
    described: dict[int, int] = {}
    for column in descriptions:
        # A description belongs to the cards on its left, unless the table runs the other way.
        after = [card for card in cards if card > column and descriptions[0] < cards[0]]
        owner = after[0] if after else max((c for c in cards if c < column), default=cards[0])
        described.setdefault(owner, column)
    return [Column(card, colour_of(header.cells[card]), described.get(card)) for card in cards]


def _only_other_column(rows: list[Row], colours: int | None) -> Column:
    others = {column for row in rows for column in row.cells} - {colours}
    if colours is None or len(others) != 1:
        row = max(rows[:SAMPLE_ROWS], key=lambda row: len(row.cells))
        raise Refusal(
            msg(
                "There are several columns ({where}: {text}) and no header that says "
                "which holds the cards. Add a first row with the headings Red and Green, or Name, "
                "Colour and Description. If each whole line is one card, save the file as .txt.",
                where=row.where,
                text=quoted(row.text),
            )
        )
    return Column(others.pop())


def _note_unread(
    header: Row | None, body: list[Row], columns: list[Column], colours: int | None, pile: Pile
) -> None:
    if header is None:
        return
    read = {colours, *(each.name for each in columns), *(each.description for each in columns)}
    unread = {column for row in body for column in row.cells} - read
    if headings := [
        quoted(header.cells[column])
        if column in header.cells
        else msg("number {column}", column=column + 1)
        for column in sorted(unread)
        if header.sheet or column < header.width
    ]:
        pile.note(msg("Columns not read: {headings}.", headings=series(headings)))
