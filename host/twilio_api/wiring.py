"""Where Twilio should send texts and calls, and what must change for it to do so."""

from typing import NamedTuple

from host.errors import SetupError, listed
from host.twilio_api import RETRIES
from host.twilio_api.account import Account, Record
from host.twilio_api.pools import Pool

_LABELS = {
    "sms_url": "SMS webhook",
    "sms_method": "SMS webhook's method",
    "voice_url": "voice webhook",
    "voice_method": "voice webhook's method",
    "status_callback": "call status webhook",
    "status_callback_method": "call status webhook's method",
    "sms_application_sid": "application that takes its texts",
    "voice_application_sid": "application that takes its calls",
    "trunk_sid": "SIP trunk that takes its calls",
    "callback_url": "WhatsApp webhook",
    "callback_method": "WhatsApp webhook's method",
    "use_inbound_webhook_on_number": "defer to each number's own webhook",
}
# While one of these is set, Twilio ignores the number's webhooks.
OVERRIDES = ("sms_application_sid", "voice_application_sid", "trunk_sid")
_CALLS = ("voice_", "status_", "trunk_")


class Change(NamedTuple):
    subject: str
    url: str
    before: Record
    after: Record
    # Where an API takes JSON: the field that holds these.
    within: str = ""

    def differences(self) -> list[str]:
        return [
            f"{_LABELS[name]}: {_shown(self.before.get(name))} -> {_shown(value)}"
            for name, value in self.after.items()
            if self.before.get(name) != value
        ]

    def diverts(self, *names: str) -> bool:
        """Whether any of these now leads elsewhere. One that only lacks retries still works."""
        return any(
            _bare(self.before.get(name)) != _bare(self.after[name])
            for name in names
            if name in self.after
        )

    def make(self, account: Account) -> None:
        if self.within:
            account.post(self.url, {self.within: self.after})
            return
        record = account.update(self.url, self.after)
        if kept := [name for name in OVERRIDES if name in self.after and record.get(name)]:
            raise SetupError(
                f"Twilio kept the {_LABELS[kept[0]]} on {self.subject}. Remove it on the "
                "number's page in the Twilio Console, and run `partyline connect` again."
            )


def can(number: Record, what: str) -> bool:
    """Twilio writes capabilities in either case."""
    capabilities = number.get("capabilities") or {}
    return capabilities.get(what, capabilities.get(what.upper())) is not False


def for_number(account: Account, number: Record) -> Change | None:
    public = account.settings.partyline_public_url
    methods = dict.fromkeys(("sms_method", "voice_method", "status_callback_method"), "POST")
    after = {
        "sms_url": f"{public}/sms{RETRIES}",
        "voice_url": f"{public}/voice{RETRIES}",
        "status_callback": f"{public}/voice/status{RETRIES}",
        **methods,
        **{name: "" for name in OVERRIDES if number.get(name)},
    }
    if not can(number, "voice"):
        after = {name: value for name, value in after.items() if not name.startswith(_CALLS)}
    before = methods | {name: value for name, value in number.items() if value}
    url = f"{account.url}/IncomingPhoneNumbers/{number['sid']}.json"
    change = Change(number["phone_number"], url, before, after)
    return change if change.differences() else None


def leads_here(account: Account, pool: Pool) -> bool:
    """Whether a service takes its numbers' texts, and brings them to this server."""
    record, ours = pool.record, f"{account.settings.partyline_public_url}/sms"
    takes_them = not record.get("use_inbound_webhook_on_number")
    return takes_them and _bare(record.get("inbound_request_url")) == ours


def for_pool(account: Account, pool: Pool) -> Change | None:
    """Refuses where the change would move the texts of senders that are not ours."""
    record, ours = pool.record, f"{account.settings.partyline_public_url}/sms{RETRIES}"
    is_right = record.get("inbound_request_url") == ours and record.get("inbound_method") != "GET"
    is_known = "use_inbound_webhook_on_number" in record or "inbound_request_url" in record
    if not (pool.ours and is_known) or is_right or record.get("use_inbound_webhook_on_number"):
        return None
    if pool.others:
        raise SetupError(
            f"Messaging Service {pool.sid} takes the texts for {listed(pool.ours)}, and changing "
            f"it would also move those for {listed(pool.others[:5])}"
            f"{' and more' if pool.others[5:] else ''}. In the Twilio Console, give "
            "Partyline's numbers a service of their own; or give the other senders their own "
            "webhooks, and choose \"Defer to sender's webhook\" under the service's Integration."
        )
    after = {"use_inbound_webhook_on_number": True}
    return Change(f"Messaging Service {pool.sid}", pool.url, record, after)


def _bare(value: object) -> str:
    return str(value or "").partition("#")[0].rstrip("/")


def _shown(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value or "none")
