"""Limits on what a connection may hold open: a request's head, event streams and held requests."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_HEAD = 64 * 1024
HEADER_TIMEOUT = 20
# Longer than the 90 seconds for which Heroku's router keeps a connection. Whichever side closes
# first may cross a request on its way, and only the router can know that none is.
IDLE_TIMEOUT = 100
STREAMS_AN_ADDRESS = 200
STREAMS = 5000


class HeaderTimeoutProtocol(HttpToolsProtocol):
    """Limits the time and size of a request's headers, which uvicorn leaves unlimited."""

    _deadline: asyncio.TimerHandle | None = None
    # None once the headers are complete.
    _head_size: int | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for(IDLE_TIMEOUT)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_size is not None:
            self._head_size += len(data)
            if self._head_size > LONGEST_HEAD and not self.transport.is_closing():
                self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        self._head_size = 0
        self._wait_for(HEADER_TIMEOUT)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_size = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not self.pipeline and not self.transport.is_closing():
            self._wait_for(IDLE_TIMEOUT)
        super().on_response_complete()

    def _wait_for(self, seconds: float) -> None:
        self._stop_waiting()
        self._deadline = self.loop.call_later(seconds, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()


class ConnectionCounter:
    """Counts this process's open connections, in all and by network address."""

    def __init__(self, most: int, most_each: int) -> None:
        self._most, self._most_each, self._total = most, most_each, 0
        self._open: Counter[str] = Counter()

    def has_room_for(self, address: str) -> bool:
        return self._total < self._most and self._open[address] < self._most_each

    @contextmanager
    def counting(self, address: str) -> Iterator[None]:
        self._total += 1
        self._open[address] += 1
        try:
            yield
        finally:
            self._total -= 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]


def stream_counts() -> tuple[ConnectionCounter, ConnectionCounter]:
    """Counters for other pages and for crowds, so that a crowd on one address shuts out no TV."""
    most = _make_room_for_streams()
    return ConnectionCounter(most, STREAMS_AN_ADDRESS), ConnectionCounter(most // 2, most // 2)


def _make_room_for_streams() -> int:
    """Raise the limit on open files, and return how many streams leave sockets for webhooks."""
    if sys.platform == "win32":
        return STREAMS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * STREAMS if hard == resource.RLIM_INFINITY else min(2 * STREAMS, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return min(STREAMS, soft // 2) if soft > 0 else STREAMS
