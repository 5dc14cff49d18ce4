"""Who has opted out. Each is kept as a keyed hash, which outlives all else about a number."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, select

from models import facts, tables, upserts

_opt_out = tables.core(tables.OptOut)
_among = _opt_out.c.digest.in_(bindparam("digests", expanding=True))

_FIND = select(_opt_out).where(_among)
_ADD = upserts.ignoring(_opt_out)
_REMOVE = delete(_opt_out).where(_among)


def has(db: Connection, address: str) -> bool:
    return db.scalar(_FIND, {"digests": facts.every_keyed_hash(db, address)}) is not None


def add(db: Connection, addresses: Iterable[str]) -> None:
    add_digests(db, [facts.keyed_hash(db, each) for each in addresses])


def add_digests(db: Connection, digests: Iterable[str]) -> None:
    if rows := [{"digest": each} for each in sorted(digests)]:
        db.execute(_ADD[db.dialect.name], rows)


def remove(db: Connection, address: str) -> None:
    db.execute(_REMOVE, {"digests": facts.every_keyed_hash(db, address)})


def digests(db: Connection) -> list[str]:
    return list(db.scalars(select(_opt_out.c.digest)))
