"""Small deck files, made in memory so that each test shows the bytes that it reads."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import xlwt
from openpyxl import Workbook

from flows.decks.importing.choices import Layout, Source
from flows.decks.importing.files import read_deck
from flows.decks.importing.report import combine
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english


def preview(content, filename="deck.csv", kind=None, encoding=None, lines=None, **layout):
    """What came of a file, which may have a question. `layouts` gives a layout by sheet."""
    data = content.encode() if isinstance(content, str) else content
    layouts = layout.pop("layouts", None) or ({"": Layout(**layout)} if layout else {})
    pile = read_deck(Source(data, filename, kind, encoding, lines, layouts))
    if pile.verdict.fault:
        raise Refusal(pile.verdict.fault)
    return pile


def read(*arguments, **choices):
    """The same, of a file that must have no question."""
    pile = preview(*arguments, **choices)
    assert not (asked := pile.verdict.question), in_english(asked.reason)
    return pile


def pack(pile):
    return combine([pile]).pack


def names(*piles):
    """The red names and the green names."""
    whole = combine(piles).pack
    return tuple([card.name for card in cards] for cards in (whole.red, whole.green))


def report(*piles):
    return in_english.data(combine(piles).report)


def notes(pile):
    return in_english.data(pile.notes)


def doubts(pile):
    return in_english.data(combine([pile]).doubts)


def places(pile):
    """Where each skipped line is."""
    return [in_english(row.where) for row, _ in pile.skipped]


def reasons(pile):
    return [in_english(reason) for _, reason in pile.skipped]


def workbook(edit=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[0])
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def padded(part, before, extra):
    """A workbook of one card, with more XML in one of its parts."""
    with ZipFile(BytesIO(workbook(Red=[["Llamas"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert before in parts[part]
    return zipped(parts | {part: parts[part].replace(before, extra + before)})


def old_workbook(**sheets):
    book, out = xlwt.Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.add_sheet(title)
        for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
            for column, value in enumerate(row):
                if value is not None:
                    sheet.write(line, column, value)
    book.save(out)
    return out.getvalue()


def open_document(repeats=(1, 1), **sheets):
    """An .ods file. `repeats` is how many times each row stands, and each cell in it."""

    def cell(text):
        start = f'<table:table-cell table:number-columns-repeated="{repeats[1]}"'
        words = f'office:value-type="string"><text:p>{escape(text or "")}</text:p>'
        return f"{start} {words}</table:table-cell>" if text else f"{start}/>"

    def row(cells):
        start = f'<table:table-row table:number-rows-repeated="{repeats[0]}">'
        return f"{start}{''.join(map(cell, cells))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{title}">{"".join(map(row, rows))}</table:table>'
        for title, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
