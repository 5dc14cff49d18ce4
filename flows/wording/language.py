"""A language: its gettext catalogue, its word table, its cards, and CLDR's lists and numbers."""

import logging
from collections.abc import Iterator, Mapping
from functools import cached_property
from gettext import NullTranslations
from inspect import isclass
from pathlib import Path
from typing import TYPE_CHECKING

from babel import Locale

from flows import packages
from flows.wording.locales import FOLDERS
from flows.wording.vocabulary import Vocabulary, about_of

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

log = logging.getLogger(__name__)

# The catalogue's comment on each message that a page's script uses.
IN_A_SCRIPT = "in a script"
# The language of every source string and built-in card, which so needs neither translated.
SOURCE = "en"


class Language:
    """One folder, of `locales` or a package. Each file is read when it is first needed."""

    def __init__(self, code: str) -> None:
        self.code, self._folder = code, FOLDERS[code]
        self._cards: dict[str, Mapping[str, tuple[str, str]]] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.code)

    @property
    def name(self) -> str:
        """Its own name for itself."""
        return about_of(self.code).name

    @property
    def tag(self) -> str:
        """As HTML and `Intl` name it."""
        return about_of(self.code).tag

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @cached_property
    def translations(self) -> NullTranslations:
        chain = NullTranslations()
        for _, compiled in self._catalogues:
            chain.add_fallback(compiled)
        return chain

    @cached_property
    def for_scripts(self) -> Mapping[str, str | Mapping[str, str]]:
        """What pages are sent, by source: a translation, or one for each CLDR plural category."""
        # Spanish has a category for millions.
        counts = {self.locale.plural_form(count): count for count in (10**6, *range(200))}
        found: dict[str, str | Mapping[str, str]] = {}
        for entry in self._entries:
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
        strings = (entry.string or "" for entry in self._entries)
        used = {char for each in strings for char in "".join(each) if not char.isascii()}
        return frozenset(c for char in used if char.isalpha() for c in char.lower() + char.upper())

    def cards(self, origin: str) -> Mapping[str, tuple[str, str]]:
        """Each name and text of a built-in pile, such as `kids/red`, by its English name."""
        if origin not in self._cards:
            path = self._folder / "cards" / f"{origin}.tsv"
            lines = path.read_text("utf-8-sig").splitlines() if path.is_file() else []
            rows = ([*map(str.strip, line.split("\t")), "", ""] for line in lines)
            self._cards[origin] = {row[0]: (row[1], row[2]) for row in rows if row[1]}
        return self._cards[origin]

    @property
    def _entries(self) -> "Iterator[Message]":
        return (entry for catalogue, _ in self._catalogues for entry in catalogue if entry.id)

    @cached_property
    def _catalogues(self) -> "list[tuple[Catalog, NullTranslations]]":
        """Its own, and then each game's. The first to have a message is used."""
        if self.code == SOURCE:
            return []
        from flows.wording import catalogues

        games = (each.value for each in packages.offered(packages.GAMES) if isclass(each.value))
        paths = [self._folder / "messages.po", *(of_a_game(each, self.code) for each in games)]
        found: list[tuple[Catalog, NullTranslations]] = []
        for path in filter(Path.is_file, paths):
            try:
                catalogue = catalogues.usable(path)
                found.append((catalogue, catalogues.compiled(catalogue)))
            except Exception as error:
                log.warning("%s cannot be read, so its words stay in English: %s", path, error)
        return found


def of_a_game(game: type, code: str) -> Path:
    """Where a game keeps its catalogue for this language."""
    return packages.home_of(game) / "locales" / f"{code}.po"


ENGLISH = Language(SOURCE)
