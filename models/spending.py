"""Running totals of what Twilio will bill."""

import zlib
from collections.abc import Mapping
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Insert,
    Select,
    bindparam,
    func,
    select,
    true,
    union_all,
)

from models import tables, upserts

Kind = Literal["in", "out", "minute", "speech", "whatsapp_in", "whatsapp_out"]

_SHARDS = 8
_OF_A_CROWD = "+"

_spend = tables.core(tables.Spend)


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
            set_={name: _spend.c[name] + new.excluded[name] for name in ("units", "cost")},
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
_fact = tables.core(tables.Fact)
_STANDING = select(
    *(
        select(func.sum(_spend.c.cost)).where(_spend.c.scope == bindparam(scope)).scalar_subquery()
        for scope in ("room", "day")
    ),
    select(_fact.c.value).where(_fact.c.name == bindparam("fact")).scalar_subquery(),
)


class Total(NamedTuple):
    units: int
    cost: int


def of_crowd(scope: str) -> str:
    """Where what a crowd costs is kept, apart from its table's. Its texts queue under this too."""
    return scope + _OF_A_CROWD


def is_of_crowd(scope: str | None) -> bool:
    return scope is not None and scope.endswith(_OF_A_CROWD)


def add(db: Connection, day: str, kind: Kind, by_room: Mapping[str | None, Total]) -> None:
    """Charge each room, or no room, and the day. A fixed order keeps senders from deadlocking."""
    rows = [_values(room, day, kind, by_room[room]) for room in sorted(by_room, key=str)]
    of_rooms = [row for row in rows if row["room"]]
    if len(rows) == len(of_rooms) == 1:
        db.execute(_ADD_TO_BOTH[db.dialect.name], rows)
        return
    if of_rooms:
        db.execute(_ADD_TO_ROOM[db.dialect.name], of_rooms)
    db.execute(_ADD_TO_DAY[db.dialect.name], sorted(rows, key=itemgetter("day", "day_shard")))


def _values(room: str | None, day: str, kind: Kind, total: Total) -> dict[str, Any]:
    shard = zlib.crc32((room or "").encode()) % _SHARDS
    day = of_crowd(day) if is_of_crowd(room) else day
    scopes = {"room": room, "room_shard": 0, "day": day, "day_shard": shard}
    return {**scopes, "kind": kind, "units": total.units, "cost": total.cost}


def totals(db: Connection, scope: str) -> dict[Kind, Total]:
    rows = db.execute(_TOTALS, {"scope": scope}).all()
    return {kind: Total(int(units), int(cost)) for kind, units, cost in rows}


def costs(db: Connection, room: str, day: str, fact: str) -> tuple[int, int, str | None]:
    """A room's cost, a day's, and the value of a fact, in one round trip."""
    row = db.execute(_STANDING, {"room": room, "day": day, "fact": fact}).one()
    return int(row[0] or 0), int(row[1] or 0), row[2]
