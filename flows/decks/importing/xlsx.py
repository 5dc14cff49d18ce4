"""Rewrites the cells of an .xlsx file that calamine would misread.

It shows no formats or errors, so 100% would read as 1 and #REF! as an empty cell. Those become
text. It also holds a sheet as one dense grid, so a stray cell far to the right is dropped.
"""

import re
from io import BytesIO
from zipfile import ZipFile

from flows.decks.importing.pile import Pile

_FAR_CELL = re.compile(
    # From column BM, the 65th.
    rb'<c r="(?:B[M-Z]|[C-Z][A-Z]|[A-Z]{3})\d+"[^>]*?(?:/>|>(.*?)</c>)',
    re.DOTALL,
)
_NO_RESULT = re.compile(rb'<c (r="\w+")(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_PERCENT_CELL = rb'<c (r="\w+") s="(?:%b)"(?: t="n")?>(?:<f[^>]*>(?:[^<]*</f>)?)?<v>([-+.\deE]+)<'
_STYLES = "xl/styles.xml"


def as_shown(data: bytes, pile: Pile) -> bytes:
    out = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(out, "w") as copy:
        names = archive.namelist()
        percentages = _percent_styles(archive.read(_STYLES)) if _STYLES in names else []
        for name in dict.fromkeys(names):
            content = archive.read(name)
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
    """The numbers of the styles that show a percentage."""
    formats = {b"9", b"10", *re.findall(rb'numFmtId="(\d+)" formatCode="[^"]*%', styles)}
    used = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs")[0].split(b"<xf")[1:]
    found = (re.search(rb'numFmtId="(\d+)"', style) for style in used)
    return [b"%d" % at for at, number in enumerate(found) if number and number[1] in formats]
