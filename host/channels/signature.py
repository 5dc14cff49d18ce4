"""What Twilio's webhooks share: a signature coming in, and TwiML going out."""

from functools import partial

from flask import Response, abort, current_app, request
from twilio.request_validator import RequestValidator

from flows.context import Context
from flows.conversation import live_check
from host.channels.signature_watch import SignatureWatch
from host.web import runtime


def require_signature() -> None:
    """Answer 403 unless Twilio signed this request. With no token, nothing passes."""
    settings = runtime().settings
    # Behind a tunnel our own idea of the URL is wrong, and Flask decodes parts of the query.
    query = request.query_string.decode("latin-1")
    url = settings.partyline_public_url + request.path + (f"?{query}" if query else "")
    signature = request.headers.get("X-Twilio-Signature", "")
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    watch: SignatureWatch = current_app.extensions["signatures"]
    if settings.has_twilio and validator.validate(url, request.form, signature):
        # `partyline doctor` signs its own probe, which has neither.
        if "MessageSid" in request.form or "CallSid" in request.form:
            watch.passed()
        return
    has_shared_key = "X-Twilio-Webhooks-Signature-Settings" in request.headers
    if settings.has_twilio and signature:
        watch.failed(has_shared_key=has_shared_key)
        _tell_a_live_check("shared key" if has_shared_key else "wrong signature")
    elif settings.has_twilio:
        _tell_a_live_check("unsigned")
    abort(403)


def _tell_a_live_check(event: live_check.Event) -> None:
    """Anyone can send such a request, so it is written only during a check, and only once."""

    def unaware(context: Context) -> live_check.Check | None:
        if request.path == "/voice":
            check = live_check.of_calls_to(context, request.form.get("To", ""))
        else:
            check = live_check.named_in(context, request.form.get("Body", ""))
        return (
            check
            if check and event not in live_check.events(context.db, check, context.now)
            else None
        )

    if check := runtime().look(unaware):
        runtime().run(partial(live_check.note, check=check, event=event))


def twiml(document: object = '<?xml version="1.0" encoding="UTF-8"?><Response/>') -> Response:
    return Response(str(document), mimetype="text/xml")
