"""Keeping each language's catalogue in step with the template."""

from collections import Counter
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.support.catalogue import KEPT

_HEADER_ENDS = b"\n\n"


def updated(po, template):
    """This file with the template's entries and no others. A new one has no translation yet."""
    old = read_po(BytesIO(po))
    new = Catalog(fuzzy=False)
    new.mime_headers = old.mime_headers
    for entry in filter(lambda entry: entry.id, template):
        was = old.get(entry.id, entry.context)
        is_kept = was is not None and was.id == entry.id
        blank = ("",) * old.num_plurals if entry.pluralizable else ""
        new.add(
            entry.id,
            was.string if is_kept else blank,
            flags=["fuzzy"] * (is_kept and was.fuzzy),
            context=entry.context,
            auto_comments=entry.auto_comments,
            user_comments=was.user_comments if is_kept else (),
        )
    entries = BytesIO()
    write_po(entries, new, width=100, omit_header=True, sort_output=True)
    return po.partition(_HEADER_ENDS)[0] + _HEADER_ENDS + entries.getvalue()


def faults(po, template):
    """By source: what is wrong with its translation."""
    catalogue, found = read_po(BytesIO(po)), {}
    for source in filter(lambda entry: entry.id, template):
        entry = catalogue.get(source.id, source.context)
        said = _forms(entry.string) if entry else ()
        wanted = catalogue.num_plurals if source.pluralizable else 1
        if len(said) != wanted or not all(said) or entry.fuzzy:
            found[source.id] = "missing"
        elif not all(_keeps(source, each) for each in said):
            found[source.id] = "placeholders"
    return found


def _forms(string):
    return (string,) if isinstance(string, str) else tuple(string)


def _keeps(source, translation):
    """A plural's form may follow either source's placeholders, with or without its count."""
    if any(sign in KEPT.sub("", translation) for sign in "{}"):
        return False
    optional = {"{count}"} if source.pluralizable else set()
    own = set(KEPT.findall(translation))
    tags = Counter(each for each in KEPT.findall(translation) if each.startswith("<"))
    return any(
        own - optional == set(kept) - optional
        and tags == Counter(each for each in kept if each.startswith("<"))
        for kept in map(KEPT.findall, _forms(source.id))
    )
