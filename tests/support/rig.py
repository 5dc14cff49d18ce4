"""Partyline in one process, with an injected clock, signed webhooks and Twilio's API caught."""

import itertools
import json
import re
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qsl, urldefrag

from twilio.request_validator import RequestValidator

from flows.rooms.session import Session
from host.delivery.sender import Sender
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from host.settings import Settings
from models import rooms
from tests.support import compiled

ACCOUNT = "AC" + "0" * 32
TOKEN = "test-token"
LINE = "+15555550100"
PUBLIC_URL = "https://party.example"
PASSWORD = "open sesame"
OWNER = {"Authorization": f"Bearer {PASSWORD}"}
# Nothing listens here. `responses` catches every call, and refuses any other address.
API = "http://127.0.0.1:9"

WITH_TWILIO = {
    "twilio_account_sid": ACCOUNT,
    "twilio_auth_token": TOKEN,
    "twilio_phone_number": LINE,
    "twilio_api_base_url": API,
    "partyline_public_url": PUBLIC_URL,
    "partyline_password": PASSWORD,
    "partyline_send_rate": 0,
    "partyline_pace": 0,
}
NAMES = (
    *("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"),
    *("Kit", "Lou", "Max", "Ned", "Oz", "Pam", "Quin", "Ray", "Sue", "Tom", "Una"),
)
# Written answers. None is a command, or close to another.
ANSWERS = ("pizza", "a dog", "the beach", "Christmas", "coffee", "my old bike", "socks", "Grandpa")


class Text(NamedTuple):
    to: str
    body: str
    form: dict


def signed(url, form):
    return {"X-Twilio-Signature": RequestValidator(TOKEN).compute_signature(url, form)}


def callback_path(form):
    """Where Twilio reports on a text. It neither sends the fragment nor signs it."""
    return urldefrag(form.get("StatusCallback", "")).url.removeprefix(PUBLIC_URL)


def menu(body):
    """A text's options, as {number: label}."""
    return {int(n): label for n, label in re.findall(r"^(\d+) (.+)$", body, re.MULTILINE)}


class Rig:
    """Made by the `rig` and `make_rig` fixtures. Keyword arguments are settings."""

    def __init__(self, database_url, twilio, seed=1, language="", **settings):
        self.now = 1_800_000_000.0
        self.rng, self.seed = Random(seed), seed
        # The code of its rooms' language and its browser's, if any.
        self.language = language
        self.settings = WITH_TWILIO | {"database_url": database_url} | settings
        self.twilio = twilio
        # Every text that Twilio accepted, in order.
        self.sent = []
        # While false, texts stay in the outbox.
        self.sending = True
        # Given a form, may return (status, JSON) to answer with, or raise, in place of accepting.
        self.fault = lambda form: None
        # Given a form with a template in place of a body, returns the body.
        self.fill = None
        self.code = None
        self._sids = itertools.count(1)
        self.phones = {}
        url = f"{API}/2010-04-01/Accounts/{ACCOUNT}/Messages.json"
        twilio.remove("POST", url)
        twilio.add_callback("POST", url, self._create_message)
        self.runtime = None
        self.restart()

    def restart(self):
        """Keep nothing but the database."""
        self.close()
        settings = Settings(_env_file=None, **self.settings)
        self.runtime = Runtime(settings, self.clock, self.rng, sets_games_aside=False)
        compiled.share_statements(self.runtime.database.engine)
        self.runtime.database.migrate()
        self.app = compiled.app_for(self.runtime)
        self.client = self.app.test_client()
        if self.language:
            self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = self.language
        self.timers = Timers(self.runtime)
        self.sender = Sender(self.runtime, self.timers)

    def close(self):
        if self.runtime:
            self.runtime.database.close()

    def clock(self):
        return self.now

    def open_room(self, **fields):
        fields = {"language": self.language or None} | fields
        response = self.client.post("/rooms", json=fields, headers=OWNER)
        assert response.status_code == 201, response.json
        self.opened = response.json
        self.code = self.opened["code"]
        return self.code

    def phone(self, name):
        """The same number for the same name."""
        return self.phones.setdefault(name, f"+1555555{len(self.phones) + 101:04}")

    def name_of(self, phone):
        return next(name for name, number in self.phones.items() if number == phone)

    def webhook(self, path, form):
        return self.client.post(path, data=form, headers=signed(PUBLIC_URL + path, form))

    def text(self, name, body, **form):
        """Text as this guest, and return the texts that then go out."""
        sid = f"SM{self.seed:08}{next(self._sids):024}"
        form = {"MessageSid": sid, "From": self.phone(name), "To": LINE, "Body": body} | form
        response = self.webhook("/sms", form)
        assert response.status_code == 200, response.text
        return self.settle()

    def join(self, count):
        """Seat this many texters, and return their names."""
        for name in NAMES[:count]:
            self.text(name, f"{self.code} {name}")
        return NAMES[:count]

    def settle(self):
        """Run the timers and the sender until neither has anything to do now."""
        before = len(self.sent)
        for _ in range(200):
            self._send()
            if not self.runtime.look(lambda context: rooms.due(context.db, self.now)):
                return self.sent[before:]
            self.timers.work()
        raise AssertionError("A room stays due however often it is ticked")

    def wait(self, seconds):
        """Let time pass, stopping at everything that falls due, and return the texts sent."""
        before, end = len(self.sent), self.now + seconds
        self.settle()
        while self.now < end:
            due = self.runtime.look(lambda context: rooms.next_due(context.db, self.now))
            self.now = min(time for time in (due, self._next_send(), end) if time is not None)
            self.settle()
        return self.sent[before:]

    def table(self, code=None, *, watch=False):
        path = f"/tv/{code or self.code}/table.json{'?watch=1' if watch else ''}"
        return self.client.get(path).json

    def seat(self, name):
        return next(seat for seat in self.table()["seats"] if seat["name"] == name)

    def channel(self, name):
        return self.peek(lambda s: next(seat.channel for seat in s.room.seats if seat.name == name))

    def waiting(self):
        return [seat["name"] for seat in self.table()["seats"] if seat["waiting"]]

    def texts_to(self, name):
        return [text.body for text in self.sent if text.to == self.phone(name)]

    def menu_of(self, name):
        """The options in the last menu that this guest was texted."""
        return next(filter(None, map(menu, reversed(self.texts_to(name)))))

    def peek(self, read, code=None):
        """Look at a room's private state, as `read(session)`."""
        return self.runtime.look(lambda context: read(Session.peek(context, code or self.code)))

    def _send(self):
        """Send every text that is due now."""
        if self.sending and self.runtime.settings.has_twilio:
            self.sender.flush()

    def _next_send(self):
        """When the sender next has something to do, if that is after now."""
        due = self.sender.next_at()
        return due if self.sending and self.now < due < float("inf") else None

    def _create_message(self, request):
        form = dict(parse_qsl(request.body))
        status, body = self.fault(form) or (201, None)
        if body is None:
            self.sent.append(Text(form["To"], form.get("Body") or self.fill(form), form))
            body = {"sid": f"SM{len(self.sent):031}f", "status": "queued"}
        return status, {"Content-Type": "application/json"}, json.dumps(body)
