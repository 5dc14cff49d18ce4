"""Readies a zipped workbook for calamine, which alone would lose some of an .xlsx file's cells.

It gives 100% as 1 and an error as an empty cell, so those become text. It also holds a sheet as one
dense grid, where a stray cell far to the right costs gigabytes, so those are dropped.
"""

import re
from io import BytesIO
from zipfile import ZipFile

from flows.decks.importing.limits import MAX_UNPACKED_BYTES, unreadable
from flows.decks.importing.pile import Pile
from flows.wording.message import msg

_FAR_CELL = re.compile(
    # From column BM, the 65th.
    rb'<c r="(?:B[M-Z]|[C-Z][A-Z]|[A-Z]{3})\d+"[^>]*?(?:/>|>(.*?)</c>)',
    re.DOTALL,
)
_NO_RESULT = re.compile(rb'<c (r="\w+")(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_PERCENT_CELL = rb'<c (r="\w+") s="(?:%b)"(?: t="n")?>(?:<f[^>]*>(?:[^<]*</f>)?)?<v>([-+.\deE]+)<'


def as_shown(data: bytes, pile: Pile) -> bytes:
    out = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(out, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise unreadable(msg("The workbook is over 50 MB when unpacked."))
        # Asking for no more than the stated size keeps a false one from unpacking further.
        parts = {at.filename: archive.open(at).read(at.file_size) for at in archive.infolist()}
        percentages = _percent_styles(parts.get("xl/styles.xml", b""))
        while parts:
            name, content = parts.popitem()
            if name.startswith("xl/worksheets/"):
                content = _sheet(content, percentages, pile)
            copy.writestr(name, content)
    return out.getvalue()


def _sheet(xml: bytes, percentages: list[bytes], pile: Pile) -> bytes:
    if any(cell[1] for cell in _FAR_CELL.finditer(xml)):
        pile.note_far_columns()
        xml = _FAR_CELL.sub(b"", xml)
    xml = _NO_RESULT.sub(rb'<c \1 t="str"><v>#N/A</v></c>', xml).replace(b' t="e">', b' t="str">')
    if percentages:
        xml = re.sub(
            _PERCENT_CELL % b"|".join(percentages),
            lambda cell: b'<c %b t="str"><v>%.15g%%<' % (cell[1], float(cell[2]) * 100),
            xml,
        )
    return xml


def _percent_styles(styles: bytes) -> list[bytes]:
    """The numbers of the styles that show a percentage. Excel allows 65,490 styles."""
    formats = {b"9", b"10", *re.findall(rb'numFmtId="(\d+)" formatCode="[^"]*%', styles)}
    used = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs")[0].split(b"<xf", 65_491)[1:]
    found = (re.search(rb'numFmtId="(\d+)"', style) for style in used)
    return [b"%d" % at for at, number in enumerate(found) if number and number[1] in formats]
