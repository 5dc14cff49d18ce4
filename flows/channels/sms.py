"""Texts: GSM-7, no links, and as few segments as will do."""

from flows.channels.channel import Channel, Menu, Rendered, as_menu, as_prose
from flows.games.ask import Ask
from flows.wording.gsm import for_sms, is_gsm, segments
from flows.wording.language import Language
from flows.wording.message import CardText, Forms, Phrase, Wording, msg
from flows.wording.writer import Writer

# Twilio refuses a longer body.
_LONGEST = 1600


class TextWriter(Writer):
    def __call__(self, wording: Wording) -> str:
        return "\n".join(map(for_sms, self._write(wording).splitlines()))

    def _text(self, text: str) -> str:
        # A name in another script would triple the cost of everyone's texts.
        return text if is_gsm(text) else for_sms(text, keep_scripts=False) or "?"

    def _card(self, card: CardText) -> str:
        return card.text if is_gsm(card.text) else for_sms(card.text)


class Sms(Channel):
    def render(self, content: Phrase | Menu, language: Language) -> Rendered:
        write = TextWriter(language)
        if isinstance(content, Menu):
            return Rendered(_prompt(content.ask, write))
        text = as_prose(write(content))
        return Rendered(text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "...")

    def phone_of(self, address: str) -> str:
        return address


def _prompt(ask: Ask, write: Writer) -> str:
    """The menu under the fullest headline that costs no more than the shortest."""
    menu = as_menu((option.number, write(option.label)) for option in ask.options)
    shorter = ask.headline.shorter if isinstance(ask.headline, Forms) else ()
    texts = []
    for headline in (ask.headline, *shorter):
        texts.append(as_prose(write(headline)) + menu)
        if segments(texts[-1]) == 1:
            return texts[-1]
    return min(texts, key=segments)


SMS = Sms(msg("Texting"), "", billed=True, queued=True, gsm_only=True, filtered=True)
