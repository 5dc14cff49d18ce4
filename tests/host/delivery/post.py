"""Putting texts in a rig's outbox, and playing Twilio's part in what follows."""

import requests
from sqlalchemy import text
from urllib3.exceptions import MaxRetryError, NewConnectionError

from flows.channels.channel import Reply
from flows.rooms import delivery_faults
from flows.wording.language import ENGLISH
from models import contacts, spending
from tests.support.rig import LINE, callback_path

NOT_ARRIVING = "Texts aren't arriving. Use the browser phone, or call in."
DELAYED = "Texts are delayed. Use the browser phone, or call in."
LANDLINE = "This phone can't get texts. Call in, or use the browser phone."


def queue(rig, *names, room="ROOM", body="Hello", line=LINE):
    """Queue one text for each of these guests, and send nothing yet."""

    def reply(context):
        for phone in map(rig.phone, names):
            contacts.hear(context.db, phone, context.now)
            context.replies.append(Reply(phone, line, room, body, ENGLISH))

    rig.runtime.run(reply)


def refusal(code, status=400):
    return status, {"code": code, "message": "The number +15555550102 cannot be texted"}


THROTTLED = refusal(20429, 429)
NO_CONNECTION = requests.ConnectionError(MaxRetryError(None, "/", NewConnectionError(None, "")))


class Calls:
    """Records each call to Twilio as (name, seconds from now), and answers some with faults."""

    def __init__(self, rig, **faults):
        """Each guest's faults are answers or exceptions, used up in order."""
        self.rig, self.start, self.faults = rig, rig.now, faults
        self.made, self.forms = [], []
        rig.fault = self._answer

    def times(self, name):
        return [at for who, at in self.made if who == name]

    def _answer(self, form):
        name = self.rig.name_of(form["To"])
        self.made.append((name, round(self.rig.now - self.start, 3)))
        self.forms.append(form)
        fault = self.faults[name].pop(0) if self.faults.get(name) else None
        if isinstance(fault, BaseException):
            raise fault
        return fault


def report(rig, form, status, code="", **more):
    """Post the status callback of the text that was sent with this form."""
    fields = {"MessageSid": "SM1", "To": form["To"], "MessageStatus": status, "ErrorCode": code}
    fields = {name: str(value) for name, value in (fields | more).items()}
    response = rig.webhook(callback_path(form), fields)
    assert response.status_code == 200


def last_to(rig, name):
    return next(each.form for each in reversed(rig.sent) if each.to == rig.phone(name))


def seat_four(rig, **fields):
    """Ana will judge, and Ben, Cy and Dee will get hands."""
    rig.open_room(**{"timer": 0, "receipts": "off"} | fields)
    rig.join(4)
    rig.wait(40)


def column(rig, name):
    with rig.runtime.database.reading() as db:
        return list(db.scalars(text(f"SELECT {name} FROM outbox ORDER BY id")))


def charged(rig, room="ROOM"):
    return rig.runtime.look(lambda context: spending.totals(context.db, room))["out"].units


def fault(rig):
    """The remedy of every fault that the owner is told of; None if there is none."""
    faults = rig.runtime.look(lambda c: delivery_faults.account_faults(c.db, c.policy))
    return " ".join(each.remedy for each in faults) or None
