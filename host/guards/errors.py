"""Every failure as a page, as JSON or as a word for Twilio, and never as a traceback."""

import logging

from flask import Response, jsonify, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError, ServiceUnavailable

from flows.wording.message import msg
from flows.wording.writer import in_english
from host.logs import describe
from host.runtime.database import AWAY
from host.web import writer

log = logging.getLogger(__name__)

# A headline, and the words to use where the route gave none.
_WORDS = {
    400: (msg("Say that again?"), msg("That request could not be read.")),
    403: (msg("This line is private"), msg("That is not allowed.")),
    404: (msg("Wrong number"), msg("There is nothing at this address.")),
    405: (msg("Wrong number"), msg("This address does not take that kind of request.")),
    408: (msg("The line went quiet"), msg("That request took too long to arrive.")),
    413: (msg("That's a mouthful"), msg("That request is too large.")),
    429: (msg("The line is busy"), msg("Too many requests. Try again soon.")),
    500: (msg("Crossed wires"), msg("Something went wrong here. Try again.")),
    503: (msg("Please hold"), msg("Partyline cannot use its database. Try again in a moment.")),
}


def words_for(status: int) -> str:
    """For a request that never reached the app."""
    return in_english(_WORDS[status][1])


def is_webhook(path: str) -> bool:
    return path.startswith(("/sms", "/voice"))


def note_away(error: Exception) -> None:
    log.error("The database is failing, so requests get 503: %s", describe(error))


def answer(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _show(error)
    if isinstance(error, AWAY):
        note_away(error)
        return _show(ServiceUnavailable(retry_after=2))
    # The rule, since the path may hold the secret of the host's page.
    log.error("%s %s failed", request.method, request.url_rule, exc_info=error)
    return _show(InternalServerError())


def _show(error: HTTPException) -> Response:
    status = error.code or 500
    headline, words = map(writer(), _WORDS.get(status, (error.name, f"{error.name}.")))
    if error.description and error.description != type(error).description:
        words = error.description
    if is_webhook(request.path) or request.path == "/healthz":
        response = Response(words, mimetype="text/plain")
    elif _wants_json():
        response = jsonify(error=words, field=None, reason=words)
    else:
        response = Response(render_template("error.html", headline=headline, words=words))
    response.status_code = status
    response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response


def _wants_json() -> bool:
    if "text/html" in request.headers.get("Accept", ""):
        return request.path.endswith(".json")
    return (
        request.method not in ("GET", "HEAD")
        or request.path.endswith((".json", "/messages"))
        or request.headers.get("Sec-Fetch-Dest") == "empty"
        or "Authorization" in request.headers
        or request.accept_mimetypes.best == "application/json"
    )
