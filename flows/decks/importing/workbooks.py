"""Workbooks from Excel and LibreOffice, read by calamine."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, PasswordError, SheetMetadata, SheetVisibleEnum

from flows.decks.importing.cards import quoted, tidy
from flows.decks.importing.headings import colour_in, listed
from flows.decks.importing.limits import MAX_COLUMNS
from flows.decks.importing.lists import find_headings
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import Row, bounded
from flows.decks.importing.tables import colour_column, find_header, read_sheets
from flows.wording.message import msg, sentences
from flows.wording.refusal import Refusal

_FAR_CELL = re.compile(
    # From column BM, the 65th.
    rb'<c r="(?:B[M-Z]|[C-Z][A-Z]|[A-Z]{3})\d+"[^>]*?(?:/>|>(.*?)</c>)',
    re.DOTALL,
)
_PERCENT_CELL = rb'<c (r="\w+") s="(?:%b)"(?: t="n")?>(?:<f[^>]*>(?:[^<]*</f>)?)?<v>([-+.\deE]+)<'
_FAR_COLUMNS = msg("Only the first {most} columns of a sheet were read.", most=MAX_COLUMNS)
ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_COPY = msg("Copy the cards into a new workbook, or save them as CSV.")


def read_workbook(data: bytes, pile: Pile) -> None:
    sheets: dict[str, list[Row]] = {}
    try:
        data = _as_shown(data, pile) if data.startswith(ZIPPED) else data
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for row in bounded(row for each in book.sheets_metadata for row in _rows(book, each, pile)):
            sheets.setdefault(row.sheet, []).append(row)
    except Refusal:
        raise
    except PasswordError:
        raise Refusal(sentences(msg("The workbook is protected by a password."), _COPY)) from None
    # A damaged file fails in zipfile, zlib or calamine, whose panics are not even an Exception.
    except BaseException as error:
        said = msg("It is not an .xlsx, .xls or .ods file, or it is damaged.")
        raise Refusal(sentences(said, _COPY)) from error
    chosen = [title for title, rows in sheets.items() if colour_in(title) or _is_headed(rows)]
    others = [title for title in sheets if title.lower().replace(" ", "") not in listed("about")]
    read_sheets(sheets, chosen or others or list(sheets), pile)


def _is_headed(rows: list[Row]) -> bool:
    is_table = find_header(rows) is not None or colour_column(rows) is not None
    return is_table or bool(find_headings(rows[:10]))


def _rows(book: CalamineWorkbook, about: SheetMetadata, pile: Pile) -> Iterator[Row]:
    title = tidy(about.name[:40])
    if about.visible != SheetVisibleEnum.Visible:
        pile.note(msg("Sheet {title} is hidden and was not read.", title=quoted(title)))
        return
    sheet = book.get_sheet_by_name(about.name)
    if not sheet.start or not sheet.end:
        return
    if sheet.end[1] >= MAX_COLUMNS:
        pile.note(_FAR_COLUMNS)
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


def _as_shown(data: bytes, pile: Pile) -> bytes:
    """An .xlsx file with the cells rewritten that calamine would misread.

    It reads 100% as 1 and #REF! as nothing, and one stray cell far to the right fills its memory.
    """
    out = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(out, "w") as copy:
        parts = {name: archive.read(name) for name in archive.namelist()}
        percentages = _percent_styles(parts.get("xl/styles.xml", b""))
        for name, xml in parts.items():
            is_sheet = name.startswith("xl/worksheets/")
            copy.writestr(name, _sheet(xml, percentages, pile) if is_sheet else xml)
    return out.getvalue()


def _sheet(xml: bytes, percentages: list[bytes], pile: Pile) -> bytes:
    if any(_FAR_CELL.findall(xml)):
        pile.note(_FAR_COLUMNS)
        xml = _FAR_CELL.sub(b"", xml)
    return re.sub(
        _PERCENT_CELL % b"|".join(percentages),
        lambda cell: b'<c %b t="str"><v>%.15g%%<' % (cell[1], float(cell[2]) * 100),
        xml.replace(b' t="e">', b' t="str">'),
    )


def _percent_styles(styles: bytes) -> list[bytes]:
    """The numbers of the styles that show a percentage."""
    formats = {b"9", b"10", *re.findall(rb'numFmtId="(\d+)" formatCode="[^"]*%', styles)}
    used = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs")[0].split(b"<xf")[1:]
    found = (re.search(rb'numFmtId="(\d+)"', style) for style in used)
    return [b"%d" % at for at, number in enumerate(found) if number and number[1] in formats]
