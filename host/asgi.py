"""The server's front door: event streams are answered here, and all else goes on to Flask."""

import re
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from a2wsgi import WSGIMiddleware
from flask import Flask

from host.tv.streams import Message, Receive, Send, Streams

_EVENTS = re.compile(r"/tv/([A-Za-z]{4})/events")
_THREADS = 8


class FrontDoor:
    def __init__(self, app: Flask, streams: Streams) -> None:
        wsgi: Any = app
        self._flask: Any = WSGIMiddleware(wsgi, workers=_THREADS)
        self._streams = streams

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        found = scope["method"] == "GET" and _EVENTS.fullmatch(scope["path"])
        if not found:
            await self._flask(scope, receive, send)
            return
        # Phones and the host's page follow the same stream, but must not pass for a TV.
        is_tv = parse_qs(scope["query_string"].decode("latin-1")).get("watch") != ["0"]
        if status := await self._streams.serve(found[1].upper(), is_tv, receive, send):
            await _refuse(send, status)


async def _refuse(send: Send, status: int) -> None:
    headers = [(b"content-type", b"text/plain")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": HTTPStatus(status).phrase.encode()})
