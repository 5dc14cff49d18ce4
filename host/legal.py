"""The privacy policy and the terms, which carriers read before they approve a number."""

from flask import Blueprint, render_template

from flows.rooms.lifetime import FINISHED_HOURS, KEPT_DAYS, UNFINISHED_DAYS
from flows.wording.message import msg, one_of
from host.web import base_url, runtime, writer

routes = Blueprint("legal", __name__)


@routes.get("/privacy")
def privacy() -> str:
    return _page("privacy.html")


@routes.get("/terms")
def terms() -> str:
    return _page("terms.html")


def _page(template: str) -> str:
    settings, write = runtime().settings, writer()
    return render_template(
        template,
        hours=FINISHED_HOURS,
        days=UNFINISHED_DAYS,
        kept_days=KEPT_DAYS,
        site=base_url(),
        numbers=write(one_of(settings.twilio_phone_number)),
        whatsapp=settings.twilio_whatsapp_number,
        whatsapp_start=(settings.uses_the_sandbox and settings.partyline_whatsapp_join) or "START",
        contact=write(settings.partyline_contact or msg("the host of your party")),
    )
