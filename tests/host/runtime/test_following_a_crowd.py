"""Which pages a crowd's votes wake, and which moves wake a crowd's pages."""

import gzip
import json
import threading
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from flows.views import in_the_crowd
from host.guards import connections
from tests.flows.crowd.guests import Page, to_the_ballot, watching
from tests.host.runtime.pages import Pages, answer, cookie
from tests.support.live import eventually
from tests.support.served import served

TV, SEAT = "/tv/CODE/next", "/play/CODE/seat/next"


@pytest.fixture
def pages(rig, monkeypatch):
    monkeypatch.setattr(connections, "STREAMS_AN_ADDRESS", 3)
    watching(rig, fans=3, timer=0)
    with served(rig) as server, ExitStack() as stack:
        yield Pages(rig, server, stack)


def member(rig):
    return cookie(SimpleNamespace(client=Page(rig, "Pat", "CROWD").http))


def test_votes_wake_only_a_page_that_counts_them_and_four_times_a_second(rig, pages):
    headers, relay = member(rig), pages.server.relay
    to_the_ballot(rig)
    pages.hold(SEAT), pages.hold(SEAT, headers, crowd=1)
    counts = []
    for name, seconds in (("Vic", 0), ("Wes", 0.2)):
        tv = pages.hold(TV, beat=rig.table()["crowd"]["beat"])
        rig.now += seconds
        rig.text(name, "1")
        relay.work()
        if seconds:
            rig.text("Xia", "1")
            rig.now += 0.06
            relay.work()
        counts += [table["crowd"]["voted"] for table in answer(tv)]
    assert counts == [1, 3]
    assert len(pages.server.waiting()) == 2


def test_a_members_page_sleeps_through_the_plays_and_wakes_for_the_ballot(rig, pages):
    headers = member(rig)
    rig.text("Ana", "DEAL")
    held = [pages.hold(SEAT, headers, crowd=1) for _ in range(5)]
    tv = pages.hold(TV)
    rig.text("Ben", "1")
    answer(tv)
    assert len(pages.server.waiting()) == 5
    ballot = to_the_ballot(rig)
    for view in map(answer, held):
        assert [each["label"] for each in view["crowd"]["poll"]["options"]] == ballot


def test_a_member_who_is_given_a_seat_is_woken_with_it(rig, pages):
    for name in ("Vic", "Wes", "Xia"):
        rig.text(name, "LEAVE")
    page = Page(rig, "Pat", "CROWD")
    held = pages.hold(SEAT, cookie(SimpleNamespace(client=page.http)), crowd=1)
    page.send("SEAT")
    assert answer(held)["me"]["name"] == "Pat"


def test_each_member_is_woken_with_what_their_own_request_would_get(rig, pages):
    fans = [Page(rig, name, "CROWD") for name in ("Pat", "Quin")]
    fans[1].send("LANGUAGE", words="es")
    to_the_ballot(rig)
    fans[0].vote(2)
    held = [pages.hold(SEAT, cookie(SimpleNamespace(client=each.http)), crowd=1) for each in fans]
    stranger = pages.hold(SEAT, crowd=1)
    rig.text("Ana", "PAUSE")
    for fan, view in zip(fans, map(answer, held), strict=True):
        assert view == fan.view | {"notices": [], "read_to": 0}
    assert answer(stranger)["crowd"] is None


@pytest.mark.parametrize(("accepted", "is_gzipped"), [("br, gzip", True), ("gzip;q=0", False)])
def test_a_woken_member_is_sent_gzip_only_if_they_accept_it(rig, pages, accepted, is_gzipped):
    held = pages.hold(SEAT, member(rig) | {"Accept-Encoding": accepted}, crowd=1)
    rig.text("Ana", "DEAL")
    response = held.getresponse()
    assert response.getheader("Content-Encoding") == ("gzip" if is_gzipped else None)
    body = gzip.decompress(response.read()) if is_gzipped else response.read()
    assert json.loads(body)["crowd"]["name"] == "Pat"


def test_the_crowds_view_is_made_once_for_woken_pages_and_requests(rig, pages, monkeypatch):
    fans = [Page(rig, name, "CROWD") for name in ("Pat", "Quin")]
    held = pages.hold(SEAT, cookie(SimpleNamespace(client=fans[0].http)), crowd=1)
    monkeypatch.setattr(in_the_crowd, "shared", made := Mock(wraps=in_the_crowd.shared))
    rig.text("Ana", "DEAL")
    assert answer(held)["version"] == fans[1].http.get(fans[1].url).json["version"]
    assert made.call_count == 1


def test_stalled_votes_hold_up_no_player_even_one_who_says_vote(rig, pages, monkeypatch):
    plain, stalled, may_go = rig.app.wsgi_app, [], threading.Event()

    def stall_the_crowd(environ, start):
        if "HTTP_X_STALL" in environ:
            stalled.append(environ)
            may_go.wait(60)
        return plain(environ, start)

    ned = cookie(SimpleNamespace(client=Page(rig, "Ned", "JOIN").http))
    monkeypatch.setattr(rig.app, "wsgi_app", stall_the_crowd)
    try:
        for _ in range(20):
            pages.post("/play/CODE/seat", {"X-Stall": "1"}, command="VOTE", number=1)
        eventually(lambda: len(stalled) >= 2)
        renamed = pages.post("/play/CODE/seat", ned, command="NAME", words="VOTE")
        assert renamed.getresponse().status == 200
        assert len(stalled) == 2
    finally:
        may_go.set()
