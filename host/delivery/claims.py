"""Claiming texts, so that only one process sends each."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import Connection

from flows.channels.registry import channel_of
from flows.limits import budget
from flows.policy import Policy
from flows.rooms import alerts
from host.delivery.client import TIMEOUT
from host.delivery.pacing import Pace, streak_after
from models.outbox import outcomes, sending
from models.outbox.sending import Held
from models.spending import Kind

# Time to connect and time to answer, and a little over. A killed process holds a guest this long.
LEASE = 2 * TIMEOUT + 2


class Claim(NamedTuple):
    text: Held
    at: float


def claim(db: Connection, policy: Policy, pace: Pace, ids: list[int], now: float) -> list[Claim]:
    """Lease those of these texts that may still go. Take their numbers first, if they are paced.

    They are charged now, and refunded if Twilio refuses them, so a crash cannot hide a cost.
    """
    found = {row.id: row for row in sending.hold(db, ids, now)}
    rows = [
        row
        for row in filter(None, map(found.get, ids))
        if sending.is_current(row) and pace.rested_at(row) <= now and pace.book(row, now)
    ]
    if not rows:
        return []
    sending.lease(db, rows, now + LEASE)
    sending.note_texted(db, {row: streak_after(row, now) for row in rows}, now)
    if pace.is_paced:
        for line in {row.line for row in rows} & pace.free_at.keys():
            sending.book_line(db, line, pace.free_at[line])
    units: defaultdict[Kind, Counter[str | None]] = defaultdict(Counter)
    for row in rows:
        units[channel_of(row.address).charged_out][row.room] += row.segments
    for kind in sorted(units):
        budget.charge_each(db, policy, now, kind, units[kind])
    if any(row.layout for row in rows) and alerts.lists_are_refused(db, now):
        for row in rows:
            outcomes.change(db, row.id, layout=None)
        rows = [row._replace(layout=None) for row in rows]
    return [Claim(row, now) for row in rows]
