"""Connections and commits, on SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from host.errors import SetupError
from host.runtime.group_commit import GroupCommit
from models import schema

# Twilio gives up on a webhook after a few seconds, so waiting longer than this helps no one.
_PATIENCE = 5

# With the listener's, two processes hold 18. That leaves a plan of 20 room for a command.
_CONNECTIONS = 8
# Queries use RETURNING.
_OLDEST_SQLITE = (3, 35)
# A frozen process must not hold a room, or one of our numbers, for ever. Behind a pooler, no
# setting or prepared statement outlives its transaction.
_BEGIN = (
    "BEGIN; SET LOCAL lock_timeout = '10s'; SET LOCAL idle_in_transaction_session_timeout = '30s'"
)

# The database as a whole is at fault, and not one room's rows.
AWAY = (OperationalError, InterfaceError, PoolTimeout)


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.path = Path(url.database or "") if self.is_sqlite else None
        # For messages. It holds no password.
        self.where = str(self.path or url)
        if self.is_sqlite and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise SetupError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Partyline needs 3.35 or "
                "later. Install a newer Python, or set DATABASE_URL to PostgreSQL."
            )
        for_postgres = {"connect_timeout": _PATIENCE, "prepare_threshold": None}
        # Reads need no transaction, and `writing` begins its own.
        self.engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=_CONNECTIONS,
            pool_use_lifo=True,
            max_overflow=_CONNECTIONS if self.is_sqlite else 0,
            pool_timeout=_PATIENCE,
            connect_args={"timeout": _PATIENCE} if self.is_sqlite else for_postgres,
        )
        self.group_commit = GroupCommit(self.engine)
        # How many writes the database itself has failed.
        self.faults = 0
        event.listen(
            self.engine, "connect", _prepare_sqlite if self.is_sqlite else _prepare_postgres
        )

    def reading(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends."""
        try:
            with self.group_commit.writing() if self.is_sqlite else self._own_transaction() as db:
                yield db
        except AWAY:
            self.faults += 1
            raise

    @contextmanager
    def _own_transaction(self) -> Iterator[Connection]:
        with self.engine.connect() as db:
            db.exec_driver_sql(_BEGIN)
            try:
                yield db
            except BaseException:
                db.rollback()
                raise
            db.commit()

    def exists(self) -> bool:
        """Whether Partyline has ever stored anything here. Asking creates nothing."""
        if self.path and not self.path.is_file():
            return False
        with self.reading() as db:
            return schema.revision(db) is not None

    def check_exists(self) -> None:
        if not self.exists():
            raise SetupError(f"Partyline has no database at {self.where}. Check DATABASE_URL.")

    @contextmanager
    def alone(self, refusal: str) -> Iterator[None]:
        """Keep other servers, and restores, off a SQLite file. `refusal` says that one is on it."""
        if self.path is None:
            yield
            return
        lock = FileLock(f"{self.path.resolve()}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise SetupError(refusal) from None
        except OSError as error:
            raise SetupError(
                f"Cannot use {self.path}: {error.strerror}. Check DATABASE_URL."
            ) from None
        try:
            yield
        finally:
            lock.release()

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

    def checkpoint(self) -> None:
        """Empty SQLite's log into the database's own file. Erased pages go with it."""
        if self.is_sqlite:
            with self.engine.connect() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.group_commit.close()
        self.engine.dispose()


def _prepare_sqlite(connection: Any, _record: Any) -> None:
    try:
        connection.execute("PRAGMA journal_mode=WAL")
    except sqlite3.OperationalError as error:
        # Another connection is setting it on a new file, and then it holds for every connection.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    # macOS reaches the disk only with fullfsync. Erased numbers must not linger in free pages.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: Any, _record: Any) -> None:
    # A pooler may hand over the listener's notifications, and psycopg would keep them for ever.
    connection.add_notify_handler(lambda _: None)
