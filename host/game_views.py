"""Serves each game's `static/` folder: the scripts, styles and art of its TV and phone views."""

from pathlib import Path

from flask import Blueprint, Response, abort, current_app, send_from_directory

from flows.games.registry import GAMES
from flows.packages import home_of

routes = Blueprint("game_views", __name__)

# The picture on a game's card. A game without one gets Partyline's telephone.
_ICON = "icon.svg"


def games_with(view: str) -> list[str]:
    """The games that have this file of their own. Any other gets the plain view."""
    return sorted(game for game in GAMES if (_folder(game) / view).is_file())


@routes.get("/static/tv/games/<game>/<path:filename>")
def static(game: str, filename: str) -> Response:
    if game not in GAMES:
        abort(404)
    if filename == _ICON and not (_folder(game) / _ICON).is_file():
        return current_app.send_static_file(_ICON)
    return send_from_directory(_folder(game), filename)


def _folder(game: str) -> Path:
    return home_of(GAMES[game]) / "static"
