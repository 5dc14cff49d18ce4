"""What a table says of its own columns, by a header or by a column of colours."""

from collections import Counter

from flows.decks.export import HEADER
from flows.decks.importing.choices import Role
from flows.decks.importing.headings import NAMES, colour_of, role, words
from flows.decks.importing.rows import Row

# How far down a header is looked for, and how many rows are enough to tell a table's shape.
HEADER_ROWS = 20
SAMPLE_ROWS = 100
CARDS = ("red", "green", "name")


def find_header(rows: list[Row], *, sure: bool) -> int | None:
    """Which row is the header. Unless `sure` of a table, "Red, Green, Blue" may be a card."""
    rows = rows[:SAMPLE_ROWS]
    # An export's header is one whatever its cards are named.
    if rows and tuple(cell.casefold() for cell in rows[0].cells.values()) == HEADER:
        return 0
    weak = None
    for index, row in enumerate(rows[:HEADER_ROWS]):
        roles, below = _roles(row), rows[index + 1 :]
        cards = [column for column, held in roles.items() if held in CARDS]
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


def stated_roles(header: Row | None, body: list[Row], used: list[int]) -> dict[int, Role]:
    """By column. There is no column of cards among them unless the table makes it plain."""
    roles = _roles(header) if header else {}
    colours = _headed_colour_column(header, body) if header else colour_column(body)
    stated: dict[int, Role] = {} if colours is None else {colours: "colour"}
    stated |= {c: held for c, held in roles.items() if held in ("red", "green", "description")}
    names = {c: words(header.cells[c]) for c in roles if roles[c] == "name"} if header else {}
    if names and not {"red", "green"} & set(roles.values()):
        ranks = {c: min(NAMES.index(w) for w in said if w in NAMES) for c, said in names.items()}
        best = [column for column, rank in ranks.items() if rank == min(ranks.values())]
        if len(best) == 1:
            stated |= {column: "description" for column, said in names.items() if "text" in said}
            stated[best[0]] = "name"
    others = [column for column in used if column not in stated]
    if len(others) == 1 and colours is not None and not set(CARDS) & set(stated.values()):
        stated[others[0]] = "name"
    return stated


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
