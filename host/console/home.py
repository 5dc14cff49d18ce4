"""The home page, and a TV and a phone side by side for someone who is trying it alone."""

from flask import Blueprint, render_template, request

from flows.views import overview
from host.console import opened, password
from host.languages import spoken
from host.tv.data import table_or_404
from host.web import runtime, writer

routes = Blueprint(
    "home",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/static/console",
)


@routes.get("/")
def home() -> str:
    settings = runtime().settings
    form = runtime().look(overview.blank_form)
    form["values"]["language"] = spoken().code
    return render_template(
        "home.html",
        form=writer().data(form),
        rooms=opened.live(),
        has_password=password.is_needed(),
        has_twilio=bool(settings.twilio_phone_number),
    )


@routes.get("/try/<code:code>")
def side_by_side(code: str) -> str:
    table_or_404(code)
    by = request.args.get("by", "")
    phones = {"text": f"/play/{code}/sms", "call": f"/call?room={code}"}
    return render_template("try.html", code=code, by=by, phone=phones.get(by, f"/play/{code}"))
