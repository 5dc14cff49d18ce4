"""Claiming texts, so that only one process sends each."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import Connection

from flows.channels.registry import channel_of
from flows.limits import ledger
from flows.limits.ledger import Allowance, Ledger
from flows.policy import Policy
from flows.rooms import alerts
from host.delivery.pacing import Pace, streak_after
from host.twilio_api.client import TIMEOUT
from models import spending
from models.outbox import outcomes, sending
from models.outbox.sending import Held
from models.spending import Kind, Payer

# Time to connect and time to answer, and a little over. A killed process holds a guest this long.
LEASE = 2 * TIMEOUT + 2


class Claim(NamedTuple):
    text: Held
    at: float


class Claimed(NamedTuple):
    claims: list[Claim]
    # The ids of the texts that a budget does not allow.
    unaffordable: list[int]


def claim(db: Connection, policy: Policy, pace: Pace, ids: list[int], now: float) -> Claimed:
    """Lease those of these texts that may still go. Take their numbers first, if they are paced.

    Every billed message passes through here, so this is where a budget is a ceiling. A text is
    charged now, and refunded if Twilio refuses it, so a crash cannot hide a cost.
    """
    spending.lock(db)
    found = {row.id: row for row in sending.hold(db, ids, now)}
    accounts = Ledger(db, policy, now, {row.room: row.budget for row in found.values() if row.room})
    rows, unaffordable = list[Held](), list[int]()
    for row in filter(None, map(found.get, ids)):
        if not sending.is_current(row) or pace.rested_at(row) > now:
            continue
        cost = ledger.price(policy, channel_of(row.address).charged_out, row.segments)
        if not accounts.allows(row.room, _allowance(row), cost + _kept_for_a_notice(policy, row)):
            unaffordable.append(row.id)
        elif pace.book(row, now):
            accounts.set_aside(sending.payer(row), cost)
            rows.append(row)
    return Claimed(_lease(db, policy, pace, rows, now) if rows else [], unaffordable)


def _allowance(row: Held) -> Allowance:
    if row.kind == "crowd":
        return "crowd"
    is_a_retry = row.attempts or row.repeats
    return "turn" if (row.finishes_turn or row.kind == "notice") and not is_a_retry else "usual"


def _kept_for_a_notice(policy: Policy, row: Held) -> int:
    """A table's text must leave enough to say that the budget has paused its room."""
    return ledger.price_of_a_message(policy) if row.room and row.kind in ("prompt", "reply") else 0


def _lease(db: Connection, policy: Policy, pace: Pace, rows: list[Held], now: float) -> list[Claim]:
    sending.lease(db, rows, now + LEASE)
    sending.note_texted(db, {row: streak_after(row, now) for row in rows}, now)
    if pace.is_paced:
        for line in {row.line for row in rows} & pace.free_at.keys():
            sending.book_line(db, line, pace.free_at[line])
    units: defaultdict[Kind, Counter[Payer]] = defaultdict(Counter)
    for row in rows:
        units[channel_of(row.address).charged_out][sending.payer(row)] += row.segments
    for kind in sorted(units):
        ledger.charge(db, policy, now, kind, units[kind])
    if any(row.layout for row in rows) and alerts.lists_are_refused(db, now):
        for row in rows:
            outcomes.change(db, row.id, layout=None)
        rows = [row._replace(layout=None) for row in rows]
    return [Claim(row, now) for row in rows]
