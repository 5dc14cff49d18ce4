"""The real pages in Chromium, through a proxy that behaves as a quick tunnel does."""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp

from tests.browser import chromium
from tests.browser.visits import LAPTOP, PHONE
from tests.support.live import BrowserPhone, Live, eventually
from tests.support.proxy import Proxy
from tests.support.rig import NAMES, menu

CAPPED = [sys.executable, str(Path(__file__).with_name("capped.py"))]
# The request whose answer completes each page.
LAST_READ = {"TV": "/next", "cards": "/next", "thread": "/messages", "host's page": "/room.json"}
# A page draws as soon as it has read an answer, so the next task comes after that.
_NOTE_ANSWERS = """{
  const read = Response.prototype.json;
  window.drawn = [];
  Response.prototype.json = async function () {
    const answer = await read.call(this);
    if (answer.length !== 0) setTimeout(() => drawn.push([this.url, Date.now() / 1000]));
    return answer;
  };
}"""
_DRAWN = "([path, since]) => drawn.find(([url, at]) => url.includes(path) && at > since)?.[1]"


class Evening:
    """Six guests in one room. Each page has a browser of its own."""

    def __init__(self, browser, server, proxy, **fields):
        self.browser, self.server, self.proxy, self.rng = browser, server, proxy, Random(1)
        self.room = server.open_room(timer=0, **fields)
        self.code, self.pages = self.room["code"], []
        self.phones = {name: server.phone(self.code) for name in NAMES[:6]}
        for name in self.phones:
            self.send(name, name)

    def open(self, kind, name=None):
        path = {
            "TV": f"/tv/{self.code}",
            "cards": f"/play/{self.code}",
            "thread": f"/play/{self.code}/texts",
            "host's page": urlsplit(self.room["host_url"]).path,
        }[kind]
        size = PHONE if name else LAPTOP
        context = self.browser.new_context(viewport=size, user_agent=kind, reduced_motion="reduce")
        context.add_init_script(_NOTE_ANSWERS)
        for cookie in self.phones[name].http.cookies if name else ():
            context.add_cookies(
                [{"name": cookie.name, "value": cookie.value, "url": self.proxy.url}]
            )
        page = context.new_page()
        page.goto(self.proxy.url + path)
        self.pages.append((kind, page))
        eventually(lambda: page.evaluate(_DRAWN, [LAST_READ[kind], 0]))

    def send(self, name, body):
        """Through the proxy. What a guest reads to choose a move goes around it, uncounted."""
        through = BrowserPhone(f"{self.proxy.url}/play/{self.code}/messages")
        through.http = self.phones[name].http
        through.send(body)

    def moves(self):
        """Plays a game, and yields the seconds that each move took to reach each page."""
        self.send(NAMES[0], "DEAL")
        while True:
            # Every page has asked again by then, so that no two changes share an answer.
            time.sleep(0.4)
            table = self.server.table(self.code)
            if table["phase"] == "over":
                return
            if awaited := [seat["name"] for seat in table["seats"] if seat["waiting"]]:
                name = self.rng.choice(awaited)
                options = next(filter(None, map(menu, reversed(self.phones[name].received()))))
                began = time.time()
                self.send(name, str(self.rng.choice(list(options))))
                # Asking the pages sooner would slow them.
                time.sleep(0.3)
                yield {kind: self._drawn(kind, page, began) - began for kind, page in self.pages}

    def _drawn(self, kind, page, since):
        return eventually(lambda: page.evaluate(_DRAWN, [LAST_READ[kind], since]), 60)


@contextmanager
def evening(pace=0, **fields):
    with (
        tempfile.TemporaryDirectory() as folder,
        Live(folder, CAPPED, partyline_pace=pace, partyline_rate_limits="off") as server,
        Proxy(server.url, most_in_flight=200) as proxy,
        chromium.launched() as browser,
    ):
        yield Evening(browser, server, proxy, **fields)


@contextmanager
def strangers(party, count):
    """Phones at the room's door, which ask as the real page does. Yields when each had news."""
    heard = [[] for _ in range(count)]

    async def ask(http, delay, times):
        await asyncio.sleep(delay)
        url, since = f"{party.proxy.url}/play/{party.code}/seat/next", 0
        while True:
            began = time.monotonic()
            async with http.get(url, params={"since": since}) as response:
                seat = response.ok and await response.json()
            if seat:
                since = seat["version"]
                times.append(time.time())
            await asyncio.sleep(0 if seat else began + 21 - time.monotonic())

    async def crowd():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            await asyncio.gather(*(ask(http, 21 * n / count, heard[n]) for n in range(count)))

    asking = party.proxy.beside(crowd())
    time.sleep(22 if count else 1)
    yield heard
    assert not (count and asking.done())
    asking.cancel()


def _with_every_page(party):
    for kind, name in zip(LAST_READ, (None, *NAMES[:2], None), strict=True):
        party.open(kind, name)


class Delays(NamedTuple):
    # Each page's median and slowest, in ms.
    pages: dict[str, tuple[float, float]]
    # In flight before the first move.
    held: int
    # In seconds, while moves were being made.
    longest_without_news: float
    proxy: Proxy


def delays(crowd, count=60):
    taken = defaultdict(list)
    with evening(target=20) as party:
        _with_every_page(party)
        with strangers(party, crowd) as heard:
            held, began = party.proxy.in_flight, time.time()
            for _, move in zip(range(count), party.moves(), strict=False):
                for kind, seconds in move.items():
                    taken[kind].append(seconds * 1000)
            spans = [[began, *(at for at in each if at > began), time.time()] for each in heard]
    pages = {kind: (statistics.median(each), max(each)) for kind, each in taken.items()}
    gaps = (later - at for each in spans for at, later in pairwise(each))
    return Delays(pages, held, max(gaps, default=0), party.proxy)


def busiest_idle_minutes(seconds=130):
    with evening() as party:
        _with_every_page(party)
        time.sleep(2)
        party.proxy.seen.clear()
        time.sleep(seconds)
        times = {k: [each.at for each in party.proxy.seen if each.agent == k] for k in LAST_READ}
    return {
        kind: max(sum(start <= at < start + 60 for at in each) for start in each)
        for kind, each in times.items()
    }


def requests_a_game(game):
    """For six phones, a TV and the host's page: to open them, and to play; and the moves made."""
    # Not 0, which would leave out the changes that the show's pauses make.
    with evening(pace=0.05, game=game) as party:
        for page in [("TV",), ("host's page",), *(("cards", name) for name in party.phones)]:
            party.open(*page)
        time.sleep(1)
        opening = len(party.proxy.seen)
        moves = sum(1 for _ in party.moves())
        return opening, len(party.proxy.seen) - opening, moves
