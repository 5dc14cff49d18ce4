"""The link that signs the owner in, so that they need not type a password that we made."""

import hmac

from flask import Blueprint, abort, redirect, request
from werkzeug import Response

from flows.context import Context
from flows.rooms import opening
from flows.wording.message import msg
from host.console import access, opened
from host.runtime.transactions import Runtime
from host.web import runtime, set_secret_cookie, writer
from models import facts, rooms

routes = Blueprint("owner", __name__)

_COOKIE = "partyline_owner"
_WRONG = msg("This link is not the owner's. Use the one that Partyline printed as it started.")


def sign_in_path(server: Runtime) -> str:
    return f"/owner/{_token(server)}"


def is_signed_in() -> bool:
    return _COOKIE in request.cookies and _is_right(request.cookies[_COOKIE])


@routes.get("/owner/<token>")
def sign_in(token: str) -> Response:
    """The home page then leads to each room, though this browser held it at another address."""
    if not _is_right(token):
        abort(403, writer()(_WRONG))
    response = redirect("/")
    set_secret_cookie(response, _COOKIE, token)
    secrets = runtime().look(_latest_rooms)
    for code, secret in secrets.items():
        access.remember(response, code, secret)
    opened.remember(response, secrets)
    return response


def _latest_rooms(context: Context) -> dict[str, str]:
    codes = reversed(rooms.latest(context.db, opened.MOST))
    return {code: secret for code in codes if (secret := opening.spare_secret(context, code))}


def _is_right(token: str) -> bool:
    offered, right = token.encode(errors="replace"), _token(runtime()).encode()
    return bool(runtime().settings.partyline_password) and hmac.compare_digest(offered, right)


def _token(server: Runtime) -> str:
    """A new password ends the old link, and signs every browser out."""
    password = server.settings.partyline_password.get_secret_value()
    return server.look(lambda context: facts.keyed_hash(context.db, f"owner {password}")[:32])
