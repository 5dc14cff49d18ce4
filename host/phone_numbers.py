"""Phone numbers: parsing and formatting them, and finding their country."""

import re
from functools import lru_cache

import phonenumbers

from flows.channels.whatsapp import WHATSAPP

_E164 = re.compile(r"\+[1-9][0-9]{6,14}")
# What WhatsApp gives in place of a hidden number. It starts with the person's country.
_ID = re.compile(r"([A-Z]{2})\.[A-Za-z0-9.]{1,137}")
UNITED_STATES = ("US", "PR", "VI", "GU", "AS", "MP")
# A number in any of these serves them all. The rest of +1, such as Jamaica, is charged as abroad.
_NORTH_AMERICA = ("CA", *UNITED_STATES)


def e164(number: str) -> str:
    """A phone number as Twilio writes it, from one that may hold spaces, dashes or brackets."""
    plain = re.sub(r"[\s().-]", "", number)
    if not _E164.fullmatch(plain):
        raise ValueError("write each number with + and its country code, such as +15555550100")
    return plain


def is_an_id(phone: str) -> bool:
    return bool(_ID.fullmatch(phone))


def is_a_guests(phone: str) -> bool:
    return bool(_E164.fullmatch(phone)) or is_an_id(phone)


def without_rcs(address: str) -> str:
    """A phone's texts may come by RCS one minute and by SMS the next."""
    return address.removeprefix("rcs:")


def on_whatsapp(number: str) -> str:
    return WHATSAPP.prefix + number


def without_whatsapp(address: str) -> str:
    return address.removeprefix(WHATSAPP.prefix)


def readable(line: str, *, abroad: bool = False) -> str:
    try:
        number = phonenumbers.parse(line)
    except phonenumbers.NumberParseException:
        return line
    styles = phonenumbers.PhoneNumberFormat
    style = styles.NATIONAL if number.country_code == 1 and not abroad else styles.INTERNATIONAL
    return phonenumbers.format_number(number, style)


def region_of(number: str) -> str | None:
    """A phone's ISO country; for a number of unknown region, its calling code's main one."""
    located = _locate(number)
    region = located and (located[1] or phonenumbers.region_code_for_country_code(located[0]))
    return region if region in phonenumbers.SUPPORTED_REGIONS else None


@lru_cache(maxsize=4096)
def is_within(number: str, countries: tuple[str, ...], lines: tuple[str, ...]) -> bool:
    """Whether this is a phone number in these countries, or with none given, in our lines'."""
    located = _locate(number)
    if located is None:
        return False
    served = set(countries or filter(None, map(region_of, lines)))
    if not countries and served.intersection(_NORTH_AMERICA):
        served.update(_NORTH_AMERICA)
    calling_code, region = located
    if region:
        return region in served
    return calling_code in map(phonenumbers.country_code_for_region, served)


def _locate(number: str) -> tuple[int, str | None] | None:
    if found := _ID.fullmatch(number):
        return 0, found[1]
    if not _E164.fullmatch(number):
        return None
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return None
    return parsed.country_code or 0, phonenumbers.region_code_for_number(parsed)
