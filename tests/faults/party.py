"""One room of texting guests, playing one game through whatever goes wrong."""

import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random

import requests
from sqlalchemy import text

from flows.games.ask import Answer
from flows.rooms.session import Session
from host.runtime.database import AWAY
from models import spending
from tests.faults.shadow import Shadow
from tests.support.rig import ANSWERS, NAMES, OWNER, menu

_GAMES = (
    {"game": "apples", "target": 3},
    {"game": "apres", "days": 1},
    {"game": "punchline", "rounds": 2},
    {"game": "think_alike", "rounds": 4},
)
# How often Twilio repeats a webhook at the same moment, and how often it repeats an old one.
_TWICE_AT_ONCE, _ONCE_MORE_LATER = 0.1, 0.1
# A guest asks for their hand only if Twilio took it this long ago. None does in an outage.
_PATIENCE = 15
_CONTACT = text("SELECT opened, heard FROM contact WHERE address = :phone")


def _has_a_miss(session):
    return any(seat.misses for seat in session.room.seats)


class Party:
    def __init__(self, run, number):
        self.run, self.twilio, self.rng = run, run.twilio, Random(f"{run.seed} {number}")
        self.fields = _GAMES[number % len(_GAMES)] | {"receipts": self.rng.choice(["on", "off"])}
        # Seats are numbered from 1 in order of joining.
        seats = range(1, self.rng.randint(4, 5) + 1 - number % 2)
        self.phones = {seat: f"+1555{2_000_000 + number * 10 + seat}" for seat in seats}
        self.code = self.shadow = None
        self.acknowledged, self.counts = [], Counter()
        self.bell = threading.Event()

    def play(self):
        self.code = self._until(self._open_room, "a room")
        for seat in self.phones:
            self._text(seat, f"{self.code} {NAMES[seat - 1]}")
        self._text(1, "DEAL")
        self.shadow = self._peek(Shadow)
        while not self.shadow.is_over:
            self._move()
        self._until(lambda: self._peek(lambda session: session.room.phase) == "over", "the end")
        self.counts.update(["games finished", f"games of {self.fields['game']}"])

    def audit(self):
        """Run once the servers have nothing left to send. Returns what is wrong."""
        heard = sum(self._contact(seat).heard for seat in self.phones)
        totals = self._peek(lambda session: spending.totals(session.context.db, self.code))
        texts = {seat: self.twilio.phones[phone] for seat, phone in self.phones.items()}
        menus = [(seat, body) for seat, bodies in texts.items() for body in bodies if menu(body)]
        self.counts["hands checked"] += len(menus)
        checks = {
            "the game differs from the moves acknowledged": self._peek(self.shadow.matches),
            "a text was not heard exactly once": heard == len(self.acknowledged),
            "a text was not charged exactly once": totals["in"].units == len(self.acknowledged),
            "a text went uncharged": totals["out"].units >= sum(map(len, texts.values())),
            "a hand reached the wrong phone": all(
                body.endswith(tuple(self.shadow.prompts[seat])) for seat, body in menus
            ),
        }
        return [f"{self.code}: {fault}" for fault, holds in checks.items() if not holds]

    def _move(self):
        taken_at = {}

        def ready():
            owing, now = self.shadow.game.owing(), time.monotonic()
            for seat in owing:
                is_taken = self._is_among(self.twilio.taken, seat)
                if is_taken and now > taken_at.setdefault(seat, now) + _PATIENCE:
                    del taken_at[seat]
                    self.counts["hands asked for again"] += 1
                    self._text(seat, "?")
            return [seat for seat in owing if self._has_prompt(seat)]

        seat = self.rng.choice(self._until(ready, "a prompt"))
        assert not self._peek(_has_a_miss), "a seat was charged a miss"
        assert self._peek(self.shadow.matches), "a move was lost or applied twice"
        if (ask := self.shadow.game.ask(seat)).writing:
            answer = Answer(text=self.rng.choice(ANSWERS), language="en")
        else:
            answer = Answer(self.rng.choice(ask.options).number)
        self._text(seat, answer.text or str(answer.number))
        self.shadow.play(seat, answer)
        self.counts["moves"] += 1
        self.counts["written answers"] += bool(ask.writing)

    def _has_prompt(self, seat):
        """Two prompts can read the same, so this also checks that the server has sent this one."""
        key = self.shadow.game.ask(seat).key.replace(" ", "_")
        has_come = self._is_among(self.twilio.phones, seat)
        return has_come and self._contact(seat).opened.endswith(f".{seat}.{key}")

    def _is_among(self, texts, seat):
        prompt = self.shadow.prompt(seat)
        return any(body.endswith(prompt) for body in texts[self.phones[seat]])

    def _text(self, seat, body):
        form = self.twilio.inbound(self.phones[seat], body)
        twin = None
        if self.rng.random() < _TWICE_AT_ONCE:
            twin = self.run.repeats.submit(self.twilio.post, "/sms", form)
        self._until(lambda: self._post(form), "an acknowledgement")
        self.acknowledged.append(form)
        if twin:
            twin.result()
            self.counts["webhooks repeated"] += 1
        if self.rng.random() < _ONCE_MORE_LATER:
            self.twilio.post("/sms", self.rng.choice(self.acknowledged))
            self.counts["webhooks repeated"] += 1

    def _post(self, form):
        status = self.twilio.post("/sms", form)
        assert status in (0, 200, 503), f"a webhook was answered with {status}"
        self.counts["webhooks retried"] += status != 200
        return status == 200

    def _open_room(self):
        with suppress(requests.RequestException):
            url, fields = f"{self.run.any_server().url}/rooms", {"timer": self.run.timer}
            opened = requests.post(url, json=self.fields | fields, headers=OWNER, timeout=30)
            assert opened.status_code in (201, 503)
            return opened.json().get("code")

    def _until(self, check, what):
        while True:
            self.bell.clear()
            if result := check():
                return result
            assert time.monotonic() < self.run.deadline, f"time ran out waiting for {what}"
            self.bell.wait(0.25)

    def _peek(self, read):
        return self._look(lambda context: read(Session.peek(context, self.code)))

    def _contact(self, seat):
        values = {"phone": self.phones[seat]}
        return self._look(lambda context: context.db.execute(_CONTACT, values).one())

    def _look(self, read):
        def attempt():
            with suppress(*AWAY), self.run.readers:
                return [self.run.runtime.look(read)]

        return self._until(attempt, "the database")[0]
