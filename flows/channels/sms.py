"""Texts: GSM-7, no links, and as few segments as will do."""

from dataclasses import replace

from flows.channels.channel import Channel, Menu, Rendered, as_menu, as_prose
from flows.wording.gsm import cut_to, for_sms, is_gsm, segments
from flows.wording.language import Language
from flows.wording.message import CardText, Forms, Phrase, Wording, msg
from flows.wording.profanity import starred
from flows.wording.writer import Writer

# Segments in a reply. Every room waits while one leaves, and the rows of a full Après table need 5.
_LONGEST = 5
_LONGEST_IF_IT_HAS_SHORTER = 3


class TextWriter(Writer):
    def __call__(self, wording: Wording) -> str:
        return "\n".join(map(for_sms, self._write(wording).splitlines()))

    def _text(self, text: str) -> str:
        # A name in another script would triple the cost of everyone's texts.
        return text if is_gsm(text) else for_sms(text, keep_scripts=False) or "?"

    def _card(self, words: str, card: CardText) -> str:
        words = words if is_gsm(words) else for_sms(words)
        return starred(words) if card.is_an_answer else words


class Sms(Channel):
    def render(self, content: Phrase | Menu, language: Language, slashes: bool = False) -> Rendered:
        write = TextWriter(language, slashes=slashes)
        if isinstance(content, Menu):
            return Rendered(_prompt(content, write))
        return Rendered(_reply(content, write))

    def phone_of(self, address: str) -> str:
        return "" if self.simulated else address


def _reply(content: Phrase, write: Writer) -> str:
    forms = content if isinstance(content, Forms) else Forms(content)
    for form in (forms, *forms.shorter):
        if segments(text := as_prose(write(form))) <= (forms.fits or _LONGEST_IF_IT_HAS_SHORTER):
            break
    return cut_to(text, _LONGEST)


def _prompt(prompt: Menu, write: Writer) -> str:
    """The menu under the fullest headline that fits, or else that costs least."""
    ask, lead = prompt.ask, ""
    menu = as_menu((option.number, write(option.label)) for option in ask.options)
    forms = ask.headline if isinstance(ask.headline, Forms) else Forms(ask.headline)
    shorter = forms.shorter
    if prompt.lead:
        # The barest headline says too little to stand under other words.
        lead, shorter = f"{_reply(prompt.lead, write)}\n", shorter[:-1]
    texts = []
    for headline in (ask.headline, *shorter):
        texts.append(lead + as_prose(write(headline)) + menu)
        if segments(texts[-1]) <= (forms.fits or 1):
            return texts[-1]
    return min(texts, key=segments)


SMS = Sms(
    msg("Texting"),
    "",
    billed=True,
    queued=True,
    gsm_only=True,
    filtered=True,
    small_print=msg("Msg&data rates may apply. {command} to opt out.", command="STOP"),
    cellular=True,
)
BROWSER_SMS = replace(SMS, label=msg("Texting in a browser"), prefix="web-sms:", simulated=True)
