"""What Twilio would bill for a simulated evening, and whether any message passed a ceiling.

It is added up from the texts that guests sent and the requests that reached Twilio, and never reads
Partyline's ledger. Amounts are millionths of a dollar, unless they are called dollars.
"""

from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass

from flows.wording.gsm import segments
from tests.faults.opt_outs import is_a_confirmation
from tests.faults.phones import is_whatsapp

# How far each kind of message may take the spending, as a percentage of a budget.
_CEILINGS = {"turn": 110, "retry": 100, "reply": 100, "crowd": 90}
_NAMES = {
    "turn": "a turn's message",
    "retry": "a retry",
    "reply": "a refusal or other reply",
    "crowd": "a message to the crowd",
}
_CROWDS_SHARE = 50
# Partyline takes a 503 for a refusal once a message has been in doubt this often.
_DOUBTED_503S = 2


def _millionths(dollars):
    return round(dollars * 1e6)


@dataclass
class Account:
    name: str
    budget: int
    spent: int = 0
    by_crowd: int = 0

    @property
    def left(self):
        return self.budget - self.spent

    def dollars(self):
        return self.budget / 1e6, self.spent / 1e6


@dataclass
class Message:
    kind: str
    doubts: int = 0


class Bill:
    """`peaks` holds the highest share of a budget that each kind of message reached."""

    def __init__(self, settings, faults, counts):
        self._faults, self._counts, self.peaks = faults, counts, Counter()
        self._in = {False: settings.partyline_price_in, True: settings.partyline_price_whatsapp_in}
        self._out = {
            False: settings.partyline_price_out,
            True: settings.partyline_price_whatsapp_out,
        }
        self.day = Account("the day's budget", _millionths(settings.partyline_daily_budget))
        usual = _millionths(settings.partyline_room_budget)
        self.rooms = defaultdict(lambda: Account("a room's budget", usual))
        # By id in the outbox; and by table, its game and its turn as last committed.
        self._messages, self._games, self._turns = {}, {}, {}

    @contextmanager
    def raising(self, table, budgets):
        """New budgets hold while the owner's request runs, and afterwards if it is kept."""
        accounts = {"room": self.rooms[table], "today": self.day}
        before, kept = {name: each.budget for name, each in accounts.items()}, []
        for name, dollars in budgets.items():
            accounts[name].budget = _millionths(dollars)
        yield kept.append
        if not any(kept):
            for name, budget in before.items():
                accounts[name].budget = budget

    def see_text(self, phone, address, *, is_in_the_room):
        """Someone with no place in a room costs only the day."""
        cost = _millionths(self._in[is_whatsapp(address)])
        for account in [self.day, self.rooms[phone.table]] if is_in_the_room else [self.day]:
            self._add(account, cost, is_in_the_room and not phone.is_seated)

    def is_nearly_spent(self, table):
        """Whether a budget might not pay for a turn with receipts, and for two more texts."""
        out, back = _millionths(self._out[False]), _millionths(self._in[False])
        needed = len(table.guests) * (2 * out + back) + 2 * out
        return min(self.day.left, self.rooms[table].left) < needed

    def see_room(self, table, session):
        """Returns whether this commit moved the room's game on."""
        room, game = session.room, session.game
        if session.playing and not room.paused and self._turns.get(table) != game.turn:
            self._turns[table] = game.turn
            if min(self.day.left, self.rooms[table].left) < 0:
                self._faults.append(f"{table.code}: a turn began past a budget")
        before, self._games[table] = self._games.get(table), game and game.state.model_dump_json()
        return self._games[table] != before

    def see_queued(self, text_id, phone, body, *, is_of_a_turn):
        """The notice of a pause has a turn's grace, since it is how the turn ends."""
        # On WhatsApp, an earlier reply may share its message.
        is_notice = "Partyline: paused. This room has reached its budget" in body
        kind = "turn" if is_of_a_turn or is_notice else "reply"
        is_crowds = not phone.is_seated and not _is_for_no_room(body)
        self._messages[text_id] = Message("crowd" if is_crowds else kind)

    def see_request(self, text_id, phone, address, body, *, status, is_taken, in_doubt):
        # Partyline queues an undelivered prompt again under a new id, with no reply behind it.
        unseen = Message("retry" if phone.is_seated else "crowd", doubts=1)
        message = self._messages.setdefault(text_id, unseen)
        kind, is_outage = message.kind, status == 503 and message.doubts >= _DOUBTED_503S
        message.kind = "crowd" if kind == "crowd" else "retry"
        message.doubts += in_doubt
        if not is_taken and (is_outage or not in_doubt):
            return
        on_whatsapp = is_whatsapp(address)
        cost = _millionths(self._out[on_whatsapp]) * (1 if on_whatsapp else segments(body))
        accounts = [self.day] if _is_for_no_room(body) else [self.day, self.rooms[phone.table]]
        for account in accounts:
            self._add(account, cost, kind == "crowd")
            what = f"{account.name}, after {_NAMES[kind]}"
            self._check(phone, what, account.spent, account.budget, _CEILINGS[kind])
            if kind == "crowd":
                what = f"{account.name}, spent by the crowd"
                self._check(phone, what, account.by_crowd, account.budget, _CROWDS_SHARE)
        self._counts["messages sent in a turn's grace"] += any(each.left < 0 for each in accounts)

    def _add(self, account, cost, is_crowds):
        account.spent += cost
        account.by_crowd += cost * is_crowds

    def _check(self, phone, what, spent, budget, percent):
        self.peaks[what] = max(self.peaks[what], spent / budget)
        if spent * 100 > budget * percent:
            self._faults.append(f"{phone.table.code}: spending passed {percent}% of {what}")


def _is_for_no_room(body):
    """These go to a phone as a stranger's, and count against the day alone."""
    return is_a_confirmation(body) or body.startswith("Partyline: to join a game")
