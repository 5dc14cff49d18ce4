"""Rooms' public tables: all that the TV's code may read."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from models import tables
from models.direct import Direct

_screen = tables.core(tables.Screen)
_by_code = _screen.c.code == bindparam("key")
_among = _screen.c.code.in_(bindparam("codes", expanding=True))

_READ = Direct("SELECT version, body FROM screen WHERE code = :code")
_VERSIONS = select(_screen.c.code, _screen.c.version).where(_among)
_WATCHED = select(_screen.c.watched_at).where(_by_code)
SHOW = """
    INSERT INTO screen (code, version, body, watched_at) VALUES (:code, :version, :body, 0)
    ON CONFLICT (code) DO UPDATE SET version = excluded.version, body = excluded.body
"""
_TOUCH = update(_screen).where(_by_code)


class Shown(NamedTuple):
    code: str
    version: int
    body: str


def read(db: Connection, code: str) -> Shown | None:
    row = _READ.row(db, code=code)
    return None if row is None else Shown(code, *row)


def versions(db: Connection, codes: Collection[str]) -> dict[str, int]:
    return {code: version for code, version in db.execute(_VERSIONS, {"codes": list(codes)})}  # noqa: C416


def touch(db: Connection, codes: Collection[str], now: float) -> None:
    """Record that a TV is watching. A fixed order keeps two processes from deadlocking."""
    db.execute(_TOUCH, [{"key": code, "watched_at": now} for code in sorted(codes)])


def watched_at(db: Connection, code: str) -> float:
    return db.scalar(_WATCHED, {"key": code}) or 0.0
