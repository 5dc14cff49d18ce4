"""Tells which format a deck file is in, by its content first and its name second."""

import re
from itertools import islice
from pathlib import PureWindowsPath

from flows.decks.export import HEADER
from flows.decks.importing.choices import Source
from flows.decks.importing.encoding import decode
from flows.decks.importing.headings import colour_in, colour_of
from flows.decks.importing.json_cards import read_json
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.lists import is_bracketed, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import BULLET, Row, bounded, delimited, lines
from flows.decks.importing.tables import SAMPLE_ROWS, colour_column, find_header, read_sheet
from flows.decks.importing.workbooks import OLD_OFFICE, ZIPPED, read_workbook
from flows.wording.message import msg, sentences
from flows.wording.refusal import Refusal

_WRONG_FORMAT = msg("Its format is {format}. Save the cards as plain text, CSV or .xlsx.")
# By how they start, in lower case.
_OTHER_FORMATS = {
    b"%pdf-": "PDF",
    b"{\\rtf": "RTF",
    b"\x89png": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"<!doctype html": "HTML",
    b"<html": "HTML",
    b"<?xml": "XML",
}
_JSON = re.compile(
    r'\s*+(?://.*+\s*+)*+(?:\{(?:\s*+"|\n)|\[\s*+(?:\{|"[^"\n]*+"\s*+(?:,|\]\s*+\Z)))'
)
# YAML that is only headings and bullets reads as a list. These are the signs of any more than that.
_YAML = re.compile(r"(?m)^ *+(?:-|\w++:) [>|][-+]?$|^ *+- \w++: .*+\n ++\w++: ")
_IN_A_YAML_FILE = re.compile(r"(?m)^ ++[^-\s#].*+(?<!:)$|^ *+(?:\w++: [\[{]|- ['{]|- [a-z_]++: )")
# Left by copying from a chat or a terminal: code fences and colours.
_COPIED = re.compile(r"^```\w*$|\x1b\[[0-9;]*m", re.MULTILINE)
_THOUSANDS = re.compile(r"\d, \d{3}")
_SEPARATOR_HINT = re.compile(r'"?sep=([,;\t|])"?(?=\n)')


def read_deck(source: Source) -> Pile:
    """Read one file. Its cards are only a preview if it has a question, and void with a fault."""
    # This kind of path splits at either slash, and some browsers send a whole Windows path.
    data, path = source.data, PureWindowsPath(source.name)
    pile = Pile(source, colour_in(path.stem))
    try:
        if len(data) > MAX_BYTES:
            raise Refusal(msg("The file is over 5 MB. Split it into smaller decks."))
        for mark, name in _OTHER_FORMATS.items():
            if data[:20].lstrip().lower().startswith(mark):
                raise Refusal(_WRONG_FORMAT.given(format=name))
        if data.startswith((ZIPPED, OLD_OFFICE)):
            read_workbook(data, pile)
        else:
            _read_text(_COPIED.sub("", decode(data, pile)), path.suffix.lower(), pile)
        pile.finish()
    except Refusal as refusal:
        pile.verdict.fault, pile.verdict.question = refusal.reason, None
    return pile


def _read_text(text: str, suffix: str, pile: Pile) -> None:
    if _JSON.match(text) or (suffix in (".json", ".json5") and text.strip()):
        read_json(text, pile)
        return
    if _YAML.search(text) or (suffix in (".yml", ".yaml") and _IN_A_YAML_FILE.search(text)):
        how = msg("In plain text, write one card on each line, under Red: and Green:.")
        raise Refusal(sentences(_WRONG_FORMAT.given(format="YAML"), how))
    pile.verbatim = text.startswith(",".join(HEADER) + '\n"')
    sure, separators = suffix in (".csv", ".tsv"), "\t,;|"
    if hint := _SEPARATOR_HINT.match(text):
        text, sure, separators = text[hint.end() :], True, hint[1]
    if pile.source.lines in ("whole", "described"):
        separators = ""
    sample = list(islice(lines(text), SAMPLE_ROWS))
    if separator := _separator(text, separators, sample, sure, pile):
        read_sheet(bounded(delimited(text, separator)), pile, column=sure)
        return
    sure = sure and not is_bracketed(sample)
    rows = bounded(delimited(text, "\n") if sure else lines(text))
    read_list([row for row in rows if row.text.strip(",;")], pile, column=sure)


def _separator(text: str, separators: str, sample: list[Row], sure: bool, pile: Pile) -> str | None:
    """What parts the cells, if the lines are plainly in columns."""
    samples = {each: list(islice(delimited(text, each), SAMPLE_ROWS)) for each in separators}
    if headed := [
        (rows[top].line, -len(rows[top].cells), separator)
        for separator, rows in samples.items()
        if (top := find_header(rows, sure)) is not None
    ]:
        return min(headed)[2]
    is_told = pile.source.lines or pile.chosen.columns or pile.chosen.header is not None
    for separator, rows in samples.items():
        filled = [row for row in rows if len(row.cells) > 1]
        if len(filled) > len(rows) / 2 and colour_column(rows) is not None:
            return separator
        # In prose a space follows a comma, as digits do in 1,000. Between cells neither is usual.
        tight = separator == "\t" or separator + " " not in text
        if sure or is_told or separator == "\t":
            wide = sum(row.width > 1 for row in rows)
        else:
            wide = tight and len(rows) > 1 and sum(not _THOUSANDS.search(r.text) for r in filled)
        if wide > (len(rows) / 2 if tight or is_told else len(rows) - 1):
            is_outline = separator == "\t" and not is_told and _is_outline(sample)
            return None if is_outline or is_bracketed(sample) else separator
    return None


def _is_outline(rows: list[Row]) -> bool:
    """Whether its only tabs indent lines below a heading, or follow their bullets."""
    has_columns = any("\t" in BULLET.sub("", row.text, count=1) for row in rows)
    return not has_columns and bool(colour_of(rows[0].text) or BULLET.match(rows[-1].text))
