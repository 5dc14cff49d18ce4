"""Who may wait for news, where a tunnel lets only so many requests be in flight."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from enum import IntEnum

from host.asgi import Message
from host.live.feeds import Stream

HOST = "host"


class _Rank(IntEnum):
    ONLOOKER = 0
    # Anyone with the code can pass for a TV, and one guest can open any number of tabs.
    SPARE = 1
    HOST = 2
    # Often the same page after a reload, whose last request a proxy has yet to give up.
    SECOND = 3
    FIRST = 4


@dataclass(eq=False, slots=True)
class Place:
    code: str
    stream: Stream
    scope: Message
    # HOST, or a name for a seat or for a room's TVs; "" for an onlooker; None if not asked.
    who: str | None = None


class Places:
    def __init__(self, most: int | None, identify: Callable[[Place], str]) -> None:
        """`identify` is called on a thread, and only where there is a limit."""
        self._most, self._identify = most, identify
        # In order of arrival.
        self._taken: dict[Place, None] = {}
        self._onlookers = asyncio.Lock()

    @asynccontextmanager
    async def taking(self, place: Place) -> AsyncIterator[None]:
        """With no place free, the stream of whoever matters least is dismissed."""
        if self._most is not None and not place.stream.is_dismissed:
            in_crowd = place.stream.in_crowd
            place.who = "" if in_crowd else await asyncio.to_thread(self._identify, place)
            self._taken[place] = None
            if len(self._taken) > self._most:
                least = self._least()
                del self._taken[least]
                least.stream.dismiss()
        try:
            yield
        finally:
            self._taken.pop(place, None)

    def turn_of(self, place: Place) -> AbstractAsyncContextManager[None]:
        """Onlookers are answered one at a time, so that no player queues behind them all."""
        return self._onlookers if place.who == "" or place.stream.in_crowd else nullcontext()

    def _least(self) -> Place:
        """The latest to arrive in the lowest rank, so that equals never displace each other."""
        pages: Counter[tuple[str, str | None]] = Counter()
        ranks = {}
        for place in self._taken:
            pages[place.code, place.who] += 1
            ranks[place] = _rank(place.who, pages[place.code, place.who])
        return min(reversed(ranks), key=ranks.__getitem__)


def _rank(who: str | None, page: int) -> _Rank:
    if not who:
        return _Rank.ONLOOKER
    if who == HOST:
        return _Rank.HOST if page == 1 else _Rank.SPARE
    return {1: _Rank.FIRST, 2: _Rank.SECOND}.get(page, _Rank.SPARE)
