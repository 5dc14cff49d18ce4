"""A Twilio account's numbers, senders and Messaging Services, behind `responses` or a stand-in."""

import json
import re
from base64 import b64decode
from urllib.parse import parse_qsl, urlsplit

from click.testing import CliRunner

from host.cli import main
from tests.support.rig import ACCOUNT, API, LINE, PUBLIC_URL, TOKEN, WITH_TWILIO

SECOND, NEIGHBOUR = "+15555550199", "+15555550177"
ANY_PAGE = re.compile(re.escape(PUBLIC_URL) + "/.*")
BUSINESS, INDIVIDUAL = "RN6433641899984f951173ef1738c3bdd0", "RNffcb02a20420c81caf596ffc44f69712"


class Console:
    def __init__(self, twilio, database_url):
        self.settings = WITH_TWILIO | {"database_url": database_url}
        self.account = {"status": "active", "type": "Full"}
        self.balance = {"balance": "80.00", "currency": "USD"}
        self.profiles = [{"policy_sid": BUSINESS, "status": "twilio-approved"}]
        # The error codes in the Debugger.
        self.alerts = []
        self.logins = {ACCOUNT: TOKEN}
        self.numbers, self.services, self.senders, self.lists = {}, {}, {}, {}
        # Every change asked for, as (sid, form).
        self.changes = []
        # Answers that replace the usual one, by a part of the path.
        self.answers = {}
        self.buy(LINE)
        for method in ("GET", "POST") if twilio else ():
            twilio.add_callback(method, re.compile(re.escape(API) + "/.*"), self._answer)

    def buy(self, phone, **fields):
        sid = f"PN{phone[1:]}"
        self.numbers[sid] = {
            "sid": sid,
            "phone_number": phone,
            "capabilities": {"sms": True, "voice": True},
            "sms_url": "https://old.example/sms",
            "sms_method": "GET",
            "trunk_sid": None,
        } | fields
        return self.numbers[sid]

    def number(self, phone=LINE):
        return self.numbers[f"PN{phone[1:]}"]

    def service(self, sid, *phones):
        self.services[sid] = {
            "sid": sid,
            "inbound_request_url": "https://shop.example/in",
            "use_inbound_webhook_on_number": False,
        }
        self.lists[f"{sid}/PhoneNumbers"] = {"phone_numbers": [{"phone_number": p} for p in phones]}
        self.lists[f"{sid}/Compliance/Usa2p"] = {"compliance": [{"campaign_status": "VERIFIED"}]}
        return self.services[sid]

    def sender(self, phone, status="ONLINE"):
        webhook = {"callback_url": "https://old.example/in", "fallback_url": "https://old.example"}
        self.senders["XE1"] = {"sid": "XE1", "sender_id": f"whatsapp:{phone}", "status": status}
        self.senders["XE1"]["webhook"] = webhook
        return self.senders["XE1"]

    def run(self, *args, typed=None, **settings):
        env = {name.upper(): str(value) for name, value in (self.settings | settings).items()}
        result = CliRunner().invoke(main, args, env=env, input=typed, catch_exceptions=False)
        assert TOKEN not in result.output
        return result

    def _answer(self, request):
        status, body = self.find(request)
        return status, {}, body if isinstance(body, str) else json.dumps(body)

    def find(self, request):
        url = urlsplit(request.url)
        path, query = url.path.removesuffix(".json"), dict(parse_qsl(url.query))
        user, _, password = b64decode(request.headers["Authorization"][6:]).decode().partition(":")
        if self.logins.get(user) != password or (path.endswith(ACCOUNT) and user != ACCOUNT):
            return 401, {"code": 20003, "message": "Authenticate"}
        for part, answer in self.answers.items():
            if part in f"{request.method} {path}":
                return answer
        last = path.rpartition("/")[2]
        if record := (self.numbers | self.services | {ACCOUNT: self.account}).get(last):
            if request.method == "POST":
                form = dict(parse_qsl(request.body, keep_blank_values=True))
                self.changes.append((last, form))
                for name, value in form.items():
                    name = re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()
                    record[name] = {"true": True, "": None}.get(value, value)
            return 200, record
        if last in self.senders:
            self.changes.append((last, json.loads(request.body)))
            self.senders[last] |= json.loads(request.body)
            return 202, self.senders[last]
        if path == "/v2/Channels/Senders":
            return 200, {"senders": list(self.senders.values()), "meta": {}}
        if last == "Balance":
            return 200, self.balance
        if last == "CustomerProfiles":
            return 200, {"results": self.profiles, "meta": {}}
        if last == "Alerts":
            return 200, {"alerts": [{"error_code": str(code)} for code in self.alerts], "meta": {}}
        if last == "IncomingPhoneNumbers":
            part = query.get("PhoneNumber", "")
            found = [n for n in self.numbers.values() if part in n["phone_number"]]
            return 200, {"incoming_phone_numbers": found[::-1], "next_page_uri": None}
        if last == "Services":
            # One a page, and the next page at Twilio's own address.
            page, services = int(query.get("Page", 0)), list(self.services.values())
            more = f"https://messaging.twilio.com/v1/Services?Page={page + 1}"
            meta = {"next_page_url": more if services[page + 1 :] else None}
            return 200, {"services": services[page : page + 1], "meta": meta}
        found = self.lists.get(path.removeprefix("/v1/").removeprefix("Services/"))
        return (200, found) if found else (404, {"code": 20404})


def tonight(result):
    """The summary that a command ended with, as {way: "yes", "no" or "maybe"}."""
    _, _, rows = result.stdout.partition("What works tonight:\n")
    return dict(re.findall(r"^  (\w+) +(\w+)", rows, re.MULTILINE))


def tunnel(twilio, rig):
    def forward(request):
        path, headers = request.path_url, dict(request.headers)
        answer = rig.client.open(path, method=request.method, data=request.body, headers=headers)
        return answer.status_code, {}, answer.data

    for method in ("GET", "POST"):
        twilio.add_callback(method, ANY_PAGE, forward)
