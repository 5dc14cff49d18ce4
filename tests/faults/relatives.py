"""The six guests of a simulated daily room. Each plays by their own channel, in their own day."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.flows.daily.family import JOKES
from tests.host.channels.test_hand import Phone
from tests.support.caller import Caller
from tests.support.rig import menu


class Relative:
    # How often they play, each time that the simulation finds them awake and awaited.
    keenness = 0.25

    def __init__(self, months, name, number, zone):
        self.months, self.rig, self.rng = months, months.rig, months.rng
        self.name, self.number, self.zone = name, number, ZoneInfo(zone)
        self.rig.phones[name] = number
        self.has_opted_out, self.wrote_at = False, 0

    @property
    def hour(self):
        return datetime.fromtimestamp(self.rig.now, self.zone).hour

    def pass_the_time(self, is_awaited):
        is_free = 8 <= self.hour < 23 and not self.has_opted_out
        if is_awaited and is_free and self.rng.random() < self.keenness:
            self.play()

    def _is_writing(self):
        return self.rig.peek(lambda session: session.in_play().stage().is_written)


class Texter(Relative):
    def __init__(self, *args):
        super().__init__(*args)
        # The texts that have reached them, and when the last did.
        self.inbox, self.texted_at = [], 0

    def join(self):
        self.send(f"{self.rig.code} {self.name}")

    def send(self, body):
        """Returns the texts that arrive at once."""
        self.wrote_at, before = self.rig.now, len(self.inbox)
        if body in ("STOP", "START"):
            self.has_opted_out = body == "STOP"
        self._deliver(self.name, body)
        return self.inbox[before:]

    def _deliver(self, name, body):
        self.rig.text(name, body)

    def play(self):
        if self.texted_at < self.months.calendar.opened_at:
            # They have had no question. Now and then they wonder why.
            if self.rng.random() < 0.2:
                self.send("?")
            return
        if self._is_writing():
            answer = self.rng.choice(JOKES)
            if any("Your answer is in" in each for each in self.send(answer)):
                self.months.calendar.see_answer(self.name, answer)
        elif options := next(filter(None, map(menu, reversed(self.inbox))), None):
            receipts = self.send(str(number := self.rng.choice(list(options))))
            if any(each.startswith(f"You played {options[number]}.") for each in receipts):
                self.months.calendar.see_answer(self.name, options[number])
        if self.rng.random() < 0.1:
            self.send("/SAY good morning")


class Chatter(Texter):
    """On WhatsApp, and often silent for longer than its window."""

    keenness = 0.12

    def _deliver(self, name, body):
        self.months.chats.send(name, body)


class Switcher(Chatter):
    """On WhatsApp, from a phone that has also texted us."""

    def join(self):
        self.wrote_at = self.rig.now
        self.rig.text(self.name, f"{self.rig.code} {self.name}")
        self.send("?")


class Surfer(Relative):
    def join(self):
        self.page = Phone(self.rig, self.name)

    def play(self):
        # A restarted rig has a new app.
        self.page.client.application = self.rig.app
        ask = self.page.view["me"]["ask"]
        if ask["writing"]:
            self.page.do("PLAY", ask=ask["key"], text=(answer := self.rng.choice(JOKES)))
            self.months.calendar.see_answer(self.name, answer)
        else:
            self.page.do("PLAY", ask=ask["key"], number=self.rng.choice(ask["options"])["number"])
        self.rig.settle()


class Grandmother(Relative):
    """On a landline. She asks to be rung, and seldom calls."""

    keenness = 0.02
    # She presses 9 on the next ring.
    is_tired_of_rings = has_answered = False

    def join(self):
        self.caller = Caller(self.rig, self.name).join()
        self.caller.press("0")
        self.caller.press("66")
        self.caller.hang_up()

    def hear_a_ring(self, ring):
        caller, roll = self.caller, self.rng.random()
        if self.is_tired_of_rings:
            caller.answer(ring).press("9")
            self.has_opted_out = True
        elif roll < 0.6 or not self.has_answered:
            self.has_answered = True
            caller.answer(ring).press("1")
            self._answer()
        elif roll < 0.8:
            self.months.board.ring_out(ring)
        else:
            # Her answering machine.
            caller.answer(ring).listen(90)

    def play(self):
        self.caller.come_back()
        self._answer()

    def _answer(self):
        caller = self.caller
        if self._is_writing():
            caller.listen_for("Say your answer now")
            caller.say(answer := self.rng.choice(JOKES))
            if "Your answer is in" in caller.press("1"):
                self.months.calendar.see_answer(self.name, answer)
        else:
            caller.press(str(min(caller.listen_for_menu())))
        caller.hang_up()
