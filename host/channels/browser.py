"""The browser phone: the same conversation as SMS, with a cookie in place of a number."""

import hashlib
import re
import secrets
from typing import Any

from flask import Blueprint, Response, abort, g, jsonify, render_template, request

from flows.channels.browser import BROWSER
from flows.context import Context, Inbound
from flows.limits import rates
from flows.rooms.session import Session
from flows.texting import conversation
from flows.views import phone
from flows.wording.message import msg
from flows.wording.names import one_line
from host.tv.data import table_or_404
from host.web import is_https, json_object, refuse, runtime
from models import contacts, threads

routes = Blueprint("browser", __name__, url_prefix="/play/<code:code>")

_COOKIE = "partyline_phone"
_COOKIE_DAYS = 30
_LONGEST = 1600


@routes.get("")
def page(code: str) -> str:
    table_or_404(code)
    # Each visit renews the cookie, so that it cannot run out in the middle of a game.
    g.new_phone = _token()
    return render_template("phone.html", code=code)


@routes.get("/messages")
def read(code: str) -> Response:
    table_or_404(code)
    return _thread(code)


@routes.post("/messages")
def send(code: str) -> Response:
    table_or_404(code)
    fields, address = json_object(), address_here(code)
    body, key, meant_for = fields.get("body"), fields.get("key"), fields.get("ask")
    if not isinstance(body, str) or not one_line(body) or len(body) > _LONGEST:
        refuse(400, msg("Send text of 1 to {most} characters.", most=_LONGEST), "body")
    body = "\n".join(map(one_line, body.strip().splitlines()))

    def hear(context: Context) -> None:
        # A phone on weak Wi-Fi sends again under the same key, which must count once.
        once = hashlib.sha256(f"{address} {key!a}".encode()).hexdigest()
        if key is not None and not contacts.count_once(context.db, once, context.now):
            return
        if not rates.BROWSER_MESSAGES.allows(context, address):
            refuse(429, msg("That is too many messages. Try again in a few minutes."))
        # Locked first, so that a thread's ids commit in order and `after` skips none.
        session = Session.find(context, code) or abort(404)
        threads.add(context.db, address, code, body, context.now, inbound=True)
        seat = session.room.seat_at(address)
        if meant_for and seat and phone.has_closed(session, seat, meant_for):
            session.say(seat, msg("That came after its turn had closed, so it didn't count."))
        else:
            conversation.hear(context, Inbound(address, body, room=code))

    runtime().run(hear)
    return _thread(code)


@routes.after_request
def _keep_seat(response: Response) -> Response:
    if "new_phone" in g:
        response.set_cookie(
            _COOKIE,
            g.new_phone,
            max_age=_COOKIE_DAYS * 86_400,
            path="/play",
            secure=is_https(),
            httponly=True,
            samesite="Lax",
        )
    return response


def _token() -> str:
    token = request.cookies.get(_COOKIE, "")
    if not re.fullmatch(r"[\w-]{32}", token, re.ASCII):
        token = g.setdefault("new_phone", secrets.token_urlsafe(24))
    return token


def address_here(code: str) -> str:
    """One browser is a different phone in each room. Only a hash of its cookie is stored."""
    return BROWSER.prefix + hashlib.sha256(f"{code} {_token()}".encode()).hexdigest()[:32]


def _thread(code: str) -> Response:
    address = address_here(code)
    after = min(max(request.args.get("after", 0, type=int), 0), 2**62)

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or abort(404)
        return {
            **phone.view(session, session.room.seat_at(address)),
            "messages": [
                {"id": each.id, "from": "you" if each.inbound else "partyline", "body": each.body}
                | (each.layout or {})
                for each in threads.read(context.db, address, after)
            ],
        }

    return jsonify(runtime().look(look))
