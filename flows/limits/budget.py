"""Pausing a room at its budget or the day's, and going on once the owner has raised it.

The ceiling itself is held where a text is claimed, in `host/delivery/claims.py`. A room pauses a
little sooner than it must, so that it stops between turns and can still pay to say why.
"""

from flows.limits import ledger
from flows.limits.ledger import Ledger
from flows.rooms import hours, pausing
from flows.rooms.session import Session
from flows.wording.message import msg
from flows.wording.refusal import Refusal

HALTED = msg("This room has reached its budget. The owner can raise it on the host's page.")


def ledger_of(session: Session) -> Ledger:
    context, room = session.context, session.room
    return Ledger(context.db, context.policy, context.now, {room.code: room.budget})


def room_budget(session: Session) -> float:
    """In dollars; 0 is no cap."""
    raised = session.room.budget
    return session.context.policy.room_budget if raised is None else raised


def is_spent(session: Session, *, mid_turn: bool = False) -> bool:
    """Whether the room must stop. A room of browser phones costs nothing, and never does."""
    room, policy = session.room, session.context.policy
    if not any(seat.channel.costs_money for seat in room.seated):
        return False
    accounts = ledger_of(session)
    callers = sum(seat.channel.spoken and seat.channel.costs_money for seat in room.people)
    # The notice of the pause, and the minute that each call may begin before it is ended.
    to_stop = ledger.price_of_a_message(policy) + ledger.price(policy, "minute", callers)
    to_go_on = to_stop + ledger.price_of_a_message(policy)
    if mid_turn:
        return not accounts.allows(room.code, "turn", to_go_on)
    is_over = not accounts.allows(room.code, "usual", to_go_on)
    turn = _price_of_a_turn(session) if session.playing else 0
    return is_over or not accounts.allows(room.code, "turn", to_stop + turn)


def _price_of_a_turn(session: Session) -> int:
    """Any prompt to each texter, their answer, and its receipt where those are on."""
    is_shown = session.party.shares_a_tv and session.in_play().stage().is_on_the_tv
    policy, sent = session.context.policy, (not is_shown) + session.party.receipts
    channels = (seat.channel for seat in session.room.people if seat.channel.uses_the_outbox)
    return sum(
        ledger.price(policy, each.charged_out, sent) + ledger.price(policy, each.charged_in)
        for each in channels
    )


def allows_a_caller(session: Session) -> bool:
    """Whether the room can pay for one more call's first minute, even a room that has been free."""
    room, minute = session.room, ledger.price(session.context.policy, "minute")
    return room.paused != "budget" and ledger_of(session).allows(room.code, "usual", minute)


def is_spent_for_crowd(session: Session) -> bool:
    """A table can stop sooner than the ledger would close its crowd, if a turn costs a lot."""
    room = session.room
    return room.paused == "budget" or ledger_of(session).is_closed_to_crowd(room.code)


def enforce(session: Session, *, mid_turn: bool = False) -> None:
    """Halt the room if a budget is reached."""
    if session.room.paused == "budget" or session.budget_checked:
        return
    session.budget_checked = not mid_turn
    if is_spent(session, mid_turn=mid_turn):
        halt(session)


def keep_watch(session: Session) -> None:
    """Check the budget between turns' own checks, when something has been spent."""
    enforce(session, mid_turn=session.playing is not None and not session.room.paused)


def halt(session: Session) -> None:
    """Pause for the budget. Of the room's texters, only one is told."""
    room = session.room
    if room.paused == "budget":
        return
    texters = [seat for seat in room.people if seat.channel.uses_the_outbox]
    told = min(texters, key=lambda seat: seat.id != room.host, default=None)
    for seat in room.people:
        # A caller is told as their call is ended.
        if seat is told or not (seat.channel.uses_the_outbox or seat.channel.spoken):
            notice = msg("Partyline: paused. {reason}", reason=HALTED)
            session.say(seat, notice, is_budget_notice=True)
    pausing.pause(room, "budget")
    session.halted_now = True


def raise_to(session: Session, room: float | None, today: float | None) -> None:
    """Set new budgets in dollars, for this room and for today, and go on if they allow it."""
    if room is not None:
        session.room.budget = room
    if today is not None:
        ledger.set_todays_budget(session.context.db, session.context.now, today)
    if session.room.paused == "budget" and is_spent(session):
        raise Refusal(msg("Both must be above what is spent, by enough for a turn."))
    lift(session)


def go_on_if_renewed(session: Session) -> None:
    """End a pause for a kept room's budget, now that it has a new 30 days."""
    if session.is_budget_renewed and session.room.paused == "budget" and not is_spent(session):
        lift(session)
        # A party's guests have gone home, so nothing is sent until one of them stirs.
        if session.playing and not (hours.is_slow(session) or session.touched):
            pausing.pause(session.room, "idle")


def lift(session: Session) -> None:
    if session.room.paused == "budget":
        if is_spent(session):
            raise Refusal(HALTED)
        pausing.end(session.room, "budget")
        for seat in session.room.seats:
            seat.prompt.send_again()
