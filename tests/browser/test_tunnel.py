"""Every page through a proxy that buffers streams, under a clock that the test moves."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host.live.streams import HOLD
from models import screens
from tests.browser.hand import Hand
from tests.browser.television import hide, layout_faults
from tests.browser.visits import LAPTOP, PHONE
from tests.support.live import eventually
from tests.support.proxy import Proxy
from tests.support.served import served

# Less than a page waits for an answer that is not held.
STEP = 2.5
COUNT_REQUESTS = """{
  const plain = fetch;
  Object.assign(window, { askedAt: [], unanswered: 0 });
  window.fetch = async (...request) => {
    askedAt.push(Date.now() / 1000);
    unanswered++;
    try {
      const response = await plain(...request);
      const whole = await response.text();
      return Object.assign(response, { json: async () => JSON.parse(whole) });
    } finally {
      unanswered--;
    }
  };
}"""
LINES = {"tv": ".cue", "cards": "#status", "thread": "#status", "host": "#link-fault"}


class Party:
    """One browser, whose owner is seated as Ana."""

    def __init__(self, rig, server, proxy, context):
        self.rig, self.server, self.proxy, self.context = rig, server, proxy, context
        self.code, self.pages, self.errors = rig.open_room(timer=0), {}, []
        context.clock.install(time=rig.now)
        context.clock.pause_at(rig.now + 1)
        context.add_init_script(COUNT_REQUESTS)
        context.on("weberror", lambda fault: self.errors.append(fault.error))
        context.request.post(f"{proxy.url}/play/{self.code}/messages", data={"body": "Ana"})

    def open(self, *kinds):
        paths = {
            "tv": f"/tv/{self.code}",
            "cards": f"/play/{self.code}",
            "thread": f"/play/{self.code}/texts",
            "host": urlsplit(self.rig.opened["host_url"]).path,
            "both": f"/try/{self.code}",
        }
        for kind in kinds:
            page = self.pages[kind] = self.context.new_page()
            page.set_viewport_size(PHONE if kind in ("cards", "thread") else LAPTOP)
            page.goto(self.proxy.url + paths[kind])
        self.settle()
        return page

    def settle(self):
        """Until every request under way is one that the server holds."""

        def is_quiet():
            frames = (frame for page in self.context.pages for frame in page.frames)
            unanswered = sum(frame.evaluate("unanswered") for frame in frames)
            return unanswered == len(self.server.waiting())

        eventually(lambda: is_quiet() and is_quiet())

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.rig.now += STEP
            self.context.clock.fast_forward(round(STEP * 1000))
            self.settle()

    def end_holds(self):
        """As the server's own timer would."""
        held = set(self.server.waiting())
        self.server.streams.end(self.code)
        eventually(lambda: held.isdisjoint(self.server.waiting()))
        self.settle()

    def busiest_minutes(self, since):
        """The most requests that each page made in any minute."""
        busiest = {}
        for kind, page in self.pages.items():
            times = [t for frame in page.frames for t in frame.evaluate("askedAt") if t > since]
            busiest[kind] = max(sum(start <= t < start + 60 for t in times) for start in times)
        return busiest

    def see_join(self, name, after=0):
        self.rig.text(name, f"{self.code} {name}")
        self.wait(after)
        for kind, page in self.pages.items():
            if kind == "thread":
                # It lists no players.
                version = str(self.rig.table()["version"])
                expect(page.locator("body")).to_have_attribute("data-version", version)
                continue
            for frame in page.frames[1:] if kind == "both" else [page]:
                expect(frame.locator("body")).to_contain_text(name)

    def lines(self):
        return [page.locator(LINES[kind]) for kind, page in self.pages.items()]


@pytest.fixture
def party_with(browser, rig):
    expect.set_options(timeout=30_000)
    with ExitStack() as stack:

        def start(most_held=None):
            server = stack.enter_context(served(rig, most_held))
            proxy = stack.enter_context(Proxy(server.url))
            context = stack.enter_context(browser.new_context(reduced_motion="reduce"))
            party = Party(rig, server, proxy, context)
            errors.append(party.errors)
            return party

        errors = []
        yield start
        assert errors == [[]]


def test_every_page_hears_at_once_and_when_idle_asks_at_most_four_times_a_minute(party_with):
    party = party_with()
    party.open(*LINES, "both")
    party.see_join("Benedict")
    since = party.rig.now + 2
    for _ in range(6):
        party.wait(HOLD)
        party.end_holds()
        assert len(party.server.waiting()) == 5
    assert max(party.busiest_minutes(since).values()) <= 4
    party.see_join("Cyrus")


def test_with_no_place_every_page_keeps_up_slowly_and_asks_no_more_often(party_with):
    party = party_with(most_held=0)
    party.open(*LINES, "both")
    since = party.rig.now + 2
    party.wait(10)
    for _ in range(24):
        party.wait(5)
        watched_at = party.rig.runtime.look(lambda c: screens.watched_at(c.db, party.code))
        assert watched_at > party.rig.now - 30
    assert max(party.busiest_minutes(since + 10).values()) <= 4
    party.see_join("Benedict", after=HOLD)


def test_a_phone_with_no_place_plays_at_once(party_with):
    party = party_with(most_held=0)
    hand = Hand(party.open("cards"))
    for name in ("Ben", "Cy"):
        party.rig.text(name, f"{party.code} {name}")
    party.wait(HOLD)
    hand.is_ready.press("Enter")
    eventually(lambda: party.rig.table()["phase"] == "playing")
    version = str(party.rig.table()["version"])
    expect(hand.page.locator("body")).to_have_attribute("data-version", version)


def test_a_proxy_that_refuses_only_held_requests_causes_no_storm(party_with):
    party = party_with()
    party.proxy.fault = lambda request: request.query.get("wait") == "1" and 429
    party.open(*LINES)
    party.wait(20)
    since = party.rig.now + 2
    party.wait(130)
    assert max(party.busiest_minutes(since).values()) <= 4
    party.see_join("Benedict", after=2 * HOLD)


# Cloudflare answers 530 for a tunnel that has gone, and ngrok 404.
@pytest.mark.parametrize("status", [530, 404])
def test_long_offline_a_page_doubts_its_link_and_then_comes_back(party_with, status):
    party = party_with()
    party.open(*LINES)
    party.wait(HOLD)
    party.proxy.fault = lambda request: status
    party.end_holds()
    party.wait(10)
    for line in party.lines():
        expect(line).to_contain_text("Reconnecting")
    party.wait(30)
    for line in party.lines():
        expect(line).to_contain_text("link may have changed")
    assert layout_faults(party.pages["tv"]) == []
    since = party.rig.now + 2
    party.wait(70)
    assert max(party.busiest_minutes(since).values()) <= 4
    party.proxy.fault = lambda request: None
    party.wait(HOLD)
    assert len(party.server.waiting()) == 4
    party.see_join("Benedict")
    for line in party.lines():
        expect(line).not_to_contain_text("link")


def test_a_phone_with_no_network_does_not_blame_its_link(party_with):
    party = party_with()
    page = party.open("cards")
    party.wait(HOLD)
    party.context.set_offline(True)
    party.end_holds()
    party.wait(90)
    expect(page.locator("#status")).to_have_text("Offline. Reconnecting…")


def test_a_request_that_dies_silently_is_given_up_on(party_with):
    party = party_with()
    party.open("tv")
    deaf = party.server.waiting()
    party.rig.runtime.listeners.clear()
    party.see_join("Benedict", after=HOLD + 10)
    assert party.server.waiting() != deaf


def test_many_tabs_leave_a_connection_free_and_one_on_show_comes_first(party_with):
    party = party_with()
    tabs = []
    for _ in range(7):
        tabs.append(party.open("cards"))
        hide(tabs[-1], True)
        party.wait(STEP)
    hide(tabs[0], False)
    party.settle()
    assert len(party.server.waiting()) == 5
    party.pages = {"cards": tabs[0]}
    party.see_join("Benedict")


def test_a_page_waits_as_the_crowd_does_only_while_it_is_in_it(party_with):
    party = party_with()
    hand = Hand(party.open("cards"))

    def is_in_the_crowd():
        party.settle()
        [held] = party.server.waiting()
        return held.in_crowd

    assert not is_in_the_crowd()
    hand.open("Join the crowd")
    hand.press_main()
    eventually(is_in_the_crowd)
    # With the held request cut off from news, only the page can put it right.
    party.server.streams.publish = lambda shown: None
    with hand.answered():
        hand.page.locator("[data-command=SEAT]").press("Enter")
    eventually(lambda: not is_in_the_crowd(), seconds=1)


def test_a_member_with_no_place_gets_the_ballot_in_time_and_a_tap_refreshes(party_with):
    party = party_with(most_held=0)
    hand, rig = Hand(party.open("cards")), party.rig
    hand.open("Join the crowd")
    hand.press_main()
    for name in ("Ben", "Cy", "Dee"):
        rig.text(name, f"{party.code} {name}")
    party.wait(STEP)
    rig.text("Ben", "DEAL")
    hand.page.locator("h2").click()
    expect(hand.page.locator(".prompts")).to_be_visible()
    party.settle()
    for name in ("Cy", "Dee"):
        rig.text(name, "1")
    party.wait(2 * STEP)
    expect(hand.options).to_have_count(3)


def test_an_idle_hosts_list_of_the_crowd_asks_at_most_four_times_a_minute(party_with):
    party = party_with()
    party.rig.text("Vic", f"{party.code} CROWD Vic")
    party.open("host")
    Hand(party.open("cards")).open("The crowd")
    party.wait(2 * STEP)
    party.rig.text("Wyn", f"{party.code} CROWD Wyn")
    since = party.rig.now + 2 * HOLD
    for _ in range(6):
        party.wait(HOLD)
        party.end_holds()
    for page in party.pages.values():
        expect(page.locator("#members li")).to_have_count(2)
    assert max(party.busiest_minutes(since).values()) <= 4
