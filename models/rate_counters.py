"""Counters behind the rate limits. They are stored, so that a limit holds across processes."""

from sqlalchemy import Connection, bindparam, case, select

from models import tables, upserts

_strike = tables.core(tables.Strike)
_is_running = _strike.c.until > bindparam("now")

_ADD = upserts.build(
    _strike,
    lambda new: new.on_conflict_do_update(
        index_elements=_strike.primary_key,
        set_={
            "count": case((_is_running, _strike.c.count + 1), else_=new.excluded.count),
            "until": case((_is_running, _strike.c.until), else_=new.excluded.until),
        },
    ).returning(_strike.c.count),
)
_COUNT = select(_strike.c.count).where(_strike.c.key == bindparam("key"), _is_running)


def add(db: Connection, key: str, now: float, window: float) -> int:
    """Count one more, and return the count in the window that its first strike began."""
    values = {"key": key, "count": 1, "until": now + window, "now": now}
    count: int = db.execute(_ADD[db.dialect.name], values).scalar_one()
    return count


def count(db: Connection, key: str, now: float) -> int:
    return db.scalar(_COUNT, {"key": key, "now": now}) or 0
