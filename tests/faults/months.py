"""A family of six in a daily room for 60 days: `python -m tests.faults.months --seeds 10`.

They play by SMS, WhatsApp, call and browser, from four time zones. The clocks change in the US and
then in Britain. Twilio has an outage, the server is killed and later is off, and three opt out.
"""

import logging
import tempfile
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from urllib.parse import parse_qs, urlsplit

import click
import requests
import responses
from sqlalchemy import text

from host.runtime.sweeper import Sweeper
from host.twilio_api.client import TIMEOUT
from tests.faults.carrier import Killed
from tests.faults.days import DAY, HOUR, Calendar
from tests.faults.opt_outs import is_a_confirmation
from tests.faults.relatives import Chatter, Grandmother, Surfer, Switcher, Texter
from tests.faults.weather import STORM, UNAVAILABLE, outage
from tests.support.caller import Switchboard
from tests.support.rig import Rig, callback_path
from tests.support.whatsapp import ON_WHATSAPP, Chats

GAMES = ("think_alike", "apples", "punchline")
_FAMILY = (
    (Texter, "Ana", "+12125550101", "America/New_York"),
    (Texter, "Ben", "+14155550102", "America/Los_Angeles"),
    (Chatter, "Cy", "+442079460103", "Europe/London"),
    (Switcher, "Dee", "+12125550104", "America/New_York"),
    (Grandmother, "Rose", "+13125550142", "America/Chicago"),
    (Surfer, "Flo", "+12125550106", "America/New_York"),
)
# The clocks change on 14 and 28 March.
_MIDDLE = datetime(2027, 3, 14, 17, tzinfo=UTC).timestamp()
_OUTAGE_HOURS = (6, 30)
_NEXT_RING = text("SELECT min(due_at) FROM ring")


class Months:
    """`run()` leaves its findings in `faults`, and its figures in `counts`."""

    def __init__(self, database_url, twilio, seed, game=GAMES[0], days=60):
        self.rng, self.game, self.days = Random(seed), game, days
        self.rig = rig = Rig(database_url, twilio, seed, partyline_countries="US,GB", **ON_WHATSAPP)
        rig.now = self.began = _MIDDLE - days // 2 * DAY
        self.faults, self.counts = [], Counter()
        self.calendar = Calendar(self.faults, self.counts)
        self.chats, self.board = Chats(rig), Switchboard(rig)
        rig.fault, self.board.fault = self._see_text, self._see_ring
        self.family = {row[1]: row[0](self, *row[1:]) for row in _FAMILY}
        self._weather, self._rung_at = STORM, []
        # The server dies during a request, but not one that a guest is waiting on.
        self._kills_next = self._may_kill = False

    def run(self):
        rig, family = self.rig, self.family
        with closing(rig):
            self._start()
            rig.open_room(game=self.game, daily=True)
            for each in family.values():
                each.join()
            upsets = self._upsets()
            while rig.now < self.began + self.days * DAY:
                self._wait()
                if upsets and rig.now >= upsets[0][0]:
                    upsets.pop(0)[1]()
                self._live()
            rig.peek(lambda session: self.calendar.audit(session, "Ana"))
            self.counts["games finished"] = rig.table()["season"]["games"]
        return self

    def _upsets(self):
        """Each at any hour of its own part of the run."""
        ben, cy, rose = (self.family[name] for name in ("Ben", "Cy", "Rose"))
        acts = (
            self._cut_off_twilio,
            lambda: ben.send("STOP"),
            lambda: setattr(self, "_kills_next", True),
            lambda: ben.send("START"),
            self._switch_off,
            lambda: cy.send("STOP"),
            lambda: setattr(rose, "is_tired_of_rings", True),
        )
        part = self.days * DAY / (len(acts) + 2)
        return [
            (self.began + part * (place + self.rng.random()), act)
            for place, act in enumerate(acts, 1)
        ]

    def _cut_off_twilio(self):
        """No text or call gets through, either way."""
        self._weather, end = outage(UNAVAILABLE), self._outage("outages of Twilio")
        while self.rig.now < end:
            self.rig.wait(min(HOUR, end - self.rig.now))
            self.board.look()
        self._weather = STORM

    def _switch_off(self):
        self.rig.now = self._outage("outages of the server")
        self._start()

    def _outage(self, name):
        end = self.rig.now + self.rng.uniform(*_OUTAGE_HOURS) * HOUR
        self.calendar.outages.append((self.rig.now, end))
        self.counts[name] += 1
        return end

    def _start(self):
        self.rig.restart()
        self.rig.runtime.listeners.append(self._see_commit)
        self._sweeper = Sweeper(self.rig.runtime)

    def _wait(self):
        rig, seconds = self.rig, self.rng.uniform(0.5, 2.5) * HOUR
        ring_at = rig.runtime.look(lambda context: context.db.scalar(_NEXT_RING))
        self._may_kill = True
        try:
            rig.wait(min(seconds, max(ring_at - rig.now, 60)) if ring_at else seconds)
        except Killed:
            self.counts["servers killed"] += 1
            self._start()
        self._may_kill = False
        self._sweeper.work()

    def _live(self):
        family = self.family
        for ring in self.board.look():
            family["Rose"].hear_a_ring(ring)
        if self.rig.table()["phase"] != "playing" and 10 <= family["Ana"].hour < 21:
            family["Ana"].send("/DEAL")
        awaited = self.rig.waiting()
        for name, each in family.items():
            each.pass_the_time(name in awaited)

    def _see_commit(self, context):
        for session in context.sessions.values():
            self.calendar.see_room(session, context.now)

    def _see_text(self, form):
        """Even a request that Twilio refuses is a fault, since Partyline meant it to go."""
        rig, fate = self.rig, self._weather.draw(self.rng)
        guest = self.family[rig.name_of(form["To"].removeprefix("whatsapp:"))]
        body, is_chat = form.get("Body") or rig.fill(form), form["To"] != guest.number
        # Whoever writes in the night is answered, though it may take some tries.
        if not 8 <= guest.hour < 21 and rig.now > guest.wrote_at + HOUR / 4:
            self.faults.append(f"{guest.name} was texted at night")
        if guest.has_opted_out and not is_a_confirmation(body):
            self.faults.append(f"{guest.name} was texted after opting out")
        if not isinstance(guest, Texter) or (not is_chat and type(guest) is Chatter):
            self.faults.append(f"{guest.name} was texted, and had never texted")
            return None
        if is_chat and rig.now > guest.wrote_at + DAY:
            self.faults.append(f"{guest.name} was written to after WhatsApp's 24 hours")
        if fate.taken:
            self.counts["WhatsApp messages out" if is_chat else "SMS messages out"] += 1
            guest.inbox.append(body.replace("’", "'"))
            guest.texted_at = rig.now
            [text_id] = parse_qs(urlsplit(callback_path(form)).query)["text"]
            self.calendar.see_text(guest.name, text_id, body)
        if self._kills_next and self._may_kill:
            self._kills_next = False
            raise Killed
        if fate.status == 0 or fate.stall > TIMEOUT:
            raise requests.ReadTimeout
        return None if fate.status == 201 else (fate.status, {"code": fate.code})

    def _see_ring(self, form):
        guest, now = self.family[self.rig.name_of(form["To"])], self.rig.now
        if not 9 <= guest.hour < 20:
            self.faults.append(f"{guest.name} was rung at night")
        if guest.has_opted_out:
            self.faults.append(f"{guest.name} was rung after opting out")
        if self._weather is not STORM:
            return UNAVAILABLE.status, {"code": UNAVAILABLE.code}
        self.counts["rings"] += 1
        self._rung_at.append(now)
        if sum(at > now - DAY for at in self._rung_at) > 2:
            self.faults.append(f"{guest.name} was rung three times in a day")
        return None


@click.command()
@click.option("--seeds", default=3, show_default=True, help="Each plays the next game in turn.")
@click.option("--seed", default=1, show_default=True, help="The first.")
def main(seeds, seed):
    """A fault names the seed that replays it."""
    logging.disable(logging.ERROR)
    counts, faults = Counter(), 0
    for each in range(seed, seed + seeds):
        with (
            tempfile.TemporaryDirectory(prefix="partyline-months-") as folder,
            responses.RequestsMock(assert_all_requests_are_fired=False) as twilio,
        ):
            game = GAMES[each % len(GAMES)]
            played = Months(f"sqlite:///{folder}/partyline.db", twilio, each, game).run()
        counts.update(played.counts)
        for fault, count in Counter(played.faults).items():
            faults += count
            click.echo(f"seed {each}, {game}: {fault} ({count})")
    for name, count in sorted(counts.items()):
        click.echo(f"{count:>8}  {name}")
    if faults:
        raise click.ClickException(f"{faults} faults")


if __name__ == "__main__":
    main()
