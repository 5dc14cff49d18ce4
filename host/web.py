"""What every route shares: the runtime, a room's code in a path, and JSON in and out."""

from typing import Any, NoReturn

from flask import abort, current_app, jsonify, make_response, request
from werkzeug import Response
from werkzeug.routing import BaseConverter

from flows.channels.browser import PageWriter
from flows.wording.message import Phrase, msg
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from host.languages import spoken
from host.runtime.transactions import Runtime


class CodeConverter(BaseConverter):
    """`<code:code>`: four letters, in either case."""

    regex = "[A-Za-z]{4}"

    def to_python(self, value: str) -> str:
        return value.upper()


def runtime() -> Runtime:
    found: Runtime = current_app.extensions["runtime"]
    return found


def writer() -> Writer:
    return Writer(spoken())


def refuse(status: int, why: Refusal | Phrase, field: str = "") -> NoReturn:
    """`error` is for a program and starts with the field at fault. A page shows `reason`."""
    fields = [field] if field else []
    if isinstance(why, Refusal):
        fields, why = [*why.fields], why.reason
    reason = PageWriter(spoken())(why)
    error = f"{', '.join(fields)}: {reason}" if fields else reason
    abort(
        make_response(jsonify(error=error, field=next(iter(fields), None), reason=reason), status)
    )


def json_object() -> dict[str, Any]:
    """The request's JSON. No form on another site can send this content type."""
    if not request.is_json:
        refuse(400, msg("Send a JSON object, with Content-Type: application/json."), "body")
    try:
        body = request.get_json(silent=True) if request.get_data() else {}
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        refuse(400, msg("This is not a JSON object."), "body")
    return body


def base_url() -> str:
    """Where guests' phones reach this server."""
    configured: str = runtime().settings.partyline_public_url or current_app.config["LAN_URL"]
    return configured or request.host_url.rstrip("/")


def set_secret_cookie(response: Response, name: str, value: str, path: str = "/") -> None:
    """For 30 days. No script can read it, and no other site's form can send it."""
    response.set_cookie(
        name, value, 30 * 86_400, path=path, secure=_is_https(), httponly=True, samesite="Lax"
    )


def _is_https() -> bool:
    """Whether this request came over TLS, perhaps to a tunnel that passes it on in the clear."""
    public = runtime().settings.partyline_public_url
    return request.is_secure or public.startswith(f"https://{request.host}")


def is_static() -> bool:
    return (request.endpoint or "").endswith("static")
