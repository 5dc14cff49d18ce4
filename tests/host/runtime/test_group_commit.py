from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from models import facts
from tests.support.live import eventually


@pytest.fixture
def database(rig):
    return rig.runtime.database


def stored(database, name):
    with database.reading() as db:
        return facts.get(db, name)


def behind_one(database, *writers):
    """Queue these writers behind one that stores `first`. Returns the futures, that one's first."""

    def write(work):
        with database.writing() as db:
            work(db)
        return stored(database, "first")

    def first(db):
        facts.put(db, "first", "kept")
        futures.extend(pool.submit(write, work) for work in writers)
        eventually(lambda: database.group_commit.waiting == len(writers))

    futures = []
    with ThreadPoolExecutor(len(writers) + 1) as pool:
        leader = pool.submit(write, first)
        leader.exception()
    return [leader, *futures]


def test_writers_that_queue_together_share_a_commit_and_wait_for_it(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    done = behind_one(
        database, lambda db: facts.put(db, "a", "1"), lambda db: facts.put(db, "b", "2")
    )
    assert [future.result() for future in done] == ["kept"] * 3
    assert (len(commits), stored(database, "a"), stored(database, "b")) == (1, "1", "2")


def test_a_writer_that_fails_undoes_only_its_own_work(database):
    def fail(db):
        facts.put(db, "a", "1")
        raise LookupError

    first, failed = behind_one(database, fail)
    assert isinstance(failed.exception(), LookupError)
    assert (first.result(), stored(database, "a")) == ("kept", None)


def test_when_sqlite_undoes_the_transaction_every_writer_in_it_fails(database):
    done = behind_one(database, lambda db: db.exec_driver_sql("ROLLBACK"))
    assert all(isinstance(future.exception(), OperationalError) for future in done)
    assert stored(database, "first") is None
    with database.writing() as db:
        facts.put(db, "later", "1")
    assert stored(database, "later") == "1"


def test_every_commit_waits_for_the_disk(database):
    with database.writing() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
