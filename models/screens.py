"""Rooms' public tables: all that the TV's code may read."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from models import tables, upserts

_screen, _crowd = tables.core(tables.Screen), tables.core(tables.Crowd)
_by_code = _screen.c.code == bindparam("key")
_among = _screen.c.code.in_(bindparam("codes", expanding=True))
_with_crowd = _screen.outerjoin(_crowd, _crowd.c.code == _screen.c.code)

_READ = (
    select(
        *_screen.c["version", "body", "phones_version"],
        *_crowd.c["size", "voted", "beat", "moment"],
    )
    .select_from(_with_crowd)
    .where(_by_code)
)
_VERSIONS = select(_screen.c.code, _screen.c.version).where(_among)
_WATCHED = select(_screen.c.watched_at).where(_by_code)
_SHOWN = ("version", "body", "phones_version")
# Run by `rooms.save`, with a room's own update.
SHOW = upserts.build(
    _screen,
    lambda new: new.values(
        code=bindparam("key"), watched_at=0, **{name: bindparam(name) for name in _SHOWN}
    ).on_conflict_do_update(
        index_elements=_screen.primary_key,
        set_={name: new.excluded[name] for name in _SHOWN},
    ),
)
_TOUCH = update(_screen).where(_by_code)


class Shown(NamedTuple):
    code: str
    version: int
    body: str
    # The version at which players' phones last had news; None where each version is news to them.
    phones_version: int | None = None
    # A crowd's counts change with no new version. This goes up when they do.
    beat: int = 0
    # The version at which a crowd's pages last had news; None where there has been no crowd.
    moment: int | None = None


def read(db: Connection, code: str) -> Shown | None:
    """With the crowd's counts as they are now."""
    row = db.execute(_READ, {"key": code}).first()
    if row is None:
        return None
    if row.beat is None:
        return Shown(code, row.version, row.body, row.phones_version)
    table = json.loads(row.body)
    table["crowd"] |= {"size": row.size, "voted": row.voted, "beat": row.beat}
    body = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    return Shown(code, row.version, body, row.phones_version, row.beat, row.moment)


def versions(db: Connection, codes: Collection[str]) -> dict[str, int]:
    return {code: version for code, version in db.execute(_VERSIONS, {"codes": list(codes)})}  # noqa: C416


def touch(db: Connection, codes: Collection[str], now: float) -> None:
    """Record that a TV is watching. A fixed order keeps two processes from deadlocking."""
    db.execute(_TOUCH, [{"key": code, "watched_at": now} for code in sorted(codes)])


def watched_at(db: Connection, code: str) -> float:
    return db.scalar(_WATCHED, {"key": code}) or 0.0
