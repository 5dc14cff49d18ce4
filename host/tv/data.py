"""The public table as JSON."""

import json

from flask import Blueprint, Response, abort, request

from flows.wording import languages
from flows.wording.language import Language
from flows.wording.message import msg
from host.runtime.transactions import Runtime
from host.web import runtime, writer
from models import screens

routes = Blueprint("table", __name__)

# Polling need not write on every request: a TV counts as watching for much longer than this.
TOUCH_EVERY = 10


def table_or_404(code: str) -> screens.Shown:
    with runtime().database.reading() as db:
        shown = screens.read(db, code)
    return shown or abort(404, writer()(msg("No room has that code. It may have closed.")))


def language_of(shown: screens.Shown) -> Language:
    """The room's language."""
    return languages.get(json.loads(shown.body)["language"])


def note_watching(runtime: Runtime, code: str) -> None:
    database, now = runtime.database, runtime.clock()
    with database.reading() as db:
        is_stale = screens.watched_at(db, code) <= now - TOUCH_EVERY
    if is_stale:
        with database.writing() as db:
            screens.touch(db, [code], now)


@routes.get("/tv/<code:code>/table.json")
def table(code: str) -> Response:
    shown = table_or_404(code)
    if request.args.get("watch") == "1":
        note_watching(runtime(), code)
    return Response(shown.body, mimetype="application/json")
