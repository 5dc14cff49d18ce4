"""The rooms that this browser has hosted, so that the home page can lead back to each."""

import re

from flask import request
from werkzeug import Response

from host.console import access
from host.web import is_https

_COOKIE = "partyline_rooms"
_COOKIE_DAYS = 30
MOST = 20
_ENTRY = re.compile(r"([A-Z]{4})-([0-9a-f]{36})")


def _held() -> dict[str, str]:
    return dict(_ENTRY.findall(request.cookies.get(_COOKIE, ""))[-MOST:])


def remember(response: Response, secrets: dict[str, str]) -> None:
    """These rooms' secrets, the latest last."""
    held = {each: kept for each, kept in _held().items() if each not in secrets} | secrets
    response.set_cookie(
        _COOKIE,
        ".".join([f"{each}-{kept}" for each, kept in held.items()][-MOST:]),
        max_age=_COOKIE_DAYS * 86_400,
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )


def live() -> list[str]:
    """Their codes, the latest first."""
    return [code for code, secret in reversed(_held().items()) if access.opens(code, secret)]
