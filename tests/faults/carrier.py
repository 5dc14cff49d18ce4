"""Twilio's side of a simulated evening: it answers each request, and carries what it takes."""

import itertools
import json
from urllib.parse import parse_qs, urlsplit

import requests
from twilio.http.response import Response
from urllib3.exceptions import MaxRetryError, NewConnectionError

from host.twilio_api.client import TIMEOUT
from tests.faults.phones import is_whatsapp
from tests.faults.weather import STORM, UNREACHABLE
from tests.support.rig import callback_path
from tests.support.stand_in import Fate
from tests.support.whatsapp import Chats

# A report that an accepted text arrived changes little, and would take much of the run.
_PLAIN_REPORTS_LOST = 0.9
# How often a list is refused: usually, and when that would race with an opt-out.
_LISTS_REFUSED, _LISTS_REFUSED_IN_A_RACE = 0.005, 0.25
_LIST_REFUSED = Fate("refused for their list", 400, 21656, taken=False)


class Killed(BaseException):
    pass


class Carrier:
    def __init__(self, evening):
        self.evening, self.rng, self.weather = evening, evening.rng, STORM
        # The server dies during its next request.
        self.kills_next = False
        self._chats, self._sids = Chats(evening.rig), itertools.count()

    def request(self, method, url, data=None, **_):
        """Takes the place of the SDK's transport."""
        if urlsplit(url).path.endswith("/Content"):
            return self._content(method, data)
        evening, address, counts = self.evening, data["To"], self.evening.counts
        fate, phone = self.weather.draw(self.rng), evening.phones[address]
        body, rows = data.get("Body"), {}
        if body is None:
            drawn = self._chats.drawn(data)
            body, rows = drawn["body"], {int(r["item"].split()[0]): r for r in drawn["items"]}
            odds = _LISTS_REFUSED_IN_A_RACE if phone.is_about_to_opt_out else _LISTS_REFUSED
            fate = _LIST_REFUSED if self.rng.random() < odds else fate
        is_killed, self.kills_next = self.kills_next, False
        is_cut = fate.status == 0 or fate.stall > TIMEOUT
        counts[f"calls {fate.name}"] += 1
        evening.transcript.update(f"{evening.rig.now} {address} {body} {fate.name}".encode())
        in_doubt = is_killed or is_cut or fate.status >= 500
        seen, now = {"is_taken": fate.taken, "in_doubt": in_doubt}, evening.rig.now
        evening.witness.see_call(phone, address, body, now, **seen)
        evening.opt_outs.see_request(phone, address, body, is_taken=fate.taken)
        # The plain text that follows a refused list is the same try, in another form.
        if fate is not _LIST_REFUSED or is_killed:
            text_id = _text_id(data)
            evening.bill.see_request(text_id, phone, address, body, status=fate.status, **seen)
        counts["opt-outs while a request was in flight"] += phone.interrupt(address)
        sid = f"SM{next(self._sids):031}f"
        if fate.taken:
            counts["WhatsApp messages out" if is_whatsapp(address) else "SMS messages out"] += 1
            counts["WhatsApp messages out that were lists"] += bool(rows)
            self._carry(data, sid, fate.lost, (body, rows), is_news=in_doubt or fate.lost)
        if is_killed:
            raise Killed
        if is_cut:
            raise requests.ReadTimeout
        if fate is UNREACHABLE:
            raise requests.ConnectionError(MaxRetryError(None, url, NewConnectionError(None, "")))
        return Response(fate.status, json.dumps({"sid": sid, "code": fate.code}))

    def _content(self, method, template):
        """A list waits for its template after it is claimed, and a guest may opt out meanwhile."""
        evening, templates = self.evening, self._chats.templates
        for address in evening.claimed_lists():
            has_stopped = evening.phones[address].interrupt(address)
            evening.counts["opt-outs while a list waited for its template"] += has_stopped
        if method == "GET":
            return Response(200, json.dumps({"contents": list(templates.values()), "meta": {}}))
        sid = f"HX{len(templates):032}"
        templates[sid] = template | {"sid": sid}
        return Response(201, json.dumps(templates[sid]))

    def _carry(self, form, sid, lost, message, *, is_news):
        evening, seconds = self.evening, self.rng.uniform(0.5, 4)
        report = {"MessageSid": sid, "To": form["To"], "MessageStatus": "delivered"}
        if lost:
            report |= {"MessageStatus": "undelivered", "ErrorCode": str(lost)}
        else:
            evening.after(seconds, evening.phones[form["To"]].read, *message)
        if self.rng.random() >= (self.weather.lost_callbacks if is_news else _PLAIN_REPORTS_LOST):
            evening.after(seconds + self.rng.random(), evening.report, callback_path(form), report)


def _text_id(form):
    return int(parse_qs(urlsplit(callback_path(form)).query)["text"][0])
