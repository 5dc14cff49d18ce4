"""One phone's number can come in two spellings. Seats, bans and owners use the canonical one."""

import re

# WhatsApp keeps Mexico's old 1 and Argentina's 9 for a mobile. A text or a call may leave it out.
_WITH_MOBILE_DIGIT = re.compile(r"(\+52)1([0-9]{10})|(\+54)9([0-9]{10})")
_WITHOUT_MOBILE_DIGIT = re.compile(r"(\+52|\+54)([0-9]{10})")
_MOBILE_DIGITS = {"+52": "1", "+54": "9"}
# WhatsApp knows many of Brazil's mobiles without the 9 that was put before them. A number that
# starts with 2 to 5 is a landline, and never had one.
_IN_BRAZIL = re.compile(r"(\+55[0-9]{2})9?([6-9][0-9]{7})")


def canonical(phone: str) -> str:
    if found := _WITH_MOBILE_DIGIT.fullmatch(phone):
        return "".join(filter(None, found.groups()))
    if found := _IN_BRAZIL.fullmatch(phone):
        return f"{found[1]}9{found[2]}"
    return phone


def spellings(phone: str) -> set[str]:
    phone = canonical(phone)
    if found := _WITHOUT_MOBILE_DIGIT.fullmatch(phone):
        return {phone, f"{found[1]}{_MOBILE_DIGITS[found[1]]}{found[2]}"}
    if found := _IN_BRAZIL.fullmatch(phone):
        return {phone, f"{found[1]}{found[2]}"}
    return {phone}
