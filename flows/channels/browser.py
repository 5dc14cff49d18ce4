"""The browser phone: words as they were written, with buttons for options and remedies."""

from typing import Any

from flows.channels.channel import Channel, Menu, Rendered, as_menu, as_prose
from flows.wording.language import Language
from flows.wording.message import CardText, Forms, Phrase, Remedy, Typed, Wording, msg
from flows.wording.remedies import OFFERS
from flows.wording.writer import MARK, Writer


class PageWriter(Writer):
    def __init__(self, language: Language) -> None:
        super().__init__(language)
        # The commands of the remedies met so far, which become buttons.
        self.remedies: list[str] = []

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
        self.remedies.append(remedy.command)
        return ""


def button(command: str) -> dict[str, Any]:
    offer = OFFERS[command]
    return {
        "command": command,
        "typed": Typed(command),
        "label": offer.button,
        "takes_words": offer.takes_words,
    }


class Browser(Channel):
    def render(self, content: Phrase | Menu, language: Language) -> Rendered:
        write = PageWriter(language)
        if not isinstance(content, Menu):
            body = as_prose(write(content))
            buttons = write.data([button(command) for command in write.remedies])
            return Rendered(body, {"remedies": buttons} if buttons else None)
        headline = content.ask.headline
        labels = {option.number: write(option.label) for option in content.ask.options}
        menu = {
            "key": content.key,
            "headline": write.spans(headline),
            "options": [{"number": number, "label": label} for number, label in labels.items()],
        }
        return Rendered(as_prose(write(headline)) + as_menu(labels.items()), {"menu": menu})


BROWSER = Browser(msg("Browser"), "web:", tappable=True)
