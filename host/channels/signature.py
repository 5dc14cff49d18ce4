"""Knowing that a webhook came from Twilio, and from a country that we serve."""

import re
from functools import lru_cache

from flask import Response, abort, request
from twilio.request_validator import RequestValidator

from host.settings import Settings
from host.web import board

_E164 = re.compile(r"\+[1-9][0-9]{6,14}")


def require_signature() -> None:
    """Answer 403 unless Twilio signed this request. With no token, nothing passes."""
    settings = board().settings
    # Behind a tunnel our own idea of the URL is wrong, and Flask decodes parts of the query.
    query = request.query_string.decode("latin-1")
    url = settings.partyline_public_url + request.path + (f"?{query}" if query else "")
    signature = request.headers.get("X-Twilio-Signature", "")
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    if not (settings.has_twilio and validator.validate(url, request.form, signature)):
        abort(403)


def twiml(document: object = '<?xml version="1.0" encoding="UTF-8"?><Response/>') -> Response:
    return Response(str(document), mimetype="text/xml")


def is_served(settings: Settings, number: str) -> bool:
    """Whether this is a phone number in one of our countries. Replies abroad can be costly."""
    return _is_served(number, settings.partyline_countries, settings.twilio_phone_number)


@lru_cache(maxsize=4096)
def _is_served(number: str, countries: tuple[str, ...], lines: tuple[str, ...]) -> bool:
    import phonenumbers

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
