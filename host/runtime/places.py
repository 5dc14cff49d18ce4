"""Who may wait for news, where a tunnel lets only so many requests be in flight."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import IntEnum

from host.tv.feeds import Stream
from host.tv.streams import Message

# Anyone with the code can pass for a TV, and one guest can open any number of tabs.
_PAGES_EACH = 2


class _Rank(IntEnum):
    ONLOOKER = 0
    SPARE = 1
    PLAYER = 2


@dataclass(eq=False, slots=True)
class Place:
    code: str
    stream: Stream
    scope: Message
    # A name for the seat, the host or the room's TVs; "" for an onlooker; None until it matters.
    who: str | None = None


class Places:
    def __init__(self, most: int | None, identify: Callable[[Place], str]) -> None:
        """`identify` is called on a thread, and only while every place is taken."""
        self._most, self._identify = most, identify
        # In order of arrival.
        self._taken: dict[Place, None] = {}
        self._checking = asyncio.Lock()

    @asynccontextmanager
    async def taking(self, place: Place) -> AsyncIterator[None]:
        """With no place free, the stream of whoever matters least is dismissed."""
        if self._most is not None and not place.stream.is_dismissed:
            if len(self._taken) >= self._most:
                async with self._checking:
                    await asyncio.to_thread(self._check, [*self._taken, place])
            self._taken[place] = None
            if len(self._taken) > self._most:
                least = self._least()
                del self._taken[least]
                least.stream.dismiss()
        try:
            yield
        finally:
            self._taken.pop(place, None)

    def _check(self, places: list[Place]) -> None:
        for place in places:
            if place.who is None:
                place.who = self._identify(place)

    def _least(self) -> Place:
        """The latest to arrive in the lowest rank, so that equals never displace each other."""
        pages: Counter[tuple[str, str | None]] = Counter()
        ranks = {}
        for place in self._taken:
            pages[place.code, place.who] += 1
            is_first = place.who and pages[place.code, place.who] <= _PAGES_EACH
            other = _Rank.ONLOOKER if place.who == "" else _Rank.SPARE
            ranks[place] = _Rank.PLAYER if is_first else other
        return min(reversed(ranks), key=ranks.__getitem__)
