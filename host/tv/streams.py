"""Server-sent events. These alone are async, so that an open TV costs no thread."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from host.runtime.transactions import Runtime
from host.tv.data import brief, note_watching
from models import screens
from models.screens import Shown

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]
# A comment keeps proxies from closing a quiet stream, and is no event to any client.
_KEEP_ALIVE = b": still here\n\n"
# A reader this far behind is shown only the latest tables.
_BACKLOG = 32


@dataclass(eq=False, slots=True)
class Stream:
    is_tv: bool
    is_brief: bool = False
    version: int = 0
    # None ends the stream.
    chunks: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)

    def put(self, chunk: bytes | None) -> None:
        if self.chunks.qsize() >= _BACKLOG and self.chunks.get_nowait() is None:
            chunk = None
        self.chunks.put_nowait(chunk)


class Streams:
    """The open streams of this process. Other threads may call only the methods that say so."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._open: defaultdict[str, set[Stream]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False

    async def serve(self, code: str, stream: Stream, receive: Receive, send: Send) -> int | None:
        """Stream a room's table until either side ends; or return the status to refuse with."""
        self._loop = asyncio.get_running_loop()
        # Listen first, so that no change falls between the read and the listening.
        self._open[code].add(stream)
        hang_up = asyncio.create_task(_until_hung_up(receive, stream))
        try:
            try:
                shown = await asyncio.to_thread(self._first_table, code, stream.is_tv)
            except SQLAlchemyError:
                return 503
            if shown is None or self._closing:
                return 503 if shown else 404
            self._show(shown)
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while (chunk := await stream.chunks.get()) is not None:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
            return None
        finally:
            hang_up.cancel()
            self._open[code].discard(stream)
            if not self._open[code]:
                del self._open[code]

    def close(self) -> None:
        """End every stream. The server cannot exit while one is open."""
        self._closing = True
        for code in self._open:
            self._tell(code, None)

    def publish(self, shown: Shown) -> None:
        """From any thread."""
        if shown.code in self._open:
            self._soon(self._show, shown)

    def end(self, code: str) -> None:
        """From any thread."""
        self._soon(self._tell, code, None)

    def keep_alive(self, codes: list[str]) -> None:
        """From any thread."""
        for code in codes:
            self._soon(self._tell, code, _KEEP_ALIVE)

    def audience(self) -> dict[str, list[Stream]]:
        """From any thread: the streams open now, by room."""
        return {code: found for code, each in self._open.copy().items() if (found := list(each))}

    def is_behind(self, code: str, version: int) -> bool:
        """From any thread."""
        return any(stream.version < version for stream in list(self._open.get(code, ())))

    def _first_table(self, code: str, is_tv: bool) -> Shown | None:
        runtime = self._runtime
        with runtime.database.reading() as db:
            shown = screens.read(db, code)
        if shown and is_tv:
            note_watching(runtime, code)
        return shown

    def _show(self, shown: Shown) -> None:
        whole, short = (
            f"id: {shown.version}\ndata: {each}\n\n" for each in (shown.body, brief(shown))
        )
        chunks = whole.encode(), short.encode()
        for stream in self._open.get(shown.code, ()):
            if shown.version > stream.version:
                stream.version = shown.version
                stream.put(chunks[stream.is_brief])

    def _tell(self, code: str, chunk: bytes | None) -> None:
        for stream in self._open.get(code, ()):
            stream.put(chunk)

    def _soon(self, call: Callable[..., None], *args: Any) -> None:
        if self._loop and not self._closing:
            self._loop.call_soon_threadsafe(call, *args)


async def _until_hung_up(receive: Receive, stream: Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.put(None)
