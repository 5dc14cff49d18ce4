"""Requests that are held until there is news, through a proxy that buffers streams."""

from contextlib import ExitStack

import pytest

from host.guards import connections
from host.guards.allowances import WRONG_CODES
from host.live import streams
from host.runtime.sweeper import Sweeper
from models import screens
from tests.host.console.hosts import Phone
from tests.host.guards.visitors import WIFI, wrong_codes
from tests.host.runtime.pages import Pages, answer, cookie
from tests.support.live import eventually
from tests.support.proxy import Proxy
from tests.support.served import served

TV, SEAT = "/tv/CODE/next", "/play/CODE/seat/next"
TABLES = (TV, "/play/CODE/next", "/host/CODE/next")


@pytest.fixture
def pages(rig, monkeypatch):
    monkeypatch.setattr(connections, "STREAMS_AN_ADDRESS", 5)
    rig.open_room(timer=0, bots=2)
    with served(rig) as server, Proxy(server.url) as proxy, ExitStack() as stack:
        yield Pages(rig, server, stack, proxy.port)


def watched_at(rig):
    return rig.runtime.look(lambda context: screens.watched_at(context.db, rig.code))


def test_a_move_answers_every_held_request_while_a_stream_gets_nothing_through(rig, pages):
    stream = pages.hold("/tv/CODE/events")
    held = [pages.hold(path) for path in TABLES]
    rig.join(1)
    assert [answer(line) for line in held] == [[rig.table()]] * 3
    stream.sock.settimeout(0.1)
    with pytest.raises(TimeoutError):
        stream.getresponse()


def test_a_phone_is_answered_with_its_own_seat_and_no_one_elses(rig, pages):
    ana, ben = Phone(rig, "Ana"), Phone(rig, "Ben")
    held = [pages.hold(SEAT, each) for each in (cookie(ana), cookie(ben), {})]
    ana.send("DEAL")
    *seats, stranger = map(answer, held)
    for phone, seat in zip((ana, ben), seats, strict=True):
        assert seat == phone.client.get(f"/play/{rig.code}/seat").json
    assert ([seat["me"]["name"] for seat in seats], stranger["me"]) == (["Ana", "Ben"], None)


def test_a_seat_is_answered_though_its_request_declared_a_body(rig, pages):
    pages.port = pages.server.port
    held = pages.hold(SEAT, {"Content-Length": "0"})
    rig.join(1)
    assert answer(held)["version"] == rig.table()["version"]


def test_between_two_requests_a_tv_misses_no_table_and_others_get_the_latest(rig, pages):
    (first,) = answer(pages.ask(TV, since=0))
    rig.join(3)
    since = first["version"]
    versions = [[t["version"] - since for t in answer(pages.ask(p, since=since))] for p in TABLES]
    assert versions == [[1, 2, 3], [3], [3]]
    assert answer(pages.ask(TV, since=0)) == [rig.table()]


def test_with_no_news_the_answer_is_empty_and_carries_the_servers_time(rig, pages, monkeypatch):
    assert answer(pages.ask(SEAT, wait=0)) == []
    monkeypatch.setattr(streams, "HOLD", 0.05)
    response = pages.ask(TV).getresponse()
    assert (response.read(), float(response.headers["Partyline-Time"])) == (b"[]", rig.now)
    assert response.headers["Cache-Control"] == "no-store"


def test_only_a_tv_counts_as_watching_and_only_while_it_asks(rig, pages):
    def a_minute_passes():
        for _ in range(30):
            rig.now += 2
            pages.server.relay.work()

    for path in (SEAT, *TABLES[1:]):
        pages.hold(path)
    a_minute_passes()
    assert watched_at(rig) == 0
    tv = pages.hold(TV)
    a_minute_passes()
    assert watched_at(rig) > rig.now - 11
    tv.close()
    eventually(lambda: len(pages.server.streams.audience()[rig.code].streams) == 3)
    a_minute_passes()
    assert watched_at(rig) < rig.now - 30


def test_a_change_made_by_another_process_ends_the_wait(rig, pages):
    held = pages.hold(TV)
    eventually(lambda: pages.server.streams.audience()[rig.code].version)
    rig.runtime.listeners.clear()
    rig.join(1)
    pages.server.relay.work()
    assert answer(held) == [rig.table()]


def test_a_room_that_closes_ends_the_wait_and_is_forgotten(rig, pages):
    held = [pages.hold(path) for path in (TV, SEAT)]
    sweeper = Sweeper(rig.runtime)
    rig.now += 15 * 86_400
    sweeper.work()
    pages.server.relay.work()
    assert [line.getresponse().status for line in held] == [404, 404]
    assert pages.server.streams.audience() == {}


def test_a_room_that_no_page_asks_for_is_forgotten(rig, pages):
    answer(pages.ask(TV, since=0))
    rig.now += 10
    pages.server.relay.work()
    assert eventually(lambda: not pages.server.streams.audience())


@pytest.mark.parametrize("since", ["-1", "one", "1.5", "9" * 5000, "%C2%B2"], ids=lambda s: s[:6])
def test_a_version_that_is_no_number_is_refused(pages, since):
    assert pages.ask(TV, since=since).getresponse().status == 400


def test_past_an_addresss_limit_a_page_is_answered_at_once(pages):
    for _ in range(5):
        pages.hold(TV)
    assert answer(pages.ask(TV)) == []


@pytest.mark.parametrize("path", [SEAT, *TABLES])
def test_wrong_codes_count(rig, pages, path):
    pages.port, guesser = pages.server.port, {"X-Forwarded-For": WIFI}
    guesses = (path.replace("CODE", code) for code in wrong_codes(rig, WRONG_CODES.most))
    assert {pages.ask(guess, guesser).getresponse().status for guess in guesses} == {404}
    assert pages.ask(path, guesser, wait=0).getresponse().status == 429
