"""What a table says of its own columns, and what they likeliest hold where it does not."""

import re
from collections import Counter

from flows.decks.export import HEADER
from flows.decks.importing import headings
from flows.decks.importing.choices import Role
from flows.decks.importing.headings import colour_of, has, listed, mentioned, role, words
from flows.decks.importing.rows import Row
from flows.games.party import Colour

# How far down a header is looked for, and how many rows are enough to tell a table's shape.
HEADER_ROWS = 20
SAMPLE_ROWS = 100
CARDS = ("red", "green", "name")
# A word, and no year or time of day.
_WORDY = re.compile(r"(?!.*(?:\d{4}|\d:\d\d)).*?(?:[^\W\d_]{3}|[^\0-\x7f])")


def find_header(rows: list[Row], *, sure: bool) -> int | None:
    """Which row is the header. Unless `sure` of a table, "Red, Green, Blue" may be a card."""
    rows = rows[:SAMPLE_ROWS]
    # An export's header is one whatever its cards are named.
    if rows and tuple(cell.casefold() for cell in rows[0].cells.values()) == HEADER:
        return 0
    weak = None
    for index, row in enumerate(rows[:HEADER_ROWS]):
        roles, below = _roles(row.cells), rows[index + 1 :]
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
    counts = Counter(at for row in rows for at, cell in row.cells.items() if colour_of(cell))
    likeliest = counts.most_common(2)
    if not likeliest or likeliest[0][1] <= len(rows) / 2:
        return None
    # A lone "Red, Green" is a header.
    return likeliest[0][0] if len(rows) > 1 or len(likeliest) == 1 else None


def stated_roles(header: dict[int, str], body: list[Row], used: list[int]) -> dict[int, Role]:
    """By column. There is no column of cards among them unless the table makes it plain."""
    roles, colours = _roles(header), colour_column(body)
    # A "type" column may as well say Person or Place.
    headed = (
        at
        for at, held in roles.items()
        if held == "colour"
        and ("colo" in header[at].lower() or any(map(colour_of, cells_of(body, at))))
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
    if len(others) == 1 and colours is not None and not set(CARDS) & set(stated.values()):
        stated[others[0]] = "name"
    return stated


def cells_of(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows[:SAMPLE_ROWS] if column in row.cells]


def looks_like_cards(heading: str, cells: list[str]) -> bool:
    """Words that seldom repeat, under no heading such as "Author" or "Notes"."""
    is_other = has(heading, "not_cards") and not has(heading, "red", "green") and "?" not in heading
    distinct = set(filter(_WORDY.match, cells))
    return not is_other and len(distinct) > len(cells) * 0.6


def looks_like_a_header(top: Row, body: list[Row]) -> bool:
    """Whether it has words above numbers or dates, or has a word that headings use."""
    return any(
        role(cell)
        or has(cell, "maybe_cards")
        or (cell.isalpha() and not any(each[:1].isalpha() for each in cells_of(body, at) or "a"))
        for at, cell in top.cells.items()
    )


def likeliest_roles(
    stated: dict[int, Role], header: dict[int, str], body: list[Row], known: Colour | None
) -> dict[int, Role]:
    """An answer to start from. It takes no column of numbers, dates or senders for cards."""
    roles: dict[int, Role] = {at: "skip" if held == "name" else held for at, held in stated.items()}
    free = [at for at, held in roles.items() if held == "skip"]
    wordy = [at for at in free if looks_like_cards(header.get(at, ""), cells_of(body, at))]
    named = [at for at in wordy if headings.says_cards(header.get(at, ""))]
    for at in named + [at for at in wordy if at not in named] or free[:1]:
        cells, taken = cells_of(body, at), set(CARDS) & set(roles.values())
        said = mentioned(header.get(at, ""))
        colour = said or (not taken and known) or headings.likeliest_colour(cells)
        if said or not taken:
            roles[at] = "name" if "colour" in roles.values() else colour
        elif colour == "red" and sum(cell.endswith((".", "!")) for cell in cells) > len(cells) / 2:
            roles[at] = "description"
        elif taken in ({"red"}, {"green"}) and (at in named or not named):
            roles[at] = "green" if "red" in taken else "red"
    return roles


def _roles(header: dict[int, str]) -> dict[int, Role]:
    return {column: held for column, cell in header.items() if (held := role(cell))}
