"""A Twilio on loopback: it takes texts and calls, and posts signed webhooks to its servers.

with StandIn() as twilio, Live(folder, **twilio.settings) as server:
    twilio.servers = [server.port]
    twilio.text("+15555550101", "KXQZ Ana")
"""

import http.client
import itertools
import json
import socketserver
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from queue import PriorityQueue
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qsl, urldefrag, urlencode

from tests.support.rig import ACCOUNT, LINE, PUBLIC_URL, WITH_TWILIO, Text, callback_path, signed

_MESSAGES = f"/2010-04-01/Accounts/{ACCOUNT}/Messages.json"
_CALLS = f"/2010-04-01/Accounts/{ACCOUNT}/Calls.json"
_POSTERS = 16


class Request(NamedTuple):
    method: str
    url: str
    headers: dict
    body: str


class Fate(NamedTuple):
    """What happens to one call that sends a text."""

    name: str = "delivered"
    # The answer to the call, with Twilio's error code. A status of 0 hangs up without one.
    status: int = 201
    code: int | None = None
    # Whether Twilio took the text, whatever it answered; and if so, why it did not arrive.
    taken: bool = True
    lost: int | None = None
    stall: float = 0
    words: str = ""

    def answer(self):
        return self.status, {"code": self.code, "message": self.words}


# What a real account is documented, or reported, to answer.
NO_FUNDS = Fate(
    "no funds",
    401,
    20003,
    False,
    words=f"authentication failed, account {ACCOUNT} with status 4 is not active",
)
NO_PROFILE = Fate(
    "no profile", 401, 20003, False, words="Primary compliance profile is not approved."
)
TRIAL_ON_WHATSAPP = Fate("trial", 400, 21654, False, words="ContentSid Required")
LOCKED = Fate("locked", lost=63051)


@dataclass(frozen=True)
class Weather:
    """The chance of each fault. The default is none."""

    fates: tuple[tuple[float, Fate], ...] = ()
    lost_callbacks: float = 0
    # Each callback waits up to this many seconds, which reorders them.
    callback_delay: float = 0

    def draw(self, rng):
        roll = rng.random()
        for chance, fate in self.fates:
            if (roll := roll - chance) < 0:
                return fate
        return Fate()


class StandIn:
    def __init__(self, *, seed=1, callbacks=("sent", "delivered")):
        self.weather, self.callbacks = Weather(), callbacks
        # Ports on 127.0.0.1. Each webhook goes to one of them.
        self.servers = []
        # The address that the servers take for their own, which Twilio signs.
        self.public_url = PUBLIC_URL
        self.landlines = set()
        # By sender: the fate of all its messages, such as LOCKED.
        self.senders = {}
        # Answers any other request with a status and JSON.
        self.other = lambda request: (404, {"code": 20404, "message": "Not found"})
        # Every text that Twilio took, in order; and the bodies that reached each phone.
        self.sent, self.phones = [], defaultdict(list)
        # The form of every call that it was asked to place.
        self.rings = []
        self.taken, self.fates = defaultdict(list), Counter()
        # Called with each text that reaches a phone, before the call that sent it is answered.
        self.on_text = lambda text: None
        self._rng, self._count = Random(seed), itertools.count(1)
        self._lock, self._own, self._closed = threading.Lock(), threading.local(), threading.Event()
        self._reports, self._connections = PriorityQueue(), []
        self._server = _Server(("127.0.0.1", 0), _Connection)
        self._server.twilio = self
        self.url = f"http://127.0.0.1:{self._server.server_address[1]}"
        self.settings = WITH_TWILIO | {"twilio_api_base_url": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        for _ in range(_POSTERS):
            threading.Thread(target=self._post_reports, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        for _ in range(_POSTERS):
            self._reports.put((0, next(self._count), "", {}))
        self._server.shutdown()
        self._server.server_close()
        for connection in self._connections:
            connection.close()

    def inbound(self, phone, body, line=LINE):
        """The form of a guest's text, with a new MessageSid."""
        return {"MessageSid": f"SM{next(self._count):032}", "From": phone, "To": line, "Body": body}

    def text(self, phone, body, line=LINE):
        status = self.post("/sms", self.inbound(phone, body, line))
        assert status == 200, status

    def call(self, phone, keys, line=LINE):
        """Ring, press these keys at the greeting, and hang up."""
        ends = {"CallSid": f"CA{next(self._count):032}", "From": phone, "To": line}
        for path, form in (
            ("/voice", {"CallStatus": "ringing"}),
            ("/voice/next?turn=1&lap=0", {"Digits": keys}),
            ("/voice/status", {"CallStatus": "completed", "CallDuration": "9"}),
        ):
            assert self.post(path, ends | form) == 200

    def pick_up(self, ring, keys=""):
        """Answer a call from `rings`, press these keys at the greeting, and hang up."""
        ends = {"CallSid": ring["sid"], "From": ring["From"], "To": ring["To"]}
        first, last = (
            urldefrag(ring[name]).url.removeprefix(self.public_url)
            for name in ("Url", "StatusCallback")
        )
        for path, form in (
            (first, {"CallStatus": "in-progress", "Direction": "outbound-api"}),
            (f"/voice/next?turn=1&lap=0&{first.partition('?')[2]}", {"Digits": keys}),
            (last, {"CallStatus": "completed", "CallDuration": "9"}),
        ):
            assert self.post(path, ends | form) == 200

    def place(self, form):
        """Answer a request to place a call, with a status and JSON."""
        if not {"To", "From", "Url"} <= form.keys():
            return 400, {"code": 21205, "message": "A required parameter is missing"}
        self.rings.append(form | {"sid": f"CA{next(self._count):032}"})
        return 201, {"sid": self.rings[-1]["sid"], "status": "queued"}

    def post(self, path, form):
        """Post one signed webhook, and return its status; 0 if there was no answer."""
        port, mine = self._rng.choice(self.servers), vars(self._own)
        if port not in mine:
            mine[port] = http.client.HTTPConnection("127.0.0.1", port, timeout=15)
            self._connections.append(mine[port])
        headers = signed(self.public_url + path, form)
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        # A kept connection may have been closed since its last use.
        for _ in range(2 if mine[port].sock else 1):
            try:
                mine[port].request("POST", path, urlencode(form).encode(), headers)
                with mine[port].getresponse() as response:
                    response.read()
                    return response.status
            except (OSError, http.client.HTTPException):
                mine[port].close()
        return 0

    def create(self, form):
        """Answer a call that sends a text, with a status and JSON."""
        with self._lock:
            fate, number = self.weather.draw(self._rng), next(self._count)
            if form["To"] in self.landlines:
                fate = Fate("landline", 400, 21614, taken=False)
            fate = self.senders.get(form["From"], fate)
            self.fates[fate.name] += 1
            text, sid = Text(form["To"], form["Body"], form), f"SM{number:031}f"
            if fate.taken:
                self.sent.append(text)
                self.taken[text.to].append(text.body)
                self._plan_reports(form, sid, fate.lost)
            if arrives := fate.taken and not fate.lost:
                self.phones[text.to].append(text.body)
        if arrives:
            self.on_text(text)
        if fate.stall:
            self._closed.wait(fate.stall)
        if fate.status == 201:
            return 201, {"sid": sid, "status": "queued"}
        # Twilio's errors can quote the number.
        return fate.status, {"code": fate.code, "message": fate.words or f"Cannot text {text.to}"}

    def _plan_reports(self, form, sid, lost):
        path = callback_path(form).removeprefix(self.public_url)
        for status in self.callbacks if path.startswith("/") else ():
            report = {"MessageSid": sid, "To": form["To"], "MessageStatus": status}
            if lost and status == "delivered":
                report |= {"MessageStatus": "undelivered", "ErrorCode": str(lost)}
            if self._rng.random() >= self.weather.lost_callbacks:
                at = time.monotonic() + self._rng.uniform(0, self.weather.callback_delay)
                self._reports.put((at, next(self._count), path, report))

    def _post_reports(self):
        while True:
            at, _, path, report = self._reports.get()
            if self._closed.wait(max(at - time.monotonic(), 0)):
                return
            # The address of a callback asks for two more tries.
            for _ in range(3 if self.servers else 0):
                if 0 < self.post(path, report) < 500:
                    break


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 256


class _Connection(socketserver.StreamRequestHandler):
    """Just enough HTTP/1.1. `http.server` would cost more than the sender that it is to measure."""

    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            while self._answer():
                pass

    def _answer(self):
        request, length = self.rfile.readline().decode().split(), 0
        login = ""
        while (header := self.rfile.readline()).strip():
            name, _, value = header.partition(b":")
            if name.lower() == b"content-length":
                length = int(value)
            elif name.lower() == b"authorization":
                login = value.decode().strip()
        form = self.rfile.read(length)
        if not header or len(form) < length:
            return False
        if request[:2] == ["POST", _MESSAGES]:
            status, answer = self.server.twilio.create(dict(parse_qsl(form.decode())))
        elif request[:2] == ["POST", _CALLS]:
            status, answer = self.server.twilio.place(dict(parse_qsl(form.decode())))
        else:
            asked = Request(*request[:2], {"Authorization": login}, form.decode())
            status, answer = self.server.twilio.other(asked)
        if status:
            body = json.dumps(answer)
            head = f"Content-Type: application/json\r\nContent-Length: {len(body)}"
            self.wfile.write(f"HTTP/1.1 {status} -\r\n{head}\r\n\r\n{body}".encode())
        return bool(status)
