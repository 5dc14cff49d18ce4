"""Texts and WhatsApp messages. Every reply leaves through the outbox, never as TwiML."""

import logging

from flask import Blueprint, Response, abort, request

from flows.channels.registry import channel_of, phone_of
from flows.context import Context, Inbound
from flows.conversation import live_check, texts
from flows.limits import ledger
from host.channels import abroad
from host.channels.signature import require_signature, twiml
from host.phone_numbers import without_rcs
from host.web import runtime
from host.whatsapp import incoming as whatsapp
from models import contacts
from models.spending import Payer

log = logging.getLogger(__name__)

routes = Blueprint("sms", __name__)
routes.before_request(require_signature)

# With Advanced Opt-Out, Twilio knows these in other languages too.
_KEYWORDS = ("stop", "start", "help")


@routes.post("/sms")
def receive() -> Response:
    form, settings = request.form, runtime().settings
    sid, sender = form.get("MessageSid", "")[:64], without_rcs(form.get("From", ""))
    if not sid or not sid.isprintable():
        abort(400, "MessageSid is missing.")
    lines = settings.twilio_phone_number
    line = form["To"] if form.get("To") in lines else next(iter(lines), "")
    keyword = form.get("OptOutType", "").casefold()
    keyword = keyword if keyword in _KEYWORDS else ""
    has_media = bool(form.get("NumMedia", 0, type=int) or form.get("Latitude"))
    inbound = Inbound(sender, form.get("Body", ""), line, keyword=keyword, has_media=has_media)
    billed = 1
    if whatsapp.is_from_whatsapp(sender):
        inbound = whatsapp.read(form, inbound, settings)
        is_guest = settings.serves_on_whatsapp(phone_of(sender))
    else:
        count, is_guest = form.get("NumSegments", ""), settings.serves(sender)
        billed = max(int(count), 1) if count.isdecimal() and len(count) < 3 else 1

    def hear(context: Context) -> None:
        if not contacts.count_once(context.db, sid, context.now):
            return
        payer, kind = Payer(None), channel_of(sender).charged_in
        if check := not keyword and live_check.named_in(context, inbound.body):
            live_check.hear(context, check, inbound, is_served=is_guest)
        elif is_guest:
            payer = texts.hear(context, inbound)
        elif inbound.line:
            abroad.note_text(context, phone_of(sender), inbound.body)
        else:
            log.warning("A message was ignored, since no number is set for its channel.")
        ledger.charge(context.db, context.policy, context.now, kind, {payer: billed})

    runtime().run(hear)
    return twiml()
