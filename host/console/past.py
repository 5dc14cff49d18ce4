"""The host's page's past rounds: reading them, saving them as one page, and erasing the room."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

from babel.dates import format_date
from flask import Blueprint, Response, jsonify, make_response, render_template

from flows import retention
from flows.context import Context
from flows.rooms.session import Session
from flows.views import past_rounds
from host.console import access
from host.languages import spoken
from host.web import refuse, runtime, writer

routes = Blueprint("past", __name__, url_prefix="/host/<code:code>")
routes.before_request(access.require_host)


@routes.get("/rounds.json")
def rounds(code: str) -> Response:
    return jsonify(_past(code))


@routes.get("/rounds.html")
def saved_page(code: str) -> Response:
    """It needs no server and has no script."""

    def date(at: float) -> str:
        return format_date(datetime.fromtimestamp(at, UTC), "long", locale=spoken().locale)

    response = make_response(render_template("saved_rounds.html", **_past(code), date=date))
    response.headers.set("Content-Disposition", "attachment", filename="partyline-rounds.html")
    return response


@routes.post("/erase")
def erase(code: str) -> Response:
    runtime().run(partial(retention.erase_room, code=code))
    return jsonify({})


def _past(code: str) -> dict[str, Any]:
    def look(context: Context) -> dict[str, Any]:
        return past_rounds.view(Session.peek(context, code) or refuse(403, access.SHUT))

    shown: dict[str, Any] = writer().data(runtime().look(look))
    return shown
