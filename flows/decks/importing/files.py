"""Tells which format a deck file is in, by its content first and its name second."""

import re
from itertools import islice
from pathlib import PureWindowsPath

from flows.decks.export import HEADER
from flows.decks.importing.choices import Source
from flows.decks.importing.columns import SAMPLE_ROWS, colour_column, find_header
from flows.decks.importing.doubts import doubts_about
from flows.decks.importing.encoding import decode
from flows.decks.importing.headings import colour_in, colour_of
from flows.decks.importing.json_cards import read_json
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.lists import is_bracketed, is_one_column, read_list
from flows.decks.importing.pile import Pile
from flows.decks.importing.rows import BULLET, Row, bounded, delimited, lines
from flows.decks.importing.tables import read_table
from flows.decks.importing.workbooks import OLD_OFFICE, ZIPPED, read_workbook
from flows.wording.message import msg, sentences
from flows.wording.refusal import Refusal

_SAVE_AS = msg("Save the cards as plain text, CSV or .xlsx.")
# By how they start, in lower case.
_OTHER_FORMATS = {
    (b"%pdf-",): msg("It is a PDF."),
    (b"{\\rtf",): msg("It is rich text."),
    (b"\x89png", b"\xff\xd8\xff", b"gif8"): msg("It is a picture."),
    (b"\x1f\x8b",): msg("It is a compressed file."),
    (b"<!doctype html", b"<html"): msg("It is a web page."),
    (b"<?xml",): msg("It is XML."),
}
_JSON = re.compile(
    r'\s*+(?://.*+\s*+)*+(?:\{(?:\s*+"|\n)|\[\s*+(?:\{|"[^"\n]*+"\s*+(?:,|\]\s*+\Z)))'
)
# YAML that is only headings and bullets reads as a list. These are the signs of any more than that.
_YAML = re.compile(r"(?m)^ *+(?:-|\w++:) [>|][-+]?$|^ *+- \w++: .*+\n ++\w++: ")
_IN_A_YAML_FILE = re.compile(r"(?m)^ ++[^-\s#].*+(?<!:)$|^ *+(?:\w++: [\[{]|- ['{]|- [a-z_]++: )")
# Left by copying from a chat or a terminal: code fences and colours.
_COPIED = re.compile(r"^```\w*$|\x1b\[[0-9;]*m", re.MULTILINE)
_SEPARATOR_HINT = re.compile(r'"?sep=([,;\t|])"?(?=\n)')


def read_deck(source: Source) -> Pile:
    """Read one file. Its cards are only a preview if it has a question, and void with a fault."""
    # This kind of path splits at either slash, and some browsers send a whole Windows path.
    data, path = source.data, PureWindowsPath(source.name)
    pile = Pile(source, colour_in(path.stem))
    try:
        if len(data) > MAX_BYTES:
            raise Refusal(msg("The file is over 5 MB. Split it into smaller decks."))
        for marks, what_it_is in _OTHER_FORMATS.items():
            if data[:20].lstrip().lower().startswith(marks):
                raise Refusal(sentences(what_it_is, _SAVE_AS))
        if data.startswith((ZIPPED, OLD_OFFICE)):
            read_workbook(data, pile)
        else:
            _read_text(_COPIED.sub("", decode(data, pile)), path.suffix.lower(), pile)
        pile.finish()
        pile.doubts += doubts_about(pile)
    except Refusal as refusal:
        pile.fault = refusal.reason
    return pile


def _read_text(text: str, suffix: str, pile: Pile) -> None:
    if _JSON.match(text) or (suffix in (".json", ".json5") and text.strip()):
        read_json(text, pile)
        return
    if _YAML.search(text) or (suffix in (".yml", ".yaml") and _IN_A_YAML_FILE.search(text)):
        how = msg("In plain text, write one card on each line, under Red: and Green:.")
        raise Refusal(sentences(msg("It is YAML."), _SAVE_AS, how))
    pile.verbatim = text.startswith(",".join(HEADER) + '\n"')
    sure, separators = suffix in (".csv", ".tsv"), "\t,;|"
    if hint := _SEPARATOR_HINT.match(text):
        text, sure, separators = text[hint.end() :], True, hint[1]
    if pile.source.lines in ("whole", "described"):
        separators = ""
    samples = {each: list(islice(delimited(text, each), SAMPLE_ROWS)) for each in separators}
    headed = [
        (rows[top].line, -len(rows[top].cells), separator)
        for separator, rows in samples.items()
        if (top := find_header(rows, sure=sure)) is not None
    ]
    wide = [s for s, rows in samples.items() if sum(len(r.cells) > 1 for r in rows) > len(rows) / 2]
    coloured = [each for each in wide if colour_column(samples[each]) is not None]
    if headed or coloured:
        read_table(bounded(delimited(text, min(headed)[2] if headed else coloured[0])), pile)
    elif is_bracketed(list(islice(lines(text), SAMPLE_ROWS))):
        read_list(bounded(lines(text)), pile, column=False)
    else:
        _read_unheaded(text, samples, sure, pile)


def _read_unheaded(text: str, samples: dict[str, list[Row]], sure: bool, pile: Pile) -> None:
    """One card a line, unless the lines are plainly in columns."""
    layout = pile.chosen("")
    is_told = pile.source.lines or layout.columns or layout.header is not None
    for separator, sample in samples.items():
        # In prose a space follows a comma, as digits do in 1,000. Between cells neither is usual.
        tight = separator == "\t" or separator + " " not in text
        wide = sum(row.width > 1 for row in sample)
        if not (sure or is_told or separator == "\t"):
            filled = [r for r in sample if len(r.cells) > 1 and not re.search(r"\d, \d{3}", r.text)]
            wide = len(filled) if tight and len(sample) > 1 else 0
        if wide > (len(sample) / 2 if tight or is_told else len(sample) - 1):
            rows = bounded(delimited(text, separator))
            if is_one_column(rows):
                return read_list(rows, pile, column=sure)
            if is_told or not _is_outline(text):
                return read_table(rows, pile)
            sure = False
    rows = bounded(delimited(text, "\n") if sure else lines(text))
    return read_list([row for row in rows if row.text.strip(",;")], pile, column=sure)


def _is_outline(text: str) -> bool:
    """Whether its only tabs indent lines below a heading, or follow their bullets."""
    sample = [row.text for row in islice(lines(text), SAMPLE_ROWS)]
    is_indented = "\n\t" in text and colour_of(sample[0])
    has_bullets = any(BULLET.match(line) and "\t" in line for line in sample)
    has_columns = any("\t" in BULLET.sub("", line, count=1) for line in sample)
    return bool(is_indented or has_bullets) and not has_columns
