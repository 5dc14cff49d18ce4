"""The fault run in one process, on the injected clock. Its seed fixes everything that happens."""

import hashlib
import heapq
import itertools
import math
import sqlite3
from contextlib import closing
from functools import partial
from random import Random
from unittest import mock

from sqlalchemy import event, text
from sqlalchemy.exc import OperationalError
from twilio.http.http_client import TwilioHttpClient

from models import rooms
from models.crowd import members, polls
from models.phones import canonical
from tests.faults.bill import Bill
from tests.faults.carrier import Carrier, Killed
from tests.faults.opt_outs import OptOuts
from tests.faults.phones import COUNTRIES, is_whatsapp
from tests.faults.table import Table
from tests.faults.weather import BROKEN, STORM, THROTTLED, UNAVAILABLE, UNREACHABLE, outage
from tests.faults.witness import Witness
from tests.support.rig import LINE, Rig
from tests.support.whatsapp import ON_WHATSAPP, SENDER

_SETTINGS = {"partyline_send_rate": 1, "partyline_pace": 1, "partyline_countries": COUNTRIES}
# Seconds: within which the faults begin, and after which a room that has not finished is stuck.
_BUSY_FOR, _LONGEST = 400, 4 * 3600
_OUTAGES = (THROTTLED, UNAVAILABLE, UNREACHABLE, BROKEN)
_CHARGED = text(
    "SELECT sum(units) FROM spend WHERE kind IN ('in', 'whatsapp_in') AND scope LIKE '____-__-__'"
)
_LAST_QUEUED = text("SELECT max(id) FROM outbox")
_CLAIMED_LISTS = text("SELECT address FROM outbox WHERE status = 'sending' AND layout IS NOT NULL")


class Evening:
    """`run()` leaves its findings in `faults`, and its figures in `counts` and `bill.peaks`."""

    def __init__(self, database_url, seed, games=10):
        self.rng, settings = Random(seed), _SETTINGS | ON_WHATSAPP
        if has_small_budget := seed % 3 == 0:
            settings["partyline_daily_budget"] = round(games * self.rng.uniform(0.1, 0.6), 2)
        # The SDK's transport is replaced below, so `responses` has nothing to catch.
        self.rig = Rig(database_url, mock.Mock(), seed, **settings)
        self.witness, self.transcript = Witness(self), hashlib.sha256()
        self.faults, self.counts = self.witness.faults, self.witness.counts
        self.counts["games under a small daily budget"] += games * has_small_budget
        self.bill = Bill(self.rig.runtime.settings, self.faults, self.counts)
        self.opt_outs, self.carrier = OptOuts(self.faults, self.counts), Carrier(self)
        self.tables = [Table(self, number) for number in range(games)]
        everyone = [each for table in self.tables for each in (*table.guests, *table.crowd)]
        self.phones = {address: each for each in everyone for address in each.addresses}
        self._events, self._count, self._heard = [], itertools.count(), set()
        self._is_down = self._is_sending = False
        # The phone whose text the server is handling.
        self._writer = None
        self._room_due = self._sender_due = math.inf

    def run(self):
        rig, rng, end = self.rig, self.rng, self.rig.now + _LONGEST
        self._attach()
        for table in self.tables:
            self.after(rng.uniform(0, 120), table.open)
        if rig.seed % 2:
            self.counts["outages of Twilio"] += 1
            weather = outage(rng.choice(_OUTAGES))
            self._during(rng.uniform(100, 300), self._set_weather, weather, STORM)
        self._during(rng.uniform(5, 120), self._set_down, True, False)
        self.after(rng.uniform(0, _BUSY_FOR), setattr, self.carrier, "kills_next", True)
        with closing(rig), mock.patch.object(TwilioHttpClient, "request", self.carrier.request):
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

    def text(self, address, body, **more):
        """Whether the server took a guest's text. Twilio may repeat it, now or later."""
        phone, sid = self.phones[address], f"SM{next(self._count):032}"
        line = f"whatsapp:{SENDER}" if is_whatsapp(address) else LINE
        form = {"MessageSid": sid, "From": address, "To": line, "Body": body} | more
        if not self._is_down:
            # No request to Twilio can begin between here and the commit.
            self.opt_outs.see_text(phone, address, body)
            was_in = self._is_in_the_room(phone)
            if was_in:
                self._charge(phone, address, is_in_the_room=True)
        self._writer = phone
        is_taken, self._writer = self._post("/sms", form), None
        if not is_taken:
            self.counts["texts lost while the database was down"] += 1
            return False
        if not was_in:
            self._charge(phone, address, is_in_the_room=self._is_in_the_room(phone))
        self._heard.add(sid)
        self.counts["WhatsApp messages in" if is_whatsapp(address) else "SMS messages in"] += 1
        if self.rng.random() < 0.1:
            self.counts["webhooks repeated"] += 1
            self.after(self.rng.choice([0, 15]), self._post, "/sms", form)
        return True

    def report(self, path, form):
        if self._post(path, form):
            # A report can free a phone's next text, and the sender looks once a second.
            self._sender_due = min(self._sender_due, self.rig.now + 1)

    def claimed_lists(self):
        """The addresses to which the sender is about to send a list."""
        with self.rig.runtime.database.reading() as db:
            return db.scalars(_CLAIMED_LISTS).all()

    def votes_in(self, code):
        if self._is_down:
            return 0
        with self.rig.runtime.database.reading() as db:
            return polls.read(db, code).voted

    def _is_in_the_room(self, phone):
        if phone.is_seated:
            return True
        with self.rig.runtime.database.reading() as db:
            return bool(members.with_phone(db, canonical(phone.addresses[0])))

    def _charge(self, phone, address, *, is_in_the_room):
        charge = partial(self.bill.see_text, phone, address, is_in_the_room=is_in_the_room)
        if self._is_sending:
            # The messages that are being sent were claimed before this text came.
            self.after(0, charge)
        else:
            charge()

    def _during(self, seconds, act, begun, ended):
        start = self.rng.uniform(0, _BUSY_FOR)
        self.after(start, act, begun)
        self.after(start + seconds, act, ended)

    def _set_weather(self, weather):
        self.carrier.weather = weather

    def _set_down(self, is_down):
        # The timers look once a second, and so would have noticed.
        self._is_down, self.rig.timers.failing = is_down, True
        self._room_due = self._sender_due = math.inf if is_down else 0

    def _attach(self):
        runtime = self.rig.runtime
        self.rig.timers.wake = lambda: setattr(self, "_room_due", 0)
        runtime.listeners[:] = [self._see_commit, self._notice]
        event.listen(runtime.database.engine, "before_cursor_execute", self._reach_database)
        runtime.database.group_commit.close()

    def _reach_database(self, *_):
        if self._is_down:
            raise OperationalError(None, None, sqlite3.OperationalError("restarting"))

    def _see_commit(self, context):
        tables, moved = {table.code: table for table in self.tables}, set()
        for code in filter(tables.__contains__, context.sessions):
            table, session = tables[code], context.sessions[code]
            self.witness.see_room(table, session, context.now)
            if self.bill.see_room(table, session):
                moved.add(table)
            table.see(session.room)
        if not context.outgoing:
            return
        with self.rig.runtime.database.reading() as db:
            first = db.scalar(_LAST_QUEUED) - len(context.outgoing) + 1
        for text_id, (reply, words) in enumerate(context.outgoing, first):
            phone = self.phones[reply.address]
            self.witness.see_queued(phone, reply, words)
            # The answer to a text that made no move is no part of a turn.
            is_unprompted = phone is not self._writer and phone.table.code in self.witness.playing
            is_of_a_turn = phone.table in moved or is_unprompted
            self.bill.see_queued(text_id, phone, words.body, is_of_a_turn=is_of_a_turn)

    def _notice(self, context):
        self._room_due = min([self._room_due, *context.due])
        if context.outgoing:
            self._sender_due = 0

    def _next_time(self):
        return min([self._room_due, self._sender_due, *(each[0] for each in self._events[:1])])

    def _work(self):
        rig = self.rig
        if self._sender_due <= rig.now:
            self._is_sending = True
            try:
                rig.sender.flush()
            except Killed:
                self.counts["servers killed"] += 1
                rig.restart()
                self._attach()
                return
            finally:
                self._is_sending = False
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

    def _audit(self):
        self.counts["games finished"] = len(self.witness.over)
        stuck = [table.code for table in self.tables if table.code not in self.witness.over]
        self.faults += [f"{code} never finished" for code in stuck]
        with self.rig.runtime.database.reading() as db:
            heard = db.scalar(text("SELECT sum(heard) FROM contact"))
            charged = db.scalar(_CHARGED)
        if not heard == charged == len(self._heard):
            self.faults.append("a text was not heard and charged exactly once")
