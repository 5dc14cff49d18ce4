"""Reading a request whole before Flask sees it, so that a slow sender holds no thread."""

import asyncio
from collections.abc import Callable

from flows.decks.importing.limits import MAX_BYTES
from host.asgi import ASGIApp, Message, Receive, Send
from host.guards.asgi_answers import Refused, refuse
from host.guards.connections import ConnectionCounter

BODY = "partyline.body"
LARGEST = 64 * 1024
PATIENCE = 10
# Two deck files. The route sets the exact limit, and has better words for a little over it.
LARGEST_UPLOAD = 2 * MAX_BYTES + 16 * LARGEST
UPLOAD_PATIENCE = 120
UPLOADS, UPLOADS_AN_ADDRESS = 8, 2

FRAMING = (b"content-length", b"transfer-encoding")


class BodyLimitMiddleware:
    """Refuses a body that is too large or too slow, and puts any other in `scope[BODY]`."""

    def __init__(self, app: ASGIApp, address_of: Callable[[Message], str]) -> None:
        self._app, self._address_of = app, address_of
        self._uploads = ConnectionCounter(UPLOADS, UPLOADS_AN_ADDRESS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            scope[BODY] = await self._read(scope, receive)
        except Refused as unread:
            await refuse(send, unread.status)
        else:
            await self._app(scope, receive, send)

    async def _read(self, scope: Message, receive: Receive) -> bytes:
        """Return the body and make the headers true to it; or raise `Refused`."""
        headers = scope["headers"]
        framing = {name: value for name, value in headers if name in FRAMING}
        if not framing:
            return b""
        length = int(framing.get(b"content-length", -1))
        is_upload = "/deck" in scope["path"] and not 0 <= length <= LARGEST
        largest = LARGEST_UPLOAD if is_upload else LARGEST
        if length > largest:
            raise Refused(413)
        if is_upload:
            address = self._address_of(scope)
            if not self._uploads.has_room_for(address):
                raise Refused(429)
            with self._uploads.counting(address):
                body = await _gather(receive, largest, UPLOAD_PATIENCE)
        else:
            body = await _gather(receive, largest, PATIENCE)
        if length < 0:
            scope["headers"] = [each for each in headers if each[0] not in FRAMING]
            scope["headers"].append((b"content-length", b"%d" % len(body)))
        return body


async def _gather(receive: Receive, largest: int, seconds: float) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise Refused(400)
                body += message.get("body", b"")
                if len(body) > largest:
                    raise Refused(413)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise Refused(408) from None
