"""Single values that every process shares."""

import hmac

from sqlalchemy import Connection, text

_GET = text("SELECT value FROM fact WHERE name = :name")
_PUT = text("""
    INSERT INTO fact (name, value) VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value
""")
_DROP = text("DELETE FROM fact WHERE name = :name")


def get(db: Connection, name: str) -> str | None:
    value: str | None = db.scalar(_GET, {"name": name})
    return value


def put(db: Connection, name: str, value: str) -> None:
    db.execute(_PUT, {"name": name, "value": value})


def drop(db: Connection, name: str) -> None:
    db.execute(_DROP, {"name": name})


def secret(db: Connection) -> str:
    """This database's own key, made by its first migration."""
    value: str = db.execute(_GET, {"name": "secret"}).scalar_one()
    return value


def keyed_hash(db: Connection, words: str) -> str:
    """A hash that only this database's key can make."""
    return hmac.new(secret(db).encode(), words.encode(), "sha256").hexdigest()
