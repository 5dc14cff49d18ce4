"""Telling the owner and the host that a phone was turned away for its country."""

import logging

from flows.context import Context
from flows.rooms import alerts
from flows.texting import codes
from host.phone_numbers import region_of
from models import rooms

log = logging.getLogger(__name__)


def note_text(context: Context, phone: str, body: str) -> None:
    """Only a text with a room's code is a guest's. The rest are not worth a host's attention."""
    if region := _logged(context, phone):
        vocabulary = context.language.vocabulary
        code, _ = codes.code_in(body, vocabulary) or ("", "")
        room = rooms.by_dial_code(context.db, code) if code.isdigit() else code
        if room and rooms.host_key(context.db, room):
            alerts.note_abroad(context, region, room)


def note_call(context: Context, phone: str) -> None:
    if region := _logged(context, phone):
        alerts.note_abroad(context, region)


def _logged(context: Context, phone: str) -> str | None:
    region = None if phone in context.policy.lines else region_of(phone)
    if region:
        log.warning("A phone from %s was turned away. PARTYLINE_COUNTRIES can allow it.", region)
    return region
