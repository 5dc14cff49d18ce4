"""Who may use a room's host's page: whoever holds its secret, in the link or in a cookie."""

from collections.abc import Callable
from typing import TypeVar

from flask import request
from werkzeug import Response
from werkzeug.http import parse_cookie

from flows.context import Context
from flows.rooms import opening
from flows.rooms.session import Session
from flows.wording.message import msg
from flows.wording.refusal import Refusal
from host.web import refuse, runtime, set_secret_cookie

T = TypeVar("T")

# The same for a room that does not exist, so that this page tells no one which codes are live.
SHUT = msg(
    "This page opens only by the link given to whoever opened the room. "
    "If you have used that link, the room has closed."
)

_COOKIE = "partyline_host"


def held_secret() -> str:
    return request.cookies.get(_COOKIE, "")


def secret_in(cookies: str) -> str:
    """The same, from a Cookie header."""
    return parse_cookie(cookies).get(_COOKIE, "")


def opens(code: str, secret: str) -> bool:
    return runtime().look(lambda context: opening.opens_host_page(context, code, secret))


def remember(response: Response, code: str, secret: str) -> None:
    set_secret_cookie(response, _COOKIE, secret, f"/host/{code}")


def require_host() -> None:
    """Guards every route of a blueprint under `/host/<code>`."""
    if not opens((request.view_args or {})["code"], held_secret()):
        refuse(403, SHUT)


def in_room(code: str, act: Callable[[Session], T]) -> T:
    """Do something to a room, or answer 400 with the reason and change nothing."""

    def run(context: Context) -> T:
        session = Session.find(context, code) or refuse(403, SHUT)
        session.touched = True
        return act(session)

    try:
        return runtime().run(run)
    except Refusal as refusal:
        refuse(400, refusal)
