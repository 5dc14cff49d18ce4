"""Guests and their Twilio in one event loop, light enough to leave the server its own core.

A guest knows only the texts that reach the stand-in, and answers them by signed webhook. Each text
brings two status callbacks, as a real one does.
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random
from urllib.parse import parse_qsl

import aiohttp
from aiohttp import web

from tests.support.rig import (
    LINE,
    NAMES,
    OWNER,
    PUBLIC_URL,
    WITH_TWILIO,
    callback_path,
    menu,
    signed,
)

# Seconds from a text to its first callback, and from that to the second.
_TO_A_CALLBACK = 0.1
# Seconds for which an idle connection may be used again.
KEEP_ALIVE = 15


async def follow_the_tv(http, url, code, on_table=str):
    """Hold one request after another, as the TV's page does. Calls `on_table(code)` with news."""
    seen = {"since": 0}
    while True:
        async with http.get(f"{url}/tv/{code}/next", params=seen) as response:
            assert response.status == 200
            if tables := json.loads(await response.read()):
                seen = {"since": tables[-1]["version"]}
                on_table(code)


class Guests:
    def __init__(self, http):
        self.http, self.rng = http, Random(1)
        # Each request goes to any one of these.
        self.urls, self.settings = [], None
        # Texts that a guest is about to send, as (phone, body).
        self.moves = asyncio.Queue()
        self.received = defaultdict(list)
        self.room_of = {}
        self.plays_again = True
        self.sent = 0
        self.has_callbacks, self._reporting = True, set()
        self._count = itertools.count()

    @property
    def url(self):
        return self.rng.choice(self.urls)

    async def post(self, path, form):
        headers = signed(PUBLIC_URL + path, form)
        async with self.http.post(self.url + path, data=form, headers=headers) as response:
            assert response.status == 200, await response.text()
            return await response.read()

    async def _report(self, text, sid):
        for status in ("sent", "delivered"):
            await asyncio.sleep(_TO_A_CALLBACK)
            form = {"MessageSid": sid, "To": text["To"], "MessageStatus": status}
            await self.post(callback_path(text), form)

    async def reported(self):
        """Wait for the callbacks that are still to come."""
        while self._reporting:
            await asyncio.gather(*self._reporting)

    async def until_quiet(self):
        """Wait until the server has stopped sending."""
        seen = None
        while seen != (seen := sum(map(len, self.received.values()))):
            await asyncio.sleep(0.3)
            await self.reported()

    async def text(self, phone, body, line=LINE):
        """Send one text, and return how long its webhook took."""
        sid = f"SM{self.rng.getrandbits(128):032x}"
        form = {"MessageSid": sid, "From": phone, "To": line, "Body": body, "NumSegments": "1"}
        start = time.perf_counter()
        await self.post("/sms", form)
        self.sent += 1
        return time.perf_counter() - start

    async def open_room(self, players=0, **fields):
        """Open a room, seat these many and deal. Returns its code and their numbers."""
        fields = {"receipts": "off"} | fields
        async with self.http.post(f"{self.url}/rooms", json=fields, headers=OWNER) as response:
            assert response.status == 201, await response.text()
            code = (await response.json())["code"]
        phones = [self.new_phone() for _ in range(players)]
        for phone, name in zip(phones, NAMES, strict=False):
            self.room_of[phone] = code
            await self.text(phone, f"{code} {name}")
        if phones:
            await self.text(phones[0], "DEAL")
        return code, phones

    async def open_rooms(self, count, players=0, **fields):
        rooms = []
        for done in range(0, count, 10):
            some = (self.open_room(players, **fields) for _ in range(min(10, count - done)))
            rooms += await asyncio.gather(*some)
        return rooms

    def new_phone(self):
        return f"+1555{next(self._count) + 2_000_000}"

    async def move(self):
        return await self.text(*await asyncio.wait_for(self.moves.get(), 60))

    async def play(self, seconds, at_once=16):
        """Move as fast as the server allows. Returns texts handled a second."""
        before, start = self.sent, time.perf_counter()

        async def keep_moving():
            while time.perf_counter() < start + seconds:
                await self.move()

        await asyncio.gather(*(keep_moving() for _ in range(at_once)))
        await self.reported()
        return (self.sent - before) / (time.perf_counter() - start)

    async def table(self, code):
        async with self.http.get(f"{self.url}/tv/{code}/table.json") as response:
            return await response.json()

    async def receive(self, request):
        if request.method != "POST":
            return web.json_response({"code": 20404}, status=404)
        form = dict(parse_qsl(await request.text()))
        if "To" not in form:
            # A WhatsApp list's template.
            return web.json_response({"sid": f"HX{next(self._count):032}"}, status=201)
        phone, body = form["To"], form.get("Body", "")
        self.received[phone].append(body)
        if options := menu(body):
            self.moves.put_nowait((phone, str(self.rng.choice(list(options)))))
        elif "Text AGAIN" in body and self.plays_again:
            self.moves.put_nowait((phone, "AGAIN"))
        sid = f"SM{next(self._count):032}"
        if self.has_callbacks:
            self._reporting.add(report := asyncio.create_task(self._report(form, sid)))
            report.add_done_callback(self._reporting.discard)
        return web.json_response({"sid": sid, "status": "queued"}, status=201)


@asynccontextmanager
async def gathered():
    """Start a server with their `settings`, then set their `urls`."""
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEP_ALIVE)
    timeout = aiohttp.ClientTimeout(total=600)
    async with aiohttp.ClientSession(connector=connector, timeout=timeout) as http:
        guests = Guests(http)
        runner = web.ServerRunner(
            web.Server(guests.receive, access_log=None, handler_cancellation=True)
        )
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        guests.settings = WITH_TWILIO | {
            "twilio_api_base_url": f"http://127.0.0.1:{runner.addresses[0][1]}",
            "partyline_rate_limits": "off",
            # Budgets are checked as usual, and never reached.
            "partyline_room_budget": 1e6,
            "partyline_daily_budget": 1e6,
        }
        try:
            yield guests
        finally:
            await runner.cleanup()
