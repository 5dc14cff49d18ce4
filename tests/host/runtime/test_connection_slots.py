"""Who keeps a slot when only so many requests may be held."""

import threading
from contextlib import ExitStack

import pytest

from tests.host.console.hosts import Host, Phone
from tests.host.runtime.pages import Pages, answer, cookie
from tests.support.live import eventually
from tests.support.proxy import Proxy
from tests.support.rig import NAMES
from tests.support.served import served

TV, SEAT, THREAD = "/tv/CODE/next", "/play/CODE/seat/next", "/play/CODE/next"
HOST, EVENTS = "/host/CODE/next", "/tv/CODE/events"


@pytest.fixture
def host(rig):
    return Host(rig)


@pytest.fixture
def with_slots(rig, host):
    with ExitStack() as stack:
        yield lambda most: Pages(rig, stack.enter_context(served(rig, most)), stack)


def test_strangers_and_spare_pages_give_way_to_players_tvs_and_the_host(rig, host, with_slots):
    pages = with_slots(7)
    ana, *others = (cookie(Phone(rig, name)) for name in NAMES[:4])
    first, second, third = (pages.hold(path, ana) for path in (SEAT, THREAD, SEAT))
    stranger = pages.hold(SEAT)
    *tvs, third_tv = (pages.hold(TV) for _ in range(3))
    kept = [first, second, *tvs]
    for least in (third_tv, stranger):
        kept.append(pages.hold(SEAT, others.pop()))
        assert answer(least) == []
    kept.append(pages.hold(HOST, cookie(host)))
    assert answer(third) == []
    assert answer(pages.ask(SEAT, others.pop())) == []
    rig.text("Zed", f"{rig.code} Zed")
    assert all(map(answer, kept))


def test_equals_do_not_displace_each_other_and_a_slot_is_freed_by_hanging_up(rig, with_slots):
    pages = with_slots(2)
    ana, ben, cy = (cookie(Phone(rig, name)) for name in NAMES[:3])
    anas, bens = pages.hold(SEAT, ana), pages.hold(SEAT, ben)
    assert answer(pages.ask(SEAT, cy)) == []
    anas.close()
    eventually(lambda: len(pages.server.waiting()) == 1)
    cys = pages.hold(SEAT, cy)
    rig.text("Zed", f"{rig.code} Zed")
    assert [answer(line)["me"]["name"] for line in (bens, cys)] == ["Ben", "Cy"]


def test_a_page_with_no_slot_still_gets_the_news_and_a_slot_once_seated(rig, with_slots):
    pages, guest = with_slots(1), Phone(rig)
    guest.read()
    before = rig.table()["version"]
    pages.hold(SEAT)
    assert answer(pages.ask(SEAT, cookie(guest))) == []
    guest.send("Ana")
    eventually(lambda: not pages.server.slots)
    stranger = pages.hold(SEAT)
    assert answer(pages.ask(SEAT, cookie(guest), since=before))["me"]["name"] == "Ana"
    pages.hold(SEAT, cookie(guest))
    assert answer(stranger) == []


def test_strangers_who_are_slow_to_answer_hold_up_no_player(rig, with_slots, monkeypatch):
    pages, ana = with_slots(20), cookie(Phone(rig, "Ana"))
    plain, begun, may_go = rig.app.wsgi_app, threading.Event(), threading.Event()

    def slow_for_strangers(environ, start):
        if environ["PATH_INFO"].endswith("/seat") and "HTTP_COOKIE" not in environ:
            begun.set()
            may_go.wait(60)
        return plain(environ, start)

    monkeypatch.setattr(rig.app, "wsgi_app", slow_for_strangers)
    strangers, anas = [pages.hold(SEAT) for _ in range(12)], pages.hold(SEAT, ana)
    rig.text("Zed", f"{rig.code} Zed")
    try:
        assert begun.wait(20)
        assert answer(anas)["me"]["name"] == "Ana"
        assert pages.ask("/healthz").getresponse().status == 200
    finally:
        may_go.set()
    assert [answer(line)["me"] for line in strangers] == [None] * 12


def test_a_made_up_cookie_or_room_displaces_no_one(rig, with_slots):
    pages = with_slots(1)
    stranger = pages.hold(THREAD)
    assert answer(pages.ask(SEAT, {"Cookie": f"partyline_phone={'x' * 32}"})) == []
    assert answer(pages.ask(HOST, {"Cookie": "partyline_host=guess"})) == []
    assert pages.ask("/tv/ZZZZ/next").getresponse().status == 404
    rig.join(1)
    assert answer(stranger) == [rig.table()]


def test_streams_share_the_slots_and_one_without_is_told_when_to_return(rig, with_slots):
    pages = with_slots(2)
    ana = cookie(Phone(rig, "Ana"))
    pages.hold(EVENTS)
    onlooker = pages.hold(EVENTS, watch=0).getresponse()
    pages.hold(SEAT, ana)
    for ended in (onlooker, pages.ask(EVENTS, watch=0).getresponse()):
        parts = ended.read().decode().strip().split("\n\n")
        table, retry = (part for part in parts if not part.startswith(":"))
        assert table.startswith(f"id: {rig.table()['version']}\ndata: ")
        assert 15_000 < int(retry.removeprefix("retry: ")) < 20_000
    assert sorted(each.is_tv for each in pages.server.waiting()) == [False, True]


@pytest.mark.parametrize(("most_held", "status"), [(15, 200), (None, 429)])
def test_the_cap_leaves_a_tunnel_room_for_other_requests(rig, host, most_held, status):
    with served(rig, most_held) as server, Proxy(server.url, 20) as proxy, ExitStack() as stack:
        pages = Pages(rig, server, stack, proxy.port)
        for count in range(30):
            if count < (most_held or 20):
                pages.hold(TV if count % 2 else SEAT)
            else:
                pages.ask(SEAT).getresponse().read()
        assert pages.ask("/healthz").getresponse().status == status
