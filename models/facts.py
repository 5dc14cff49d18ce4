"""Single values that every process shares."""

import hmac

from sqlalchemy import Connection

from models.direct import Direct

_GET = Direct("SELECT value FROM fact WHERE name = :name")
_PUT = Direct("""
    INSERT INTO fact (name, value) VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value
""")
_DROP = Direct("DELETE FROM fact WHERE name = :name")


def get(db: Connection, name: str) -> str | None:
    row = _GET.row(db, name=name)
    return None if row is None else str(row[0])


def put(db: Connection, name: str, value: str) -> None:
    _PUT.run(db, name=name, value=value)


def drop(db: Connection, name: str) -> None:
    _DROP.run(db, name=name)


def secret(db: Connection) -> str:
    """This database's own key, made by its first migration."""
    return str(_GET.row(db, name="secret")[0])


def keyed_hash(db: Connection, words: str) -> str:
    """A hash that only this database's key can make."""
    return hmac.new(secret(db).encode(), words.encode(), "sha256").hexdigest()
