"""Statements on the path of every text, run on the driver's own cursor.

SQLAlchemy's work around a short statement costs several times what the database takes to run it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError


class Direct:
    """SQL with `:name` parameters that both databases understand, bar a final FOR UPDATE."""

    def __init__(self, sql: str) -> None:
        self._sql = {
            "sqlite": sql.removesuffix(" FOR UPDATE"),
            "postgresql": re.sub(r":(\w+)", r"%(\1)s", sql),
        }

    def row(self, db: Connection, **values: Any) -> Any:
        """The only row, or None."""
        return next(iter(self.rows(db, **values)), None)

    def rows(self, db: Connection, **values: Any) -> Sequence[Any]:
        with _cursor(db) as cursor:
            cursor.execute(self._sql[db.dialect.name], values)
            return cursor.fetchall()

    def run(self, db: Connection, **values: Any) -> int:
        """Returns how many rows it changed."""
        with _cursor(db) as cursor:
            cursor.execute(self._sql[db.dialect.name], values)
            return cursor.rowcount

    def run_each(self, db: Connection, values: Sequence[Mapping[str, Any]]) -> None:
        if len(values) == 1:
            self.run(db, **values[0])
            return
        with _cursor(db) as cursor:
            cursor.executemany(self._sql[db.dialect.name], values)


class Together:
    """Two writes that do not depend on each other, which PostgreSQL takes in one round trip."""

    def __init__(self, first: str, second: str) -> None:
        self._apart = (Direct(first), Direct(second))
        self._at_once = (Direct(f"WITH first AS ({first}) {second}"),)

    def run(self, db: Connection, **values: Any) -> None:
        for statement in self._at_once if db.dialect.name == "postgresql" else self._apart:
            statement.run(db, **values)


@contextmanager
def _cursor(db: Connection) -> Iterator[DBAPICursor]:
    """A failure is raised as SQLAlchemy would raise it, and a dead connection leaves the pool."""
    dialect, connection = db.dialect, db.connection
    try:
        yield connection.cursor()
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, connection, None):
            db.invalidate(error)
            # The rest of the pool died with it, and each would otherwise fail a request.
            db.engine.dispose()
        raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from error
