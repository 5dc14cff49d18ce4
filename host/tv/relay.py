"""Gets each new table to this process's pages, whichever process made it."""

import time
from collections import deque

from sqlalchemy import text

from flows.context import Context
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from host.tv.data import TOUCH_EVERY
from host.tv.streams import Streams
from models import screens

_POLL = 2
_LAPS = TOUCH_EVERY // _POLL
# Changes this close together share a notification.
_GATHER = 0.05
_CHANNEL = "partyline_tables"
# A notification holds 8,000 bytes at most.
_CHANGES_A_NOTICE = 300


class Relay(Worker):
    """Passes on this process's changes at once, and polls slowly behind that."""

    def __init__(self, runtime: Runtime, streams: Streams) -> None:
        super().__init__()
        self._runtime, self._streams = runtime, streams
        self._unannounced: deque[str] = deque(maxlen=10_000)
        self._polled_at, self._lap = 0.0, 0
        runtime.listeners.append(self._notice)

    def work(self) -> float:
        if self._unannounced:
            time.sleep(_GATHER)
            self._announce()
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
        # A share of the rooms each time, since all at once would hold up the moves.
        self._lap = (self._lap + 1) % _LAPS
        share = [code for code in audience if hash(code) % _LAPS == self._lap]
        self._streams.keep_alive(share)
        if watched := [code for code in share if audience[code].is_watched(now)]:
            with runtime.database.writing() as db:
                screens.touch(db, watched, now)
        return _POLL

    def catch_up(self, versions: dict[str, int]) -> None:
        """Fetch the tables of which some stream here has an older version."""
        for code, version in versions.items():
            if self._streams.is_behind(code, version):
                with self._runtime.database.reading() as db:
                    if shown := screens.read(db, code):
                        self._streams.publish(shown)

    def _notice(self, context: Context) -> None:
        for shown in context.shown:
            self._streams.publish(shown)
            if not self._runtime.database.is_sqlite:
                self._unannounced.append(f"{shown.code}:{shown.version}")
                self.wake()

    def _announce(self) -> None:
        """NOTIFY inside a move's transaction would make every commit queue for one lock."""
        while count := min(len(self._unannounced), _CHANGES_A_NOTICE):
            changes = " ".join(self._unannounced.popleft() for _ in range(count))
            with self._runtime.database.reading() as db:
                notify = text("SELECT pg_notify(:channel, :changes)")
                db.execute(notify, {"channel": _CHANNEL, "changes": changes})


class Listener(Worker):
    """Hears of other processes' changes, on PostgreSQL."""

    def __init__(self, runtime: Runtime, relay: Relay) -> None:
        super().__init__()
        self._runtime, self._relay = runtime, relay

    def work(self) -> float:
        import psycopg

        url = self._runtime.database.url.set(drivername="postgresql")
        with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as db:
            db.execute(f"LISTEN {_CHANNEL}")
            self.failing = False
            while not self.stopping:
                for notice in db.notifies(timeout=_POLL):
                    changes = (change.split(":") for change in notice.payload.split())
                    self._relay.catch_up({code: int(version) for code, version in changes})
        return 0
