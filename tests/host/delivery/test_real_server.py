"""The real server, with the real SDK, against a Twilio on loopback."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.live import Live, eventually
from tests.support.rig import NAMES, menu
from tests.support.stand_in import Fate, StandIn, Weather

pytestmark = pytest.mark.server
PHONES = {name: f"+1555555010{n}" for n, name in enumerate(NAMES[:4], 1)}


@pytest.fixture
def stand_in():
    with StandIn() as twilio:
        yield twilio


@pytest.fixture
def server(stand_in, tmp_path):
    with Live(tmp_path, **stand_in.settings) as live:
        stand_in.servers = [live.port]
        yield live


def statuses(server):
    with closing(sqlite3.connect(server.folder / "partyline.db")) as db:
        return {status for (status,) in db.execute("SELECT status FROM outbox")}


def test_four_texters_play_to_a_winner(stand_in, server):
    code = server.open_room(target=2, timer=0)["code"]
    for name, phone in PHONES.items():
        stand_in.text(phone, f"{code} {name}")
    stand_in.text(PHONES["Ana"], "deal")
    read = 0
    while server.table(code)["phase"] != "over":
        text = eventually(lambda read=read: stand_in.sent[read:])[0]
        read += 1
        if options := menu(text.body):
            stand_in.text(text.to, str(min(options)))

    (winner,) = server.table(code)["winners"]
    eventually(lambda: statuses(server) == {"delivered"})
    assert "You win with 2" in stand_in.phones[PHONES[winner]][-1]
    assert all("Game over" in bodies[-1] for bodies in stand_in.phones.values())
    assert "555555010" not in server.log.read_text()


@pytest.mark.parametrize(("stall", "status"), [(0.2, "sent"), (60, "sending")])
def test_a_stopping_server_waits_briefly_for_a_call_under_way(stand_in, server, stall, status):
    stand_in.callbacks, stand_in.weather = (), Weather(((1, Fate(stall=stall)),))
    stand_in.text(PHONES["Ana"], "hello")
    eventually(lambda: stand_in.sent)
    server.stop()
    assert statuses(server) == {status}
