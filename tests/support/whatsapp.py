"""WhatsApp guests for a rig, and Twilio's Content API with the limits that it documents."""

import json
import re

from host.settings import SANDBOX
from tests.support.rig import API, callback_path

SENDER = "+15555550142"
ON_WHATSAPP = {"twilio_whatsapp_number": SENDER}
IN_THE_SANDBOX = {"twilio_whatsapp_number": SANDBOX, "partyline_whatsapp_join": "Join Wise-Owl"}
_LIMITS = {"id": 200, "item": 24, "description": 72}


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Chats:
    def __init__(self, rig):
        self.rig, self.templates = rig, {}
        # Each call to the Content API, by its method; and an answer to give in place of the usual.
        self.calls, self.answer = [], None
        rig.fill = lambda form: self.drawn(form)["body"]
        for method in ("GET", "POST"):
            rig.twilio.add_callback(method, f"{API}/v1/Content", self._content)

    def address(self, name):
        return f"whatsapp:{self.rig.phone(name)}"

    def send(self, name, body, **form):
        ends = {"From": self.address(name), "To": self.rig.runtime.settings.whatsapp_line}
        return self.rig.text(name, body, **ends | {"ProfileName": name} | form)

    def join(self, *names):
        for name in names:
            self.send(name, self.rig.code)

    def tap(self, name, row):
        return self.send(name, row["item"], ListId=row["id"], ListTitle=row["item"])

    def got(self, name):
        return [text for text in self.rig.sent if text.to == self.address(name)]

    def rows(self, name):
        """Of the last list that this guest was sent."""
        lists = [text.form for text in self.got(name) if "ContentSid" in text.form]
        return self.drawn(lists[-1])["items"]

    def report(self, text, status, code=""):
        form = {"MessageSid": "SM1", "To": text.to, "MessageStatus": status, "ErrorCode": str(code)}
        assert self.rig.webhook(callback_path(text.form), form).status_code == 200
        return self.rig.settle()

    def drawn(self, form):
        template, values = self.templates[form["ContentSid"]], json.loads(form["ContentVariables"])
        # A variable that is left out would silently become its sample.
        assert values.keys() == template["variables"].keys()
        assert all(0 < len(each) <= 255 and "\n" not in each for each in values.values())

        # Twilio is reported to refuse one.
        assert not any("'" in each for each in values.values())

        def fill(words):
            return re.sub(r"\{\{(\d+)\}\}", lambda found: values[found[1]], words)

        picker = template["types"]["twilio/list-picker"]
        items = [{field: fill(row[field]) for field in _LIMITS} for row in picker["items"]]
        assert 1 <= len(items) <= 10
        assert all(units(row[field]) <= most for row in items for field, most in _LIMITS.items())
        assert units(fill(picker["body"])) <= 1024
        return {"body": fill(picker["body"]), "button": fill(picker["button"]), "items": items}

    def _content(self, request):
        self.calls.append(request.method)
        if self.answer:
            return self.answer()
        if request.method == "GET":
            return 200, {}, json.dumps({"contents": list(self.templates.values()), "meta": {}})
        sid = f"HX{len(self.calls):032}"
        self.templates[sid] = json.loads(request.body) | {"sid": sid}
        return 201, {}, json.dumps(self.templates[sid])
