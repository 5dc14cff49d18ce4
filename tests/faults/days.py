"""Watches a simulated daily room's days: each closes on time, and is played and told once."""

import re
from collections import defaultdict

from flows.play import prompts
from flows.rooms import history
from flows.wording.names import fold

HOUR, DAY = 3600, 86_400
# From one morning to the next, on the days that the clocks change.
_SHORTEST, _LONGEST = 23 * HOUR, 25 * HOUR
_MOST_OF_A_DAY = 18 * HOUR


class Calendar:
    def __init__(self, faults, counts):
        self._faults, self._counts = faults, counts
        # The open day's game, round and stage; when it opened; and when it was said to close.
        self._day, self.opened_at, self._closes_at = None, 0, 0
        self._closed, self._last_close = set(), None
        # Most guests, and more than one texter, have yet to answer.
        self._is_unplayed = False
        # By game, round and name: the last answer that had a receipt.
        self._answers = {}
        # By name, game and round: the ids of the texts that told its results.
        self._told = defaultdict(set)
        # When the server or Twilio was down, as (from, until).
        self.outages = []

    def see_room(self, session, now):
        room, game = session.room, session.playing
        closes_at = game and room.clock and room.clock.closes_at
        day = (room.games, game.round, room.clock.stage) if closes_at else None
        if self._day and day != self._day:
            self._see_close(now)
        elif self._day and closes_at != self._closes_at:
            self._counts["days put off for an outage"] += 1
            self._excuse("a day was put off, with no outage", self.opened_at, now)
        if day and day != self._day:
            self.opened_at = now
            if day in self._closed:
                self._faults.append("a day was played twice")
        self._day, self._closes_at, awaited = day, closes_at, prompts.awaited(session)
        texters = sum(seat.channel.queued and seat.undelivered != "lapsed" for seat in awaited)
        self._is_unplayed = texters > 1 and len(awaited) > len(session.party.answered)
        if not game:
            self._last_close = None
        elif room.paused:
            self._faults.append(f"the room paused: {room.paused}")

    def _see_close(self, now):
        self._closed.add(self._day)
        self._counts["days played"] += 1
        if now < self._closes_at:
            self._faults.append("a day closed early")
        elif now > self._closes_at:
            self._excuse("a day closed late", self._closes_at, now)
        for since, until in self.outages if self._is_unplayed else ():
            if min(until, self._closes_at) - max(since, self._closes_at - DAY) > _MOST_OF_A_DAY:
                self._faults.append("a day was lost to an outage")
        if last := self._last_close:
            if self._closes_at - last < _SHORTEST:
                self._faults.append("two days were played in one")
            elif self._closes_at - last > _LONGEST:
                self._excuse("a day was lost", last, now)
        self._last_close = self._closes_at

    def _excuse(self, fault, start, end):
        if not any(start <= until and since <= end for since, until in self.outages):
            self._faults.append(fault)

    def see_answer(self, name, answer):
        self._answers[*self._day[:2], name] = answer

    def see_text(self, name, text_id, body):
        """One that Twilio took. A text that was in doubt may be sent again, under the same id."""
        for number, prompt in re.findall(r"^Round (\d+): (.+)$", body, re.MULTILINE):
            self._told[name, int(number), fold(prompt)].add(text_id)

    def audit(self, session, reader):
        """`reader` never opts out, and so must have had every round's results."""
        rounds, given = defaultdict(set), set()
        for row, past in history.read(session):
            rounds[row.game, row.round].add(fold(past.prompt))
            for answer in past.answers:
                given |= {
                    (row.game, row.round, n, fold(answer.text)) for n in answer.names.values()
                }
        # The last round to close may still be waiting for its morning.
        closed = sorted({day[:2] for day in self._closed})[:-1]
        for game, number in closed:
            self._counts["rounds checked"] += 1
            if not any(self._told.get((reader, number, each)) for each in rounds[game, number]):
                self._faults.append("a round's results were never told")
        for (game, number, name), answer in self._answers.items():
            if (game, number) in closed:
                self._counts["answers checked"] += 1
                if (game, number, name, fold(answer)) not in given:
                    self._faults.append("an answer with a receipt was lost")
        for (_, number, prompt), texts in self._told.items():
            if len(texts) > sum(prompt in rounds[each] for each in rounds if each[1] == number):
                self._faults.append("a round's results were told twice")
