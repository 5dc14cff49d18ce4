"""Twilio's status callbacks. They may come early, late, twice, out of order or never."""

import re

from flask import Blueprint, Response, current_app, request

from host.channels.signature import require_signature
from host.delivery import errors
from host.delivery.reports import Report, Reports
from host.phone_numbers import without_rcs

routes = Blueprint("status", __name__)
routes.before_request(require_signature)

PATH = "/sms/status"

_ID = re.compile(r"[0-9]{1,18}")
_SID = re.compile(r"[A-Za-z0-9]{1,64}")


@routes.post(PATH)
def report() -> Response:
    form, text_id = request.form, request.args.get("text", "")
    sid, to = form.get("MessageSid", ""), form.get("To")
    outcome = errors.of_status(
        form.get("MessageStatus", ""),
        form.get("ErrorCode", ""),
        sid if _SID.fullmatch(sid) else None,
    )
    if outcome and _ID.fullmatch(text_id):
        reports: Reports = current_app.extensions["reports"]
        reports.store(Report(int(text_id), to and without_rcs(to), outcome))
    # Twilio reads no body here, and one would cost another trip from this thread to the event loop.
    return Response(mimetype="text/plain")
