"""Queues one room's new tables for the pages that follow it in this process."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from models.screens import Shown

# A comment keeps proxies from closing a quiet stream, and is no event to any client.
KEEP_ALIVE = b": still here\n\n"
# A reader this far behind is shown only the latest tables.
_BACKLOG = 32
# How long a page that has been answered may take to ask again, and miss no table.
_BETWEEN_REQUESTS = 5
# Seconds between waking one of a crowd's pages and the next, which leaves time for the players.
_STAGGER = 0.00125


@dataclass(eq=False, slots=True)
class Stream:
    """One follower of a room: an event stream, or a request that is held until there is news."""

    is_tv: bool
    version: int = 0
    # The last `beat` of the crowd's counts that it saw; None if it does not want them.
    beat: int | None = None
    # A crowd's page is woken only when the stage changes, and not by each move.
    in_crowd: bool = False
    # A player's phone, which at a large table is not woken by each move either.
    is_a_phone: bool = False
    # It is answered at once, because it has no slot or does not want to wait.
    is_dismissed: bool = False
    # None ends the stream.
    news: asyncio.Queue[Shown | bytes | None] = field(default_factory=asyncio.Queue)

    def lacks(self, shown: Shown) -> bool:
        if self.in_crowd and shown.moment is not None:
            return shown.moment > self.version
        if self.is_a_phone and shown.phones_version is not None:
            return shown.phones_version > self.version
        if self.beat is not None and shown.version == self.version:
            return shown.beat > self.beat
        return shown.version > self.version

    def put(self, news: Shown | bytes | None) -> None:
        if self.news.qsize() >= _BACKLOG and self.news.get_nowait() is None:
            news = None
        self.news.put_nowait(news)

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.put(KEEP_ALIVE)


class Feed:
    """A room's streams. Recent tables are kept, so a page misses none between two requests."""

    def __init__(self) -> None:
        self.streams: set[Stream] = set()
        # Of the latest table that is kept, or 0.
        self.version = 0
        self.has_crowd = False
        self._recent: deque[tuple[float, Shown]] = deque(maxlen=_BACKLOG)
        self._kept_until = self._watched_until = 0.0

    def expect(self, stream: Stream, now: float) -> None:
        """Keep this feed for a few seconds, since this page is about to ask again."""
        self._kept_until = now + _BETWEEN_REQUESTS
        if stream.is_tv:
            self._watched_until = self._kept_until

    def is_watched(self, now: float) -> bool:
        return now < self._watched_until or any(each.is_tv for each in list(self.streams))

    def is_wanted(self, now: float) -> bool:
        return bool(self.streams) or now < self._kept_until

    def is_behind(self, version: int) -> bool:
        streams = (each for each in list(self.streams) if not (each.in_crowd or each.is_a_phone))
        return 0 < self.version < version or any(each.version < version for each in streams)

    def show(self, shown: Shown, now: float) -> None:
        self.has_crowd = shown.moment is not None
        if self._kept_until and shown.version > self.version:
            self.version = shown.version
            self._recent.append((now, shown))
        elif self._recent and shown.version == self.version:
            at, last = self._recent[-1]
            self._recent[-1] = at, max(last, shown, key=lambda each: each.beat)
        delay = 0.0
        for stream in [each for each in self.streams if each.lacks(shown)]:
            stream.version = shown.version
            stream.beat = None if stream.beat is None else shown.beat
            if stream.in_crowd:
                asyncio.get_running_loop().call_later(delay := delay + _STAGGER, stream.put, shown)
            else:
                stream.put(shown)

    def news_for(self, stream: Stream) -> list[Shown]:
        return [shown for _, shown in self._recent if stream.lacks(shown)]

    def tidy(self, now: float) -> None:
        while len(self._recent) > 1 and self._recent[0][0] < now - _BETWEEN_REQUESTS:
            self._recent.popleft()

    def end(self) -> None:
        self.version = 0
        self._recent.clear()
        for stream in self.streams:
            stream.put(None)
