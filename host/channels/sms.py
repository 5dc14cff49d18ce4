"""Texts arriving from Twilio. Every reply leaves through the outbox, never as TwiML."""

from flask import Blueprint, Response, abort, request

from flows import budget, conversation
from flows.moment import Inbound, Moment
from host.channels.signature import require_signature, twiml
from host.web import board
from models import contacts

routes = Blueprint("sms", __name__)
routes.before_request(require_signature)


@routes.post("/sms")
def receive() -> Response:
    form, settings = request.form, board().settings
    sid, sender = form.get("MessageSid", "")[:64], form.get("From", "")
    if not sid or not sid.isprintable():
        abort(400, "MessageSid is missing.")
    lines = settings.twilio_phone_number
    line = form["To"] if form.get("To") in lines else lines[0]
    count = form.get("NumSegments", "")
    billed = max(int(count), 1) if count.isdecimal() and len(count) < 3 else 1
    is_guest = settings.serves(sender)

    def hear(moment: Moment) -> None:
        if contacts.count_once(moment.db, sid, moment.now):
            inbound = Inbound(sender, form.get("Body", ""), line)
            room = conversation.hear(moment, inbound) if is_guest else None
            budget.charge(moment.db, moment.house, moment.now, room, "in", billed)

    board().run(hear)
    return twiml()
