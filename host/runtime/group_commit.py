"""SQLite's writers, one at a time, with those that queue together sharing one commit.

SQLite's own busy wait sleeps and polls, and a commit spends most of its time waiting for the disk.
So writers take turns at a lock, and one who finds others waiting leaves the transaction open for
them. No writer goes on until the commit that holds its work is on disk.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import cast

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError


class _Batch:
    def __init__(self, db: Connection) -> None:
        self.db = db
        db.exec_driver_sql("BEGIN IMMEDIATE")
        self.raw = cast(sqlite3.Connection, self.db.connection.dbapi_connection)
        self.committed: Future[None] = Future()

    @property
    def is_alive(self) -> bool:
        """SQLite undoes the whole transaction after some faults, such as a full disk."""
        return not self.db.invalidated and self.raw.in_transaction

    @contextmanager
    def share(self) -> Iterator[Connection]:
        """One writer's work, which alone is undone if it raises."""
        self.raw.execute("SAVEPOINT share")
        try:
            yield self.db
        except BaseException:
            if self.is_alive:
                self.raw.execute("ROLLBACK TO share")
            raise
        finally:
            if self.is_alive:
                self.raw.execute("RELEASE share")

    def commit(self) -> None:
        try:
            if not self.is_alive:
                raise OperationalError("COMMIT", None, sqlite3.Error("transaction was undone"))
            self.db.commit()
        except BaseException as error:
            self.committed.set_exception(error)
            self.db.invalidate()
            self.db.close()
        else:
            self.committed.set_result(None)


class GroupCommit:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lock = threading.Lock()
        self._queue: deque[None] = deque()
        self._open: _Batch | None = None
        self._db: Connection | None = None

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        self._queue.append(None)
        with self._lock:
            self._queue.pop()
            batch = self._open = self._open or _Batch(self._connection())
            try:
                with batch.share() as db:
                    yield db
            finally:
                if not (self.waiting and batch.is_alive):
                    self._open = None
                    batch.commit()
        batch.committed.result()

    def close(self) -> None:
        if self._db:
            self._db.close()

    def _connection(self) -> Connection:
        """Always the same one, since a write by any other would empty its cache of pages."""
        if self._db is None or self._db.closed:
            self._db = self._engine.connect()
        return self._db
