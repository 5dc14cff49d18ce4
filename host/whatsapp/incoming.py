"""Reads the parts of a WhatsApp message that a text lacks: a tapped row and a profile name."""

import re
from collections.abc import Mapping

from flows.channels.whatsapp import WHATSAPP, Tap
from flows.context import Inbound
from host.settings import Settings

_ANY_JOIN_PHRASE = re.compile(r"join [a-z]+-[a-z]+")


def is_from_whatsapp(sender: str) -> bool:
    return sender.startswith(WHATSAPP.prefix)


def read(form: Mapping[str, str], text: Inbound, settings: Settings) -> Inbound:
    # Twilio's documents do not settle which of these holds a tapped row's id.
    ids = (form.get(name, "") for name in ("ListId", "ButtonPayload", "Body"))
    tap = next(filter(None, map(Tap.read, ids)), None)
    is_knock = _is_the_join_phrase(" ".join(text.body.lower().split()), settings)
    return text._replace(
        body=str(tap.number) if tap else "" if is_knock else text.body,
        line=settings.whatsapp_line,
        profile=form.get("ProfileName", "")[:100],
        tap=tap,
        is_knock=is_knock,
    )


def _is_the_join_phrase(words: str, settings: Settings) -> bool:
    if phrase := settings.partyline_whatsapp_join:
        return words == phrase
    return settings.uses_the_sandbox and bool(_ANY_JOIN_PHRASE.fullmatch(words))
