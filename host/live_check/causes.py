"""Why a step of the live check failed, and what the owner can do about it."""

from flows.conversation import live_check
from host.channels import signature_watch
from host.delivery import errors
from host.delivery.errors import Kind
from models.outbox.outcomes import Fate

# Seconds that each step may take.
PATIENCE = 60
TOO_SLOW = f"nothing in {PATIENCE} seconds"


class Failure(Exception):
    """`cause` goes in the summary, so it holds no number, address or secret."""

    def __init__(self, cause: str, remedy: str) -> None:
        self.cause, self.remedy = cause, remedy


# By the event that the server noted.
OF_A_SIGNATURE = {
    "unsigned": "Have the tunnel or proxy pass the X-Twilio-Signature header on unchanged.",
    "wrong signature": signature_watch.FOR_A_WRONG_SIGNATURE,
    "shared key": signature_watch.SHARED_KEY,
}
OF_NO_ANSWER = {
    "abroad": "Partyline does not serve that phone's country. Add the country to "
    "PARTYLINE_COUNTRIES and restart the server, or use another phone.",
    "opted out": "That phone has opted out. Send START from it, or in WhatsApp's sandbox the join "
    "phrase.",
    "busy": "Partyline turned the call down, since today's budget is spent or that phone has "
    "called too often. Raise PARTYLINE_DAILY_BUDGET and restart the server, or wait ten minutes.",
}
NO_KEY = (
    f"The key {live_check.KEY} did not arrive. Press it alone and stay on the line. If you did, "
    "try another phone, since some calling apps send no tones."
)
NO_GREETING = (
    "Partyline answered, but Twilio never asked it what to say next. Stay on the line until you "
    "hear the goodbye. If you heard an error, look at that call's log in the Twilio Console."
)
NO_END = (
    "A caller who hangs up would hold their seat for over a minute. Run `partyline connect`, "
    "which sets the call status webhook."
)
NO_REPORT = (
    "Twilio says that it was delivered, but its report did not reach the server, so no failure "
    "would be noticed. Check that any proxy passes POST /sms/status on with its query."
)
NO_RECEIPT = (
    "Twilio has no receipt from the carrier. If the reply is on your phone, all is well, since "
    "some carriers send none. If not, check the phone's signal and the message's log in the "
    "Twilio Console."
)

_UNREACHED = "Twilio could not get an answer from the webhook. Check the tunnel or proxy."
_UNREADABLE = "Twilio could not read the answer. Check that no proxy changes it."
_INACTIVE = "The account is not active. Add funds in the Twilio Console."
_IN_THE_DEBUGGER = {
    10001: _INACTIVE,
    10003: _INACTIVE,
    10004: "The account is at its cap on calls at once. End the others, or get a Business profile "
    "approved in the Twilio Console, under Trust Hub.",
    **dict.fromkeys((11200, 11205, 11210, 11220), _UNREACHED),
    **dict.fromkeys((12100, 12300), _UNREADABLE),
}
_FOR_ONE_PHONE = {
    Kind.PASSING: "Twilio or the carrier is taking no more messages for now. Wait a few minutes.",
    Kind.MISSED: "The phone could not be reached. Check its signal.",
    Kind.OPTED_OUT: "That phone has blocked this number. Unblock it, and send START.",
    Kind.LANDLINE: "That phone cannot be sent messages. Use another.",
    Kind.LAPSED: "WhatsApp has no recent message from that phone. Send the word once more.",
}


def logged(code: int) -> str:
    return f"Twilio's Debugger has error {code}. {_IN_THE_DEBUGGER.get(code) or _look_up(code)}"


def of_a_reply(fate: Fate) -> Failure:
    """For a reply that has failed, or that is still unsent when the time is up."""
    code = fate.error
    if fate.status == "dropped":
        return Failure(
            "dropped unsent",
            "Today's budget is spent, or that phone has just opted out. Raise "
            "PARTYLINE_DAILY_BUDGET and restart the server, or send START.",
        )
    if code and 500 <= code < 600:
        return Failure(f"HTTP {code}", "Twilio is failing. See status.twilio.com, and wait.")
    if code:
        outcome = errors.of_code(code)
        remedy = outcome.advice or _FOR_ONE_PHONE.get(outcome.kind) or _look_up(code)
        return Failure(f"Twilio error {code}", remedy)
    if fate.status == "failed":
        held = errors.Outcome(Kind.HELD).remedy
        return Failure("no reason given", f"If it is night there, this is the likely cause: {held}")
    if fate.attempts:
        return Failure("no answer from Twilio", errors.Outcome(Kind.PASSING).remedy)
    return Failure(
        "still queued",
        "Other messages are ahead of it, or the sender has failed. Look at the server's log, and "
        "wait until no game is under way.",
    )


def _look_up(code: int) -> str:
    return f"See https://www.twilio.com/docs/api/errors/{code} for the remedy."
