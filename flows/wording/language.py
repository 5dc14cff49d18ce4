"""A language: its gettext catalogue, its word table, its cards, and CLDR's lists and numbers."""

from collections.abc import Mapping
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from babel import Locale

from flows.wording.locales import FOLDERS
from flows.wording.vocabulary import Vocabulary

if TYPE_CHECKING:
    from babel.messages import Catalog

# The catalogue's comment on each message that a page's script uses.
IN_A_SCRIPT = "in a script"
# The language of every source string and built-in card, which so needs neither translated.
SOURCE = "en"


class Language:
    """One folder of `locales`. Each of its files is read when it is first needed."""

    def __init__(self, code: str) -> None:
        self.code, self._folder = code, FOLDERS[code]
        self._cards: dict[str, Mapping[str, tuple[str, str]]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.code)

    @property
    def name(self) -> str:
        """Its own name for itself."""
        return self.vocabulary.about.name

    @property
    def tag(self) -> str:
        """As HTML and `Intl` name it."""
        return self.vocabulary.about.tag

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @cached_property
    def translations(self) -> NullTranslations:
        if self._catalogue is None:
            return NullTranslations()
        from babel.messages.mofile import write_mo

        compiled = BytesIO()
        write_mo(compiled, self._catalogue)
        return GNUTranslations(BytesIO(compiled.getvalue()))

    @cached_property
    def for_scripts(self) -> Mapping[str, str | Mapping[str, str]]:
        """What pages are sent, by source: a translation, or one for each CLDR plural category."""
        if self._catalogue is None:
            return {}
        # Spanish has a category for millions.
        counts = {self.locale.plural_form(count): count for count in (10**6, *range(200))}
        found: dict[str, str | Mapping[str, str]] = {}
        for entry in self._catalogue:
            if IN_A_SCRIPT not in entry.auto_comments:
                continue
            if isinstance(entry.id, str):
                found[entry.id] = self.translations.gettext(entry.id)
            else:
                (one, other), choose = entry.id, self.translations.ngettext
                found[one] = {form: choose(one, other, n) for form, n in counts.items()}
        return found

    @cached_property
    def letters(self) -> frozenset[str]:
        """Those beyond ASCII that it is written in, and so that its voice can say."""
        strings = (entry.string or "" for entry in self._catalogue or () if entry.id)
        used = {char for each in strings for char in "".join(each) if not char.isascii()}
        return frozenset(c for char in used if char.isalpha() for c in char.lower() + char.upper())

    def cards(self, origin: str) -> Mapping[str, tuple[str, str]]:
        """Each name and text of a built-in pile, such as `kids/red`, by its English name."""
        if origin not in self._cards:
            path = self._folder / "cards" / f"{origin}.tsv"
            lines = path.read_text("utf-8").splitlines() if path.is_file() else []
            rows = (line.split("\t") for line in lines)
            self._cards[origin] = {english: (name, text) for english, name, text in rows}
        return self._cards[origin]

    @cached_property
    def _catalogue(self) -> "Catalog | None":
        if self.code == SOURCE:
            return None
        from babel.messages.pofile import read_po

        with (self._folder / "messages.po").open("rb") as file:
            return read_po(file)


ENGLISH = Language(SOURCE)
