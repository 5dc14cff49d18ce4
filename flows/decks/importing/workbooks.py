"""Workbooks from Excel and LibreOffice, read by calamine."""

from collections.abc import Iterator
from io import BytesIO

from python_calamine import CalamineWorkbook, PasswordError, SheetMetadata, SheetVisibleEnum

from flows.decks.importing.cards import quoted, tidy
from flows.decks.importing.columns import colour_column, find_header
from flows.decks.importing.headings import colour_in, listed
from flows.decks.importing.limits import MAX_COLUMNS, unreadable
from flows.decks.importing.list_headings import find_headings
from flows.decks.importing.lists import is_one_column, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row, bounded
from flows.decks.importing.tables import read_leftover, read_table
from flows.decks.importing.xlsx import as_shown
from flows.wording.message import msg
from flows.wording.refusal import Refusal

ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_SHEETS = 100


def read_workbook(data: bytes, pile: Pile) -> None:
    try:
        sheets = _sheets(as_shown(data, pile) if data.startswith(ZIPPED) else data, pile)
    except Refusal:
        raise
    except PasswordError:
        raise unreadable(msg("The workbook is protected by a password.")) from None
    # A damaged file fails in zipfile, zlib or calamine, whose panics are not even an Exception.
    except BaseException as error:
        raise unreadable(msg("It is not an .xlsx, .xls or .ods file, or it is damaged.")) from error
    chosen = [title for title, rows in sheets.items() if colour_in(title) or _is_headed(rows)]
    others = [title for title in sheets if title.lower().replace(" ", "") not in listed("about")]
    chosen, named = chosen or others or list(sheets), pile.named
    for title in sorted(sheets, key=lambda title: title not in chosen):
        rows, pile.named = sheets[title], colour_in(title) or named
        sheet = title if len(sheets) > 1 or title in (pile.source.layouts or ()) else ""
        if title not in chosen:
            read_leftover(rows, pile, title)
        elif find_header(rows, sure=True) is None and is_one_column(rows):
            # A sheet named Green is as plain as a column headed Green.
            read_list(rows, pile, column=True, sheet=sheet, colour=colour_in(title))
        else:
            read_table(rows, pile, sheet)


def _is_headed(rows: list[Row]) -> bool:
    is_table = find_header(rows, sure=True) is not None or colour_column(rows) is not None
    return is_table or bool(find_headings(rows[:10], Pile(), column=True))


def _sheets(data: bytes, pile: Pile) -> dict[str, list[Row]]:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    if len(book.sheet_names) > _MAX_SHEETS:
        raise unreadable(msg("The workbook has more than {most} sheets.", most=_MAX_SHEETS))
    sheets: dict[str, list[Row]] = {}
    for row in bounded(row for each in book.sheets_metadata for row in _rows(book, each, pile)):
        sheets.setdefault(row.sheet, []).append(row)
    return sheets


def _rows(book: CalamineWorkbook, about: SheetMetadata, pile: Pile) -> Iterator[Row]:
    title = tidy(about.name[:40])
    if about.visible != SheetVisibleEnum.Visible:
        pile.note(msg("Sheet {title} is hidden and was not read.", title=quoted(title)))
        return
    sheet = book.get_sheet_by_name(about.name)
    if not sheet.start or not sheet.end:
        return
    if sheet.end[1] >= MAX_COLUMNS:
        pile.note_far_columns()
    # calamine gives the empty rows above the cells, but not the empty columns to their left.
    left, empty = sheet.start[1], [""] * sheet.width
    for line, values in enumerate(sheet.iter_rows(), 1):
        if values == empty:
            continue
        cells = {
            column: text
            for column, value in zip(range(left, MAX_COLUMNS), values, strict=False)
            if (text := value.strip() if isinstance(value, str) else _figure(value, pile))
        }
        if cells:
            yield Row(line, cells, MAX_COLUMNS, title)


def _figure(value: object, pile: Pile) -> str:
    """A number, a date or a truth, without the format that the spreadsheet shows it in."""
    if isinstance(value, bool):
        return str(value).upper()
    text = f"{value:.15g}" if isinstance(value, int | float) else str(value)
    pile.figures.add(text)
    return text
