"""A browser as a thread of texts, with a cookie in place of a number.

`/texts` is the seat of the page of cards. `/sms` is a seat of its own, which gets a texter's SMS.
"""

import hashlib
from typing import Any

from flask import Blueprint, Response, abort, jsonify, render_template, request

from flows import rates
from flows.context import Context, Inbound
from flows.conversation import texts
from flows.conversation.buttons import TOO_LATE
from flows.crowd import membership
from flows.play import prompts
from flows.rooms.session import Session
from flows.views import thread
from flows.wording.languages import get as get_language
from flows.wording.message import msg
from flows.wording.names import one_line
from host import languages
from host.phone import cookie
from host.tv.data import table_or_404
from host.web import json_object, refuse, runtime
from models import contacts, threads
from models.crowd import members, polls
from models.crowd.members import Member

routes = Blueprint("browser", __name__, url_prefix="/play/<code:code>")
routes.before_request(cookie.count_new_phone)
routes.after_request(cookie.store)

_LONGEST = 1600


@routes.get("/texts")
def page(code: str) -> str:
    open_page(code)
    return render_template("phone.html", code=code)


@routes.get("/sms")
def sms_page(code: str) -> str:
    open_page(code, cookie.texting_address(code))
    return render_template("phone.html", code=code, is_sms=True)


@routes.get("/messages")
def read(code: str) -> Response:
    table_or_404(code)
    return _thread(code, cookie.address_here(code))


@routes.get("/sms/messages")
def read_sms(code: str) -> Response:
    table_or_404(code)
    return _thread(code, cookie.texting_address(code))


@routes.post("/messages")
def send(code: str) -> Response:
    return _send(code, cookie.address_here(code))


@routes.post("/sms/messages")
def send_sms(code: str) -> Response:
    return _send(code, cookie.texting_address(code))


def _send(code: str, address: str) -> Response:
    table_or_404(code)
    fields = json_object()
    body, key, meant_for = fields.get("body"), fields.get("key"), fields.get("ask")
    if not isinstance(body, str) or not one_line(body) or len(body) > _LONGEST:
        refuse(400, msg("Send text of 1 to {most} characters.", most=_LONGEST), "body")
    body = "\n".join(map(one_line, body.strip().splitlines()))

    def hear(context: Context) -> None:
        if not admit(context, address, key):
            return
        if member := membership.find(context, code, address):
            threads.add(context.db, context.now, threads.Said(address, code, body, inbound=True))
            if meant_for and meant_for != polls.read(context.db, code).poll:
                membership.say(context, member, TOO_LATE)
            else:
                texts.hear(context, inbound(code, address, body))
                languages.switch_to(context.asked_for)
            return
        session = receive(context, code, address, body)
        seat = session.room.seat_at(address)
        ask = seat and prompts.ask_of(session, seat)
        # Even with nothing open, since a late written answer must not be read as a command.
        if meant_for and seat and not (ask and session.key(seat, ask) == meant_for):
            session.say(seat, TOO_LATE)
        else:
            texts.hear(context, inbound(code, address, body))
        languages.switch_to(context.asked_for)

    runtime().run(hear)
    return _thread(code, address)


def admit(context: Context, address: str, key: object) -> bool:
    """False for a repeat."""
    # A phone on weak Wi-Fi sends again under the same key, which must count once.
    once = hashlib.sha256(f"{address} {key!a}".encode()).hexdigest()
    if key is not None and not contacts.count_once(context.db, once, context.now):
        return False
    if not rates.BROWSER_MESSAGES.allows(context, address):
        refuse(429, msg("That is too many messages. Try again in a few minutes."))
    return True


def receive(context: Context, code: str, address: str, body: str) -> Session:
    """Lock the room, and add to this phone's thread."""
    # Locked first, so that a thread's ids commit in order and `after` skips none.
    session = Session.find(context, code) or abort(404)
    threads.add(context.db, context.now, threads.Said(address, code, body, inbound=True))
    return session


def open_page(code: str, address: str = "") -> None:
    """The cookie is renewed on each visit, so that it cannot run out in the middle of a game."""
    table_or_404(code)
    cookie.renew()
    address = address or cookie.address_here(code)

    def look(context: Context) -> None:
        member = members.at(context.db, code, address)
        speak_to(context, address, member or Session.peek(context, code) or abort(404))

    runtime().look(look)


def speak_to(context: Context, address: str, place: Session | Member) -> None:
    """Answer in this phone's language: its seat's, or at the door its browser's or the room's."""
    if isinstance(place, Member):
        code = place.language
    else:
        seat = place.room.seat_at(address)
        own = seat.language if seat and not seat.gone else languages.of_the_browser()
        code = own or place.room.setup.language
    context.language = get_language(code)
    languages.speak(context.language)


def inbound(code: str, address: str, body: str = "") -> Inbound:
    return Inbound(address, body, room=code, language=languages.of_the_browser())


def read_to() -> int:
    return min(max(request.args.get("after", 0, type=int), 0), 2**62)


def _thread(code: str, address: str) -> Response:
    after = read_to()

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or abort(404)
        messages = threads.read(context.db, address, after)
        seat, member = session.room.seat_at(address), membership.of(session, address)
        speak_to(context, address, member or session)
        return {
            "language": context.language.code,
            **thread.view(session, seat, member),
            "read_to": messages[-1].id if messages else after,
            "messages": [thread.entry(context.policy, address, each) for each in messages],
        }

    return jsonify(runtime().look(look))
