"""Running totals of what Twilio will bill: one ledger for each room, and one for each day."""

import zlib
from collections.abc import Collection, Mapping
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Insert,
    Select,
    bindparam,
    delete,
    func,
    null,
    select,
    true,
    union_all,
)

from models import tables, upserts

Kind = Literal["in", "out", "minute", "ring", "speech", "whatsapp_in", "whatsapp_out"]

_SHARDS = 8
_SUMMED = ("units", "cost", "by_crowd")

_spend, _fact = tables.core(tables.Spend), tables.core(tables.Fact)


def _row(scope: str, shard: str) -> Select[Any]:
    """A row of parameters. Without a WHERE, SQLite could take ON CONFLICT for part of a join."""
    names = {"scope": scope, "shard": shard}
    values = (bindparam(names.get(each.name, each.name), type_=each.type) for each in _spend.c)
    return select(*values).where(true())


def _adding(rows: Select[Any] | CompoundSelect[Any]) -> dict[str, Insert]:
    return upserts.build(
        _spend,
        lambda new: new.from_select(_spend.c.keys(), rows).on_conflict_do_update(
            index_elements=_spend.primary_key,
            set_={name: _spend.c[name] + new.excluded[name] for name in _SUMMED},
        ),
    )


_ADD_TO_ROOM = _adding(_row("room", "room_shard"))
_ADD_TO_DAY = _adding(_row("day", "day_shard"))
# SQLAlchemy would compile a VALUES of two rows afresh each time.
_ADD_TO_BOTH = _adding(union_all(_row("room", "room_shard"), _row("day", "day_shard")))
_TOTALS = (
    select(_spend.c.kind, func.sum(_spend.c.units), func.sum(_spend.c.cost))
    .where(_spend.c.scope == bindparam("scope"))
    .group_by(_spend.c.kind)
)
_COSTS = union_all(
    select(_spend.c.scope, func.sum(_spend.c.cost), func.sum(_spend.c.by_crowd), null())
    .where(_spend.c.scope.in_(bindparam("scopes", expanding=True)))
    .group_by(_spend.c.scope),
    select(null(), null(), null(), _fact.c.value).where(_fact.c.name == bindparam("fact")),
)
_CLEAR = delete(_spend).where(_spend.c.scope == bindparam("scope"))
_LOCK = select(func.pg_advisory_xact_lock(func.hashtext("partyline budgets")))


class Payer(NamedTuple):
    """The room that a cost is charged to, if any, and whether it is part of its crowd's share."""

    room: str | None
    is_crowd: bool = False


class Total(NamedTuple):
    units: int
    cost: int


class Cost(NamedTuple):
    total: int = 0
    # The part of the total that crowds have spent.
    by_crowd: int = 0


def add(db: Connection, day: str, kind: Kind, totals: Mapping[Payer, Total]) -> None:
    """Charge each room, or no room, and the day. A fixed order keeps senders from deadlocking."""
    rows = [_values(payer, day, kind, totals[payer]) for payer in sorted(totals, key=str)]
    of_rooms = [row for row in rows if row["room"]]
    if len(rows) == len(of_rooms) == 1:
        db.execute(_ADD_TO_BOTH[db.dialect.name], rows)
        return
    if of_rooms:
        db.execute(_ADD_TO_ROOM[db.dialect.name], of_rooms)
    db.execute(_ADD_TO_DAY[db.dialect.name], sorted(rows, key=itemgetter("day_shard")))


def _values(payer: Payer, day: str, kind: Kind, total: Total) -> dict[str, Any]:
    shard = zlib.crc32((payer.room or "").encode()) % _SHARDS
    scopes = {"room": payer.room, "room_shard": 0, "day": day, "day_shard": shard}
    return {**scopes, "kind": kind, **total._asdict(), "by_crowd": total.cost * payer.is_crowd}


def clear(db: Connection, room: str) -> None:
    """Start a room's totals afresh. The days' totals stand."""
    db.execute(_CLEAR, {"scope": room})


def totals(db: Connection, scope: str) -> dict[Kind, Total]:
    rows = db.execute(_TOTALS, {"scope": scope}).all()
    return {kind: Total(int(units), int(cost)) for kind, units, cost in rows}


def costs(db: Connection, scopes: Collection[str], fact: str) -> tuple[dict[str, Cost], str]:
    """What these rooms and days have cost, and the value of a fact, in one round trip."""
    rows = db.execute(_COSTS, {"scopes": list(scopes), "fact": fact}).all()
    found = {scope: Cost(int(total), int(by_crowd)) for scope, total, by_crowd, _ in rows if scope}
    return found, next((value for scope, *_, value in rows if not scope), "")


def lock(db: Connection) -> None:
    """Make other processes wait until this commits, so that no two spend the same last cents."""
    if db.dialect.name == "postgresql":
        db.execute(_LOCK)
