"""Placing a ring. All is stored before Twilio is asked, so that no ring is ever placed twice."""

from collections.abc import Callable
from typing import NamedTuple

from flows.calls import lifecycle, rings
from flows.calls.state import Call, Placed
from flows.context import Context
from flows.limits import budget, ledger
from flows.rooms.lifetime import DAY
from flows.rooms.session import Session
from models import calls, spending
from models import rings as requests

# After a budget or Twilio has said no.
_TRY_AGAIN_AFTER = 30 * 60


class Claim(NamedTuple):
    """A ring that is this process's to place."""

    address: str
    number: str
    line: str


def claim(
    context: Context, code: str, phone: str, address: str, serves: Callable[[str], bool]
) -> Claim | None:
    """Count and charge this ring as a call at `address`, if it is still due and allowed."""
    db, now, lines = context.db, context.now, context.policy.lines
    session = Session.find(context, code)
    if session is None:
        return None
    # This also keeps two rooms from taking the same number's last ring of the day.
    spending.lock(db)
    ring = requests.find(db, code, phone)
    ring = ring and rings.reschedule(session, ring)
    if ring is None or ring.due_at is None or ring.due_at > now:
        return None
    if not serves(ring.number):
        requests.drop(db, code, phone)
        return None
    if not _can_pay(session):
        ring.not_before = now + _TRY_AGAIN_AFTER
        requests.put(db, ring)
        return None
    _, slot = requests.next_slot(db, phone)
    requests.use_slots(db, {slot: now + DAY})
    ring.times, ring.rung_at = ring.times + 1, now
    requests.put(db, ring)
    if not ring.is_confirmed:
        # Whatever becomes of this call, or of this process, only a key lifts it.
        rings.refuse(context, phone)
    line = ring.line if ring.line in lines else lines[0]
    placed = Placed(is_first=not ring.is_confirmed, slot=slot)
    call = Call(address=address, phone=phone, number=ring.number, line=line, started_at=now)
    call.room, call.step, call.placed = code, "dialling", placed
    calls.add(db, address, phone, now)
    lifecycle.await_pick_up(context, call)
    return Claim(address, ring.number, line)


def take_back(context: Context, address: str) -> None:
    """Twilio certainly did not place this ring. It costs nothing, and is tried again later."""
    db, call = context.db, lifecycle.load(context, address)
    if not (call and call.placed and call.step == "dialling"):
        return
    session = Session.find(context, call.room)
    lifecycle.hang_up(context, address, 0)
    requests.use_slots(db, {call.placed.slot: 0})
    if call.placed.is_first:
        rings.lift_refusal(context, call.phone)
    if session and (ring := requests.find(db, session.room.code, call.phone)):
        ring.times, ring.not_before = max(ring.times - 1, 0), context.now + _TRY_AGAIN_AFTER
        requests.put(db, ring)


def _can_pay(session: Session) -> bool:
    """For its first minute, with enough left that the room need not stop as they answer."""
    policy = session.context.policy
    cost = ledger.price(policy, "ring") + ledger.price_of_a_message(policy)
    return budget.ledger_of(session).allows(session.room.code, "usual", cost)
