"""Saying why texts are not arriving: to the room for one guest, and to the owner for all."""

from typing import NamedTuple

from sqlalchemy import Connection

from flows.channels.registry import channel_of
from flows.context import Context
from flows.policy import Policy
from flows.rooms import ways
from flows.rooms.session import Session
from flows.rooms.state import Seat, Undelivered
from flows.wording.message import NOTHING, Phrase, Remedy, msg, sentences
from models import facts, outbox
from models.contacts import Contact
from models.outbox import outcomes

# These stand on the public table, beside the guest's name.
_NOTICES = {
    "not_arriving": msg("Texts aren't arriving. Use the browser phone, or call in."),
    "delayed": msg("Texts are delayed. Use the browser phone, or call in."),
    "landline": msg("This phone can't get texts. Call in, or use the browser phone."),
    "lapsed": msg("WhatsApp has gone quiet after a day. Send it any message to play on."),
    "unjoined": msg("Send the join phrase on WhatsApp again, or use the browser phone."),
}
_WITH_NO_NUMBER_TO_CALL = msg("Messages aren't arriving. Use the browser phone.")
_TEXTS_FAIL = msg("Texts are failing. {reason}")
_WHATSAPP_FAILS = msg("WhatsApp is failing. {reason}")
_ALL_FAIL = msg("Messages and calls are not getting in. {reason}")
# The guest's next message ends these.
UNTIL_THEY_WRITE = ("lapsed", "unjoined")

# An unregistered number's texts are all accepted and fail later. So a fault in sending ends when
# Twilio next accepts a text, but a fault in delivering only when one next arrives. Each of our
# numbers has its own of both, stored under one of these prefixes and then the number.
SENDING, DELIVERING = "sending_fault ", "delivering_fault "
# Twilio's webhooks are being refused. That ends when one is next accepted.
SIGNING = "signing_fault"
# A room is told once a text of its has waited this many seconds.
BACKED_UP_AFTER = 20


class Fault(NamedTuple):
    # Which of our numbers. Empty for a fault in receiving, which is every number's.
    line: str
    remedy: str


def way_back(policy: Policy, line: str) -> Phrase:
    """How to undo an opt-out. STOP leaves WhatsApp's sandbox, which then passes on no START."""
    if not policy.is_sandbox(line):
        return Remedy("START")
    if policy.join_phrase:
        return msg("Send {phrase} to return.", phrase=policy.join_phrase)
    return msg("Send the join phrase to return.")


def notice(policy: Policy, seat: Seat) -> Phrase:
    """Why this guest is getting no texts, and what they can do."""
    if seat.opted_out:
        return way_back(policy, seat.line)
    if seat.undelivered in ("", *UNTIL_THEY_WRITE) or seat.channel.cellular:
        return _NOTICES.get(seat.undelivered, NOTHING)
    return _WITH_NO_NUMBER_TO_CALL


def account_faults(db: Connection, policy: Policy) -> list[Fault]:
    """What is stopping the messages of each number that is still ours."""
    found = [("", facts.get(db, SIGNING))]
    for line in (*policy.lines, *policy.line_rates):
        found.append((line, facts.get(db, SENDING + line) or facts.get(db, DELIVERING + line)))
    return [Fault(line, remedy) for line, remedy in found if remedy]


def for_host(context: Context) -> Phrase | None:
    """Each fault, after the name of what it stops."""
    # Several numbers often have the same fault.
    told = {}
    for line, remedy in account_faults(context.db, context.policy):
        channel = channel_of(line)
        words = _TEXTS_FAIL if channel.cellular else _WHATSAPP_FAILS if line else _ALL_FAIL
        told[channel, remedy] = words.given(reason=remedy)
    return sentences(*told.values()) if told else None


def note_fault(db: Connection, stage: str, words: str, line: str = "") -> bool:
    """Keep a fault for the owner; false if it is no news."""
    is_news = facts.get(db, stage + line) != words
    if is_news:
        facts.put(db, stage + line, words)
    return is_news


def end_fault(db: Connection, stage: str, line: str = "") -> None:
    facts.drop(db, stage + line)


def blocked_lines(db: Connection, policy: Policy, now: float) -> list[str]:
    """Our numbers that carriers or Meta have lately blocked, and that have not worked since."""
    lines = ways.blocked_lines(db, now)
    return lines and [each.line for each in account_faults(db, policy) if each.line in lines]


def review_backlog(session: Session) -> None:
    context = session.context
    queued_at = outbox.oldest_open(context.db, session.room.code)
    session.room.backed_up = queued_at is not None and queued_at + BACKED_UP_AFTER <= context.now


def missed(context: Context, contact: Contact, text_id: int, why: Undelivered) -> None:
    """Tell the room that a text did not reach this guest, unless a later one has."""
    if outcomes.miss(context.db, contact.address, text_id):
        _show(context, contact, why)


def reached(context: Context, contact: Contact, text_id: int) -> None:
    if outcomes.reach(context.db, contact.address, text_id):
        _show(context, contact, "")


def _show(context: Context, contact: Contact, why: Undelivered) -> None:
    session = Session.find(context, contact.room)
    seat = session and session.room.seat_at(contact.address)
    # A guest who has moved to a call no longer needs texts.
    if seat and seat.address == contact.address:
        seat.undelivered = why
