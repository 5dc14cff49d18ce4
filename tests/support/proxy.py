"""A loopback proxy that treats requests as a quick tunnel does."""

import asyncio
import threading
import time
from typing import NamedTuple

import aiohttp
from aiohttp import web
from yarl import URL

_ONE_HOP = ("connection", "keep-alive", "transfer-encoding", "content-length")


class Seen(NamedTuple):
    at: float
    path: str
    agent: str


class Proxy:
    """Passes on nothing of an answer until it is whole, so no event stream gets through.

    Use as `with Proxy(server.url) as proxy`. Past `most_in_flight` requests, it answers 429.
    """

    def __init__(self, target, most_in_flight=None):
        self.target, self.most_in_flight = target, most_in_flight
        # Given a request, may return a status to answer with in the server's place.
        self.fault = lambda request: None
        self.seen = []
        self.in_flight = self.peak = self.refused = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self.beside(self._start()).result(20)
        return self

    def __exit__(self, *_):
        self.beside(self._stop()).result(20)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(20)
        self._loop.close()

    def beside(self, work):
        """Run a coroutine on the proxy's thread, and return its future."""
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _start(self):
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            skip_auto_headers=("Accept-Encoding", "Content-Type"),
        )
        server = web.Server(self._answer, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"

    async def _stop(self):
        await self._runner.cleanup()
        await self._http.close()

    async def _answer(self, request):
        self.seen.append(Seen(time.time(), request.path, request.headers.get("User-Agent", "")))
        if status := self.fault(request):
            return web.Response(status=status, text="The tunnel says no.")
        if self.most_in_flight is not None and self.in_flight >= self.most_in_flight:
            self.refused += 1
            return web.Response(status=429, text="Too many requests in flight.")
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        try:
            return await self._pass_on(request)
        except aiohttp.ClientError:
            return web.Response(status=502, text="The server is not there.")
        finally:
            self.in_flight -= 1

    async def _pass_on(self, request):
        async with self._http.request(
            request.method,
            URL(self.target + request.raw_path, encoded=True),
            headers=[*_end_to_end(request.headers), ("X-Forwarded-For", request.remote)],
            data=await request.read() or None,
            allow_redirects=False,
        ) as answer:
            body = await answer.read()
        return web.Response(status=answer.status, headers=_end_to_end(answer.headers), body=body)


def _end_to_end(headers):
    return [(name, value) for name, value in headers.items() if name.lower() not in _ONE_HOP]
