"""The TV's pages. They draw themselves from the public table."""

import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from flows.wording.message import Message, msg
from host.game_views import games_with
from host.languages import speak
from host.tv.data import language_of, table_or_404
from host.tv.joining import ways
from host.web import writer

routes = Blueprint(
    "tv",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/static/tv",
)


@routes.get("/tv")
def tune() -> ResponseReturnValue:
    code = request.args.get("code", "").strip().upper()
    if not code:
        return render_template("tv/tune.html")
    if not re.fullmatch("[A-Z]{4}", code):
        return _dial_again(msg("A room's code is four letters.")), 400
    return redirect(url_for("tv.screen", code=code))


@routes.get("/tv/<code:code>")
def screen(code: str) -> ResponseReturnValue:
    try:
        speak(language_of(table_or_404(code)))
    except NotFound:
        return _dial_again(msg("No room has the code {code}. It may have closed.", code=code)), 404
    views = games_with("view.js")
    return render_template("tv/screen.html", code=code, ways=ways(code), views=views)


@routes.get("/tv/<code:code>/ways.json")
def ways_in(code: str) -> ResponseReturnValue:
    table_or_404(code)
    return dict(ways(code))


def _dial_again(error: Message) -> str:
    return render_template("tv/tune.html", error=writer()(error))
