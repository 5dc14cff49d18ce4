"""WhatsApp: words as they were written, a list to tap, and one price whatever the length."""

import hashlib
import re
from typing import Any, NamedTuple

from flows.channels.channel import Channel, Menu, Rendered, Reply, as_menu, as_prose
from flows.games.ask import Option
from flows.wording.gsm import without_links
from flows.wording.language import Language
from flows.wording.message import CardText, Phrase, msg, term
from flows.wording.names import one_line, shortened
from flows.wording.profanity import starred
from flows.wording.writer import Writer

# Twilio's and WhatsApp's limits. Lengths are in UTF-16 units, of which an emoji takes two.
_LONGEST_BODY, _MOST_ROWS = 1600, 10
_LONGEST_BUTTON, _LONGEST_TITLE, _LONGEST_DESCRIPTION = 20, 24, 72
_CHOOSE = term("a button that opens a list", "Choose")
# WhatsApp has no way to escape the signs of bold, italics, strikethrough and code.
_LOOK_ALIKES = str.maketrans("*_~`{}", "∗＿∼ˋ｛｝")
_TAP = re.compile(r"pick-([0-9]{1,3})-([0-9a-f]{12})")


class Tap(NamedTuple):
    """A row of a list, which stays in the chat and can be tapped at any later time."""

    number: int
    stamp: str

    @classmethod
    def on(cls, key: str, number: int) -> "Tap":
        return cls(number, hashlib.blake2b(key.encode(), digest_size=6).hexdigest())

    @classmethod
    def read(cls, row_id: str) -> "Tap | None":
        found = _TAP.fullmatch(row_id)
        return found and cls(int(found[1]), found[2])

    @property
    def row_id(self) -> str:
        return f"pick-{self.number}-{self.stamp}"

    def answers(self, key: str) -> bool:
        return self == self.on(key, self.number)


def as_chatted(text: str) -> str:
    """What a guest wrote, with no link, no formatting and no template's variable."""
    return without_links(text).translate(_LOOK_ALIKES)


class ChatWriter(Writer):
    def _text(self, text: str) -> str:
        return as_chatted(text)

    def _card(self, words: str, card: CardText) -> str:
        return self._text(starred(words) if card.is_an_answer else words)


class WhatsApp(Channel):
    def render(self, content: Phrase | Menu, language: Language, slashes: bool = False) -> Rendered:
        """A menu's body is whole without its list, and is what is sent if the list cannot be."""
        write = ChatWriter(language, slashes=slashes)
        if not isinstance(content, Menu):
            return Rendered(_within(as_prose(write(content)), _LONGEST_BODY))
        options = content.ask.options
        menu = as_menu((option.number, write(option.label)) for option in options)
        body = _within(as_prose(write(content.ask.headline)) + menu, _LONGEST_BODY)
        if not 0 < len(options) <= _MOST_ROWS:
            return Rendered(body)
        rows = [_row(content.key, option, write) for option in options]
        return Rendered(body, {"button": _within(write(_CHOOSE), _LONGEST_BUTTON), "rows": rows})

    def phone_of(self, address: str) -> str:
        """Or the id of someone who hides their number."""
        return address.removeprefix(self.prefix)

    def may_ride(self, reply: Reply) -> bool:
        goes_alone = reply.ask_key or reply.farewell or reply.is_budget_notice
        return not (goes_alone or isinstance(reply.content, Menu))

    def joined(self, first: Rendered, second: Rendered) -> Rendered | None:
        both = f"{first.body}\n{second.body}"
        return second._replace(body=both) if length(both) <= _LONGEST_BODY else None


def _row(key: str, option: Option, write: Writer) -> dict[str, Any]:
    label = one_line(write(option.label))
    return {
        "id": Tap.on(key, option.number).row_id,
        "item": _within(f"{option.number} {label}", _LONGEST_TITLE),
        # Twilio refuses an empty value.
        "description": _within(one_line(write(option.description)) or label, _LONGEST_DESCRIPTION),
    }


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _within(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    *lines, last = (
        text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").split("\n")
    )
    # The cut may have fallen inside a flag or an accented letter.
    whole = text.split("\n")[len(lines)]
    return "\n".join([*lines, shortened(whole, len(last))]) + "…"


WHATSAPP = WhatsApp(
    msg("WhatsApp"),
    "whatsapp:",
    billed=True,
    queued=True,
    filtered=True,
    small_print=msg("{command} to opt out.", command="STOP"),
    charged_in="whatsapp_in",
    charged_out="whatsapp_out",
    window=24 * 3600,
)
