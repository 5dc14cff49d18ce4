"""What rooms and the day have cost, and how much of their budgets is left to spend.

Amounts are millionths of a US dollar, unless they are called dollars.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection

from flows.policy import Policy
from models import facts, spending
from models.spending import Cost, Kind, Payer, Total

MILLION = 1_000_000
_RAISED_FOR_TODAY = "daily_budget"

# How far into a budget a cost may reach: to its end, a little past it to finish a turn, or only as
# far as the crowd's share.
Allowance = Literal["usual", "turn", "crowd"]
# As parts of a budget: how far past it a turn may finish; the most that crowds may spend; and the
# last part, which is kept for tables.
_TURN_GRACE, _CROWDS_SHARE, _KEPT_FOR_TABLES = 0.1, 0.5, 0.1
# A crowd closes while it has this part of a budget left, which pays for telling its members.
_KEPT_TO_CLOSE_A_CROWD = 0.1


@dataclass(slots=True)
class Account:
    """One room's or one day's. A budget of 0 is no cap."""

    budget: int
    spent: int
    by_crowd: int

    def left(self, allowance: Allowance) -> float:
        if not self.budget:
            return math.inf
        if allowance == "crowd":
            share = round(self.budget * _CROWDS_SHARE) - self.by_crowd
            return min(share, round(self.budget * (1 - _KEPT_FOR_TABLES)) - self.spent)
        grace = round(self.budget * _TURN_GRACE) if allowance == "turn" else 0
        return self.budget + grace - self.spent


class Ledger:
    """One reading of the day's account, and of some rooms'."""

    def __init__(
        self, db: Connection, policy: Policy, now: float, rooms: Mapping[str, float | None]
    ) -> None:
        """`rooms` gives each one's own budget in dollars, or None where it has the usual one."""
        today = day(now)
        costs, raised = spending.costs(db, [today, *rooms], _RAISED_FOR_TODAY)

        def account(scope: str, dollars: float) -> Account:
            return Account(math.ceil(round(dollars * MILLION, 3)), *costs.get(scope, Cost()))

        date, _, dollars = raised.partition(" ")
        self.today = account(today, float(dollars) if date == today else policy.daily_budget)
        self.rooms = {
            code: account(code, policy.room_budget if own is None else own)
            for code, own in rooms.items()
        }

    def allows(self, room: str | None, allowance: Allowance, cost: int) -> bool:
        return not cost or all(cost <= each.left(allowance) for each in self._accounts(room))

    def is_closed_to_crowd(self, room: str) -> bool:
        accounts = self._accounts(room)
        return any(each.left("crowd") <= each.budget * _KEPT_TO_CLOSE_A_CROWD for each in accounts)

    def set_aside(self, payer: Payer, cost: int) -> None:
        """Count a cost in this reading, which the caller goes on to `charge`."""
        for each in self._accounts(payer.room):
            each.spent += cost
            each.by_crowd += cost * payer.is_crowd

    def _accounts(self, room: str | None) -> list[Account]:
        return [self.today, self.rooms[room]] if room else [self.today]


def day(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def price(policy: Policy, kind: Kind, units: int = 1) -> int:
    return round(policy.prices.get(kind, 0) * MILLION) * units


def price_of_a_message(policy: Policy) -> int:
    """The shortest that we can send, on the dearer channel."""
    return max(price(policy, "out"), price(policy, "whatsapp_out"))


def charge(
    db: Connection, policy: Policy, now: float, kind: Kind, units: Mapping[Payer, int]
) -> None:
    """Negative units are a refund."""
    totals = {payer: Total(count, price(policy, kind, count)) for payer, count in units.items()}
    spending.add(db, day(now), kind, totals)


def set_todays_budget(db: Connection, now: float, dollars: float) -> None:
    facts.put(db, _RAISED_FOR_TODAY, f"{day(now)} {dollars}")
