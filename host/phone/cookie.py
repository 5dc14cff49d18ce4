"""The cookie that identifies a browser phone, as a number identifies any other."""

import hashlib
import re
import secrets

from flask import Response, g, request
from werkzeug.http import parse_cookie

from flows.channels.browser import BROWSER
from flows.channels.sms import BROWSER_SMS
from flows.channels.voice import BROWSER_CALL
from host.guards import allowances
from host.web import runtime, set_secret_cookie

_COOKIE = "partyline_phone"


def address_here(code: str) -> str:
    """The address of the phone that made this request. One with no cookie is given one."""
    return _address(code, _token())


def address_in(code: str, cookies: str) -> str:
    """The address of the phone that sent this Cookie header."""
    return _address(code, parse_cookie(cookies).get(_COOKIE, ""))


def texting_address(code: str) -> str:
    """The same browser as a texter, which is a guest of its own."""
    return BROWSER_SMS.prefix + _hashed(f"sms {code} {_token()}")


def caller_id() -> str:
    """What this browser's calls show in place of a number. No telephone can show it."""
    return f"browser-{_hashed(f'caller {_token()}')}"


def call_address(call: str) -> str:
    """Of the call to which this browser has given this id."""
    return BROWSER_CALL.prefix + _hashed(f"call {call} {_token()}")


def renew() -> None:
    g.new_phone = _token()


def count_new_phone() -> None:
    """Before a request: apply the limit on new phones to whatever a phone sends."""
    if request.method == "POST" and runtime().policy.limits:
        code = (request.view_args or {}).get("code", "")
        allowances.count_phone(code, address_here(code))


def store(response: Response) -> Response:
    """After a request: set a new or renewed cookie. `/play` and `/call` have one each."""
    if "new_phone" in g:
        set_secret_cookie(response, _COOKIE, g.new_phone, "/" + request.path.split("/")[1])
    return response


def _token() -> str:
    token = request.cookies.get(_COOKIE, "")
    if not re.fullmatch(r"[\w-]{32}", token, re.ASCII):
        token = g.setdefault("new_phone", secrets.token_urlsafe(24))
    return token


def _address(code: str, token: str) -> str:
    """One browser is a different phone in each room. Only a hash of its cookie is stored."""
    return BROWSER.prefix + _hashed(f"{code} {token}")


def _hashed(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:32]
