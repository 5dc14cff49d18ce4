"""The host's page."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, make_response, render_template

from flows.decks.importing.encoding import ENCODINGS
from flows.rooms import lifetime
from flows.rooms.session import Session
from host.console import access, decks, opened, password
from host.console.controls import state
from host.tv.joining import open_numbers
from host.web import base_url, runtime, writer

routes = Blueprint("host_page", __name__)

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@routes.get("/host/<code:code>")
@routes.get("/host/<code:code>/<secret>")
def page(code: str, secret: str = "") -> Response:
    """The link answers with the page itself, since a client with no cookies would lose a redirect.

    The page's script takes the secret out of the address bar.
    """
    secret = secret or access.held_secret()
    if not access.opens(code, secret):
        abort(403, writer()(access.SHUT))
    session = runtime().look(lambda context: Session.peek(context, code)) or abort(
        403, writer()(access.SHUT)
    )
    settings, link = runtime().settings, f"{base_url()}/host/{code}/{secret}"
    response = make_response(
        render_template(
            "host.html",
            code=code,
            dial_code=session.room.dial_code,
            numbers=open_numbers(code),
            has_twilio=settings.has_twilio,
            has_whatsapp=bool(settings.twilio_whatsapp_number),
            has_lines=bool(settings.twilio_phone_number),
            join_phrase=settings.partyline_whatsapp_join,
            address=base_url().removeprefix("https://").removeprefix("http://"),
            is_alone=urlsplit(base_url()).hostname in _THIS_MACHINE,
            link=link,
            link_qr=segno.make(link).svg_inline(omitsize=True, light="#fff", border=3),
            has_password=password.is_needed(),
            lifetime=writer()(lifetime.described(session.room)),
            may_manage_decks=decks.may_manage(),
            encodings=ENCODINGS,
            state=writer().data(state(code)),
        )
    )
    access.remember(response, code, secret)
    opened.remember(response, {code: secret})
    return response
