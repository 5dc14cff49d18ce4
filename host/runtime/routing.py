"""The server's front door: event streams are answered here, and all else goes on to Flask."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, cast
from urllib.parse import parse_qs

from a2wsgi.asgi_typing import HTTPScope
from a2wsgi.wsgi import Body, build_environ
from flask import Flask
from werkzeug.test import run_wsgi_app

from host.guards import browsers, errors
from host.guards.address import client_address
from host.guards.bodies import Bodies, Unread
from host.guards.codes import Guesses
from host.guards.connections import stream_count
from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.tv.streams import Message, Receive, Send, Streams

_EVENTS = re.compile(r"/tv/([A-Za-z]{4})/events")
_THREADS = 8


class FrontDoor:
    def __init__(self, app: Flask, streams: Streams) -> None:
        self._app = app
        self._threads = ThreadPoolExecutor(_THREADS, thread_name_prefix="Flask")
        self._streams = streams
        self._runtime: Runtime = app.extensions["runtime"]
        self._guesses: Guesses = app.extensions["guesses"]
        self._on_lan = bool(app.config["LAN_URL"])
        self._bodies = Bodies(self._address)
        self._audience = stream_count()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not scope["query_string"].isascii():
            refusal: int | None = 400
        elif found := scope["method"] == "GET" and _EVENTS.fullmatch(scope["path"]):
            refusal = await self._stream(found[1].upper(), scope, receive, send)
        else:
            refusal = await self._pass_on(scope, receive, send)
        if refusal:
            await _refuse(send, refusal)

    async def _pass_on(self, scope: Message, receive: Receive, send: Send) -> int | None:
        """A Flask thread gets a whole request and leaves a whole answer, and waits for no one."""
        try:
            body = await self._bodies.read(scope, receive)
        except Unread as unread:
            return unread.status
        environ = build_environ(cast(HTTPScope, scope), cast(Body, BytesIO(body)))
        loop = asyncio.get_running_loop()
        status, headers, answer = await loop.run_in_executor(self._threads, self._flask, environ)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": answer})
        return None

    def _flask(self, environ: Any) -> tuple[int, list[tuple[bytes, bytes]], bytes]:
        """In one hop, where a2wsgi's own bridge would cross between threads four times."""
        chunks, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        return int(status[:3]), encoded, b"".join(chunks)

    async def _stream(self, code: str, scope: Message, receive: Receive, send: Send) -> int | None:
        address = self._address(scope)
        if self._runtime.policy.limits and not self._audience.has_room_for(address):
            return 429
        # Phones and the host's page follow the same stream, but must not pass for a TV.
        is_tv = parse_qs(scope["query_string"].decode()).get("watch") != ["0"]
        with self._audience.counting(address):
            try:
                if not await self._admits(address, code):
                    return 429
            except AWAY as error:
                errors.note_away(error)
                return 503
            return await self._streams.serve(code, is_tv, receive, send)

    async def _admits(self, address: str, code: str) -> bool:
        guesses = self._guesses
        return guesses.is_free(address, code) or await asyncio.to_thread(
            guesses.admits, address, code
        )

    def _address(self, scope: Message) -> str:
        forwarded = b",".join(v for name, v in scope["headers"] if name == b"x-forwarded-for")
        peer = scope["client"][0] if scope.get("client") else ""
        return client_address(
            self._runtime.settings, peer, forwarded.decode("latin-1"), on_lan=self._on_lan
        )


async def _refuse(send: Send, status: int) -> None:
    body = json.dumps({"error": errors.words_for(status)}).encode()
    headers = browsers.HEADERS | {
        "Content-Type": "application/json",
        "Content-Length": str(len(body)),
        "Cache-Control": "no-store",
    }
    if status == 408:
        headers["Connection"] = "close"
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
