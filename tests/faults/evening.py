"""The fault run in one process, on the injected clock. Its seed fixes everything that happens."""

import hashlib
import heapq
import itertools
import json
import math
import sqlite3
from contextlib import closing
from random import Random
from unittest import mock

import requests
from sqlalchemy import event, text
from sqlalchemy.exc import OperationalError
from twilio.http.http_client import TwilioHttpClient
from twilio.http.response import Response
from urllib3.exceptions import MaxRetryError, NewConnectionError

from host.delivery.client import TIMEOUT
from models import rooms
from tests.faults.guests import Table
from tests.faults.weather import STORM, THROTTLED, UNAVAILABLE, outage
from tests.faults.witness import Witness
from tests.support.rig import LINE, Rig, callback_path
from tests.support.stand_in import Fate

_UNREACHABLE = Fate("could not connect", -1, taken=False)
_SETTINGS = {"partyline_send_rate": 1, "partyline_pace": 1}
# Seconds: within which the faults begin, and after which a room that has not finished is stuck.
_BUSY_FOR, _LONGEST = 400, 4 * 3600
# A report that an accepted text arrived changes little, and would take much of the run.
_PLAIN_REPORTS_LOST = 0.9
_CHARGED = "SELECT sum(units) FROM spend WHERE kind = 'in' AND scope LIKE '____-__-__'"


class _Killed(BaseException):
    pass


class Evening:
    """`run()` leaves its findings in `faults` and its figures in `counts`."""

    def __init__(self, database_url, seed, games=10):
        self.rng, self.weather = Random(seed), STORM
        # The SDK's transport is replaced below, so `responses` has nothing to catch.
        self.rig = Rig(database_url, mock.Mock(), seed, **_SETTINGS)
        self.witness, self.transcript = Witness(), hashlib.sha256()
        self.faults, self.counts = self.witness.faults, self.witness.counts
        self.tables = [Table(self, number) for number in range(games)]
        self._guests = {each.phone: each for table in self.tables for each in table.guests}
        self._events, self._count, self._heard = [], itertools.count(), set()
        self._is_down = self._is_doomed = False
        self._room_due = self._sender_due = math.inf

    def run(self):
        rig, rng, end = self.rig, self.rng, self.rig.now + _LONGEST
        self._attach()
        for table in self.tables:
            self.after(rng.uniform(0, 120), table.open)
        if rig.seed % 2:
            self.counts["outages of Twilio"] += 1
            self._during(rng.uniform(100, 300), self._set_weather, self._an_outage(), STORM)
        self._during(rng.uniform(5, 120), self._set_down, True, False)
        self.after(rng.uniform(0, _BUSY_FOR), setattr, self, "_is_doomed", True)
        with closing(rig), mock.patch.object(TwilioHttpClient, "request", self._call):
            while (now := self._next_time()) < end:
                rig.now = max(rig.now, now)
                if self._events and self._events[0][0] <= rig.now:
                    _, _, act, args = heapq.heappop(self._events)
                    act(*args)
                else:
                    self._work()
            self._audit()
        return self

    def after(self, seconds, act, *args):
        heapq.heappush(self._events, (self.rig.now + seconds, next(self._count), act, args))

    def text(self, phone, body):
        """Whether the server took a guest's text. Twilio may repeat it, now or later."""
        form = {"MessageSid": f"SM{next(self._count):032}", "From": phone, "To": LINE, "Body": body}
        if not self._post("/sms", form):
            self.counts["texts lost while the database was down"] += 1
            return False
        self._heard.add(form["MessageSid"])
        if self.rng.random() < 0.1:
            self.counts["webhooks repeated"] += 1
            self.after(self.rng.choice([0, 15]), self._post, "/sms", form)
        return True

    def _an_outage(self):
        return outage(self.rng.choice([THROTTLED, UNAVAILABLE, _UNREACHABLE]))

    def _during(self, seconds, act, begun, ended):
        start = self.rng.uniform(0, _BUSY_FOR)
        self.after(start, act, begun)
        self.after(start + seconds, act, ended)

    def _set_weather(self, weather):
        self.weather = weather

    def _set_down(self, is_down):
        # The timers look once a second, and so would have noticed.
        self._is_down, self.rig.timers.failing = is_down, True
        self._room_due = self._sender_due = math.inf if is_down else 0

    def _attach(self):
        runtime = self.rig.runtime
        self.rig.timers.wake = lambda: setattr(self, "_room_due", 0)
        runtime.listeners[:] = [self.witness.see_commit, self._notice]
        event.listen(runtime.database.engine, "before_cursor_execute", self._reach_database)
        runtime.database.group_commit.close()

    def _reach_database(self, *_):
        if self._is_down:
            raise OperationalError(None, None, sqlite3.OperationalError("restarting"))

    def _notice(self, context):
        self._room_due = min([self._room_due, *context.due])
        if context.outgoing:
            self._sender_due = 0

    def _next_time(self):
        return min([self._room_due, self._sender_due, *(each[0] for each in self._events[:1])])

    def _work(self):
        rig = self.rig
        if self._sender_due <= rig.now:
            try:
                rig.sender.flush()
            except _Killed:
                self.counts["servers killed"] += 1
                rig.restart()
                self._attach()
                return
            self._sender_due = max(rig.sender.next_at(), rig.now + 0.01)
        if self._room_due <= rig.now:
            self._room_due = math.inf
            rig.timers.work()
            rig.timers.failing = False
            with rig.runtime.database.reading() as db:
                self._room_due = min(self._room_due, rooms.next_due(db) or math.inf)

    def _post(self, path, form):
        status = self.rig.webhook(path, form).status_code
        assert status == (503 if self._is_down else 200)
        return not self._is_down

    def _call(self, method, url, data, **_):
        """Twilio's side of a call that sends a text."""
        fate, phone, body = self.weather.draw(self.rng), data["To"], data["Body"]
        is_killed, self._is_doomed = self._is_doomed, False
        is_cut = fate.status == 0 or fate.stall > TIMEOUT
        self.counts[f"calls {fate.name}"] += 1
        self.transcript.update(f"{self.rig.now} {phone} {body} {fate.name}".encode())
        in_doubt = is_killed or is_cut or fate.status >= 500
        self.witness.see_call(phone, body, self.rig.now, is_taken=fate.taken, in_doubt=in_doubt)
        sid = f"SM{next(self._count):031}f"
        if fate.taken:
            self._carry(data, sid, fate.lost, is_news=in_doubt or fate.lost)
        if is_killed:
            raise _Killed
        if is_cut:
            raise requests.ReadTimeout
        if fate is _UNREACHABLE:
            raise requests.ConnectionError(MaxRetryError(None, url, NewConnectionError(None, "")))
        return Response(fate.status, json.dumps({"sid": sid, "code": fate.code}))

    def _carry(self, form, sid, lost, *, is_news):
        seconds = self.rng.uniform(0.5, 4)
        report = {"MessageSid": sid, "To": form["To"], "MessageStatus": "delivered"}
        if lost:
            report |= {"MessageStatus": "undelivered", "ErrorCode": str(lost)}
        else:
            self.after(seconds, self._guests[form["To"]].read, form["Body"])
        if self.rng.random() >= (self.weather.lost_callbacks if is_news else _PLAIN_REPORTS_LOST):
            self.after(seconds + self.rng.random(), self._report, callback_path(form), report)

    def _report(self, path, form):
        if self._post(path, form):
            # A report can free a phone's next text, and the sender looks once a second.
            self._sender_due = min(self._sender_due, self.rig.now + 1)

    def _audit(self):
        self.counts["games finished"] = len(self.witness.over)
        stuck = [table.code for table in self.tables if table.code not in self.witness.over]
        self.faults += [f"{code} never finished" for code in stuck]
        with self.rig.runtime.database.reading() as db:
            heard = db.scalar(text("SELECT sum(heard) FROM contact"))
            charged = db.scalar(text(_CHARGED))
        if not heard == charged == len(self._heard):
            self.faults.append("a text was not heard and charged exactly once")
