"""The ASGI app: event streams are answered on the event loop, and all else goes on to Flask."""

import asyncio
import re
from collections.abc import Iterable
from io import BytesIO
from typing import Any, cast
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from flask import Flask

from host.guards import errors
from host.guards.address import client_address
from host.guards.asgi_errors import refuse
from host.guards.bodies import BODY, ASGIApp, BodyLimitMiddleware
from host.guards.codes import Guesses
from host.guards.connections import stream_count
from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.tv.streams import Message, Receive, Send, Stream, Streams

_EVENTS = re.compile(r"/tv/([A-Za-z]{4})/events")
_THREADS = 8


class Router:
    def __init__(self, app: Flask, streams: Streams) -> None:
        def with_body(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            environ["wsgi.input"] = BytesIO(environ["asgi.scope"][BODY])
            return app(environ, start)

        # With no bound on its queue, a thread leaves a whole answer and waits for no slow reader.
        wsgi = WSGIMiddleware(cast(Any, with_body), workers=_THREADS, send_queue_size=0)
        self._flask = BodyLimitMiddleware(cast(ASGIApp, wsgi), self._address)
        self._streams = streams
        self._runtime: Runtime = app.extensions["runtime"]
        self._guesses: Guesses = app.extensions["guesses"]
        self._on_lan = bool(app.config["LAN_URL"])
        self._audience = stream_count()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # WSGI would read X_Forwarded_For as more of X-Forwarded-For, after the proxy's own entry.
        scope["headers"] = [each for each in scope["headers"] if b"_" not in each[0]]
        if not scope["query_string"].isascii():
            await refuse(send, 400)
        elif found := scope["method"] == "GET" and _EVENTS.fullmatch(scope["path"]):
            if status := await self._stream(found[1].upper(), scope, receive, send):
                await refuse(send, status)
        else:
            await self._flask(scope, receive, send)

    async def _stream(self, code: str, scope: Message, receive: Receive, send: Send) -> int | None:
        address = self._address(scope)
        if self._runtime.policy.limits and not self._audience.has_room_for(address):
            return 429
        # Phones and the host's page follow the same stream, but must not pass for a TV.
        query = parse_qs(scope["query_string"].decode())
        stream = Stream(is_tv=query.get("watch") != ["0"], is_brief=query.get("brief") == ["1"])
        with self._audience.counting(address):
            try:
                if not await self._admits(address, code):
                    return 429
            except AWAY as error:
                errors.note_away(error)
                return 503
            return await self._streams.serve(code, stream, receive, send)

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
