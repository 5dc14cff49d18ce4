"""The crowd of a simulated evening. Members join, ask for ballots, vote, chatter and leave."""

from tests.faults.phones import Phone
from tests.support.rig import menu

_CHATTER = ("SCORE", "?", "MENU", "RULES", "haha", "NAME Zed", "who is winning", "99")
# When a poll opens, how often a member asks for the ballot, and how often one votes from the TV.
_ASKS, _VOTES_UNASKED = 0.5, 0.25
_LEAVES = 0.25


class Member(Phone):
    greeting = "?"

    def __init__(self, table, serial):
        super().__init__(table, serial)
        self._has_joined = self._is_welcomed = self._has_left = False

    @property
    def is_known(self):
        return self._is_welcomed and not self._has_left

    def join(self):
        evening, rng = self.evening, self.rng
        if not self.text(f"{self.table.code} CROWD{rng.choice(['', ' Vic', ' Wren'])}"):
            evening.after(30, self.join)
            return
        self._has_joined = True
        self.plan_to_opt_out()
        for _ in range(rng.randint(0, 3)):
            evening.after(rng.uniform(5, 400), self.text, rng.choice(_CHATTER))
        if rng.random() < _LEAVES:
            evening.after(rng.uniform(30, 400), self._leave)

    def see_poll(self):
        roll = self.rng.random()
        if self._has_joined and not self._has_left and roll < _ASKS + _VOTES_UNASKED:
            act, args = (self.text, ["?"]) if roll < _ASKS else (self._vote, [[1, 2], {}])
            self.evening.after(self.rng.uniform(1, 10), act, *args)

    def read(self, body, rows):
        if "you're in the crowd" in body and not self._is_welcomed:
            self._is_welcomed = True
            self.evening.counts["crowd members welcomed"] += 1
        self.evening.counts["crowd members told that it had closed"] += "crowd is closed" in body
        if options := menu(body):
            self.evening.counts["crowd ballots delivered"] += 1
            self.evening.after(self.rng.uniform(2, 12), self._vote, list(options), rows)

    def _vote(self, numbers, rows):
        before = self.evening.votes_in(self.table.code)
        self.choose(self.rng.choice(numbers), rows)
        self.evening.counts["crowd votes counted"] += (
            self.evening.votes_in(self.table.code) > before
        )

    def _leave(self):
        if self.text("LEAVE"):
            self._has_left = True
            self.evening.counts["crowd members who sent LEAVE"] += 1
