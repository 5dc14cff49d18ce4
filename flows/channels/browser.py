"""The browser phone: words as they were written, in a thread or beside buttons."""

from typing import Any

from flows.channels.channel import Channel, Menu, Rendered, as_menu, as_prose
from flows.wording.language import Language
from flows.wording.message import CardText, Forms, Phrase, Remedy, Wording, msg
from flows.wording.writer import MARK, Writer


class PageWriter(Writer):
    def __call__(self, wording: Wording) -> str:
        return self._write(wording).replace(MARK, "")

    def spans(self, wording: Wording) -> list[dict[str, Any]]:
        parts = enumerate(self._write(wording).split(MARK))
        return [{"text": text, "strong": place % 2 == 1} for place, text in parts if text]

    def _form(self, forms: Forms) -> Wording:
        return forms.written if forms.tapped is None else forms.tapped

    def _card(self, words: str, card: CardText) -> str:
        return f"{MARK}{words}{MARK}" if card.strong else words

    def _remedy(self, remedy: Remedy) -> str:
        return ""


class Browser(Channel):
    def render(self, content: Phrase | Menu, language: Language, slashes: bool = False) -> Rendered:
        """The body is for the thread. A `notice` is the same for the page of cards."""
        write = Writer(language, slashes=slashes)
        if not isinstance(content, Menu):
            return Rendered(
                as_prose(write(content)), {"notice": as_prose(PageWriter(language)(content))}
            )
        options = ((option.number, write(option.label)) for option in content.ask.options)
        return Rendered(as_prose(write(content.ask.headline)) + as_menu(options))


BROWSER = Browser(msg("Browser"), "web:", tappable=True)
