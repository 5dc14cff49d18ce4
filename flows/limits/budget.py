"""What a room and a day have cost, and stopping when that reaches the owner's budget."""

from collections.abc import Mapping
from datetime import UTC, datetime

from sqlalchemy import Connection

from flows.context import Context
from flows.policy import Policy
from flows.rooms import pausing
from flows.rooms.session import Session
from flows.wording.message import (
    msg,
)
from flows.wording.refusal import Refusal
from models import facts, spending
from models.spending import Kind, Total

_MILLION = 1_000_000
# A turn is allowed to finish, but with no timer it might never do so.
_TEXTS_TO_FINISH_A_TURN = 150
_RAISED = "daily_budget"

HALTED = msg("This room has reached its budget. The owner can raise it on the host's page.")


def day(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def charge(
    db: Connection, policy: Policy, now: float, room: str | None, kind: Kind, units: int
) -> None:
    charge_each(db, policy, now, kind, {room: units})


def charge_each(
    db: Connection, policy: Policy, now: float, kind: Kind, units: Mapping[str | None, int]
) -> None:
    price = policy.prices.get(kind, 0) * _MILLION
    totals = {room: Total(count, round(count * price)) for room, count in units.items()}
    spending.add(db, day(now), kind, totals)


def spent(db: Connection, scope: str) -> float:
    """Estimated dollars, for a room's code or a day."""
    return sum(total.cost for total in spending.totals(db, scope).values()) / _MILLION


def room_budget(session: Session) -> float:
    raised = session.room.budget
    return session.context.policy.room_budget if raised is None else raised


def daily_budget(context: Context) -> float:
    return _daily_budget(context, facts.get(context.db, _RAISED))


def _daily_budget(context: Context, fact: str | None) -> float:
    date, _, raised = (fact or "").partition(" ")
    return float(raised) if date == day(context.now) else context.policy.daily_budget


def day_is_spent(context: Context) -> bool:
    return 0 < daily_budget(context) <= spent(context.db, day(context.now))


def is_spent(session: Session, grace: float = 0) -> bool:
    """Whether either budget is reached. A room of browser phones costs nothing and never stops."""
    if not any(seat.channel.billed for seat in session.room.seated):
        return False
    context = session.context
    *costs, raised = spending.costs(context.db, session.room.code, day(context.now), _RAISED)
    budgets = room_budget(session), _daily_budget(context, raised)
    return any(
        0 < most <= cost / _MILLION - grace for most, cost in zip(budgets, costs, strict=True)
    )


def is_spent_for_crowd(session: Session) -> bool:
    """Whether either is reached with the crowds' spending added, which no table is stopped for."""
    context = session.context
    budgets = {session.room.code: room_budget(session), day(context.now): daily_budget(context)}
    return any(
        0 < most <= spent(context.db, scope) + spent(context.db, spending.of_crowd(scope))
        for scope, most in budgets.items()
    )


def enforce(session: Session, *, mid_turn: bool = False) -> None:
    """Halt the room if a budget is reached. Of its texters, only one is told."""
    room = session.room
    grace = _TEXTS_TO_FINISH_A_TURN * session.context.policy.prices.get("out", 0) if mid_turn else 0
    if room.paused == "budget" or session.budget_checked:
        return
    session.budget_checked = not grace
    if not is_spent(session, grace):
        return
    texters = [seat for seat in room.people if seat.channel.queued]
    told = min(texters, key=lambda seat: seat.id != room.host, default=None)
    for seat in room.people:
        # A caller is told as their call is ended.
        if seat is told or not seat.channel.billed:
            session.say(seat, msg("Partyline: paused. {reason}", reason=HALTED))
    pausing.pause(room, "budget")
    session.halted_now = True


def keep_watch(session: Session) -> None:
    """Check the budget between turns' own checks, when something has been spent."""
    enforce(session, mid_turn=session.playing is not None and not session.room.paused)


def raise_to(session: Session, room: float | None, today: float | None) -> None:
    """Set new budgets in dollars, for this room and for today, and go on if they allow it."""
    context = session.context
    if room is not None:
        session.room.budget = room
    if today is not None:
        facts.put(context.db, _RAISED, f"{day(context.now)} {today}")
    if session.room.paused == "budget" and is_spent(session):
        raise Refusal(msg("Both must be above what is spent."))
    lift(session)


def lift(session: Session) -> None:
    if session.room.paused == "budget":
        if is_spent(session):
            raise Refusal(HALTED)
        pausing.end(session.room, "budget")
        for seat in session.room.seats:
            seat.prompt.send_again()
