"""What must outlive a restore, as it is read from one database and written to another."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select, union

from models import tables, upserts

_erasure, _spend = tables.core(tables.Erasure), tables.core(tables.Spend)
_contact, _room = tables.core(tables.Contact), tables.core(tables.Room)
_KEYS = _spend.primary_key.columns.keys()

_PHONES = union(select(tables.core(tables.Trace).c.guest), select(tables.core(tables.Call).c.phone))
_ADDRESSES = union(select(_contact.c.address), select(tables.core(tables.Outbox).c.address))
_PUT_ERASURE = upserts.replacing(_erasure, "at")
_PUT_SPEND = upserts.replacing(_spend, "units", "cost", "by_crowd")


def erasures(db: Connection) -> dict[str, float]:
    """When each was made, by its keyed hash."""
    return {row.digest: row.at for row in db.execute(select(_erasure))}


def add_erasures(db: Connection, later: Mapping[str, float]) -> None:
    if rows := [{"digest": digest, "at": at} for digest, at in later.items()]:
        db.execute(_PUT_ERASURE[db.dialect.name], rows)


def spending(db: Connection) -> list[dict[str, Any]]:
    return [dict(row) for row in db.execute(select(_spend)).mappings()]


def add_spending(db: Connection, rows: list[dict[str, Any]]) -> None:
    """Keep the larger of each total, for every day and for each room that is here."""
    known = {tuple(row[key] for key in _KEYS): row["cost"] for row in spending(db)}
    codes = set(db.scalars(select(_room.c.code)))
    for row in rows:
        is_a_day = row["scope"][0].isdecimal()
        is_more = row["cost"] > known.get(tuple(row[key] for key in _KEYS), 0)
        if is_more and (is_a_day or row["scope"] in codes):
            db.execute(_PUT_SPEND[db.dialect.name], row)


def budget_starts(db: Connection) -> dict[str, float]:
    """The time from which each kept room's spend counts, by the room's code."""
    kept = select(_room.c.code, _room.c.budget_from).where(_room.c.budget_from.is_not(None))
    return {row.code: row.budget_from for row in db.execute(kept)}


def host_keys(db: Connection) -> dict[str, str]:
    return {row.code: row.host_key for row in db.execute(select(*_room.c["code", "host_key"]))}


def phones(db: Connection) -> set[str]:
    """Of guests and callers."""
    return set(db.scalars(_PHONES))


def addresses(db: Connection) -> list[str]:
    """That have written to us, or that we have texts for."""
    return sorted(db.scalars(_ADDRESSES))
