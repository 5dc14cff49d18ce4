"""Connections and commits, on SQLite or PostgreSQL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from host.errors import SetupError
from host.runtime.group_commit import GroupCommit
from models import schema

# Twilio gives up on a webhook after a few seconds, so waiting longer than this helps no one.
_PATIENCE = 5

# The database as a whole is at fault, and not one room's rows.
AWAY = (OperationalError, InterfaceError, PoolTimeout)


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.path = Path(url.database or "") if self.is_sqlite else None
        # Reads need no transaction, and `writing` begins its own.
        self.engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=8,
            pool_use_lifo=True,
            max_overflow=8,
            pool_timeout=_PATIENCE,
            connect_args={"timeout" if self.is_sqlite else "connect_timeout": _PATIENCE},
        )
        self.group_commit = GroupCommit(self.engine)
        event.listen(
            self.engine, "connect", _prepare_sqlite if self.is_sqlite else _prepare_postgres
        )

    def reading(self) -> Connection:
        return self.engine.connect()

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction, on disk by the time the block ends."""
        return self.group_commit.writing() if self.is_sqlite else self._own_transaction()

    @contextmanager
    def _own_transaction(self) -> Iterator[Connection]:
        with self.engine.connect() as db:
            db.exec_driver_sql("BEGIN")
            try:
                yield db
            except BaseException:
                db.rollback()
                raise
            db.commit()

    def migrate(self) -> None:
        try:
            if self.path and not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # It will hold phone numbers and hands.
                self.path.touch(0o600)
            with self.writing() as db:
                schema.upgrade(db)
        except schema.NewerDatabase:
            raise SetupError(
                f"The database at {self.url} was written by a later Partyline. Upgrade Partyline."
            ) from None
        except (DBAPIError, OSError) as error:
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise SetupError(
                f"Cannot open the database at {self.url}: {cause}. Check DATABASE_URL."
            ) from None

    def scrub(self) -> None:
        """After an erasure, empty SQLite's log, which still holds the old pages."""
        if self.is_sqlite:
            with self.engine.connect() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.group_commit.close()
        self.engine.dispose()


def _prepare_sqlite(connection: Any, _record: Any) -> None:
    # macOS reaches the disk only with fullfsync. Erased numbers must not linger in free pages.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: Any, _record: Any) -> None:
    # A frozen process must not hold a room, or the senders' turn, for ever.
    connection.execute("SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()
