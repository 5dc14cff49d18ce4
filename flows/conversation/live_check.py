"""The server's part in `partyline doctor --live`.

The command opens a check of one way in. The server notes what becomes of the owner's text or call,
and the command reads the notes. Both are notices, so they hold no phone number and expire.
"""

import re
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from flows.context import Context, Inbound
from flows.conversation import joining
from flows.wording.message import msg
from models import contacts, notices

Event = Literal[
    # A webhook was refused.
    "unsigned",
    "wrong signature",
    "shared key",
    # One was signed, but the phone is not answered.
    "other line",
    "abroad",
    "opted out",
    "busy",
    # A reply was queued, or a call greeted.
    "answered",
    # Twilio played the greeting and came back; it brought the key; it reported the call's end.
    "continued",
    "key",
    "ended",
]

# What the owner presses in place of a room's code. Alone, it means nothing else at the door.
KEY = "7"
KEY_HEARD = msg("Partyline heard your key. Calls work.")

_OPEN = "live check"
_LASTS = 600
_WORD = re.compile(r"\W*check\W*([0-9]{4})\W*", re.IGNORECASE)
_LONGEST_READ = 40


class Check(NamedTuple):
    digits: str
    # Which of our numbers, as Twilio spells it.
    line: str
    medium: Literal["message", "call"]

    @property
    def word(self) -> str:
        return f"CHECK{self.digits}"


def begin(db: Connection, check: Check, now: float) -> None:
    notices.put(db, _OPEN, " ".join(check), now + _LASTS)


def end(db: Connection, check: Check) -> None:
    notices.put(db, _OPEN, " ".join(check), 0)


def note(context: Context, check: Check, event: Event, call: str = "") -> None:
    notices.put(context.db, _notes_of(check), f"{event}/{call}", context.now + _LASTS)


def events(db: Connection, check: Check, now: float, call: str = "") -> set[str]:
    """All that has been noted, or only of one call."""
    noted = (each.partition("/") for each in notices.current(db, _notes_of(check), now))
    return {event for event, _, of in noted if call in ("", of)}


def named_in(context: Context, body: str) -> Check | None:
    """The open check whose word this message is. No other message costs a query."""
    if found := len(body) <= _LONGEST_READ and _WORD.fullmatch(body):
        return next((each for each in _open(context, "message") if each.digits == found[1]), None)
    return None


def of_calls_to(context: Context, line: str) -> Check | None:
    return next((each for each in _open(context, "call") if each.line == line), None)


def hear(context: Context, check: Check, inbound: Inbound, *, is_served: bool) -> None:
    """Answer the first phone that sends the word, through the outbox as any guest is answered."""
    if inbound.line != check.line:
        note(context, check, "other line")
    elif not is_served:
        note(context, check, "abroad")
    elif contacts.hear(context.db, inbound.address, context.now).opted_out:
        note(context, check, "opted out")
    elif "answered" not in events(context.db, check, context.now):
        note(context, check, "answered")
        words = msg("{word} got through, and so did this reply.", word=check.word)
        context.answer(inbound, joining.first_words(inbound.address, words))


def is_the_key(keys: str) -> bool:
    """It is slow to be answered, as five more digits might follow, so it may be pressed again."""
    return keys in (KEY, KEY * 2, KEY * 3)


def follow_call(context: Context, call: str, event: Event) -> bool:
    """Note how a call goes on. False unless it began during a check that is still open."""
    for check in _open(context, "call"):
        noted = events(context.db, check, context.now, call)
        if "answered" in noted and (event != "ended" or "key" in noted):
            note(context, check, event, call)
            return True
    return False


def _open(context: Context, medium: Literal["message", "call"]) -> list[Check]:
    found = (each.split() for each in notices.current(context.db, _OPEN, context.now))
    return [Check(digits, line, medium) for digits, line, its in found if its == medium]


def _notes_of(check: Check) -> str:
    return f"{_OPEN} {check.digits}"
