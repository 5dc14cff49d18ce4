"""What Twilio's webhooks share: a signature coming in, and TwiML going out."""

from flask import Response, abort, current_app, request
from twilio.request_validator import RequestValidator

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
    if settings.has_twilio and signature:
        watch.failed(has_shared_key="X-Twilio-Webhooks-Signature-Settings" in request.headers)
    abort(403)


def twiml(document: object = '<?xml version="1.0" encoding="UTF-8"?><Response/>') -> Response:
    return Response(str(document), mimetype="text/xml")
