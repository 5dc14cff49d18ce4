"""Counters behind the rate limits. They are stored, so that a limit holds across processes."""

from sqlalchemy import Connection, text

from models.direct import Direct

_ADD = Direct("""
    INSERT INTO strike (key, count, until) VALUES (:key, 1, :until)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN strike.until > :now THEN strike.count + 1 ELSE 1 END,
        until = CASE WHEN strike.until > :now THEN strike.until ELSE excluded.until END
    RETURNING count
""")
_COUNT = text("SELECT count FROM strike WHERE key = :key AND until > :now")


def add(db: Connection, key: str, now: float, window: float) -> int:
    """Count one more, and return the count in the window that its first strike began."""
    count: int = _ADD.row(db, key=key, now=now, until=now + window)[0]
    return count


def count(db: Connection, key: str, now: float) -> int:
    return db.scalar(_COUNT, {"key": key, "now": now}) or 0
