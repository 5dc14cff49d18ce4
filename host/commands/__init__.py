"""The `partyline` command's subcommands, one a file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Connection


@contextmanager
def writing() -> Iterator["Connection"]:
    """One transaction on the configured database, migrated first."""
    from host.runtime.database import Database
    from host.settings import Settings

    with closing(Database(Settings.load().database())) as database:
        database.migrate()
        with database.writing() as db:
            yield db
