"""Single values that every process shares."""

import hmac
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, select

from models import tables, upserts

_fact = tables.core(tables.Fact)
_by_name = _fact.c.name == bindparam("name")

_GET = select(_fact.c.value).where(_by_name)
_PUT = upserts.replacing(_fact, "value")
_DROP = delete(_fact).where(_by_name)
# The keys of any databases that a backup was restored over, with spaces between.
_INHERITED = "inherited_secrets"
_SECRETS = select(_fact.c.value).where(_fact.c.name.in_(["secret", _INHERITED]))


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
    return _hashed(secret(db), words)


def every_secret(db: Connection) -> list[str]:
    """Each key under which an opt-out or an erasure may be stored here."""
    return " ".join(db.scalars(_SECRETS)).split()


def every_keyed_hash(db: Connection, words: str) -> list[str]:
    return [_hashed(key, words) for key in every_secret(db)]


def inherit_secrets(db: Connection, keys: Iterable[str]) -> None:
    if others := {*every_secret(db), *keys} - {secret(db)}:
        put(db, _INHERITED, " ".join(sorted(others)))


def _hashed(key: str, words: str) -> str:
    return hmac.new(key.encode(), words.encode(), "sha256").hexdigest()
