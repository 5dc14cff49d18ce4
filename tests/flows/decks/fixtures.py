"""Small deck files, made in memory so that each test shows the bytes that it reads."""

from io import BytesIO

from openpyxl import Workbook

from flows.decks.importing import read_deck


def read(content, filename="deck.csv", kind=None):
    return read_deck(content.encode() if isinstance(content, str) else content, filename, kind)


def names(reading):
    """The red names and the green names."""
    return tuple([card.name for card in cards] for cards in (reading.pack.red, reading.pack.green))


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
