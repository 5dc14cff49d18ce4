"""Acting on what became of one text, where that is more than changing its status.

Each of these is a transaction of its own. It locks the text, then its contact
and its room. A guest's text takes only the last two, and in the same order.
"""

import logging

from flows.channels.registry import channel_of
from flows.context import Context
from flows.conversation import opting_out
from flows.limits import budget, ledger
from flows.play.clock import REST
from flows.rooms import alerts, delivery_faults, ways
from flows.rooms.session import Session
from flows.rooms.state import Undelivered
from flows.wording.writer import in_english
from host.delivery.claims import LEASE, Claim
from host.delivery.errors import BLOCKED_LINE, LOOP_GUARD, Kind, Outcome
from host.twilio_api.client import TIMEOUT
from models import contacts
from models.contacts import Contact
from models.outbox import outcomes, sending
from models.outbox.outcomes import Tried

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 30
_TRIES_BEFORE_TELLING = 3
# How often a text that failed after Twilio took it is sent again. Each one is paid for.
_REPEATS = {Kind.MISSED: 1, Kind.PASSING: 3}
_BEFORE_A_REPEAT = 5
# A text in doubt is sent once more. A prompt or its nudge then goes on being tried, since its room
# is waiting and the cause is most likely an outage. The tries last a day, as a daily room's do.
_WAITS_IN_DOUBT = (*[30] * 15, *[300] * 45, *[3600] * 20)
_UNAVAILABLE = 503
# A prompt outlasts a fault in the account, so that play goes on once the owner has mended it.
_WAIT_FOR_THE_OWNER = 60
_WHY: dict[Kind, Undelivered] = {
    Kind.PASSING: "delayed",
    Kind.LAPSED: "lapsed",
    Kind.UNJOINED: "unjoined",
}


def after_call(context: Context, claim: Claim, outcome: Outcome) -> None:
    """Twilio has answered the call that sends a text, or has failed to."""
    db, now, text = context.db, context.now, claim.text
    row, contact = _lock(context, text.id)
    if outcome.kind in (Kind.ACCEPTED, Kind.UNKNOWN):
        # The loop guard's gap runs from when Twilio got the text, which may be only now.
        outcomes.change_contact(db, text.address, texted_at=now)
    else:
        outcomes.uncount(db, text.address)
        _refund(context, claim)
    if outcome.kind is Kind.ACCEPTED:
        outcomes.advance(db, "sent", {text.id: outcome.sid}, now)
        delivery_faults.end_fault(db, delivery_faults.SENDING, text.line)
    elif row is None or (row.status, row.attempts) != ("sending", text.attempts + 1):
        # Its callback came first, or its lease ran out and it has been claimed again.
        return
    elif outcome.kind is Kind.UNKNOWN:
        if outcome.code == _UNAVAILABLE and row.repeats > 1:
            # This is an outage, whose tries would use up the budget.
            _refund(context, claim)
        _keep(context, row, "unknown", max(claim.at + LEASE, now + TIMEOUT), error=outcome.code)
    elif outcome.kind is Kind.PASSING:
        backoff = min(2 ** min(text.attempts, 10), _LONGEST_BACKOFF)
        _keep(context, row, "queued", now + _wait(outcome, backoff), error=outcome.code)
        outcomes.close_prompt(db, row)
        if row.attempts >= _TRIES_BEFORE_TELLING:
            _tell(context, row, contact, outcome, delivery_faults.SENDING)
    else:
        if outcome.kind is Kind.ACCOUNT and row.kind == "prompt":
            _keep(context, row, "queued", now + _WAIT_FOR_THE_OWNER, error=outcome.code)
        else:
            outcomes.advance(db, "failed", {row.id: outcome.sid}, now, outcome.code)
        outcomes.close_prompt(db, row)
        _tell(context, row, contact, outcome, delivery_faults.SENDING)


def after_lease(context: Context, text_id: int) -> None:
    """It is unknown whether Twilio accepted this text. Send it again, or give up."""
    row, contact = _lock(context, text_id)
    if row is None or row.status == "queued" or row.due_at is None or row.due_at > context.now:
        return
    if row.status == "sending":
        outcomes.change_contact(context.db, row.address, texted_at=context.now)
    again = {"repeats": row.repeats + 1, "in_doubt": True, "attempted_at": row.attempted_at}
    if row.kind == "farewell":
        # It may have arrived, and a phone that has opted out may get only one more text.
        _keep(context, row, "unknown", None)
        return
    if not row.repeats:
        _keep(context, row, "queued", context.now, **again)
        return
    if row.ask_key and row.repeats <= len(_WAITS_IN_DOUBT):
        _keep(context, row, "queued", context.now + _WAITS_IN_DOUBT[row.repeats - 1], **again)
    else:
        _keep(context, row, "unknown", None)
    _tell(context, row, contact, Outcome(Kind.UNKNOWN), delivery_faults.SENDING)


def after_callback(context: Context, text_id: int, outcome: Outcome) -> None:
    """Twilio has said that a text arrived, or that it did not."""
    row, contact = _lock(context, text_id)
    status = "delivered" if outcome.kind is Kind.DELIVERED else "failed"
    if row is None or not outcomes.advances(row.status, status):
        return
    outcomes.advance(context.db, status, {row.id: outcome.sid}, context.now, outcome.code)
    if outcome.kind is Kind.DELIVERED:
        delivery_faults.end_fault(context.db, delivery_faults.DELIVERING, row.line)
        outcomes.reopen_prompt(context.db, row)
        if contact:
            delivery_faults.reached(context, contact, row.id)
        return
    outcomes.close_prompt(context.db, row)
    if row.layout and outcome.kind is Kind.REFUSED:
        log.warning("WhatsApp refused a list (Twilio error %s), so menus go plain.", outcome.code)
        alerts.note_list_refused(context)
        outcomes.repeat(context.db, row.id, context.now)
        return
    _tell(context, row, contact, outcome, delivery_faults.DELIVERING)
    if _is_worth_repeating(context, row, outcome):
        wait = _wait(outcome, _BEFORE_A_REPEAT * 2**row.repeats)
        outcomes.repeat(context.db, row.id, context.now + wait)


def spare(context: Context, text_id: int) -> None:
    """Drop a text to a phone that cannot take it, and remind its room why."""
    row, contact = _lock(context, text_id)
    sending.drop(context.db, [text_id], context.now)
    if row and contact:
        why: Undelivered = "landline" if channel_of(row.address).cellular else "lapsed"
        delivery_faults.missed(context, contact, row.id, why)


def over_budget(context: Context, text_id: int) -> None:
    """Drop a text that a budget does not allow. Its room pauses, unless a turn can still finish."""
    row, _ = _lock(context, text_id)
    if row is None or row.status != "queued":
        return
    sending.drop(context.db, [text_id], context.now)
    session = Session.find(context, row.room) if row.kind in ("prompt", "reply") else None
    if session is None:
        return
    seat = session.room.seat_at(row.address)
    if seat and not contacts.was_ever_texted(context.db, row.address):
        seat.unwelcomed = True
    # Without its prompt or its nudge, a guest could be charged a miss.
    if row.ask_key or not session.playing:
        budget.halt(session)
    else:
        budget.keep_watch(session)


def note_backlog(context: Context, code: str) -> None:
    if session := Session.find(context, code):
        delivery_faults.review_backlog(session)


def _lock(context: Context, text_id: int) -> tuple[Tried | None, Contact | None]:
    row = outcomes.lock(context.db, text_id)
    found = contacts.lock_each(context.db, [row.address]) if row else []
    return row, next(iter(found), None)


def _refund(context: Context, claim: Claim) -> None:
    text = claim.text
    kind = channel_of(text.address).charged_out
    ledger.charge(context.db, context.policy, claim.at, kind, {sending.payer(text): -text.segments})


def _keep(context: Context, row: Tried, status: str, due_at: float | None, **more: object) -> None:
    columns = {"status": status, "due_at": due_at, "attempted_at": context.now} | more
    outcomes.change(context.db, row.id, **columns)


def _wait(outcome: Outcome, backoff: float) -> float:
    return REST if outcome.code == LOOP_GUARD else backoff


def _is_worth_repeating(context: Context, row: Tried, outcome: Outcome) -> bool:
    if row.repeats >= _REPEATS.get(outcome.kind, 0):
        return False
    if row.ask_key or outcome.kind is Kind.MISSED:
        return bool(row.ask_key)
    session = Session.peek(context, row.room) if row.room else None
    return session is not None and session.room.paused != "budget"


def _tell(
    context: Context, row: Tried, contact: Contact | None, outcome: Outcome, stage: str
) -> None:
    """Let the owner and the room know that a text is not getting through."""
    if not outcome.remedy:
        kind = outcome.kind.name.lower()
        log.info("Text %d has not arrived: %s, code %s", row.id, kind, outcome.code)
    elif outcome.kind in (Kind.BLOCKED, Kind.HELD, Kind.UNJOINED):
        alerts.note_blocked(context, outcome.remedy)
        log.warning("%s", outcome.remedy)
    elif delivery_faults.note_fault(context.db, stage, outcome.remedy, row.line):
        log.error("%s is failing. %s", in_english(channel_of(row.line).label), outcome.remedy)
    if outcome.code in BLOCKED_LINE:
        ways.note_blocked_line(context, row.line)
    if contact is None:
        return
    if outcome.kind is Kind.OPTED_OUT:
        opting_out.opt_out(context, contact)
    elif outcome.kind is Kind.LANDLINE and channel_of(contact.address).cellular:
        outcomes.change_contact(context.db, contact.address, landline=True)
        delivery_faults.missed(context, contact, row.id, "landline")
    else:
        delivery_faults.missed(context, contact, row.id, _WHY.get(outcome.kind, "not_arriving"))
