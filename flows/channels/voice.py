"""Calls: plain words that a voice can say, with keys in place of commands."""

import re
from dataclasses import replace

from flows.channels.channel import Channel, Menu, Rendered
from flows.wording import languages
from flows.wording.gsm import for_sms, is_gsm, without_links
from flows.wording.language import Language
from flows.wording.message import CardText, Forms, InLanguage, Phrase, Remedy, Wording, msg, term
from flows.wording.names import one_line
from flows.wording.remedies import KEYED
from flows.wording.writer import Writer

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_SYMBOLS = re.compile(r"[<>{}\[\]\\^~|*=\"/_]")
# A voice may spell out a word in capitals. That suits TV and VIII, but not STICKY.
_SHOUT = re.compile(r"\b(?![IVX]+\b)(?=[A-ZÀ-Þ]*[AEIOUY])[A-ZÀ-Þ]{4,}\b")
_NEGATIVE = re.compile(r"(?<!\w)-(\d+)")
_BLANK, _AND = term("a gap in a card", "blank"), term("the sign &", "and")


class SpeechWriter(Writer):
    def __call__(self, wording: Wording) -> str:
        if isinstance(wording, InLanguage):
            return SpeechWriter(languages.get(wording.code))(wording.wording)
        words = self._text(self._write(wording))
        words = _SHOUT.sub(lambda shout: shout[0].capitalize(), words)
        return re.sub(r" (?=[.,!?:])", "", words[:1].upper() + words[1:])

    def _form(self, forms: Forms) -> Wording:
        return forms.written if forms.spoken is None else forms.spoken

    def _text(self, text: str) -> str:
        """An emoji is named only if it is a whole name or card."""
        text = self._sayable(one_line(text))
        if any(map(str.isalnum, untagged := _TAG.sub("", text))):
            text = untagged
        text = _SYMBOLS.sub(" ", text).replace("&", f" {self._message(_AND)} ")
        text = _NEGATIVE.sub(lambda found: self._number(-int(found[1])), text)
        return " ".join(text.split())

    def _sayable(self, text: str) -> str:
        """Respelled as for a text, but for the letters of the voice's own language."""
        letters = self.language.letters
        if letters.isdisjoint(text):
            return for_sms(text, keep_scripts=False)
        kept = (
            c if c in letters or is_gsm(c) else for_sms(f"a{c}a", keep_scripts=False)[1:-1]
            for c in text
        )
        return without_links("".join(kept))

    def _card(self, words: str, card: CardText) -> str:
        return self._text(re.sub("_+", f" {self._message(_BLANK)} ", words))

    def _number(self, number: int) -> str:
        if number < 0:
            return self._message(msg("minus {number}", number=-number))
        return super()._number(number)

    def _remedy(self, remedy: Remedy) -> str:
        keyed = KEYED.get(remedy.command)
        return self._message(keyed) if keyed else ""


class Voice(Channel):
    def render(self, content: Phrase | Menu, language: Language, slashes: bool = False) -> Rendered:
        """A menu is read out by the call itself, when its turn comes."""
        return Rendered("" if isinstance(content, Menu) else SpeechWriter(language)(content))


VOICE = Voice(msg("On a call"), "call:", billed=True, spoken=True)
BROWSER_CALL = replace(
    VOICE, label=msg("On a call in a browser"), prefix="web-call:", simulated=True
)
