"""A telephone in the browser. The page does Twilio's part, and the call flow is the real one."""

import re
from functools import partial
from typing import Any

from flask import Blueprint, Response, jsonify, render_template
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from flows.calls import lifecycle
from flows.calls.state import Heard, Prompt
from flows.context import Context
from flows.rooms.session import Session
from flows.wording import languages
from flows.wording.message import msg
from host.guards.codes import count_guess
from host.languages import of_the_browser
from host.phone import browser, cookie
from host.tv.data import table_or_404
from host.web import json_object, refuse, runtime
from models import calls, rooms

routes = Blueprint("call", __name__, url_prefix="/call")
routes.before_request(cookie.count_new_phone)
routes.after_request(cookie.store)

_DIGITS_OF_A_CODE = 6


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True)

    # The page's own id for this call.
    call: str = Field(pattern=r"^[0-9a-z-]{1,64}$")
    keys: str = Field("", pattern=r"^[0-9*#]{0,7}$")
    words: str = Field("", max_length=200)
    # A room's four letters, in place of its six digits.
    room: str = Field("", pattern=r"^([A-Za-z]{4})?$")
    turn: int = Field(0, ge=0, le=10**9)
    lap: int = Field(0, ge=0, le=10**9)


@routes.get("")
def page() -> str:
    cookie.renew()
    return render_template("call.html")


@routes.post("/start")
def start() -> Response:
    address, caller = cookie.call_address(_sent().call), cookie.caller_id()

    def answer(context: Context) -> Prompt:
        browser.admit(context, caller, None)
        # A page that was closed or reloaded may not have hung up.
        for earlier in calls.live_with(context.db, caller, context.now):
            if earlier != address:
                lifecycle.hang_up(context, earlier, None)
        return lifecycle.answer(context, address, caller, language=of_the_browser())

    return _shown(runtime().run(answer))


@routes.post("/next")
def go_on() -> Response:
    sent = _sent()
    address = cookie.call_address(sent.call)
    heard = Heard(_keys(sent), sent.words.strip(), turn=sent.turn, lap=sent.lap)

    def hear(context: Context) -> Prompt:
        browser.admit(context, cookie.caller_id(), None)
        return lifecycle.hear(context, address, heard)

    prompt = runtime().look(partial(lifecycle.wait, address=address, heard=heard))
    return _shown(prompt or runtime().run(hear))


@routes.post("/end")
def end() -> Response:
    address = cookie.call_address(_sent().call)

    def hang_up(context: Context) -> None:
        browser.admit(context, cookie.caller_id(), None)
        lifecycle.hang_up(context, address, None)

    runtime().run(hang_up)
    return jsonify({})


def _sent() -> _Sent:
    try:
        return _Sent.model_validate(json_object())
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        refuse(400, msg("That is not something a phone can send."), field)


def _keys(sent: _Sent) -> str:
    """A cookie is easily thrown away, so a guess at a code counts against its network too."""
    if code := sent.room.upper():
        count_guess(code)
        table_or_404(code)
        session = runtime().look(partial(Session.peek, code=code))
        return session.room.dial_code if session else ""
    if len(digits := re.sub("[*#]", "", sent.keys)) == _DIGITS_OF_A_CODE:
        count_guess(runtime().look(lambda c: rooms.by_dial_code(c.db, digits)) or digits)
    return sent.keys


def _shown(prompt: Prompt) -> Response:
    def line(words: str) -> dict[str, Any]:
        about = languages.get(prompt.foreign.get(words, prompt.language)).vocabulary.about
        return {"text": words, "language": about.recognition}

    fields = {"wait", "keys", "gap", "listen", "is_verbatim", "ending", "turn", "lap"}
    language = languages.get(prompt.language).vocabulary.about.recognition
    lines = [line(words) for words in prompt.words]
    return jsonify(prompt.model_dump(include=fields) | {"lines": lines, "language": language})
