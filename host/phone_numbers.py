"""Phone numbers: reading, showing and placing them."""

import re
from functools import lru_cache

import phonenumbers

_E164 = re.compile(r"\+[1-9][0-9]{6,14}")


def e164(number: str) -> str:
    """A phone number as Twilio writes it, from one that may hold spaces, dashes or brackets."""
    plain = re.sub(r"[\s().-]", "", number)
    if not _E164.fullmatch(plain):
        raise ValueError("write each number with + and its country code, such as +15555550100")
    return plain


def readable(line: str) -> str:
    try:
        number = phonenumbers.parse(line)
    except phonenumbers.NumberParseException:
        return line
    styles = phonenumbers.PhoneNumberFormat
    style = styles.NATIONAL if number.country_code == 1 else styles.INTERNATIONAL
    return phonenumbers.format_number(number, style)


def line_for(code: str, lines: tuple[str, ...]) -> str | None:
    """The number that a room advertises. Rooms are spread over all of ours."""
    return lines[sum(code.encode()) % len(lines)] if lines else None


@lru_cache(maxsize=4096)
def is_within(number: str, countries: tuple[str, ...], lines: tuple[str, ...]) -> bool:
    """Whether this is a phone number in these countries, or with none given, in our lines'."""

    def locate(number: str) -> tuple[int, str | None]:
        parsed = phonenumbers.parse(number)
        return parsed.country_code or 0, phonenumbers.region_code_for_number(parsed)

    if not _E164.fullmatch(number):
        return False
    try:
        calling_code, region = locate(number)
        ours = [(phonenumbers.country_code_for_region(each), each) for each in countries] or [
            (code, found or phonenumbers.region_code_for_country_code(code))
            for code, found in map(locate, lines)
        ]
    except phonenumbers.NumberParseException:
        return False
    return any(region == each if region else calling_code == code for code, each in ours)
