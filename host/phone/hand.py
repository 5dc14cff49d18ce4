"""The browser phone as a hand of cards. Each answer is all that the page then draws."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from flows.channels.browser import PageWriter
from flows.commands import Guest, Request, table
from flows.context import Context
from flows.conversation import buttons
from flows.games.ask import Answer
from flows.play import prompts
from flows.rooms import rules
from flows.rooms.session import Session
from flows.views import hand, host_panel, overview
from flows.wording.language import Language
from flows.wording.message import msg
from flows.wording.names import LONGEST_NAME, one_line
from flows.wording.refusal import Refusal
from host import languages
from host.compression import compress
from host.game_views import games_with
from host.phone import browser, cookie, crowd_views
from host.tv.joining import open_numbers
from host.web import json_object, refuse, runtime, writer
from models import threads
from models.crowd import members

routes = Blueprint("hand", __name__, url_prefix="/play/<code:code>")
routes.before_request(cookie.count_new_phone)
routes.after_request(cookie.store)

_Position = Annotated[int, Field(ge=0, le=99)]
_MOST_NOTICES = 3


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True, str_max_length=200)

    command: str
    words: str = ""
    seat: int | None = None
    member: int | None = None
    ask: str = ""
    number: _Position | None = None
    word: str = ""
    text: str = Field("", max_length=1600)
    order: list[_Position] = Field(default_factory=list, max_length=99)
    settings: dict[str, Any] | None = None
    key: str | None = None
    # A move that waited offline, and that a later one has replaced.
    is_replaced: bool = False

    def press(self) -> buttons.Press:
        about = {"seat": self.seat, "member": self.member}
        asked = Request(self.command, one_line(self.words), False, settings=self.settings, **about)
        return buttons.Press(
            asked, Answer(self.number, self.word, tuple(self.order), self.text), self.ask
        )

    def as_a_text(self, language: Language) -> str:
        """What the thread shows that this phone sent."""
        typed = language.vocabulary.command_name
        move = [*self.order, self.number, self.word and typed(self.word), self.text]
        # The door's two buttons are not commands that a texter has.
        word = {buttons.JOIN: "", buttons.CLAIM: "RECLAIM"}.get(self.command, self.command)
        parts = move if self.command == buttons.PLAY else [typed(word), self.words]
        return one_line(" ".join(str(part) for part in parts if part))


def is_vote(path: str, body: bytes) -> bool:
    """Whether this request is a crowd's vote, which the server runs on separate threads."""
    try:
        return path.endswith("/seat") and _Sent.model_validate_json(body).command == buttons.VOTE
    except ValidationError:
        return False


@routes.get("")
def page(code: str) -> str:
    browser.open_page(code)
    number = open_numbers(code).get("texts")
    return render_template("hand.html", code=code, number=number, views=games_with("phone.js"))


@routes.get("/seat")
def read(code: str) -> Response:
    return _seat(code)


@routes.post("/seat")
def send(code: str) -> Response:
    try:
        sent = _Sent.model_validate(json_object())
    except ValidationError as error:
        refuse(
            400, msg("That is not something a phone can send."), str(error.errors()[0]["loc"][0])
        )
    address, press = cookie.address_here(code), sent.press()

    def use(context: Context) -> None:
        if not browser.admit(context, address, sent.key) or sent.is_replaced:
            return
        member = sent.command not in (buttons.JOIN, buttons.CLAIM) and members.at(
            context.db, code, address
        )
        if member and member.here:
            browser.speak_to(context, address, member)
            buttons.in_the_crowd(context, member, press)
        else:
            session = Session.find(context, code) or abort(404)
            browser.speak_to(context, address, session)
            browser.receive(context, code, address, sent.as_a_text(context.language))
            buttons.at_the_table(session, browser.inbound(code, address), press)
        languages.switch_to(context.asked_for)

    try:
        runtime().run(use)
    except Refusal as refusal:
        refuse(400, refusal)
    return _seat(code)


@routes.get("/rules")
def rulebook(code: str) -> Response:
    address = cookie.address_here(code)

    def look(context: Context) -> list[dict[str, Any]]:
        session = Session.peek(context, code) or abort(404)
        browser.speak_to(context, address, members.at(context.db, code, address) or session)
        every = rules.topics(session) if rules.lessons(session) else []
        found = [*rules.in_force(session), *(rule for rule in every if rule.title)]
        return [{"title": rule.title, "text": rule.text} for rule in found]

    found = runtime().look(look)
    return jsonify(PageWriter(languages.spoken()).data(found))


@routes.get("/settings")
def settings(code: str) -> Response:
    return _for_the_host(code, "SET", lambda host: overview.form(host.session))


@routes.get("/members")
def crowd(code: str) -> Response:
    part = one_line(request.args.get("find", "")[:LONGEST_NAME])
    return _for_the_host(code, "MEMBERS", partial(host_panel.crowd_list, part=part))


def _for_the_host(code: str, command: str, show: Callable[[Guest], dict[str, Any]]) -> Response:
    address = cookie.address_here(code)

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or abort(404)
        browser.speak_to(context, address, session)
        seat = session.room.seat_at(address)
        if seat is None or seat.id != session.room.host:
            raise table.only_the_host(session, command)
        return show(Guest(session, seat))

    try:
        shown = runtime().look(look)
    except Refusal as refusal:
        refuse(403, refusal)
    return jsonify(writer().data(shown))


@routes.get("/preview")
def preview(code: str) -> Response:
    """What an order of one's own would come to."""
    address = cookie.address_here(code)
    answer = Answer(order=tuple(request.args.getlist("order", type=int)[:99]))

    def look(context: Context) -> dict[str, Any]:
        session = Session.peek(context, code) or abort(404)
        browser.speak_to(context, address, session)
        seat = session.room.seat_at(address)
        ask = seat and prompts.ask_of(session, seat)
        if not (seat and ask and ask.orderable):
            raise Refusal(buttons.TOO_LATE)
        ask.check(answer)
        return session.in_play().words(seat.id).preview(answer)

    try:
        return jsonify(runtime().look(look))
    except Refusal as refusal:
        refuse(400, refusal)


def _seat(code: str) -> Response:
    address, after = cookie.address_here(code), browser.read_to()

    def look(context: Context) -> str:
        member = members.at(context.db, code, address)
        if member and member.here:
            browser.speak_to(context, address, member)
            shown = crowd_views.current().for_member(context, member)
        else:
            session = Session.peek(context, code) or abort(404)
            browser.speak_to(context, address, member or session)
            shown = hand.view(session, address)
        thread = threads.read(context.db, address, after)
        told = ((each.id, (each.layout or {}).get("notice")) for each in thread)
        notices = [{"id": key, "body": body} for key, body in told if body][-_MOST_NOTICES:]
        read_to = thread[-1].id if thread else after
        # `jsonify` would sort the keys, and with them the lines of a tally.
        return PageWriter(context.language).json(shown | {"notices": notices, "read_to": read_to})

    return compress(Response(runtime().look(look), mimetype="application/json"))
