"""Watches every commit of a simulated evening, and compares it with what Twilio really took."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from flows.channels.channel import Menu
from flows.play import clock


@dataclass
class Prompt:
    key: str
    body: str
    taken_at: float | None = None
    # The server has had an answer that left it in doubt.
    in_doubt: bool = False
    is_owed: bool = True
    # The guest answered while the server was down, and has been sent nothing since.
    is_unheard: bool = False


class Witness:
    def __init__(self):
        self.faults, self.counts = [], Counter()
        # By phone: its latest prompt, its misses, every text meant for it, and its last answer.
        self.prompts, self.misses, self.meant, self.answers = {}, Counter(), defaultdict(set), {}
        # By room: the seconds that its stage allows.
        self.allowed, self.over, self.away = {}, set(), set()

    def see_call(self, phone, body, now, *, is_taken, in_doubt):
        if body not in self.meant[phone]:
            self.faults.append("a text went to the wrong phone")
        if (prompt := self.prompts.get(phone)) and is_taken:
            prompt.is_unheard = False
        if prompt and prompt.body == body:
            prompt.in_doubt |= in_doubt
            if is_taken and prompt.taken_at is None:
                prompt.taken_at = now

    def see_commit(self, context):
        for code, session in context.sessions.items():
            room, game = session.room, session.playing
            owing = game.owing() if game else ()
            for seat in room.seats:
                self._see_seat(code, seat, seat.id in owing, context.now)
                is_out = not seat.here or room.paused == "idle"
                (self.away.add if is_out else self.away.discard)(seat.address)
            if room.paused and not any(seat.misses for seat in room.seats):
                self.faults.append(f"{code} paused, with no guest to blame")
            if room.phase == "over":
                self.over.add(code)
            elif game:
                self.allowed[code] = clock.length(session, game.stage())
        for reply, words in context.outgoing:
            self.meant[reply.address].add(words.body)
            known = self.prompts.get(reply.address)
            is_new = known is None or known.key != reply.ask_key
            if isinstance(reply.content, Menu) and reply.ask_key and is_new:
                self.prompts[reply.address] = Prompt(reply.ask_key, words.body)
                self.counts["prompts"] += 1

    def _see_seat(self, code, seat, is_owing, now):
        phone, prompt = seat.address, self.prompts.get(seat.address)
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
