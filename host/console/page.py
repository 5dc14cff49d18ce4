"""The host's page."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, make_response, render_template

from flows.session import Session
from host import numbers
from host.console import door
from host.console.controls import state
from host.web import base_url, board

routes = Blueprint("host_page", __name__)

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@routes.get("/host/<code:code>")
@routes.get("/host/<code:code>/<secret>")
def page(code: str, secret: str = "") -> Response:
    """The link answers with the page itself, since a client with no cookies would lose a redirect.

    The page's script takes the secret out of the address bar.
    """
    secret = secret or door.held_secret()
    if not door.opens(code, secret):
        abort(403, door.SHUT)
    session = board().look(lambda moment: Session.peek(moment, code)) or abort(403, door.SHUT)
    settings, link = board().settings, f"{base_url()}/host/{code}/{secret}"
    line = numbers.line_for(code, settings.twilio_phone_number)
    response = make_response(
        render_template(
            "host.html",
            code=code,
            dial_code=session.room.dial_code,
            number=numbers.readable(line) if line else None,
            address=base_url().removeprefix("https://").removeprefix("http://"),
            is_alone=urlsplit(base_url()).hostname in _THIS_MACHINE,
            link=link,
            link_qr=segno.make(link).svg_inline(omitsize=True, light="#fff", border=3),
            has_password=bool(settings.partyline_password),
            state=state(code),
        )
    )
    door.remember(response, code, secret)
    return response
