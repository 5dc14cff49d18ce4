"""A caller who follows TwiML as Twilio does, through signed webhooks, on the rig's clock.

    rose = Caller(rig, "Rose").join()
    rose.listen_for("press 1 to start")
    rose.press("1")
    rose.listen_for_menu()
    rose.press(min(rose.menu))

Time passes only while someone listens, and then it passes for every caller on that rig.
"""

import itertools
import json
import math
import re
from urllib.parse import parse_qsl, urljoin, urlsplit
from weakref import WeakKeyDictionary
from xml.etree import ElementTree

from host.channels.ringer import Ringer
from tests.support.rig import ACCOUNT, API, LINE, PUBLIC_URL, callback_path

CHARACTERS_A_SECOND = 14
LONGEST_SAY = 4000
_TOLD_TO_TEXT = re.compile(r"(?i)\btext (?:a|the|your|it|deal|back|bot|again|start|\d)")

_callers = WeakKeyDictionary()
_sids = itertools.count(1)


def pass_time(rig, seconds, until=lambda: False):
    """Run the room and every call for so long, or until something is so."""
    end = rig.now + seconds
    while not until():
        live = [caller for caller in _callers.get(rig, []) if caller.on_the_line]
        first = min(live, key=lambda caller: caller.due_at, default=None)
        if first is None or first.due_at > end:
            rig.wait(end - rig.now)
            return
        rig.wait(max(first.due_at - rig.now, 0))
        first.time_out()


class Switchboard:
    """Twilio's end of the calls that a rig places. A caller may `answer` any in `placed`."""

    def __init__(self, rig):
        self.rig = rig
        # Each call that Twilio took, as its form with the time added under "at".
        self.placed = []
        # Given a form, may return (status, JSON) to answer with, or raise, in place of accepting.
        self.fault = lambda form: None
        url = f"{API}/2010-04-01/Accounts/{ACCOUNT}/Calls.json"
        rig.twilio.add_callback("POST", url, self._create)

    def look(self):
        """Run the ringer once, and return the calls that it places."""
        before = len(self.placed)
        Ringer(self.rig.runtime).work()
        return self.placed[before:]

    def wait_for_a_ring(self, seconds, step=300):
        """The next call to be placed in that time, or None."""
        end = self.rig.now + seconds
        while not (placed := self.look()) and self.rig.now < end:
            pass_time(self.rig, step)
        assert len(placed) < 2, placed
        return placed[0] if placed else None

    def ring_out(self, ring, status="no-answer"):
        form = {"CallSid": f"CA{next(_sids):032}", "CallStatus": status}
        assert self.rig.webhook(callback_path(ring), form).status_code == 200

    def _create(self, request):
        form = dict(parse_qsl(request.body))
        status, body = self.fault(form) or (201, None)
        if body is None:
            self.placed.append(form | {"at": self.rig.now})
            body = {"sid": f"CA{len(self.placed):032}", "status": "queued"}
        return status, {"Content-Type": "application/json"}, json.dumps(body)


class Caller:
    def __init__(self, rig, name, number=None):
        """`number` is the caller ID, which by default is the one that `name` texts from."""
        self.rig, self.name = rig, name
        self.number = rig.phone(name) if number is None else number
        self.on_the_line = self.rejected = False
        # Everything said and pressed, as (time, "<" or ">", words).
        self.log = []
        # The words of the document being played, and the Gather that is open.
        self.words, self.gather = "", None
        # The last webhook, as (path, form), and the TwiML that answered it.
        self.request, self.twiml = None, ""
        # The form that placed this call, if Partyline did.
        self.ring = None
        _callers.setdefault(rig, []).append(self)

    def dial(self):
        return self._connect(None, f"{PUBLIC_URL}/voice", CallStatus="ringing")

    def answer(self, ring):
        """Pick up a call from `Switchboard.placed`."""
        assert ring["To"] == self.number
        return self._connect(ring, ring["Url"])

    def _connect(self, ring, url, **fields):
        self.sid, self.ring = f"CA{self.rig.seed:08}{next(_sids):024}", ring
        self.on_the_line, self.rejected, self.dialled_at = True, False, self.rig.now
        self._fetch(url, **fields)
        return self

    def pick_up(self, sid, dialled_at, twiml):
        """Carry on with a call that is already playing this document."""
        self.sid, self.dialled_at, self.on_the_line = sid, dialled_at, True
        document = ElementTree.fromstring(twiml)
        self.words, self._verbs = " ".join(say.text for say in document.iter("Say")), iter(document)
        self._play()
        return self

    def join(self):
        """Dial, key the room's code, and say a name as a new player."""
        self.dial().press(self.rig.opened["dial_code"])
        if "new player" in self.words:
            self.press("1")
        self.say(f"{self.name}.")
        return self

    def come_back(self):
        """Ring again, and answer that it is the same guest."""
        assert f"{self.name}, press 1" in self.dial().words, self.transcript()
        self.press("1")
        return self

    def press(self, keys, *, interrupt=False):
        """Press keys once the words are over, or at once. Spare keys reach the next document."""
        keys = str(keys)
        if not interrupt:
            self._hear_out()
        self.log.append((self.rig.now, ">", keys))
        while keys:
            assert self.on_the_line, self.transcript()
            most = int(self.gather.get("numDigits", 99))
            finish = self.gather.get("finishOnKey", "#")
            digits, keys = keys[:most], keys[most:]
            if finish and finish in digits:
                digits, _, rest = digits.partition(finish)
                keys = rest + keys
            elif len(digits) < most:
                self._pause(int(self.gather.get("timeout", 5)))
            self._submit(**({"Digits": digits} if digits else {}))
        return self.words

    def say(self, words, confidence=0.9):
        self._hear_out()
        assert "speech" in self.gather.get("input", "dtmf"), "Nothing is listening for speech"
        self.log.append((self.rig.now, ">", f'"{words}"'))
        self._submit(SpeechResult=words, Confidence=str(confidence))
        return self.words

    def listen(self, seconds):
        """Stay silent, and return all that is said from now on."""
        mark = len(self.log)
        pass_time(self.rig, seconds)
        return self.heard(mark)

    def listen_for(self, pattern, within=120):
        """Stay silent until these words are being said."""
        pass_time(self.rig, within, lambda: re.search(pattern, self.words) or not self.on_the_line)
        assert re.search(pattern, self.words), f"No {pattern!r} in:\n{self.transcript()}"
        return self.words

    def listen_for_menu(self):
        self.listen_for(r"[^.], press \d+\.")
        return self.menu

    def choose(self, pattern):
        """Press the key of the first line that matches in the menu being read."""
        keys = [number for number, what in self.menu.items() if re.search(pattern, what)]
        assert keys, f"No {pattern!r} in {self.words!r}"
        return self.press(keys[0])

    def hang_up(self, *, callback=True):
        self.on_the_line, self.gather = False, None
        if callback:
            seconds = 0 if self.rejected else math.ceil(self.rig.now - self.dialled_at)
            status = "busy" if self.rejected else "completed"
            form = self._form(CallStatus=status, CallDuration=str(seconds))
            path = callback_path(self.ring) if self.ring else "/voice/status"
            assert self.rig.webhook(path, form).status_code == 200
            self.rig.settle()

    def time_out(self):
        """The open Gather heard nothing."""
        self._submit()

    @property
    def menu(self):
        """The lines being read, as {number: words}."""
        says = self.gather.iter("Say") if self.gather is not None else []
        lines = (re.fullmatch(r"(.+), press (\d+)\.", say.text) for say in says)
        return {int(line[2]): line[1] for line in lines if line}

    def heard(self, since=0):
        return " ".join(words for _, way, words in self.log[since:] if way == "<")

    def transcript(self):
        start = self.log[0][0] if self.log else 0
        return "\n".join(f"{at - start:5.0f} {way} {words}" for at, way, words in self.log)

    def _hear_out(self):
        assert self.on_the_line, self.transcript()
        self._pause(max(self._spoken_at - self.rig.now, 0))

    def _pause(self, seconds):
        self.due_at = math.inf
        pass_time(self.rig, seconds)

    def _form(self, **fields):
        call = {"CallSid": self.sid, "From": self.number, "To": LINE, "CallStatus": "in-progress"}
        if self.ring:
            call |= {"From": self.ring["From"], "To": self.number, "Direction": "outbound-api"}
        return call | fields

    def _submit(self, **result):
        if result or self.gather.get("actionOnEmptyResult") == "true":
            self._fetch(self.gather.get("action", ""), **result)
        else:
            self._play()

    def _fetch(self, url, **fields):
        parts = urlsplit(urljoin(PUBLIC_URL + (self.request or ("/",))[0], url))
        assert f"{parts.scheme}://{parts.netloc}" == PUBLIC_URL
        self.request = (
            parts.path + (f"?{parts.query}" if parts.query else ""),
            self._form(**fields),
        )
        response = self.rig.webhook(*self.request)
        assert (response.status_code, response.mimetype) == (200, "text/xml"), response.text
        self.twiml, document = response.text, ElementTree.fromstring(response.data)
        assert len(response.data) < 64_000
        says = [say.text for say in document.iter("Say")]
        assert all(0 < len(say) <= LONGEST_SAY for say in says)
        self.words, self._verbs = " ".join(says), iter(document)
        assert not _TOLD_TO_TEXT.search(self.words), self.words
        if says:
            self.log.append((self.rig.now, "<", self.words))
        self.rig.settle()
        self._play()

    def _play(self):
        """Run verbs up to the next Gather. With none left, the call ends."""
        for verb in self._verbs:
            if verb.tag == "Gather":
                pauses = sum(int(pause.get("length", 1)) for pause in verb.iter("Pause"))
                self.gather = verb
                self._spoken_at = self.rig.now + len(self.words) / CHARACTERS_A_SECOND
                self.due_at = self._spoken_at + pauses + int(verb.get("timeout", 5))
                return
            if verb.tag == "Redirect":
                self._fetch(verb.text)
                return
            self.rejected = verb.tag == "Reject"
            if verb.tag in ("Hangup", "Reject"):
                break
        self.hang_up()
