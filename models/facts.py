"""Single values that every process shares."""

import hmac

from sqlalchemy import Connection, bindparam, delete, select

from models import tables, upserts

_fact = tables.core(tables.Fact)
_by_name = _fact.c.name == bindparam("name")

_GET = select(_fact.c.value).where(_by_name)
_PUT = upserts.replacing(_fact, "value")
_DROP = delete(_fact).where(_by_name)


def get(db: Connection, name: str) -> str | None:
    value: str | None = db.scalar(_GET, {"name": name})
    return value


def put(db: Connection, name: str, value: str) -> None:
    db.execute(_PUT[db.dialect.name], {"name": name, "value": value})


def drop(db: Connection, name: str) -> None:
    db.execute(_DROP, {"name": name})


def secret(db: Connection) -> str:
    """This database's own key, made by its first migration."""
    key: str = db.execute(_GET, {"name": "secret"}).scalar_one()
    return key


def keyed_hash(db: Connection, words: str) -> str:
    """A hash that only this database's key can make."""
    return hmac.new(secret(db).encode(), words.encode(), "sha256").hexdigest()
