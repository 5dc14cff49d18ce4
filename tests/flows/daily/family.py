"""A family over three time zones, who play a daily room on the rig's clock."""

from datetime import datetime
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from models import carrying
from tests.support.rig import ANSWERS, menu

HOUR, DAY = 3600, 86_400
FAMILY = {
    "Ana": ("+12125550101", "America/New_York"),
    "Ben": ("+14155550102", "America/Los_Angeles"),
    "Cy": ("+442079460103", "Europe/London"),
    "Dee": ("+12125550104", "America/New_York"),
    "Eli": ("+14155550105", "America/Los_Angeles"),
    "Flo": ("+12125550106", "America/New_York"),
}
SETTINGS = {"partyline_countries": "US,GB"}
JOKES = (
    *("Grandpa's famous tuna surprise", "A slightly used toothbrush", "Two goats and an apology"),
    *("Whatever is behind the fridge", "The Unsinkable II", "My brother, but with a moustache"),
    *("Forty minutes of bagpipes", "Soup, but angrier", "A very long voicemail from Mom"),
)


class Sent(NamedTuple):
    name: str
    # On that guest's own clock.
    at: datetime
    body: str
    # It answers a text of theirs.
    is_a_reply: bool


def new_york(*moment):
    return datetime(2027, *moment, tzinfo=ZoneInfo("America/New_York")).timestamp()


class Family:
    """It starts at noon in New York on a Thursday, three days before the US changes its clocks."""

    def __init__(self, rig, names=tuple(FAMILY), **fields):
        self.rig, self.names, self.log, self.chance = rig, names, [], Random(3)
        self._speaker = None
        rig.now, rig.fault = new_york(3, 11, 12), self.watch
        rig.phones = {name: phone for name, (phone, _) in FAMILY.items()}
        rig.open_room(**{"game": "think_alike", "daily": True} | fields)
        for name in names:
            self.text(name, f"{rig.code} {name}")

    def clock(self, name):
        return datetime.fromtimestamp(self.rig.now, ZoneInfo(FAMILY[name][1]))

    def watch(self, form):
        name = self.rig.name_of(form["To"].removeprefix("whatsapp:"))
        body = form.get("Body") or self.rig.fill(form)
        self.log.append(Sent(name, self.clock(name), body, name == self._speaker))

    def text(self, name, body, send=None):
        """Returns what this guest is then sent."""
        self._speaker, before = name, len(self.log)
        (send or self.rig.text)(name, body)
        self._speaker = None
        return [each.body for each in self.log[before:] if each.name == name]

    def until(self, *moment):
        """Wait until this time in New York, and return what is sent meanwhile."""
        before = len(self.log)
        self.rig.wait(new_york(*moment) - self.rig.now)
        return self.log[before:]

    def got(self, name):
        return [each.body for each in self.log if each.name == name]

    def unprompted(self):
        return [each for each in self.log if not each.is_a_reply]

    def at_night(self):
        return [each for each in self.unprompted() if not 8 <= each.at.hour < 21]

    def answer(self, name):
        if self.rig.peek(lambda session: session.in_play().stage().is_written):
            words = JOKES if self.rig.table()["game"] == "punchline" else ANSWERS
            return self.text(name, self.chance.choice(words))
        options = next(filter(None, map(menu, reversed(self.got(name)))))
        return self.text(name, str(self.chance.choice(list(options))))

    def live(self, days, silent=(), keenness=0.15):
        """Each hour of their own day, a guest who owes an answer may give it. Ana deals again."""
        for _ in range(days * 24):
            self.rig.wait(HOUR)
            if self.rig.table()["phase"] == "over" and 9 <= self.clock("Ana").hour < 21:
                self.text("Ana", "again")
            for name in self.rig.waiting():
                is_awake = name in self.names and 9 <= self.clock(name).hour < 21
                if is_awake and name not in silent and self.chance.random() < keenness:
                    self.answer(name)

    def dollars(self):
        """Over every day so far."""
        rows = self.rig.runtime.look(lambda context: carrying.spending(context.db))
        return sum(row["cost"] for row in rows if row["scope"][0].isdecimal()) / 1e6
