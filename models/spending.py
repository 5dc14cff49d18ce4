"""Running totals of what Twilio will bill."""

import zlib
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from models.direct import Direct

Kind = Literal["in", "out", "minute", "speech"]

_SHARDS = 8
_UPSERT = """
    INSERT INTO spend (scope, kind, shard, units, cost) VALUES {}
    ON CONFLICT (scope, kind, shard) DO UPDATE
    SET units = spend.units + excluded.units, cost = spend.cost + excluded.cost
"""
_DAY = "(:day, :kind, :shard, :units, :cost)"
_ADD_TO_DAY = Direct(_UPSERT.format(_DAY))
_ADD_TO_BOTH = Direct(_UPSERT.format(f"(:room, :kind, 0, :units, :cost), {_DAY}"))
_TOTALS = Direct("SELECT kind, SUM(units), SUM(cost) FROM spend WHERE scope = :scope GROUP BY kind")


class Total(NamedTuple):
    units: int
    cost: int


def add(db: Connection, room: str | None, day: str, kind: Kind, units: int, cost: int) -> None:
    shard = zlib.crc32((room or "").encode()) % _SHARDS
    values = {"room": room, "day": day, "kind": kind, "shard": shard, "units": units, "cost": cost}
    (_ADD_TO_BOTH if room else _ADD_TO_DAY).run(db, **values)


def totals(db: Connection, scope: str) -> dict[Kind, Total]:
    rows = _TOTALS.rows(db, scope=scope)
    return {kind: Total(int(units), int(cost)) for kind, units, cost in rows}
