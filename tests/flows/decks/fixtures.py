"""Small deck files, made in memory so that each test shows the bytes that it reads."""

from io import BytesIO

from openpyxl import Workbook

from flows.decks.importing import read_deck
from flows.wording.writer import in_english


def read(content, filename="deck.csv", kind=None, encoding=None):
    data = content.encode() if isinstance(content, str) else content
    return read_deck(data, filename, kind, encoding)


def names(reading):
    """The red names and the green names."""
    return tuple([card.name for card in cards] for cards in (reading.pack.red, reading.pack.green))


def report(reading):
    return in_english.data(reading.report())


def warnings(reading):
    return in_english.data(reading.warnings)


def places(reading):
    """Where each skipped line is."""
    return [in_english(skip.where) for skip in reading.skipped]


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
