"""Time zones, by any name that a host might give, and by a guest's phone number."""

import re
from collections.abc import Mapping
from functools import cache
from zoneinfo import available_timezones

import phonenumbers
from babel.core import get_global
from phonenumbers.timezone import time_zones_for_geographical_number, time_zones_for_number

from flows.wording.names import fold

_OFFSET = re.compile(r"(?i)(?:utc|gmt) ?([+-])0?([1-9]|1[0-2])(?::00)?")


def named(text: str, aliases: Mapping[str, str]) -> str | None:
    """The tz database's name for `Europe/London`, `new york`, `eastern` or `UTC+2`."""
    if found := _OFFSET.fullmatch(text.strip()):
        # The database writes these with the other sign.
        return f"Etc/GMT{'-' if found[1] == '+' else '+'}{found[2]}"
    if text in _zones():
        return aliases.get(fold(text), text)
    return None if re.search(r"\d", text) else aliases.get(fold(text)) or _by_name().get(fold(text))


def of_phone(phone: str) -> list[str]:
    """The zones that this number may be in: none, if it does not say.

    WhatsApp's id for a hidden number, such as `MX.1234`, says only its country.
    """
    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        names = get_global("territory_zones").get(phone.partition(".")[0], ())
    else:
        # Under +1 a mobile has an area code too, which may be that of a far island.
        has_area_code = number.country_code == 1 and phonenumbers.is_valid_number(number)
        look_up = time_zones_for_geographical_number if has_area_code else time_zones_for_number
        names = look_up(number)
    return [name for name in names if name in _zones()]


def shown(zone: str) -> str:
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-").replace("_", " ")


@cache
def _zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(_zones(), reverse=True)
    cities = {fold(zone.rpartition("/")[2]): zone for zone in zones}
    return cities | {fold(zone): zone for zone in zones}
