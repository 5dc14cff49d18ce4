"""The host's commands, settings and budgets. Each answers with the room as it now stands."""

from typing import Any

from flask import Blueprint, Response, jsonify, request

from flows import commands
from flows.channels.browser import PageWriter
from flows.channels.channel import Menu
from flows.commands import Guest, Request
from flows.context import Context
from flows.crowd.membership import MOST_MEMBERS
from flows.limits import budget
from flows.rooms import delivery_faults
from flows.rooms.session import Session
from flows.views import host_panel, overview
from flows.wording.message import NOTHING, Wording, msg
from flows.wording.names import LONGEST_NAME, one_line
from host.console import access
from host.console.password import require_password
from host.languages import spoken
from host.web import json_object, refuse, runtime, writer

routes = Blueprint("controls", __name__, url_prefix="/host/<code:code>")
routes.before_request(access.require_host)

_LONGEST_WORDS = 200
_MOST_DOLLARS = 1_000_000


def state(code: str) -> dict[str, Any]:
    """Its messages have yet to be written."""

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or refuse(403, access.SHUT)
        return overview.overview(session) | {"fault": delivery_faults.for_host(context)}

    return runtime().look(look)


def answer(code: str, told: Wording = NOTHING) -> Response:
    """The page has controls of its own in place of any remedy."""
    shown = state(code) | {"told": PageWriter(spoken())(told)}
    return Response(writer().json(shown), mimetype="application/json")


@routes.get("/room.json")
def read(code: str) -> Response:
    return answer(code)


@routes.get("/members.json")
def crowd(code: str) -> Response:
    part = one_line(request.args.get("find", "")[:LONGEST_NAME])

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or refuse(403, access.SHUT)
        return host_panel.crowd_list(Guest(session), part)

    return jsonify(writer().data(runtime().look(look)))


@routes.post("/orders")
def order(code: str) -> Response:
    fields = json_object()
    word, words = fields.get("word"), fields.get("words", "")
    if not isinstance(word, str):
        refuse(400, msg("There is no such command."), "word")
    if not isinstance(words, str) or len(words) > _LONGEST_WORDS:
        refuse(400, msg("Send text of up to {most} characters.", most=_LONGEST_WORDS), "words")
    seat, member = (_whole(fields, name) for name in ("seat", "member"))
    return _run(code, Request(word, one_line(words), seat=seat, member=member))


def _run(code: str, asked: Request) -> Response:
    def run(session: Session) -> Wording:
        told = commands.run(owner := Guest(session), asked)
        command = commands.find(owner, asked.word)
        is_shown = command and command.shown_by != "reply"
        return NOTHING if is_shown or isinstance(told, Menu) else told

    return answer(code, access.in_room(code, run))


@routes.post("/settings")
def change(code: str) -> Response:
    return _run(code, Request("SET", settings=json_object()))


@routes.post("/budget")
def raise_budget(code: str) -> Response:
    require_password()
    fields = json_object()
    room, today = _dollars(fields, "room"), _dollars(fields, "today")
    billed = _whole(fields, "billed_members")
    if billed is not None and not 0 <= billed <= MOST_MEMBERS:
        between = msg("Give a whole number from {least} to {most}.", least=0, most=MOST_MEMBERS)
        refuse(400, between, "billed_members")

    def save(session: Session) -> None:
        budget.raise_to(session, room, today)
        if billed is not None:
            session.room.crowd.most_billed = billed

    access.in_room(code, save)
    return answer(code, msg("Budgets saved."))


def _whole(fields: dict[str, Any], name: str) -> int | None:
    number = fields.get(name)
    if number is not None and type(number) is not int:
        refuse(400, msg("Give a whole number."), name)
    return number


def _dollars(fields: dict[str, Any], name: str) -> float | None:
    amount = fields.get(name)
    if amount is None:
        return None
    # NaN fails the comparison, and true is not an amount.
    if type(amount) not in (int, float) or not 0 <= amount <= _MOST_DOLLARS:
        dollars = msg("Give US dollars from 0 to {most}. 0 is no cap.", most=_MOST_DOLLARS)
        refuse(400, dollars, name)
    return float(amount)
