"""Reading gettext catalogues. A translation that could not be filled in is left out."""

import re
from collections import Counter
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

# What a translator leaves alone: placeholders, tags and entities.
KEPT = re.compile(r"(\{\w+\}|%\(\w+\)s|<[^>]+>|&\w+;)")


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_text("utf-8-sig").encode()), abort_invalid=True)


def usable(path: Path) -> Catalog:
    """With only its sound translations, so that the rest fall back to English."""
    catalogue = read(path)
    for entry in [each for each in catalogue if each.id and fault(each, catalogue)]:
        catalogue.delete(entry.id, entry.context)
    return catalogue


def compiled(catalogue: Catalog) -> GNUTranslations:
    written = BytesIO()
    write_mo(written, catalogue)
    return GNUTranslations(BytesIO(written.getvalue()))


def fault(entry: Message, catalogue: Catalog) -> str:
    """`missing`, `placeholders`, or nothing."""
    said = forms(entry.string)
    wanted = catalogue.num_plurals if entry.pluralizable else 1
    if len(said) != wanted or not all(said) or entry.fuzzy:
        return "missing"
    return "" if all(_keeps(entry, each) for each in said) else "placeholders"


def forms(string: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (string,) if isinstance(string, str) else tuple(string or ())


def _keeps(entry: Message, translation: str) -> bool:
    """A plural's form may follow either source's placeholders, with or without its count."""
    rest, sources = KEPT.sub("", translation), forms(entry.id)
    # A template's words are filled in with the % operator.
    has_a_stray_percent = "%" in rest.replace("%%", "") and "%(" in sources[0]
    if "{" in rest or "}" in rest or has_a_stray_percent:
        return False
    optional = {"{count}"} if entry.pluralizable else set()
    own = KEPT.findall(translation)
    return any(
        set(own) - optional == set(kept) - optional and _tags(own) == _tags(kept)
        for kept in map(KEPT.findall, sources)
    )


def _tags(kept: list[str]) -> Counter[str]:
    return Counter(each for each in kept if each.startswith("<"))
