"""PostgreSQL as hosting platforms give it: behind a pooler, and with few connections."""

from contextlib import ExitStack

import pytest
from sqlalchemy import make_url
from sqlalchemy.exc import TimeoutError as PoolTimeout

from host.runtime import database
from tests.support import pooler
from tests.support.rig import Rig


def test_two_processes_play_through_a_pooler_and_leave_nothing_on_its_connection(
    postgres_server, twilio
):
    if pooler.program() is None:
        pytest.skip(pooler.HOW_TO_GET)
    with pooler.pooled(postgres_server) as url, ExitStack() as stack:
        for seed in (1, 2):
            rig = Rig(url, twilio, seed)
            stack.callback(rig.close)
            rig.phones = {f"Earlier {n}": "" for n in range(10 * seed)}
            rig.open_room(timer=0)
            rig.join(8)
            assert len(rig.text("Ana", "deal")) == 8
        with rig.runtime.database.writing() as db:
            assert db.exec_driver_sql("SHOW lock_timeout").scalar() == "10s"
        with rig.runtime.database.reading() as db:
            assert db.exec_driver_sql("SHOW lock_timeout").scalar() == "0"
            assert db.exec_driver_sql("SELECT name FROM pg_prepared_statements").all() == []


def test_two_processes_with_their_listeners_fit_a_plan_of_twenty(postgres_server, monkeypatch):
    url = make_url(postgres_server.new_database()).set(drivername="postgresql+psycopg")
    monkeypatch.setattr(database, "_PATIENCE", 0.1)
    with ExitStack() as stack:
        one = database.Database(url)
        stack.callback(one.close)
        for _ in range(8):
            stack.enter_context(one.reading())
        with pytest.raises(PoolTimeout):
            one.reading()
