"""Excel workbooks. openpyxl is imported late, since it would slow every start of the server."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from io import BytesIO
from itertools import count, repeat
from typing import Any
from zipfile import ZipFile

from flows.decks.importing.cards import quoted, tidy
from flows.decks.importing.headings import colour_in
from flows.decks.importing.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, too_many_cards
from flows.decks.importing.lists import find_headings, is_one_column, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row
from flows.decks.importing.tables import colour_column, find_header, read_table
from flows.wording.message import Message, msg, sentences
from flows.wording.refusal import Refusal

# Parsing costs time by the tag. A full deck in six columns has about 2.4 million.
_MAX_TAGS = 3_000_000
_MAX_SHEETS = 100
# Empty rows included: twice the height of a sheet.
_MAX_ROWS_WALKED = 2 * 1_048_576
_ABOUT = re.compile(r"(?i)notes?|read ?me|about|instructions|info|cover")


def read_workbook(data: bytes, pile: Pile) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(data, pile)
    except Refusal:
        raise
    # A damaged file fails in zipfile, zlib, the XML parser or openpyxl, with no common base.
    except Exception as error:
        raise _unreadable(msg("It is not an .xlsx workbook, or it is damaged.")) from error
    chosen = [title for title, rows in sheets.items() if colour_in(title) or _is_headed(rows)]
    chosen = chosen or [title for title in sheets if not _ABOUT.fullmatch(title)] or list(sheets)
    named = pile.named
    for title, rows in sheets.items():
        pile.named = colour_in(title) or named
        if title not in chosen:
            pile.note(
                msg(
                    "Sheet {title} was not read. If it holds cards, give it a header.",
                    title=quoted(title),
                )
            )
        elif find_header(rows, sure=True) is None and is_one_column(rows):
            # A sheet named Green is as plain as a column headed Green.
            read_list(rows, pile, column=True, colour=colour_in(title))
        else:
            read_table(rows, pile)


def _is_headed(rows: list[Row]) -> bool:
    return (
        find_header(rows, sure=True) is not None
        or colour_column(rows) is not None
        or bool(find_headings(rows[:10], None, column=True))
    )


def _sheets(data: bytes, pile: Pile) -> dict[str, list[Row]]:
    has_formulas = _inspect(data)
    from openpyxl import load_workbook

    def opened(*, results: bool) -> Any:
        return load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)

    sheets: dict[str, list[Row]] = {}
    walked, kept = count(), count()
    with closing(opened(results=True)) as book:
        if len(book.worksheets) > _MAX_SHEETS:
            raise _unreadable(msg("The workbook has more than {most} sheets.", most=_MAX_SHEETS))
        # A formula that was never worked out looks like an empty cell, except in this view.
        formulas = opened(results=False) if has_formulas else None
        for sheet in book.worksheets:
            title = tidy(sheet.title[:40])
            if sheet.sheet_state != "visible":
                pile.note(msg("Sheet {title} is hidden and was not read.", title=quoted(title)))
                continue
            if (sheet.max_column or 0) > MAX_COLUMNS:
                pile.note(
                    msg(
                        "Only the first {most} columns of {title} were read.",
                        most=MAX_COLUMNS,
                        title=quoted(title),
                    )
                )
            for row in _rows(sheet, formulas and formulas[sheet.title], walked, pile):
                if next(kept) >= MAX_ROWS:
                    raise too_many_cards()
                sheets.setdefault(title, []).append(row._replace(sheet=title))
    return sheets


def _inspect(data: bytes) -> bool:
    """Refuse a workbook that would be slow to parse, and say whether it has formulas."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise _unreadable(msg("The workbook is over 50 MB when unpacked."))
        tags, filled_rows, has_formulas = 0, 0, False
        for part in archive.infolist():
            # Asking for no more than the stated size keeps a false one from unpacking further.
            with archive.open(part) as stream:
                content = stream.read(part.file_size)
            tags += content.count(b"<")
            filled_rows += content.count(b"</c></row>")
            has_formulas = has_formulas or b"</f>" in content or b":f>" in content
    if filled_rows > MAX_ROWS:
        raise too_many_cards()
    if tags > _MAX_TAGS:
        raise _unreadable(msg("The workbook has too many cells for a deck of 50,000 cards."))
    return has_formulas


def _rows(sheet: Any, formulas: Any, walked: Iterator[int], pile: Pile) -> Iterator[Row]:
    gap = None
    written = _cells(formulas) if formulas else repeat(())
    for line, (cells, sources) in enumerate(zip(_cells(sheet), written, strict=False), 1):
        if next(walked) > _MAX_ROWS_WALKED:
            raise _unreadable(msg("The workbook has too many empty rows."))
        # openpyxl fills every gap between rows with the same object.
        if cells is gap:
            continue
        row = {
            column: text
            for column, cell in enumerate(cells)
            if cell.value is not None and (text := _shown(cell, pile))
        }
        for column, source in enumerate(sources):
            if source.data_type == "f" and cells[column].data_type == "n":
                row.setdefault(column, "#N/A")
        if row:
            yield Row(line, dict(sorted(row.items())), MAX_COLUMNS)
        else:
            gap = cells


def _cells(sheet: Any) -> Any:
    # The size that a sheet states is often wrong, and rows beyond it would be lost.
    sheet.reset_dimensions()
    return sheet.iter_rows(max_col=MAX_COLUMNS)


def _shown(cell: Any, pile: Pile) -> str:
    """A cell as near as can be to how the spreadsheet shows it."""
    value = cell.value
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if "%" in cell.number_format:
            return f"{value * 100:.15g}%"
        text = f"{value:.15g}"
    else:
        text = str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
    if cell.number_format not in ("General", "0", "@"):
        pile.note(
            msg(
                "Cell {cell} is a date or a formatted number, and was read as {text}. "
                "If that is wrong, format it as text and type it again.",
                cell=cell.coordinate,
                text=quoted(text),
            )
        )
    return text


def _unreadable(cause: Message) -> Refusal:
    return Refusal(
        sentences(cause, msg("Copy the cards into a new workbook, or save them as CSV."))
    )
