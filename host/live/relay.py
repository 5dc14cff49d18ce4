"""Passes each new table to this process's pages, whichever process published it."""

import time
from collections import deque
from collections.abc import Collection

from sqlalchemy import text

from flows.context import Context
from host.live.streams import Streams
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from host.tv.data import TOUCH_EVERY
from models import screens

_POLL = 2
_SLICES = TOUCH_EVERY // _POLL
# Changes this close together share a notification.
_BATCH_SECONDS = 0.05
# A crowd's counts are shown this often at most.
_BEAT = 0.25
# In a notification, this in place of a version says that only the counts have changed.
_COUNTS = 0
# Each room has a channel, so that a process hears nothing of one that it shows to no one.
_CHANNEL = "partyline_table_"
_NOTIFY = text(
    "SELECT pg_notify(channel, version) "
    "FROM unnest(CAST(:channels AS text[]), CAST(:versions AS text[])) AS news (channel, version)"
)
# How soon a room that is newly followed is listened to.
_LISTEN_WITHIN = 0.25


class Relay(Worker):
    """Passes on this process's changes at once, and polls the database for any others."""

    def __init__(self, runtime: Runtime, streams: Streams) -> None:
        super().__init__()
        self._runtime, self._streams = runtime, streams
        self._unannounced: deque[tuple[str, int]] = deque(maxlen=10_000)
        self._polled_at, self._slice = 0.0, 0
        # Rooms whose counts have changed, and whether that was in this process.
        self._counted: dict[str, bool] = {}
        self._beat_at = 0.0
        runtime.listeners.append(self._notice)

    def work(self) -> float:
        self._beat()
        if self._unannounced:
            time.sleep(_BATCH_SECONDS)
            self._announce()
        rest = self._poll()
        return self._until_a_beat() if self._counted else rest

    def _until_a_beat(self) -> float:
        return max(_BEAT - abs(self._runtime.clock() - self._beat_at), 0)

    def _beat(self) -> None:
        if not self._counted or self._until_a_beat():
            return
        for code in list(self._counted):
            if self._counted.pop(code) and not self._runtime.database.is_sqlite:
                self._unannounced.append((code, _COUNTS))
            if self._streams.is_followed(code):
                self._fetch(code)
        self._beat_at = self._runtime.clock()

    def _poll(self) -> float:
        runtime, now = self._runtime, self._runtime.clock()
        if abs(now - self._polled_at) < _POLL * 0.9:
            return _POLL
        self._polled_at = now
        self._streams.tidy()
        audience = self._streams.audience()
        if not audience:
            return _POLL
        with runtime.database.reading() as db:
            versions = screens.versions(db, audience)
        for code in audience.keys() - versions.keys():
            self._streams.end(code)
        self.catch_up(versions)
        if not runtime.database.is_sqlite:
            self.catch_up({code: _COUNTS for code, feed in audience.items() if feed.has_crowd})
        # Handle one slice of the rooms each poll, since all at once would delay moves.
        self._slice = (self._slice + 1) % _SLICES
        share = [code for code in audience if hash(code) % _SLICES == self._slice]
        self._streams.keep_alive(share)
        if watched := [code for code in share if audience[code].is_watched(now)]:
            with runtime.database.writing() as db:
                screens.touch(db, watched, now)
        return _POLL

    def look_at(self, codes: Collection[str]) -> None:
        if codes:
            with self._runtime.database.reading() as db:
                versions = screens.versions(db, codes)
            self.catch_up(versions)

    def catch_up(self, versions: dict[str, int]) -> None:
        """Fetch the tables of which some stream here has an older version."""
        for code, version in versions.items():
            if version == _COUNTS:
                self._note_counts(code, is_ours=False)
            elif self._streams.is_behind(code, version):
                self._fetch(code)

    def _fetch(self, code: str) -> None:
        with self._runtime.database.reading() as db:
            if shown := screens.read(db, code):
                self._streams.publish(shown)

    def _note_counts(self, code: str, *, is_ours: bool) -> None:
        was_ours = self._counted.get(code)
        self._counted[code] = is_ours or bool(was_ours)
        if was_ours is None:
            self.wake()

    def _notice(self, context: Context) -> None:
        for code in context.counted:
            self._note_counts(code, is_ours=True)
        for shown in context.shown:
            self._streams.publish(shown)
            if not self._runtime.database.is_sqlite:
                self._unannounced.append((shown.code, shown.version))
                self.wake()

    def _announce(self) -> None:
        """NOTIFY inside a move's transaction would make every commit queue for one lock."""
        news = [self._unannounced.popleft() for _ in range(len(self._unannounced))]
        channels, versions = [_CHANNEL + code for code, _ in news], [str(n) for _, n in news]
        with self._runtime.database.reading() as db:
            db.execute(_NOTIFY, {"channels": channels, "versions": versions})


class Listener(Worker):
    """Hears of other processes' changes, on PostgreSQL."""

    def __init__(self, runtime: Runtime, relay: Relay, streams: Streams) -> None:
        super().__init__()
        self._runtime, self._relay, self._streams = runtime, relay, streams

    def work(self) -> float:
        import psycopg
        from psycopg.sql import SQL, Identifier

        url = self._runtime.database.url.set(drivername="postgresql")
        with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as db:
            self.failing, heard = False, set[str]()
            while not self.stopping:
                followed = set(self._streams.audience())
                for verb, codes in (("LISTEN", followed - heard), ("UNLISTEN", heard - followed)):
                    for code in codes:
                        db.execute(SQL(verb + " {}").format(Identifier(_CHANNEL + code)))
                # Catch up on changes made before LISTEN began.
                self._relay.look_at(followed - heard)
                heard = followed
                for notice in db.notifies(timeout=_LISTEN_WITHIN):
                    code = notice.channel.removeprefix(_CHANNEL)
                    self._relay.catch_up({code: int(notice.payload)})
        return 0
