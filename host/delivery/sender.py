"""Empties the outbox. Every process runs this; a claim makes each text one process's to send."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from flows.channels.registry import channel_of
from flows.context import Context
from flows.rooms import delivery_faults
from host.delivery import claims, settling
from host.delivery.backlog import Backlog
from host.delivery.claims import Claim
from host.delivery.couriers import MOST_CALLS, Couriers
from host.delivery.errors import Kind, Outcome
from host.delivery.notices import Notices
from host.delivery.pacing import Pace
from host.delivery.reading import Reader
from host.runtime.database import AWAY
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from models.outbox import outcomes, sending

log = logging.getLogger(__name__)

# Another process may have queued a text and died.
_POLL = 1
# The rest after a round, for each text that it handled and at most, so that a busy server's texts
# share their transactions.
_GATHER, _LONGEST_GATHER = 0.02, 0.05
# A call that took longer moves its phone's loop guard, which has a second to spare.
_PROMPT_ANSWER = 1
_LAST_CALLS = 0.4


class Sender(Worker):
    def __init__(
        self, runtime: Runtime, timers: Timers, couriers: Callable[..., Couriers] = Couriers
    ) -> None:
        super().__init__()
        self._runtime, self._timers = runtime, timers
        self._pace = Pace(runtime.policy.send_rate, runtime.policy.line_rates)
        self._reader = Reader([*runtime.policy.lines, *runtime.policy.line_rates])
        self._backlog = Backlog(self._pace)
        self._couriers = couriers(runtime, self._hear_back)
        # Texts claimed here whose outcome is not stored yet. An outcome waits until it is.
        self._calling: set[int] = set()
        self._accepted: deque[tuple[Claim, Outcome]] = deque()
        self._mishaps: deque[tuple[Claim, Outcome]] = deque()
        # Texts that a budget did not allow, and that have yet to be dropped.
        self._unaffordable: list[int] = []
        self._notices = Notices(runtime.clock())
        self._look_again = False
        self._last_round = self._gather = 0.0
        self._closing = False
        self._closed = threading.Event()
        runtime.listeners.append(self._notice)

    def work(self) -> float:
        gap = max(_GATHER, self._gather)
        time.sleep(max(self._last_round + gap - time.monotonic(), 0))
        self._last_round = time.monotonic()
        answered, claimed = len(self._accepted), self._round()
        self._couriers.hand_over(claimed, len(self._calling))
        is_pressed = self._closing or len(self._calling) >= MOST_CALLS
        gather = min(_GATHER * (answered + len(claimed)), _LONGEST_GATHER)
        self._gather = 0 if is_pressed else gather
        if self._closing and not self._calling:
            self._closed.set()
        if is_pressed:
            return _POLL
        return 0 if self._look_again else min(max(self.next_at() - self._runtime.clock(), 0), _POLL)

    def flush(self) -> None:
        """Send everything that is due, one text at a time, in this thread."""
        while (claimed := self._round()) or self._look_again:
            for claim in claimed:
                self._couriers.send(claim)

    def next_at(self) -> float:
        """When a text that the last round left waiting falls due; infinity if there is none."""
        return self._backlog.next_at()

    def finish(self) -> None:
        """Give calls under way a moment to end, so that their texts are not left in doubt."""
        self._closing = True
        self.wake()
        if self._calling:
            self._closed.wait(_LAST_CALLS)

    def _round(self) -> list[Claim]:
        """Store what has become of earlier texts, and claim the next."""
        runtime, backlog = self._runtime, self._backlog
        self._look_again = False
        while self._mishaps:
            claim, outcome = self._mishaps[0]
            self._settle(partial(settling.after_call, claim=claim, outcome=outcome))
            self._calling.discard(self._mishaps.popleft()[0].text.id)
        accepted = self._accepted.copy()
        sent = {claim.text.id: outcome.sid for claim, outcome in accepted}
        # Before the outbox is read again, since these are still in it.
        self._settle_each(self._unaffordable, settling.over_budget)
        if not backlog.is_fresh(runtime.clock()):
            with runtime.database.reading() as db:
                reading = self._reader.read(db, runtime.clock())
            rows = [row for row in reading.rows if row.id not in sent]
            backlog.read(reading._replace(rows=rows), runtime.clock(), self._calling)
            # Dropping these will bring others to the front.
            self._look_again |= bool(backlog.unwanted) and not backlog.is_whole
        free = 0 if self._closing else MOST_CALLS - len(self._calling) + len(sent)
        self._settle_each(backlog.lapsed, settling.after_lease)
        self._settle_each(backlog.hopeless, settling.spare)
        if not (sent or backlog.unwanted or backlog.choose(min(free, 1), runtime.clock())):
            self._tell_backed_up(0)
            return []
        claimed = self._commit(sent, {claim.text.line for claim, _ in accepted}, free)
        # Only now would a room find that its last text has left.
        self._tell_backed_up(len(sent))
        for _ in accepted:
            self._accepted.popleft()
        self._calling.difference_update(sent)
        self._calling.update(claim.text.id for claim in claimed)
        if backlog.unwanted or any(claim.text.sending_since for claim, _ in accepted):
            self._timers.wake()
        backlog.unwanted = []
        return claimed

    def _commit(self, sent: dict[int, str | None], lines: set[str], free: int) -> list[Claim]:
        """`sent` is what Twilio has accepted, and `lines` the numbers that those left from."""
        runtime, backlog, pace = self._runtime, self._backlog, self._pace
        with runtime.database.writing() as db:
            now = runtime.clock()
            if sent:
                outcomes.advance(db, "sent", sent, now)
            for line in sorted(lines):
                delivery_faults.end_fault(db, delivery_faults.SENDING, line)
            if backlog.unwanted:
                sending.drop(db, backlog.unwanted, now)
            busy = self._book(db, free, now)
            ids = [row.id for row in backlog.choose(free, now, busy)]
            claimed, unaffordable = (
                claims.claim(db, runtime.policy, pace, ids, now) if ids else ([], [])
            )
        backlog.tick_off(ids)
        self._unaffordable += unaffordable
        # One that could not be claimed may only have been locked for a moment.
        self._look_again |= len(claimed) < len(ids)
        return claimed

    def _book(self, db: Connection, free: int, now: float) -> set[str]:
        """Take the paced numbers that have a text to send. Returns those that may not be used."""
        pace, backlog = self._pace, self._backlog
        if not pace.is_paced:
            return set()
        wanted = {row.line for row in backlog.choose(free and len(backlog.ready), now)}
        taken = sending.take_lines(db, wanted) if wanted else set()
        if taken:
            pace.free_at = sending.lines(db)
        self._look_again |= taken != wanted
        return {row.line for row in backlog.ready} - taken

    def _settle_each(self, ids: list[int], act: Callable[..., None]) -> None:
        while ids:
            self._look_again |= self._settle(partial(act, text_id=ids.pop()))

    def _tell_backed_up(self, sent: int) -> None:
        for code in self._notices.due(self._backlog.backed_up, sent, self._runtime.clock()):
            self._settle(partial(settling.note_backlog, code=code))

    def _settle(self, act: Callable[[Context], None]) -> bool:
        """One room that cannot be loaded must not hold up the others' texts."""
        try:
            self._runtime.run(act)
        except AWAY:
            raise
        except Exception:
            log.exception("What became of a text could not be stored")
            return False
        self._timers.wake()
        return True

    def _hear_back(self, claim: Claim, outcome: Outcome) -> None:
        is_prompt = self._runtime.clock() - claim.at < _PROMPT_ANSWER
        is_plain = outcome.kind is Kind.ACCEPTED and (is_prompt or not self._pace.rate)
        (self._accepted if is_plain else self._mishaps).append((claim, outcome))
        self.wake()

    def _notice(self, context: Context) -> None:
        if any(channel_of(reply.address).queued for reply in context.replies):
            self.wake()
