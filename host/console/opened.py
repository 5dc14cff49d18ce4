"""The rooms that this browser has hosted, so that the home page can lead back to each."""

import re

from flask import request
from werkzeug import Response

from host.console import access
from host.web import set_secret_cookie

_COOKIE = "partyline_rooms"
MOST = 20
_ENTRY = re.compile(r"([A-Z]{4})-([0-9a-f]{36})")


def _held() -> dict[str, str]:
    return dict(_ENTRY.findall(request.cookies.get(_COOKIE, ""))[-MOST:])


def remember(response: Response, secrets: dict[str, str]) -> None:
    """These rooms' secrets, the latest last."""
    held = {each: kept for each, kept in _held().items() if each not in secrets} | secrets
    entries = [f"{code}-{secret}" for code, secret in held.items()]
    set_secret_cookie(response, _COOKIE, ".".join(entries[-MOST:]))


def live() -> list[str]:
    """Their codes, the latest first."""
    return [code for code, secret in reversed(_held().items()) if access.opens(code, secret)]
