"""The address that a running server is shared at, for the commands that are run beside it."""

from contextlib import closing, suppress

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from host.runtime.database import Database
from host.settings import Settings
from models import facts

_NOW, _LAST = "shared_at", "last_shared_at"


def note(db: Connection, address: str) -> bool:
    """True if guests have been given another."""
    last = facts.get(db, _LAST)
    facts.put(db, _NOW, address)
    facts.put(db, _LAST, address)
    return last not in (None, address)


def withdraw(db: Connection) -> None:
    facts.drop(db, _NOW)


def current_settings() -> Settings:
    """A database that cannot be read is for `doctor` to report."""
    settings = Settings.load()
    with closing(Database(settings.database())) as database, suppress(SQLAlchemyError, OSError):
        if database.path is None or database.path.exists():
            with database.reading() as db:
                settings.partyline_public_url = facts.get(db, _NOW) or settings.partyline_public_url
    return settings
