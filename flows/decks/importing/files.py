"""Tells which format a deck file is in, by its content first and its name second."""

import re
from collections.abc import Mapping
from itertools import islice
from pathlib import PureWindowsPath

from flows.decks.export import HEADER
from flows.decks.importing.choices import Layout, Lines
from flows.decks.importing.columns import SAMPLE_ROWS, colour_column, find_header
from flows.decks.importing.encoding import decode
from flows.decks.importing.headings import colour_in
from flows.decks.importing.json_cards import read_json
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.lists import is_bracketed, is_one_column, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.report import Reading
from flows.decks.importing.rows import Row, bounded, delimited, lines
from flows.decks.importing.tables import read_table
from flows.decks.importing.workbooks import OLD_OFFICE, ZIPPED, read_workbook
from flows.games.party import Colour
from flows.wording.message import msg, sentences
from flows.wording.refusal import Refusal

_OTHER_FORMATS = {
    b"%PDF-": msg("It is a PDF."),
    b"{\\rtf": msg("It is rich text."),
    b"\x89PNG": msg("It is a picture."),
    b"\xff\xd8\xff": msg("It is a picture."),
    b"GIF8": msg("It is a picture."),
    b"\x1f\x8b": msg("It is a compressed file."),
    b"<!doctype html": msg("It is a web page."),
    b"<html": msg("It is a web page."),
    b"<?xml": msg("It is XML."),
}
_JSON = re.compile(
    r'\s*+(?://.*+\s*+)*+(?:\{(?:\s*+"|\n)|\[\s*+(?:\{|"[^"\n]*+"\s*+(?:,|\]\s*+\Z)))'
)
# Left by copying from a chat or a terminal: code fences and colours.
_COPIED = re.compile(r"^```\w*$|\x1b\[[0-9;]*m", re.MULTILINE)
_SEPARATOR_HINT = re.compile(r'"?sep=([,;\t|])"?(?=\n)')


def read_deck(
    data: bytes,
    filename: str = "",
    kind: Colour | None = None,
    encoding: str | None = None,
    each_line: Lines | None = None,
    layouts: Mapping[str, Layout] | None = None,
) -> Reading:
    """Read one file, or pasted text, or refuse. `Unclear` names the choice that would settle it.

    `kind` is the colour of every card, unless the file itself has both colours: those stand.
    `encoding`, from `codec_named`, takes the place of detection. A workbook has no use for it.
    `layouts` are by sheet, and the one named "" serves for any other table.
    """
    if len(data) > MAX_BYTES:
        raise Refusal(msg("The file is over 5 MB. Split it into smaller decks."))
    for mark, what_it_is in _OTHER_FORMATS.items():
        if data[:20].lstrip().lower().startswith(mark.lower()):
            raise Refusal(sentences(what_it_is, msg("Save the cards as plain text, CSV or .xlsx.")))
    # This kind of path splits at either slash, and some browsers send a whole Windows path.
    path = PureWindowsPath(filename)
    pile = Pile(kind, colour_in(path.stem), each_line, layouts or {})
    if data.startswith((ZIPPED, OLD_OFFICE)):
        read_workbook(data, pile)
    else:
        _read_text(_COPIED.sub("", decode(data, encoding, pile)), path.suffix.lower(), pile)
    return pile.reading()


def _read_text(text: str, suffix: str, pile: Pile) -> None:
    if _JSON.match(text) or (suffix in (".json", ".json5") and text.strip()):
        read_json(text, pile)
        return
    pile.verbatim = text.startswith(",".join(HEADER) + '\n"')
    sure, separators = suffix in (".csv", ".tsv"), "\t,;|"
    if hint := _SEPARATOR_HINT.match(text):
        text, sure, separators = text[hint.end() :], True, hint[1]
    if pile.lines in ("whole", "described"):
        separators = ""
    samples = {each: list(islice(delimited(text, each), SAMPLE_ROWS)) for each in separators}
    headed = [
        (rows[top].line, -len(rows[top].cells), separator)
        for separator, rows in samples.items()
        if (top := find_header(rows, sure=sure)) is not None
    ]
    coloured = [each for each, rows in samples.items() if _has_colours(rows)]
    if headed or coloured:
        read_table(bounded(delimited(text, min(headed)[2] if headed else coloured[0])), pile)
    elif is_bracketed(list(islice(lines(text), SAMPLE_ROWS))):
        read_list(bounded(lines(text)), pile)
    else:
        _read_unheaded(text, samples, sure, pile)


def _has_colours(rows: list[Row]) -> bool:
    wide = sum(len(row.cells) > 1 for row in rows)
    return wide > len(rows) / 2 and colour_column(rows) is not None


def _read_unheaded(text: str, samples: dict[str, list[Row]], sure: bool, pile: Pile) -> None:
    """One card a line, unless the lines are plainly in columns."""
    for separator, sample in samples.items():
        # In prose a space follows a comma. Between cells it seldom does.
        tight = separator == "\t" or separator + " " not in text
        wide = sum(row.width > 1 for row in sample)
        is_told = bool(pile.layouts or pile.lines)
        enough = len(sample) / 2 if tight or is_told else len(sample) - 1
        if (sure or is_told or separator == "\t") and wide > enough:
            rows = bounded(delimited(text, separator))
            if is_one_column(rows):
                read_list(rows, pile, column=sure)
            else:
                read_table(rows, pile)
            return
    rows = bounded(delimited(text, "\n") if sure else lines(text))
    read_list([row for row in rows if row.text.strip(",;")], pile, column=sure)
