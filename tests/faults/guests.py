"""The guests of a simulated evening. Once the cards are dealt, they only answer what they get."""

from tests.support.rig import NAMES, OWNER, menu

# Each game's fields, with its fewest and most guests.
_APPLES, _APRES = ({"game": "apples", "target": 2}, 3, 4), ({"game": "apres", "days": 1}, 2, 3)
# How often a guest ignores a prompt and its nudge, and how often one guesses at the next.
_IGNORES, _GUESSES = 0.01, 0.2


class Table:
    def __init__(self, evening, number):
        self.evening, rng = evening, evening.rng
        fields, *heads = _APRES if number % 5 == 1 else _APPLES
        self.fields = fields | {"receipts": rng.choice(["on", "off", "off"])}
        seats = range(rng.randint(*heads))
        self.guests = [Guest(evening, f"+1555{2_000_000 + number * 10 + n}") for n in seats]
        self.code = None

    def open(self):
        opened = self.evening.rig.client.post("/rooms", json=self.fields, headers=OWNER)
        if opened.status_code == 503:
            self.evening.after(20, self.open)
            return
        self.code = opened.json["code"]
        joins = [
            (each, f"{self.code} {name}") for each, name in zip(self.guests, NAMES, strict=False)
        ]
        self._send([*joins, (self.guests[0], "DEAL")])

    def _send(self, texts):
        if texts:
            guest, body = texts[0]
            self.evening.after(5, self._send, texts[self.evening.text(guest.phone, body) :])


class Guest:
    def __init__(self, evening, phone):
        self.evening, self.phone, self.rng = evening, phone, evening.rng
        self.last, self.numbers, self.is_ignoring = "", [], False

    def read(self, body):
        evening, rng = self.evening, self.rng
        if options := menu(body):
            self.numbers, self.last = list(options), body
            self.is_ignoring = not self.is_ignoring and rng.random() < _IGNORES
            # They would see it on the TV.
            evening.after(400, self._come_back)
        if options or body.startswith(("Still there?", "That came before")):
            evening.after(rng.uniform(2, 20), self._answer, self.last)

    def _answer(self, body):
        evening, witness = self.evening, self.evening.witness
        prompt = witness.prompts.get(self.phone)
        if self.is_ignoring or not (prompt and prompt.is_owed and prompt.body == body):
            return
        number = self.rng.choice(self.numbers)
        if not evening.text(self.phone, str(number)):
            prompt.is_unheard = True
            return
        if witness.answers.get(self.phone) != (prompt.key, number) and prompt.taken_at:
            witness.faults.append("a move did not count")
        if self.rng.random() < _GUESSES:
            evening.after(self.rng.uniform(20, 60), self._guess)

    def _guess(self):
        prompt = self.evening.witness.prompts[self.phone]
        if prompt.is_owed and prompt.taken_at is None:
            self.evening.counts["numbers sent before the prompt"] += 1
            self.evening.text(self.phone, str(self.rng.randint(1, 3)))

    def _come_back(self):
        evening = self.evening
        if self.phone in evening.witness.away:
            evening.counts["guests who came back after misses"] += 1
            if not evening.text(self.phone, "BACK"):
                evening.after(60, self._come_back)
