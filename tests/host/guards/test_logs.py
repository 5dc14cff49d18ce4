"""What may never reach the log."""

import io
import logging
import signal
import sqlite3
from contextlib import closing

import pytest
import requests
from pydantic import TypeAdapter, ValidationError

from host.logs import Discreet, Unrepeated
from tests.support.live import Live
from tests.support.rig import LINE, PASSWORD, PUBLIC_URL, TOKEN, WITH_TWILIO, signed


@pytest.fixture
def log():
    logger, handler = logging.Logger("host.test"), logging.StreamHandler(io.StringIO())
    handler.setFormatter(Discreet([PASSWORD, TOKEN]))
    handler.addFilter(Unrepeated())
    logger.addHandler(handler)
    logger.written = handler.stream.getvalue
    return logger


@pytest.mark.parametrize(
    ("words", "secret"),
    [
        ("to +15555550123", "5550123"),
        ("To=%2B15555550123", "5550123"),
        ("to +44 20 7946 0123", "7946"),
        ("to (555) 555-0123", "555-0123"),
        ("to 5555550123", "5550123"),
        (f"with {PASSWORD}!", PASSWORD),
        (f"key={TOKEN}", TOKEN),
        ("Authorization: Bearer nearly-right", "nearly"),
        ("GET /host/KXQZ/s3cret?x", "s3cret"),
        ("partyline_phone=c00kie; x", "c00kie"),
        ("partyline_host=" + "ab" * 18, "abab"),
        ("postgresql://party:hunter2@db/party", "hunter2"),
    ],
)
def test_numbers_and_secrets_are_masked(log, words, secret):
    log.warning("Saw %s", words)
    assert "Saw" in log.written()
    assert secret not in log.written()


def test_what_helps_to_find_a_fault_is_kept(log):
    words = f"Error 30034 for SM{'1f' * 16} in KXQZ at 127.0.0.1:8000"
    log.warning(words)
    assert words in log.written()


def test_an_exception_keeps_its_types_and_frames_and_loses_what_it_quotes(log):
    hand = ["Toddlers"]
    try:
        try:
            TypeAdapter(list[int]).validate_python(hand)
        except ValidationError as error:
            log.warning("Bad state: %s", error)
            raise KeyError(hand[0]) from error
    except KeyError as error:
        log.exception(f"Task failed\nfuture: {error!r}")
    assert "Toddlers" not in log.written()
    for words in ("KeyError", "ValidationError", "test_logs.py:"):
        assert words in log.written()


def test_a_guest_cannot_forge_a_line(log):
    log.warning("Name %s", "Ana\r\nERROR host: forged\x1b[2J\u2028")
    assert len(log.written().splitlines()) == 1
    assert "\x1b" not in log.written()


def test_a_repeated_fault_is_logged_once_a_minute(log):
    for second in range(130):
        log.handle(logging.makeLogRecord({"msg": "Away", "levelno": 40, "created": 1000 + second}))
    assert log.written().count("Away") == 3


@pytest.mark.server
def test_a_real_server_that_trips_over_a_room_logs_nothing_of_it(tmp_path):
    with Live(tmp_path, **WITH_TWILIO) as server:
        code = server.open_room()["code"]
        with closing(sqlite3.connect(tmp_path / "partyline.db")) as db, db:
            db.execute("""UPDATE room SET state = '{"seats": "Toddlers +15555550123"}'""")
        form = {"MessageSid": "SM1", "From": "+15555550123", "To": LINE, "Body": code}
        for _ in range(5):
            headers = signed(f"{PUBLIC_URL}/sms", form)
            response = requests.post(f"{server.url}/sms", form, headers=headers, timeout=30)
            assert response.status_code == 500
        server.stop(signal.SIGTERM)
    written = server.log.read_text()
    assert written.count("POST /sms failed") == 1
    assert "ValidationError" in written
    assert "Toddlers" not in written
    assert "5550123" not in written
