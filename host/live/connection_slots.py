"""Which requests may wait for news, where a tunnel allows only so many at once.

Players, TVs and the host's page have priority. Everyone else shares the slots that are left.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache

from flows.rooms import opening
from flows.rooms.session import Session
from host.asgi import Message, header
from host.console import access
from host.live.feeds import Stream
from host.phone import cookie
from host.runtime.transactions import Runtime
from models import screens

# Anyone with the code can pass for a TV, and a guest can open any number of tabs. The second is
# for a page that was reloaded, whose last request a proxy may still hold.
_PRIORITY_SLOTS_EACH = 2


class ConnectionSlots:
    def __init__(self, runtime: Runtime, most: int | None) -> None:
        self._runtime, self._most = runtime, most
        # In order of arrival, with each one's owner if it has priority, and otherwise "".
        self._taken: dict[Stream, str] = {}
        self._seated = lru_cache(maxsize=256)(self._read_seated)

    @asynccontextmanager
    async def taking(self, code: str, stream: Stream, scope: Message) -> AsyncIterator[bool]:
        """Take a slot, or have the stream dismissed. Yields whether it is a mere onlooker's."""
        is_onlooker = stream.in_crowd
        if self._most is not None and not stream.is_dismissed:
            owner = "" if is_onlooker else await asyncio.to_thread(self._owner, code, stream, scope)
            is_onlooker = not owner
            is_spare = list(self._taken.values()).count(owner) >= _PRIORITY_SLOTS_EACH
            self._taken[stream] = "" if is_spare else owner
            if len(self._taken) > self._most:
                self._dismiss_one(newcomer=stream)
        try:
            yield is_onlooker
        finally:
            self._taken.pop(stream, None)

    def _dismiss_one(self, newcomer: Stream) -> None:
        """The latest without priority, or else the newcomer. Equals never displace each other."""
        without_priority = (each for each in reversed(self._taken) if not self._taken[each])
        stream = next(without_priority, newcomer)
        del self._taken[stream]
        stream.dismiss()

    def _owner(self, code: str, stream: Stream, scope: Message) -> str:
        """One name for all the pages of a seat, a room's host or its TVs; "" for any other."""
        path, cookies, runtime = scope["path"], header(scope, b"cookie"), self._runtime
        if path.startswith("/host/"):
            secret = access.secret_in(cookies)
            is_host = runtime.look(lambda context: opening.opens_host_page(context, code, secret))
            return f"{code} host" if is_host else ""
        version = runtime.look(lambda context: screens.versions(context.db, [code])).get(code)
        if version is None:
            return ""
        if path.startswith("/tv/"):
            return f"{code} TV" if stream.is_tv else ""
        address = cookie.address_in(code, cookies)
        return address if address in self._seated(code, version) else ""

    def _read_seated(self, code: str, _version: int) -> set[str]:
        """The seated players' addresses. The table's version is only a key for the cache."""
        session = self._runtime.look(lambda context: Session.peek(context, code))
        return {seat.address for seat in session.room.seated} if session else set()
