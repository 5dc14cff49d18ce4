"""The seated guests of a simulated evening. They answer only the prompts that they get."""

from tests.faults.phones import Phone
from tests.support.rig import ANSWERS, menu

# How often a guest ignores a prompt and its nudge, and how often one guesses at the next.
_IGNORES, _GUESSES = 0.01, 0.2
# How often a guest first sends something that makes no move.
_FUMBLES = 0.08


class Guest(Phone):
    is_seated, greeting = True, "BACK"

    def __init__(self, table, serial):
        super().__init__(table, serial)
        self.last, self.numbers, self.rows, self.is_ignoring = "", [], {}, False

    def read(self, body, rows):
        evening, rng = self.evening, self.rng
        options, prompt = menu(body), evening.witness.prompts.get(self)
        is_a_prompt = options or (prompt and prompt.is_written and body in prompt.bodies)
        if is_a_prompt:
            self.numbers, self.rows, self.last = list(options), rows, body
            self.is_ignoring = not self.is_ignoring and rng.random() < _IGNORES
            self.plan_to_opt_out()
        if is_a_prompt or body.startswith(("Still there?", "That came before")):
            evening.after(rng.uniform(2, 20), self._answer, self.last)

    def see_themselves_away(self):
        """They would see it on the TV."""
        self.evening.after(300, self._come_back)

    def _answer(self, body):
        evening, witness = self.evening, self.evening.witness
        prompt = witness.prompts.get(self)
        is_asked = prompt and prompt.is_owed and body in prompt.bodies
        if self.is_ignoring or not (is_asked and self.open_addresses):
            return
        if self.rng.random() < _FUMBLES:
            fumbles = ["/SCORE", "/DEAL"] if prompt.is_written else ["99", "SCORE", "DEAL"]
            self.text(self.rng.choice(fumbles))
        is_held = self.table.code in witness.held
        if prompt.is_written:
            number, is_heard = None, self.text(self.rng.choice(ANSWERS))
        else:
            number = self.rng.choice(self.numbers)
            is_heard = self.choose(number, self.rows if body == self.last else {})
        if not is_heard:
            prompt.is_unheard = True
            return
        if witness.answers.get(self) != (prompt.key, number) and prompt.taken_at:
            if is_held:
                # The room must ask again before it may charge a miss.
                prompt.is_unheard = True
            else:
                witness.faults.append(f"{self.table.code}: a move did not count")
        if self.rng.random() < _GUESSES:
            evening.after(self.rng.uniform(20, 60), self._guess)

    def _guess(self):
        prompt = self.evening.witness.prompts[self]
        if prompt.is_owed and prompt.taken_at is None and self.open_addresses:
            self.evening.counts["numbers sent before the prompt"] += 1
            self.text(str(self.rng.randint(1, 3)))

    def _come_back(self):
        evening = self.evening
        if self in evening.witness.away and self.open_addresses:
            evening.counts["guests who came back after misses"] += 1
            if not self.text("BACK"):
                evening.after(60, self._come_back)
