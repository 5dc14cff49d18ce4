"""Making words of a message. This writer is for the eye; a channel adapts it to its medium."""

import json
from functools import lru_cache
from string import Formatter
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal

from flows.wording import languages
from flows.wording.cards import words_on
from flows.wording.language import ENGLISH, Language
from flows.wording.message import (
    CardText,
    Country,
    Forms,
    InLanguage,
    Listing,
    Message,
    OtherNames,
    Passage,
    Remedy,
    Typed,
    Wording,
)
from flows.wording.remedies import TYPED

# A writer may put this around a value that stands out. No name or card can hold it.
MARK = "\x02"
# These are understood from a guest who owes a written answer, or are given only once none is owed.
_NEVER_SLASHED = ("?", "START", "YES", "CHANGE")


class Writer:
    def __init__(self, language: Language, *, slashes: bool = False) -> None:
        """With `slashes`, a command is shown as `/PAUSE`, which no one can take for an answer."""
        self.language, self._slashes = language, slashes

    def __call__(self, wording: Wording) -> str:
        """The finished words."""
        return self._write(wording)

    def json(self, data: object) -> str:
        """JSON, with each message in it written."""
        return json.dumps(data, default=self, ensure_ascii=False, separators=(",", ":"))

    def data(self, data: object) -> Any:
        """The same, as lists and dictionaries."""
        return json.loads(self.json(data))

    def _form(self, forms: Forms) -> Wording:
        return forms.written

    def _text(self, text: str) -> str:
        return text

    def _card(self, words: str, card: CardText) -> str:
        return words

    def _number(self, number: int) -> str:
        if abs(number) < 1000:
            return str(number)
        return format_decimal(number, locale=self.language.locale)

    def _remedy(self, remedy: Remedy) -> str:
        return self._write(TYPED[remedy.command].given(command=Typed(remedy.command)))

    def _write(self, wording: Wording) -> str:
        if isinstance(wording, Message):
            return self._message(wording)
        if isinstance(wording, str):
            return self._text(wording)
        if isinstance(wording, int):
            return self._number(wording)
        if isinstance(wording, CardText):
            return self._card(words_on(wording, self.language), wording)
        if isinstance(wording, Forms):
            return self._write(self._form(wording))
        if isinstance(wording, Passage):
            return wording.between.join(filter(None, map(self._write, wording.parts)))
        if isinstance(wording, Remedy):
            return self._remedy(wording)
        if isinstance(wording, Listing):
            items = [self._write(item) for item in wording.items]
            return format_list(items, wording.style, self.language.locale)
        return self._by_language(wording)

    def _by_language(self, wording: Typed | InLanguage | OtherNames | Country) -> str:
        match wording:
            case Typed(command):
                slash = "/" if self._slashes and command not in _NEVER_SLASHED else ""
                return slash + self.language.vocabulary.command_name(command)
            case InLanguage(code, words):
                return type(self)(languages.get(code))._write(words)
            case OtherNames(name, codes):
                own = self._write(name)
                names = dict.fromkeys(self._write(InLanguage(code, name)) for code in codes)
                return " / ".join(each for each in names if each != own)
            case Country(code):
                return str(self.language.locale.territories.get(code, code))

    def _message(self, message: Message) -> str:
        values = message.values
        count = values["count"] if message.plural else 0
        if message.editions is None:
            parts = _template(self.language, message.source, message.plural, message.context, count)
        else:
            parts = _parts(message.editions.get(self.language.code, message.source))
        if len(parts) == 1 and not parts[0][1]:
            return parts[0][0]
        words, is_stopped = [], False
        for literal, name in parts:
            # A card or a name may bring its own stop.
            words.append(literal.removeprefix(".") if is_stopped else literal)
            if name:
                words.append(self._write(values[name]))
                is_stopped = words[-1].rstrip(f'"{MARK}').endswith((".", "!", "?"))
        return "".join(words)


@lru_cache(maxsize=4096)
def _template(
    language: Language, source: str, plural: str, context: str, count: int
) -> tuple[tuple[str, str | None], ...]:
    catalogue = language.translations
    if plural:
        translated = catalogue.ngettext(source, plural, abs(count))
    else:
        translated = catalogue.pgettext(context, source) if context else catalogue.gettext(source)
    return _parts(translated)


def _parts(template: str) -> tuple[tuple[str, str | None], ...]:
    """Each literal part, with the name of the value that follows it."""
    return tuple((literal, name) for literal, name, _, _ in Formatter().parse(template))


# For the command line and the logs, which are not translated.
in_english = Writer(ENGLISH)
