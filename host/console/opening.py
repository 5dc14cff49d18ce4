"""Opening a room."""

from flask import Blueprint, Response, jsonify, request

from flows.context import Context
from flows.rooms import capacity, opening
from flows.wording.refusal import Refusal
from host.console.password import require_password
from host.guards.allowances import count_room
from host.web import base_url, json_object, refuse, runtime

routes = Blueprint("opening", __name__)


@routes.post("/rooms")
def open_room() -> tuple[Response, int]:
    require_password()
    fields = json_object() if request.content_type or request.get_data() else {}
    is_trial = fields.pop("trial", None) is True

    def open_it(context: Context) -> opening.Opened:
        count_room(context)
        return opening.open_room(context, fields, is_trial=is_trial)

    try:
        session, secret = runtime().run(open_it)
    except capacity.Busy as busy:
        refuse(429, busy)
    except Refusal as refusal:
        refuse(400, refusal)
    room = session.room
    host_url = f"{base_url()}/host/{room.code}/{secret}"
    return jsonify(code=room.code, dial_code=room.dial_code, host_url=host_url), 201
