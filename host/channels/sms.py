"""Texts arriving from Twilio. Every reply leaves through the outbox, never as TwiML."""

from flask import Blueprint, Response, abort, request

from flows.context import Context, Inbound
from flows.limits import budget
from flows.texting import conversation
from host.channels import abroad
from host.channels.signature import require_signature, twiml
from host.web import runtime
from models import contacts

routes = Blueprint("sms", __name__)
routes.before_request(require_signature)

# With Advanced Opt-Out, Twilio knows these in other languages too.
_KEYWORDS = ("stop", "start", "help")


@routes.post("/sms")
def receive() -> Response:
    form, settings = request.form, runtime().settings
    sid, sender = form.get("MessageSid", "")[:64], form.get("From", "")
    if not sid or not sid.isprintable():
        abort(400, "MessageSid is missing.")
    lines = settings.twilio_phone_number
    line = form["To"] if form.get("To") in lines else lines[0]
    count = form.get("NumSegments", "")
    billed = max(int(count), 1) if count.isdecimal() and len(count) < 3 else 1
    is_guest = settings.serves(sender)
    keyword = form.get("OptOutType", "").casefold()

    def hear(context: Context) -> None:
        if not contacts.count_once(context.db, sid, context.now):
            return
        room, body = None, form.get("Body", "")
        if is_guest:
            inbound = Inbound(sender, body, line, keyword=keyword if keyword in _KEYWORDS else "")
            room = conversation.hear(context, inbound)
        else:
            abroad.note_text(context, sender, body)
        budget.charge(context.db, context.policy, context.now, room, "in", billed)

    runtime().run(hear)
    return twiml()
