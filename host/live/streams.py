"""Event streams and held requests. These alone are async, so that an open page costs no thread."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from sqlalchemy.exc import SQLAlchemyError

from host.asgi import Receive, Send
from host.guards.asgi_answers import Refused
from host.live.feeds import KEEP_ALIVE, Feed, Stream
from host.runtime.transactions import Runtime
from host.tv.data import note_watching
from models import screens
from models.screens import Shown

# Heroku's router waits 30 seconds for an answer. The pages know this figure, in live/asking.js.
HOLD = 25

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]
# When a dismissed stream should connect again, in milliseconds. A TV then still counts as watching.
_RETRY = (16_000, 19_000)


class Streams:
    """Who follows a room in this process. Other threads may call only the methods that say so."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._feeds: defaultdict[str, Feed] = defaultdict(Feed)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False

    async def serve(self, code: str, stream: Stream, receive: Receive, send: Send) -> None:
        """Stream a room's table until either side ends, or raise `Refused`."""
        with self._following(code, stream, receive):
            await self._read(code, stream.is_tv)
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while not (stream.is_dismissed and stream.news.empty()):
                if (news := await stream.news.get()) is None:
                    break
                if isinstance(news, Shown):
                    news = f"id: {news.version}\ndata: {news.body}\n\n".encode()
                await send({"type": "http.response.body", "body": news, "more_body": True})
            last = b"retry: %d\n\n" % random.randint(*_RETRY) if stream.is_dismissed else b""
            await send({"type": "http.response.body", "body": last})

    async def hold(self, code: str, stream: Stream, receive: Receive) -> list[Shown]:
        """The tables after the stream's version, or none in time. May raise `Refused`."""
        asked, clock, feed = replace(stream), self._runtime.clock, self._feeds[code]
        is_known = feed.version > 0 and (feed.is_watched(clock()) or not stream.is_tv)
        with self._following(code, stream, receive):
            feed.expect(stream, clock())
            if not is_known:
                await self._read(code, stream.is_tv)
            if not (feed.news_for(asked) or self._closing):
                await _until_news(stream)
            # Only the database can tell a quiet room from one that has closed, or from a fault.
            is_in_doubt = not feed.news_for(asked) and (is_known or not stream.is_dismissed)
            is_in_doubt &= not (stream.in_crowd and feed.version)
            if is_in_doubt:
                await self._read(code, stream.is_tv)
            feed.expect(stream, clock())
            return feed.news_for(asked)

    def close(self) -> None:
        """End every stream and held request. The server cannot exit while one is open."""
        self._closing = True
        for feed in self._feeds.values():
            feed.end()

    def publish(self, shown: Shown) -> None:
        """From any thread."""
        self._soon(shown.code, lambda feed: feed.show(shown, self._runtime.clock()))

    def end(self, code: str) -> None:
        """From any thread."""
        self._soon(code, Feed.end)

    def keep_alive(self, codes: list[str]) -> None:
        """From any thread."""
        for code in codes:
            self._soon(code, _keep_alive)

    def tidy(self) -> None:
        """From any thread: forget what no page will now ask for."""
        if self._loop and self._feeds and not self._closing:
            self._loop.call_soon_threadsafe(self._tidy)

    def audience(self) -> dict[str, Feed]:
        """From any thread: the rooms that are followed now."""
        return self._feeds.copy()

    def is_followed(self, code: str) -> bool:
        """From any thread."""
        return code in self._feeds

    def has_news_for(self, code: str, stream: Stream) -> bool:
        feed = self._feeds.get(code)
        return feed is not None and bool(feed.news_for(stream))

    def is_behind(self, code: str, version: int) -> bool:
        """From any thread."""
        feed = self._feeds.get(code)
        return feed is not None and feed.is_behind(version)

    @contextmanager
    def _following(self, code: str, stream: Stream, receive: Receive) -> Iterator[None]:
        """Enter before reading, so that no change falls between the read and the listening."""
        self._loop = asyncio.get_running_loop()
        feed = self._feeds[code]
        feed.streams.add(stream)
        hang_up = asyncio.create_task(_until_hung_up(receive, stream))
        try:
            yield
        finally:
            hang_up.cancel()
            feed.streams.discard(stream)
            if not (feed.streams or feed.version):
                del self._feeds[code]

    async def _read(self, code: str, is_tv: bool) -> None:
        """Show the stored table to a room's followers, or raise `Refused`."""
        try:
            shown = None if self._closing else await asyncio.to_thread(self._stored, code, is_tv)
        except SQLAlchemyError:
            raise Refused(503) from None
        if shown is None or self._closing:
            raise Refused(503 if self._closing else 404)
        self._feeds[code].show(shown, self._runtime.clock())

    def _stored(self, code: str, is_tv: bool) -> Shown | None:
        runtime = self._runtime
        with runtime.database.reading() as db:
            shown = screens.read(db, code)
        if shown and is_tv:
            note_watching(runtime, code)
        return shown

    def _tidy(self) -> None:
        now = self._runtime.clock()
        for code, feed in list(self._feeds.items()):
            feed.tidy(now)
            if not feed.is_wanted(now):
                del self._feeds[code]

    def _soon(self, code: str, act: Callable[[Feed], None]) -> None:
        def if_followed() -> None:
            if feed := self._feeds.get(code):
                act(feed)

        if self._loop and code in self._feeds and not self._closing:
            self._loop.call_soon_threadsafe(if_followed)


def _keep_alive(feed: Feed) -> None:
    for stream in feed.streams:
        stream.put(KEEP_ALIVE)


async def _until_news(stream: Stream) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(HOLD):
            while not stream.is_dismissed and await stream.news.get() is KEEP_ALIVE:
                pass


async def _until_hung_up(receive: Receive, stream: Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.put(None)
