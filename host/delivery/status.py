"""Twilio's status callbacks. They may come early, late, twice, out of order or never."""

import re
from functools import partial

from flask import Blueprint, Response, request

from flows.rooms import delivery_faults
from host.channels.signature import require_signature, twiml
from host.delivery import errors, settling
from host.delivery.client import cancel
from host.delivery.errors import Kind, Outcome
from host.phone_numbers import without_rcs
from host.runtime.transactions import Runtime
from host.web import runtime
from models.outbox import outcomes

routes = Blueprint("status", __name__)
routes.before_request(require_signature)

_ID = re.compile(r"[0-9]{1,18}")
_SID = re.compile(r"[A-Za-z0-9]{1,64}")
_STATUSES = {Kind.ACCEPTED: "sent", Kind.DELIVERED: "delivered"}


@routes.post("/sms/status")
def report() -> Response:
    form, text_id = request.form, request.args.get("text", "")
    sid, to = form.get("MessageSid", ""), form.get("To")
    outcome = errors.of_status(
        form.get("MessageStatus", ""),
        form.get("ErrorCode", ""),
        sid if _SID.fullmatch(sid) else None,
    )
    if outcome and _ID.fullmatch(text_id):
        _record(runtime(), int(text_id), to and without_rcs(to), outcome)
    return twiml()


def _record(runtime: Runtime, text_id: int, to: str | None, outcome: Outcome) -> None:
    """Each text has several callbacks, so the usual ones cost a read and at most one write."""
    status = _STATUSES.get(outcome.kind, "failed")
    with runtime.database.reading() as db:
        seen = outcomes.glance(db, text_id, delivery_faults.DELIVERING)
    # A callback for another phone is about a database that this one has replaced.
    if seen is None or to not in (None, seen.address):
        return
    if not outcomes.advances(seen.status, status):
        return
    if status == "failed" or (status == "delivered" and (seen.missed or seen.fact)):
        runtime.run(partial(settling.after_callback, text_id=text_id, outcome=outcome))
        if outcome.kind is Kind.HELD and outcome.sid:
            cancel(runtime.settings, outcome.sid)
    else:
        with runtime.database.writing() as db:
            outcomes.advance(db, status, {text_id: outcome.sid}, runtime.clock())
