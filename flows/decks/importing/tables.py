"""Reading a table by what its header says or a person chose, and asking when neither tells."""

from collections import Counter

from flows.decks.export import unguarded
from flows.decks.importing import columns, reasons
from flows.decks.importing.cards import quoted, tidy
from flows.decks.importing.choices import Layout, Meaning, Question, Role, Table
from flows.decks.importing.columns import CARDS, cells_of, looks_like_cards
from flows.decks.importing.headings import are_confusable, colour_of, key, role, says_cards
from flows.decks.importing.lists import note_title
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.wording.message import Message, all_of, msg, series

_ROWS_SHOWN = 4
_WORDS_SHOWN = 12
_UNREAD = msg("{title} seems to hold cards too. Check how it is read.")


def read_table(
    rows: list[Row], pile: Pile, sheet: str = "", top: int | None = None, ask: Message | None = None
) -> None:
    """`top` is the header's row, where the format fixes it. `ask` is a reason to ask anyway."""
    chosen = pile.chosen(sheet)
    top = columns.find_header(rows, sure=True) if top is None else top
    is_headed = top is not None if chosen.header is None else chosen.header
    if top is None:
        wide = next((n for n, r in enumerate(rows[: columns.HEADER_ROWS]) if len(r.cells) > 1), 0)
        has_colours = columns.colour_column(rows) is not None
        if chosen.header is None and not chosen.columns and not has_colours:
            is_headed = columns.looks_like_a_header(rows[wide], rows[wide + 1 :])
        top = wide if is_headed or has_colours else 0
    note_title(rows[:top], pile)
    header, body = rows[top] if is_headed else None, rows[top + is_headed :]
    headings = header.cells if header else {}
    used = sorted({column for row in rows[top:] for column in row.cells})
    if header and header.separator:
        used = [column for column in used if column < header.width]
    roles = dict(enumerate(chosen.columns)) or columns.stated_roles(headings, body, used)
    roles = {column: roles.get(column, "skip") for column in used}
    ask = None if chosen.columns else _unclear_columns(roles, headings, body, rows[top]) or ask
    if ask:
        roles = columns.likeliest_roles(roles, headings, body, pile.colour)
    colours = next((column for column, held in roles.items() if held == "colour"), -1)
    meanings, about_colours = _meanings(body, colours, chosen)

    held = tuple(roles.get(column, "skip") for column in range(used[-1] + 1))
    shown = rows[top : top + _ROWS_SHOWN]
    cells = [[tidy(row.cells.get(at, "")[:80]) for at in range(len(held))] for row in shown]
    layout = Layout(held, is_headed, dict(list(meanings.items())[:_WORDS_SHOWN]))
    pile.tables.append(table := Table(sheet, cells, used, layout))
    if reason := ask or about_colours:
        pile.questions.append(Question("columns" if ask else "colours", reason, table))
    unread = [at for at in used if roles[at] == "skip" and cells_of(body, at)]
    if header and unread:
        said = (
            quoted(headings[at]) if at in headings else msg("number {column}", column=at + 1)
            for at in unread
        )
        pile.note(msg("Columns not read: {headings}.", headings=series(said)))
    if set(CARDS) & set(held):
        _read_rows(header, body, roles, colours, meanings, pile)


def read_leftover(rows: list[Row], pile: Pile, sheet: str, top: int | None = None) -> None:
    """A sheet or a JSON list that says nothing of cards. It may hold a colour that is missing."""
    body = rows if top is None else rows[top + 1 :]
    is_likely = any(looks_like_cards(sheet, cells_of(body, at)) for at in rows[0].cells)
    is_wanted = is_likely and len(body) > 1 and not (pile.red and pile.green)
    if is_wanted or sheet in (pile.source.layouts or ()):
        pile.named = "green" if pile.red else "red" if pile.green else None
        read_table(rows, pile, sheet, top, _UNREAD.given(title=quoted(sheet)))
    else:
        said = msg("{title} was not read. If it holds cards, name it Red or Green.")
        pile.note(said.given(title=quoted(sheet)))


def _unclear_columns(
    roles: dict[int, Role], header: dict[int, str], body: list[Row], top: Row
) -> Message | None:
    cards = [at for at, held in roles.items() if held in CARDS]
    if not cards:
        return msg("Nothing says which column holds the cards, from {where} on.", where=top.where)
    if are_confusable(headings := [header.get(at, "") for at in cards]):
        roles[cards[-1]] = "skip"
        return confusable(headings)
    is_one_colour = set(roles.values()) - {"skip", "description"} in ({"red"}, {"green"})
    for at, heading in header.items():
        is_likely = says_cards(heading) or (is_one_colour and not role(heading))
        is_unread = roles.get(at) == "skip" and role(heading) != "colour"
        if is_likely and is_unread and looks_like_cards(heading, cells_of(body, at)):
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
    if are_confusable(said):
        second = [word for word in said if colour_of(word)][1]
        meanings[second] = "green" if meanings[second] == "red" else "red"
        return meanings, confusable(said)
    options: tuple[Meaning, ...] = ("red", "green")
    missing = [colour for colour in options if colour not in meanings.values()]
    # A rare word beside a known colour is a slip, which the report points out.
    unknown = [w for w in said if not colour_of(w) and (counts[w] > 2 or len(missing) == 2)]
    if not (missing and unknown):
        return meanings, None
    meanings.update(zip(unknown, missing, strict=False))
    words = series(map(quoted, unknown[:3]))
    return meanings, msg("The column of colours says {words}, not red or green.", words=words)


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
    meanings: dict[str, Meaning],
    pile: Pile,
) -> None:
    cards = {column: colour_of(held) for column, held in roles.items() if held in CARDS}
    described = _descriptions(roles, list(cards))
    last = header.width - 1 if header and header.separator else None
    # Beside other cards, a stray comma could belong to either.
    keeps_commas = last in described.values() or list(cards) == [last]
    for row in body:
        cells = row.cells
        is_second = row is body[0] and len(cells) > 1
        is_second = is_second and all(role(c) in ("name", "description") for c in cells.values())
        # JSON's header is on no line, and cannot come again.
        if header and header.line and (cells == header.cells or is_second):
            pile.skip(row.where, reasons.HEADER_AGAIN, row.text)
            continue
        if last is not None and max(cells) > last:
            if not keeps_commas:
                pile.skip(row.where, reasons.TOO_MANY_CELLS, row.text)
                continue
            cells = cells | {last: row.rest(last)}
            said = msg("Read all the rest of {where} as its last column: {text}.")
            pile.note(said.given(where=row.where, text=quoted(cells[last])))
        meaning = meanings[key(cells[colours])] if colours in cells else None
        filled = [column for column in cards if column in cells or described.get(column) in cells]
        if not filled or row.is_divider:
            pile.skip(row.where, reasons.DIVIDER if filled else reasons.NO_NAME, row.text)
            continue
        for column in filled:
            colour = colour_of(meaning) if meaning else cards[column]
            if meaning == "skip" or (colours >= 0 and not (meaning or colour or pile.colour)):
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
