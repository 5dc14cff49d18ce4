"""Which channel reaches an address."""

from functools import lru_cache

from flows.channels.browser import BROWSER
from flows.channels.channel import Channel, Menu, Rendered
from flows.channels.sms import BROWSER_SMS, SMS
from flows.channels.voice import BROWSER_CALL, VOICE
from flows.channels.whatsapp import WHATSAPP
from flows.wording.language import Language
from flows.wording.message import Phrase, msg
from models import phones


class _Unreached(Channel):
    def render(self, content: Phrase | Menu, language: Language, slashes: bool = False) -> Rendered:
        return Rendered("")


# A bot has no address, and so a channel that can do nothing.
_BOT = _Unreached(msg("Bot"), "")
_BY_PREFIX = {
    channel.prefix: channel for channel in (BROWSER, BROWSER_CALL, BROWSER_SMS, VOICE, WHATSAPP)
}

# Free, and held by no guest: the address of a seat that has been parted from its person.
NO_ONE = f"{BROWSER.prefix}no-one"


@lru_cache(maxsize=4096)
def channel_of(address: str) -> Channel:
    """A texter's address is their bare number."""
    return _BY_PREFIX.get(address[: address.find(":") + 1], SMS) if address else _BOT


def phone_of(address: str) -> str:
    """The number, or the id in place of one, that makes one guest of several addresses."""
    return phones.canonical(channel_of(address).phone_of(address))


def addresses_of(phone: str) -> set[str]:
    """Every address from which this phone could have sent a message."""
    numbers = phones.spellings(phone) if phone else ()
    return {channel.prefix + number for channel in (SMS, WHATSAPP) for number in numbers}
