"""The real server, as it is stopped and as its disk fills."""

import shutil
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest
import requests

from tests.support.live import Live


@pytest.fixture
def without_nohup():
    """If the tests run under nohup, the server would rightly ignore SIGHUP too."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
@pytest.mark.server
@pytest.mark.usefixtures("without_nohup")
def test_once_stopped_the_one_file_is_the_whole_database(tmp_path, how):
    with Live(tmp_path) as server, closing(sqlite3.connect(tmp_path / "partyline.db")) as other:
        # While anyone else has it open, merely closing would leave the log.
        other.execute("SELECT 1 FROM room").fetchall()
        code = server.open_room()["code"]
        server.stop(how)
        with closing(sqlite3.connect(shutil.copy(tmp_path / "partyline.db", "copy.db"))) as copy:
            assert copy.execute("SELECT code FROM room").fetchall() == [(code,)]
    assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="It needs Linux")
@pytest.mark.server
def test_health_fails_while_nothing_can_be_written(tmp_path):
    with Live(tmp_path) as server:
        phone, process = (
            server.phone(server.open_room()["code"]),
            psutil.Process(server.process.pid),
        )
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        full = (tmp_path / "partyline.db-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (full, usual[1]))
        assert requests.post(phone.url, json={"body": "Ana"}, timeout=30).status_code == 503
        assert not server.is_up()
        assert "disk" in server.log.read_text()
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert server.is_up()
        phone.send("Ana")
