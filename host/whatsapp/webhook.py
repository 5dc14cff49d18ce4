"""The WhatsApp sender's webhook, which for the sandbox only the Twilio Console can set."""

from collections.abc import Iterator

from host.errors import SetupError
from host.findings import Finding, Obstacle, doubt, fault, fine
from host.settings import SANDBOX, Settings
from host.twilio_api import RETRIES
from host.twilio_api.account import Account, NotOurs, Record
from host.twilio_api.wiring import Change

_SENDERS = "https://messaging.twilio.com/v2/Channels/Senders"


def sender(account: Account) -> Record | None:
    """The owner's own sender. None for the sandbox, or where Twilio will not list senders."""
    settings = account.settings
    if settings.twilio_whatsapp_number in ("", SANDBOX):
        return None
    found = account.records(_SENDERS, "senders", Channel="whatsapp")
    for record in found or ():
        if record.get("sender_id") == settings.whatsapp_line and record.get("sid"):
            return record
    if found is None:
        return None
    raise NotOurs(
        f"{settings.twilio_whatsapp_number} is not a WhatsApp sender of this Twilio account. "
        f"Register it in the Twilio Console, or set TWILIO_WHATSAPP_NUMBER={SANDBOX}, the sandbox."
    )


def for_sender(account: Account, record: Record) -> Change | None:
    settings, before = account.settings, record.get("webhook") or {}
    # Twilio may take what is sent for the whole webhook, so its other addresses go back with it.
    after = {name: value for name, value in before.items() if value}
    after["callback_url"] = f"{settings.partyline_public_url}/sms{RETRIES}"
    after["callback_method"] = "POST"
    subject = f"WhatsApp sender {settings.twilio_whatsapp_number}"
    change = Change(subject, f"{_SENDERS}/{record['sid']}", before, after, "webhook")
    return change if change.differences() else None


def how_to_paste(settings: Settings) -> str:
    where = "Messaging, Senders, WhatsApp senders, and paste it as the sender's webhook"
    if settings.uses_the_sandbox:
        where = (
            "Messaging, Try it out, Send a WhatsApp message, Sandbox settings, and paste it under "
            '"When a message comes in"'
        )
    url = settings.partyline_public_url
    url = f"{url}/sms" if url else "the address that `partyline --share` prints"
    return f"WhatsApp's webhook must be {url}\nIn the Twilio Console, go to {where}."


def check(account: Account) -> Iterator[Finding]:
    settings = account.settings
    number = settings.twilio_whatsapp_number
    try:
        record = sender(account)
    except SetupError as error:
        is_sure = isinstance(error, NotOurs)
        yield fault(error, Obstacle(("WhatsApp",), "its sender was not found", is_sure=is_sure))
        return
    if record is None:
        unseen = Obstacle(("WhatsApp",), "only if you have pasted its webhook", is_sure=False)
        yield doubt(f"Twilio does not show where {number} leads. {how_to_paste(settings)}", unseen)
    elif not (status := str(record.get("status") or "ONLINE")).startswith("ONLINE"):
        yield fault(
            f"WhatsApp sender {number} is {status}. Finish registering it in the Twilio Console.",
            Obstacle(("WhatsApp",), "its sender is not online"),
        )
    elif settings.partyline_public_url and (change := for_sender(account, record)):
        astray = Obstacle(("WhatsApp",), "its webhook leads elsewhere")
        yield fault(
            f"{change.subject}'s webhook is not as it should be. Run `partyline connect`.",
            *([astray] if change.diverts("callback_url") else []),
        )
    else:
        yield fine(f"WhatsApp sender {number} is online.")
    if settings.uses_the_sandbox:
        yield doubt(
            "The sandbox may be blocked for guests in Brazil and Indonesia. They can play in a "
            "browser, or you can register a sender of your own."
        )
    if settings.uses_the_sandbox and not settings.partyline_whatsapp_join:
        yield doubt(
            "The sandbox hears no guest until they send its join phrase. Copy that from the "
            "Twilio Console to PARTYLINE_WHATSAPP_JOIN, and the TV shows it."
        )
