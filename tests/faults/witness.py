"""Watches every commit of a simulated evening, and compares it with what Twilio really took."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from flows.channels.channel import Menu
from flows.play import clock


@dataclass
class Prompt:
    key: str
    is_written: bool
    # Its words differ by channel, and a second copy has no lesson.
    bodies: set[str] = field(default_factory=set)
    taken_at: float | None = None
    # The server has had an answer that left it in doubt.
    in_doubt: bool = False
    is_owed: bool = True
    # The guest answered while the server was down, and has been sent nothing since.
    is_unheard: bool = False


class Witness:
    def __init__(self, evening):
        self.evening, self.faults, self.counts = evening, [], Counter()
        # By phone: its latest prompt, its misses and its last answer.
        self.prompts, self.misses, self.answers = {}, Counter(), {}
        # By address, every text meant for it.
        self.meant = defaultdict(set)
        # By room: the seconds that its stage allows, and the day's budget when a budget paused it.
        self.allowed, self._halted = {}, {}
        self.playing, self.over, self.away = set(), set(), set()
        # Rooms that take no move for now, because of a budget or an opt-out.
        self.held = set()

    def see_call(self, phone, address, body, now, *, is_taken, in_doubt):
        if body not in self.meant[address]:
            self.faults.append("a text went to the wrong phone")
        if (prompt := self.prompts.get(phone)) and is_taken:
            prompt.is_unheard = False
        if prompt and body in prompt.bodies:
            prompt.in_doubt |= in_doubt
            if is_taken and prompt.taken_at is None:
                prompt.taken_at = now

    def see_room(self, table, session, now):
        code, room, game = table.code, session.room, session.playing
        owing = game.owing() if game else ()
        for seat in room.seats:
            if phone := self.evening.phones.get(seat.address):
                self._see_seat(code, phone, seat, seat.id in owing, now)
                is_out = (not seat.here and not seat.opted_out) or room.paused == "idle"
                if is_out and phone not in self.away:
                    phone.see_themselves_away()
                (self.away.add if is_out else self.away.discard)(phone)
        self._see_pause(table, room)
        (self.playing.add if game else self.playing.discard)(code)
        if room.phase == "over":
            self.over.add(code)
        elif game:
            self.allowed[code] = clock.length(session, game.stage())

    def see_queued(self, phone, reply, words):
        bodies = {words.body, _as_a_list(words.body)} if words.layout else {words.body}
        self.meant[reply.address] |= bodies
        if not phone.is_seated:
            # A ballot is a menu with a key too, but no one owes it an answer.
            self._see_crowds_text(phone.table.code, reply, words.body)
        elif isinstance(reply.content, Menu) and reply.ask_key:
            known = self.prompts.get(phone)
            if known is None or known.key != reply.ask_key:
                self.prompts[phone] = Prompt(reply.ask_key, bool(reply.content.ask.writing))
                self.counts["prompts"] += 1
            self.prompts[phone].bodies |= bodies

    def _see_crowds_text(self, code, reply, body):
        # Another room's owner may since have raised the day's budget, which opens crowds again.
        is_spent = self._halted.get(code) == self.evening.bill.day.budget
        if is_spent and reply.room and "crowd is closed" not in body:
            self.faults.append(f"{code}: the crowd was still open when its table had paused")

    def _see_pause(self, table, room):
        code, opt_outs, bill = table.code, self.evening.opt_outs, self.evening.bill
        phones = (self.evening.phones.get(seat.address) for seat in room.seats if not seat.here)
        is_short = room.paused == "few" and any(map(opt_outs.has_stopped_any, filter(None, phones)))
        (self.held.add if is_short or room.paused == "budget" else self.held.discard)(code)
        if room.paused == "budget":
            if code not in self._halted and not bill.is_nearly_spent(table):
                self.faults.append(f"{code} paused, with its budgets far from spent")
            self._halted.setdefault(code, bill.day.budget)
            return
        self._halted.pop(code, None)
        if room.paused and not is_short and not any(seat.misses for seat in room.seats):
            self.faults.append(f"{code} paused, with no guest to blame")

    def _see_seat(self, code, phone, seat, is_owing, now):
        prompt = self.prompts.get(phone)
        is_charged, self.misses[phone] = seat.misses > self.misses[phone], seat.misses
        if is_charged:
            self.counts["misses"] += 1
            if prompt.taken_at is None:
                self.faults.append(f"{code}: a miss for a prompt that was never accepted")
            elif prompt.is_unheard:
                self.faults.append(f"{code}: a miss for an answer that the server lost")
            elif now < prompt.taken_at + self.allowed[code] - 0.001:
                self.faults.append(f"{code}: a miss before the guest had had their time")
        if prompt is None or not prompt.is_owed:
            return
        if seat.prompt.answered == prompt.key:
            prompt.is_owed, self.answers[phone] = False, (prompt.key, seat.prompt.last_number)
            self.counts["moves"] += 1
            if prompt.taken_at is None and not prompt.in_doubt:
                self.faults.append(f"{code}: a card was played unseen")
        elif not is_owing or seat.prompt.sent != prompt.key:
            prompt.is_owed = False
            if prompt.taken_at is None and seat.here:
                self.faults.append(f"{code}: a turn was lost that was never offered")


def _as_a_list(body):
    """A template has no blank lines, no runs of spaces and no straight apostrophes."""
    lines = body.replace("'", "’").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())
