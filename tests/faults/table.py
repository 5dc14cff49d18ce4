"""One room of a simulated evening, and its owner, who opens it and raises its budgets."""

from urllib.parse import urlsplit

from tests.faults.crowd import Member
from tests.faults.guests import Guest
from tests.support.rig import NAMES, OWNER

# Each game's fields, with its fewest and most guests.
_GAMES = (
    ({"game": "apples", "target": 2}, 3, 4),
    ({"game": "apres", "days": 1}, 2, 3),
    ({"game": "think_alike", "rounds": 4}, 2, 5),
    ({"game": "punchline", "rounds": 2}, 3, 5),
)
# How often a room has a crowd, and how often a small budget. A game costs about 60 cents.
_CROWDS, _SMALL_BUDGETS = 0.4, 0.35
# How often an owner leaves a room paused for so long that everything queued for it expires.
_SLOW_TO_RAISE = 0.15
# An owner raises any budget that has less than this left, in dollars.
_NEARLY_SPENT = 0.25


class Table:
    def __init__(self, evening, number):
        self.evening, self.rng = evening, evening.rng
        rng, serial = evening.rng, number * 100
        fields, *heads = _GAMES[number % len(_GAMES)]
        evening.counts[f"games of {fields['game']}"] += 1
        self.fields = fields | {"receipts": rng.choice(["on", "off", "off"])}
        self.guests = [Guest(self, serial + n) for n in range(rng.randint(*heads))]
        size = rng.randint(2, 9) if rng.random() < _CROWDS else 0
        self.crowd = [Member(self, serial + 10 + n) for n in range(size)]
        # A game needs someone to play it.
        rng.choice(self.guests).will_opt_out = False
        self._budget = round(rng.uniform(0.15, 1.2), 2) if rng.random() < _SMALL_BUDGETS else None
        self.code, self._host_page, self._paused, self._poll = None, "", "", ""
        self._has_paused_on_budget = self._is_deal_due = self._is_dealt = False

    def open(self):
        evening = self.evening
        opened = evening.rig.client.post("/rooms", json=self.fields, headers=OWNER)
        if opened.status_code == 503:
            evening.after(20, self.open)
            return
        self.code = opened.json["code"]
        self._host_page = urlsplit(opened.json["host_url"]).path
        if self._budget:
            evening.counts["games with a small room budget"] += 1
            assert self._set_budgets({"room": self._budget})
        evening.counts["games with a crowd"] += bool(self.crowd)
        for member in self.crowd:
            evening.after(self.rng.uniform(0, 150), member.join)
        self._seat(0)

    def see(self, room):
        """What the TV shows, after each commit."""
        evening, rng = self.evening, self.rng
        self._is_dealt = room.phase != "lobby"
        if room.crowd.is_open and room.crowd.poll != self._poll:
            self._poll = room.crowd.poll
            for member in self.crowd:
                member.see_poll()
        was, self._paused = self._paused, room.paused
        if room.paused == "budget" != was:
            evening.counts["budget pauses"] += 1
            evening.counts["games that paused on a budget"] += not self._has_paused_on_budget
            self._has_paused_on_budget = True
            evening.after(
                900 if rng.random() < _SLOW_TO_RAISE else rng.uniform(5, 120), self._raise
            )
        if room.paused == "few" != was:
            evening.after(320, self._add_bots)

    def _seat(self, place):
        if place == len(self.guests):
            self._deal()
            return
        guest = self.guests[place]
        is_taken = self.evening.text(guest.address, f"{self.code} {NAMES[place]}")
        self.evening.after(5, self._seat, place + is_taken)

    def _deal(self):
        if self.guests[0].text("DEAL"):
            self._is_deal_due = self._paused == "budget" and not self._is_dealt
        else:
            self.evening.after(5, self._deal)

    def _raise(self):
        """By so little that many rooms pause again."""
        if self._paused != "budget":
            return
        bill, rng = self.evening.bill, self.rng
        steps = {"room": rng.uniform(0.2, 0.8), "today": rng.uniform(0.5, 3)}
        budgets = {
            name: round(max(account.dollars()) + steps[name], 2)
            for name, account in (("room", bill.rooms[self]), ("today", bill.day))
            if account.left < _NEARLY_SPENT * 1e6
        }
        self._paused = ""
        if not self._set_budgets(budgets):
            self._paused = "budget"
            self.evening.after(60, self._raise)
        elif self._is_deal_due:
            self._deal()

    def _set_budgets(self, budgets):
        with self.evening.bill.raising(self, budgets) as keep:
            is_saved = self._post("budget", budgets)
            keep(is_saved)
        return is_saved

    def _add_bots(self):
        """In place of guests who have opted out for good. Any other pause must end by itself."""
        if self._paused == "few" and not all(each.open_addresses for each in self.guests):
            self.evening.counts["bots added for guests who opted out"] += self._post(
                "orders", {"word": "BOT"}
            )
            self.evening.after(60, self._add_bots)

    def _post(self, path, fields):
        client = self.evening.rig.client
        # A restarted rig has a new client, without the host's cookie.
        client.get(self._host_page)
        return (
            client.post(f"/host/{self.code}/{path}", json=fields, headers=OWNER).status_code == 200
        )
