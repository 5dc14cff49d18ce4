"""The routes for live updates: a room's event stream, and held requests (long polling)."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from urllib.parse import parse_qsl

from flask import Flask

from host.asgi import ASGIApp, Message, Receive, Send, header
from host.compression import gzipped
from host.guards import errors
from host.guards.asgi_answers import Refused, refuse, send_json
from host.guards.bodies import FRAMING
from host.guards.codes import Guesses
from host.guards.connections import ConnectionCounter, stream_counts
from host.live.connection_slots import ConnectionSlots
from host.live.feeds import Stream
from host.live.streams import Streams
from host.phone import cookie
from host.phone.crowd_views import CrowdViews
from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.web import CodeConverter
from models.screens import Shown

# Each page waits under its own path, since that is where its cookie is sent.
ROUTES = re.compile(
    "/tv/CODE/(events|next)|/play/CODE(/seat)?/next|/host/CODE/next".replace(
        "CODE", CodeConverter.regex
    )
)

_NUMBER = re.compile("[0-9]{1,15}")


class Following:
    def __init__(
        self,
        app: Flask,
        flask: ASGIApp,
        streams: Streams,
        address_of: Callable[[Message], str],
        most_held: int | None,
    ) -> None:
        self._flask, self._streams, self._address_of = flask, streams, address_of
        self._runtime: Runtime = app.extensions["runtime"]
        self._guesses: Guesses = app.extensions["guesses"]
        self._audience, self._crowds = stream_counts()
        self._crowd_views: CrowdViews = app.extensions["crowd_views"]
        self._slots = ConnectionSlots(self._runtime, most_held)
        # Onlookers, and the phones of a large table, are answered one at a time, so that no move
        # queues behind them all.
        self._onlookers_turn = asyncio.Lock()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def with_the_time(message: Message) -> None:
            """A page sets its clock by this, and tells our 404 from that of a tunnel."""
            if message["type"] == "http.response.start":
                time = (b"partyline-time", b"%.3f" % self._runtime.clock())
                message = {**message, "headers": [*message["headers"], time]}
            await send(message)

        code = scope["path"].split("/")[2].upper()
        query = dict(parse_qsl(scope["query_string"].decode()))
        answer = self._stream if scope["path"].endswith("/events") else self._hold
        try:
            await answer(code, query, scope, receive, with_the_time)
        except Refused as refused:
            await refuse(with_the_time, refused.status)
        except AWAY as error:
            errors.note_away(error)
            await refuse(with_the_time, 503)

    async def _stream(
        self, code: str, query: dict[str, str], scope: Message, receive: Receive, send: Send
    ) -> None:
        stream = Stream(is_tv=query.get("watch") != "0", beat=0)
        if not self._has_room_for(stream, scope):
            raise Refused(429)
        async with self._admitted(code, stream, scope):
            await self._streams.serve(code, stream, receive, send)

    async def _hold(
        self, code: str, query: dict[str, str], scope: Message, receive: Receive, send: Send
    ) -> None:
        path, since, beat = scope["path"], query.get("since", "0"), query.get("beat")
        if not all(_NUMBER.fullmatch(each) for each in (since, beat or "0")):
            raise Refused(400)
        stream = Stream(
            is_tv=path.startswith("/tv/"),
            version=int(since),
            beat=int(beat) if beat and not path.startswith("/play/") else None,
            in_crowd=path.startswith("/play/") and query.get("crowd") == "1",
            is_a_phone=path.startswith("/play/") and query.get("every") != "1",
        )
        has_news = not stream.version or self._streams.has_news_for(code, stream)
        has_room = self._has_room_for(stream, scope)
        stream.is_dismissed = has_news or query.get("wait") == "0" or not has_room
        # The slot is kept until the answer has gone, since a tunnel counts it until then.
        async with self._admitted(code, stream, scope) as is_onlooker:
            tables = await self._streams.hold(code, stream, receive)
            is_for_a_seat = bool(tables) and path.endswith("/seat/next")
            moment = tables[-1].moment if is_for_a_seat and stream.in_crowd and int(since) else None
            if moment and (view := await self._members_view(code, moment, query, scope)):
                await _send_view(send, view, scope)
            elif is_for_a_seat:
                # Answer with the seat's view, which saves the phone a second request.
                takes_turns = is_onlooker or tables[-1].phones_version is not None
                async with self._onlookers_turn if takes_turns else nullcontext():
                    await self._flask(_for_the_seat(scope), receive, send)
            else:
                # The TV's show needs every table, but one that is just switched on starts from now.
                await _send_tables(send, tables if stream.is_tv and int(since) else tables[-1:])

    async def _members_view(
        self, code: str, moment: int, query: dict[str, str], scope: Message
    ) -> bytes | None:
        after = query.get("after", "")
        read_to = int(after) if _NUMBER.fullmatch(after) else 0
        address = cookie.address_in(code, header(scope, b"cookie"))
        return await self._crowd_views.for_woken_page(code, moment, address, read_to)

    def _has_room_for(self, stream: Stream, scope: Message) -> bool:
        limits = self._runtime.policy.limits
        return not limits or self._count_of(stream).has_room_for(self._address_of(scope))

    def _count_of(self, stream: Stream) -> ConnectionCounter:
        return self._crowds if stream.in_crowd else self._audience

    @asynccontextmanager
    async def _admitted(self, code: str, stream: Stream, scope: Message) -> AsyncIterator[bool]:
        """Apply the limits for as long as a request waits. Yields whether it is an onlooker's."""
        address, guesses = self._address_of(scope), self._guesses
        with self._count_of(stream).counting(address):
            if not (
                guesses.is_free(address, code)
                or await asyncio.to_thread(guesses.admits, address, code)
            ):
                raise Refused(429)
            async with self._slots.taking(code, stream, scope) as is_onlooker:
                yield is_onlooker


def _for_the_seat(scope: Message) -> Message:
    """The request for the seat's view. Any body was discarded, so drop the body's headers."""
    headers = [each for each in scope["headers"] if each[0] not in FRAMING]
    return {**scope, "path": scope["path"].removesuffix("/next"), "headers": headers}


async def _send_tables(send: Send, tables: list[Shown]) -> None:
    await send_json(send, 200, f"[{','.join(each.body for each in tables)}]".encode(), {})


async def _send_view(send: Send, view: bytes, scope: Message) -> None:
    body = gzipped(view, header(scope, b"accept-encoding"))
    await send_json(send, 200, body or view, {"Content-Encoding": "gzip"} if body else {})
