"""The privacy policy and the terms, which carriers read before they approve a number."""

from flask import Blueprint, render_template

from flows.retention import IDLE_HOURS
from host.web import base_url, runtime

routes = Blueprint("legal", __name__)


@routes.get("/privacy")
def privacy() -> str:
    return _page("privacy.html")


@routes.get("/terms")
def terms() -> str:
    return _page("terms.html")


def _page(template: str) -> str:
    settings = runtime().settings
    return render_template(
        template,
        hours=IDLE_HOURS,
        site=base_url(),
        numbers=settings.twilio_phone_number,
        contact=settings.partyline_contact or "the host of your party",
    )
