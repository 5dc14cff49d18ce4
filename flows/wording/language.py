"""A language: its gettext catalogue, its word table, and CLDR's rules for lists and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING, Self

from babel import Locale

from flows.wording.vocabulary import Vocabulary

if TYPE_CHECKING:
    from babel.messages import Catalog

# The catalogue's comment on each message that a page's script uses.
IN_A_SCRIPT = "in a script"
_IN_ENGLISH = Vocabulary("en")


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    translations: NullTranslations = field(default_factory=NullTranslations)
    # What pages' scripts are sent, by source: a translation, or one for each CLDR plural category.
    for_scripts: Mapping[str, str | Mapping[str, str]] = field(default_factory=dict)
    vocabulary: Vocabulary = _IN_ENGLISH

    @classmethod
    def of(cls, catalogue: "Catalog") -> Self:
        from babel.messages.mofile import write_mo

        compiled = BytesIO()
        write_mo(compiled, catalogue)
        locale = Locale.parse(catalogue.locale)
        translations = GNUTranslations(BytesIO(compiled.getvalue()))
        counts = {locale.plural_form(count): count for count in range(200)}
        for_scripts: dict[str, str | Mapping[str, str]] = {}
        for entry in catalogue:
            if IN_A_SCRIPT not in entry.auto_comments:
                continue
            if isinstance(entry.id, str):
                for_scripts[entry.id] = translations.gettext(entry.id)
            else:
                one, other = entry.id
                forms = {form: translations.ngettext(one, other, n) for form, n in counts.items()}
                for_scripts[one] = forms
        return cls(locale, translations, for_scripts)

    @property
    def tag(self) -> str:
        """As HTML and `Intl` name it."""
        return str(self.locale).replace("_", "-")


# The sources are British, and so are their lists: no comma before "and".
ENGLISH = Language(Locale("en", "GB"))
