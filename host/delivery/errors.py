"""Everything Twilio can say of a text, reduced to the few kinds that we act on.

Only codes are kept. Twilio's own words for an error can quote a phone number.
"""

from enum import Enum, auto
from typing import NamedTuple

from requests import RequestException
from twilio.base.exceptions import TwilioRestException
from urllib3.exceptions import ConnectTimeoutError, ProxyError


class Kind(Enum):
    ACCEPTED = auto()
    DELIVERED = auto()
    # Twilio may have taken it, or may not.
    UNKNOWN = auto()
    # It did not go, for a reason that will pass.
    PASSING = auto()
    # It went, but found no phone. Another might.
    MISSED = auto()
    OPTED_OUT = auto()
    # The number cannot take texts; or, on WhatsApp, has no account that can be reached.
    LANDLINE = auto()
    # WhatsApp takes nothing more until the guest writes; or until they join the sandbox again.
    LAPSED = auto()
    UNJOINED = auto()
    # No one's texts will go until the owner acts.
    ACCOUNT = auto()
    # A filter or a carrier stopped this text, and the owner can keep it from stopping more.
    BLOCKED = auto()
    # Twilio means to send it in the morning.
    HELD = auto()
    # Sending it again would not help. Any code that we do not know is taken for this.
    REFUSED = auto()


class Outcome(NamedTuple):
    kind: Kind
    code: int | None = None
    sid: str | None = None

    @property
    def remedy(self) -> str:
        """What the owner should be told of a fault that is not one guest's."""
        advice = self.advice
        return f"{advice} (Twilio error {self.code})" if advice and self.code else advice

    @property
    def advice(self) -> str:
        """The remedy, without its code."""
        if self.kind is Kind.ACCOUNT:
            return _REMEDIES[self.code or 0]
        if self.kind in (Kind.BLOCKED, Kind.UNJOINED):
            return _BLOCKS[self.code or 0]
        if self.kind is Kind.HELD:
            return _QUIET_HOURS
        return _UNREACHABLE if self.kind is Kind.PASSING and self.code is None else ""


LOOP_GUARD = 14107
# Carriers, or Meta, block every message from the number.
BLOCKED_LINE = (30032, 30033, 30034, 30035, 63020, 63051, 63112)

_UNREACHABLE = "This server cannot reach Twilio. Check its internet connection."
_CREDENTIALS = "Twilio refused the credentials. Check them with `partyline doctor`, then restart."
_UNAUTHORIZED = (
    "Twilio refused the account: its balance is empty, it has no approved compliance profile, or "
    "the credentials are wrong. `partyline doctor` checks each."
)
_TRIAL = "A trial account cannot send these messages. Upgrade it in Twilio's console."
_SUSPENDED = "The Twilio account is suspended. Check its balance and notices in Twilio's console."
_NUMBER = "Twilio will not text from this number. Check TWILIO_PHONE_NUMBER and its capabilities."
_SERVICE = "The Messaging Service cannot send. Check TWILIO_MESSAGING_SERVICE_SID and its numbers."
_REMEDIES = {
    10001: _SUSPENDED,
    20003: _UNAUTHORIZED,
    20005: _SUSPENDED,
    20404: _CREDENTIALS,
    21212: _NUMBER,
    21408: "Texts to a guest's country are off. Allow it in Twilio's geo permissions.",
    21606: _NUMBER,
    21608: _TRIAL,
    21609: "Twilio refused the callback address. Check PARTYLINE_PUBLIC_URL.",
    21654: _TRIAL,
    21659: _NUMBER,
    21660: _NUMBER,
    21701: _SERVICE,
    21703: _SERVICE,
    21704: _SERVICE,
    30002: _SUSPENDED,
    30023: "A carrier's daily cap is reached. Wait until midnight Pacific, or register for more.",
    30032: "The toll-free number is not verified. Submit its verification in Twilio's console.",
    30033: "The 10DLC campaign is suspended. Look for Twilio's email, or ask its support why.",
    30034: "The number is not registered for 10DLC. Register it in Twilio's console.",
    30035: "Twilio is still setting up the number. Wait until its console shows it as registered.",
    63007: "Twilio has no such WhatsApp sender. Check TWILIO_WHATSAPP_NUMBER, or activate the "
    "sandbox in Twilio's console, under Messaging, Try it out.",
    63020: "Meta has a problem with the business behind the WhatsApp sender. In Meta's Business "
    "Manager, accept any request from Twilio, and check the account's standing.",
    63038: "The account's daily cap on texts is reached. Wait a day, or ask Twilio to raise it.",
    63051: "Meta has locked the WhatsApp sender, as it does after about 30 idle days. Register it "
    "again in Twilio's console, under WhatsApp senders, or ask Twilio's support to unlock it.",
    63112: "Meta has disabled the WhatsApp Business Account. See why in Meta's Business Manager, "
    "and finish its verification or ask for a review.",
    572002: _TRIAL,
    572006: _TRIAL,
}
_QUIET_HOURS = (
    "Twilio's Compliance Toolkit is stopping texts in quiet hours. "
    "Turn it off in Twilio's console, under Messaging, Settings, General."
)
_BLOCKS = {
    30007: "A text was filtered as spam. Check the number's registration and your own cards, try "
    "PARTYLINE_DRY_NAMES=true for Après, and send Twilio's support an example if it goes on.",
    30024: "A guest's carrier has not set up this number. After a new registration, wait a day or "
    "two; otherwise send Twilio's support an example.",
    30450: "Twilio's SMS Pumping Protection blocked a text. Add that guest to its Global Safe "
    "List, or turn the protection off in Twilio's console.",
    30610: _QUIET_HOURS,
    30615: _QUIET_HOURS,
    63015: "A guest is not in your WhatsApp sandbox, which forgets them after three days. They "
    "must send it the join phrase, which the TV shows if you set PARTYLINE_WHATSAPP_JOIN.",
}
_KINDS = {
    **dict.fromkeys(_BLOCKS, Kind.BLOCKED),
    **dict.fromkeys(_REMEDIES, Kind.ACCOUNT),
    **dict.fromkeys((LOOP_GUARD, 20429, 21611, 30001, 30022, 63018), Kind.PASSING),
    **dict.fromkeys((30003, 30008, 30036, 63012), Kind.MISSED),
    **dict.fromkeys((21211, 21614, 30006, 63003, 63024), Kind.LANDLINE),
    # The second is a block, on WhatsApp.
    **dict.fromkeys((21610, 63014), Kind.OPTED_OUT),
    63015: Kind.UNJOINED,
    63016: Kind.LAPSED,
}
_FOR_STATUS = {401: 20003, 429: 20429}


def of_error(error: Exception) -> Outcome:
    """What it means that the call to create a message raised this."""
    if isinstance(error, TwilioRestException):
        if error.status >= 500 or error.status == 408:
            return Outcome(Kind.UNKNOWN, error.status)
        code = _code(str(error.code))
        if code not in _KINDS:
            code = _FOR_STATUS.get(error.status, code)
        return of_code(code)
    cause = error.args[0] if isinstance(error, RequestException) and error.args else None
    # urllib3 counts a refused connection and a failed look-up among its connect timeouts.
    never_left = isinstance(getattr(cause, "reason", None), ConnectTimeoutError | ProxyError)
    return Outcome(Kind.PASSING if never_left else Kind.UNKNOWN)


def may_be_the_template(error: TwilioRestException) -> bool:
    """Whether the same words might go without their list. A deleted template is a 404."""
    return error.status == 404 or of_error(error).kind is Kind.REFUSED


def of_status(status: str, error_code: str, sid: str | None) -> Outcome | None:
    """What a status callback means; None for a status that we do not know."""
    if status == "scheduled":
        return Outcome(Kind.HELD, sid=sid)
    if status in ("accepted", "queued", "sending", "sent"):
        return Outcome(Kind.ACCEPTED, sid=sid)
    if status in ("delivered", "read"):
        return Outcome(Kind.DELIVERED, sid=sid)
    if status in ("failed", "undelivered", "canceled"):
        return of_code(_code(error_code), sid)
    return None


def of_code(code: int | None, sid: str | None = None) -> Outcome:
    """What it means that a text failed with this code."""
    return Outcome(_KINDS.get(code or 0, Kind.REFUSED), code, sid)


def _code(digits: str) -> int | None:
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None
