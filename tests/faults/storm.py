"""Many parties at once, on servers that are killed, through a Twilio that misbehaves."""

import re
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from random import Random

from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.settings import Settings
from models.outbox import sending
from tests.faults.party import Party
from tests.faults.weather import STORM, THROTTLED, outage
from tests.support.live import Live, eventually
from tests.support.stand_in import StandIn, Weather

_SETTINGS = {
    # Short pauses for the show, so that deadlines fire too.
    "partyline_pace": 0.01,
    "partyline_rate_limits": "off",
    "partyline_room_budget": 0,
    "partyline_daily_budget": 0,
}


class Storm:
    """`blow()` plays the games, and leaves its findings in `faults` and its figures in `counts`."""

    def __init__(self, folder, database_url, *, games, seed, seconds, weather=STORM, timer=60):
        self.timer = timer
        self.folder, self.database_url, self.seed = folder, database_url, seed
        self.rng, self.deadline = Random(seed), time.monotonic() + seconds
        self.twilio = StandIn(seed=seed)
        self.twilio.weather = weather
        self.parties = [Party(self, number) for number in range(games)]
        self.faults, self.counts = [], Counter()
        # A hundred parties reading at once would time out waiting for a connection.
        self.readers = threading.Semaphore(6)

    def blow(self, *, processes, at_once, kill_every, send_rate, upsets, kills=None):
        """Each of `upsets` runs once, after a kill. After `kills` kills, the weather clears."""
        settings = self.twilio.settings | _SETTINGS | {"database_url": self.database_url}
        settings["partyline_send_rate"], upsets = send_rate, list(upsets)
        count = 1 if self.database_url.startswith("sqlite") else processes
        self.servers = [Live(self.folder, **settings) for _ in range(count)]
        self.runtime = Runtime(Settings(_env_file=None, **settings))
        bells = {phone: each.bell for each in self.parties for phone in each.phones.values()}
        self.twilio.on_text = lambda text: bells[text.to].set()
        self.twilio.servers = [server.port for server in self.servers]
        with ExitStack() as stack:
            stack.enter_context(closing(self.runtime.database))
            stack.enter_context(self.twilio)
            for server in self.servers:
                stack.push(server.start(wait=False))
            eventually(lambda: all(server.is_up() for server in self.servers), 60)
            self.repeats = stack.enter_context(ThreadPoolExecutor(8))
            rooms = stack.enter_context(ThreadPoolExecutor(at_once))
            stack.callback(setattr, self, "deadline", 0)
            games = [rooms.submit(party.play) for party in self.parties]
            while wait(games, kill_every * self.rng.uniform(0.5, 1.5)).not_done:
                if upsets and self.counts["servers killed"] % 2:
                    upsets.pop(0)()
                if self.counts["servers killed"] != kills:
                    self._kill_one(is_last=self.counts["servers killed"] + 1 == kills)
            self.twilio.weather = Weather()
            eventually(self._is_quiet, 60)
            self._audit(games)
        return self

    def cut_off_twilio(self, seconds):
        usual, self.twilio.weather = self.twilio.weather, outage(THROTTLED)
        time.sleep(seconds)
        self.twilio.weather = usual
        self.counts["outages of Twilio"] += 1

    def restart_database(self, postgres, seconds):
        """SQLite has no server, so another program holds its lock instead."""
        if postgres:
            postgres.stop()
            time.sleep(seconds)
            postgres.start()
        else:
            with self.runtime.database.writing():
                time.sleep(seconds)
        self.counts["restarts of the database"] += 1

    def any_server(self):
        return self.rng.choice(self.servers)

    def _kill_one(self, *, is_last):
        server = self.any_server()
        server.stop(signal.SIGKILL)
        self.counts["servers killed"] += 1
        if is_last:
            self.twilio.weather = Weather()
        server.start()

    def _is_quiet(self):
        with suppress(*AWAY), self.runtime.database.reading() as db:
            return not sending.open_rows(db, 1)

    def _audit(self, games):
        for party, game in zip(self.parties, games, strict=True):
            error = game.exception()
            self.faults += [f"{party.code}: {error!r}"] if error else party.audit()
            self.counts.update(party.counts)
        # A text's callback address holds its id.
        sends = Counter(text.form["StatusCallback"] for text in self.twilio.sent)
        self.counts["texts"] = len(sends)
        self.counts["texts repeated"] = sum(count > 1 for count in sends.values())
        self.counts.update({f"calls {name}": count for name, count in self.twilio.fates.items()})
        if max(sends.values(), default=0) > 2:
            self.faults.append("a text was sent more than twice")
        logs = "".join(server.log.read_text() for server in self.servers)
        if found := re.search(r"1555\d{7}|Traceback.*", logs, re.DOTALL):
            self.faults.append(f"a log holds: {found[0][:4000]}")
