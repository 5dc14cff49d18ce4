"""Rechecks Twilio in the background, so that the TV offers only the ways in that work."""

import logging
from functools import partial

from flows.policy import Way
from flows.rooms import delivery_faults, ways
from host.findings import Finding, Obstacle
from host.onboarding import at_twilio, available_channels
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from models import rooms
from models.outbox import outcomes

log = logging.getLogger(__name__)

# Seconds between looks at what the sender has noted, and between questions to Twilio.
_LOOK = 10
_WHILE_ANY_IS_SHUT, _WHILE_ALL_ARE_OPEN = 120, 3600
# Any others have been idle for long enough that a TV showing one can be reloaded.
_ROOMS_TOLD = 1000


class WayWatch(Worker):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime, self._ask_at = runtime, 0.0
        self._found_shut: dict[Way, str] = {}

    def ask_again(self) -> None:
        self._ask_at = 0
        self.wake()

    def work(self) -> float:
        runtime, now = self._runtime, self._runtime.clock()
        if now >= self._ask_at:
            # Set first, so that neither a fault here nor `ask_again` meanwhile is mishandled.
            self._ask_at = asked = now + _WHILE_ANY_IS_SHUT
            self._found_shut = self._shut_by(list(at_twilio.check(runtime.settings)))
            if not self._found_shut and self._ask_at == asked:
                self._ask_at = now + _WHILE_ALL_ARE_OPEN
        with runtime.database.reading() as db:
            lines = delivery_faults.blocked_lines(db, runtime.policy, now)
            blocked = map(runtime.settings.way_of, lines)
            shut = dict.fromkeys(blocked, "its messages are being blocked") | self._found_shut
            is_news = not ways.are_the_shut(db, shut)
        if is_news:
            with runtime.database.writing() as db:
                ways.shut_only(db, shut)
            for way, why in shut.items():
                log.warning("The TV leaves out %s: %s. Run `partyline doctor`.", way.kind, why)
            invite_afresh(runtime)
        return _LOOK

    def _shut_by(self, findings: list[Finding]) -> dict[Way, str]:
        shut = {}
        for way in self._runtime.settings.ways():
            obstacle = available_channels.obstacle_to(way, findings)
            if obstacle and obstacle.is_sure and not self._is_seen_to_work(way, obstacle):
                shut[way] = obstacle.why
        return shut

    def _is_seen_to_work(self, way: Way, obstacle: Obstacle) -> bool:
        """A message that has arrived outweighs our reading of the account."""
        line = self._runtime.settings.line_of(way)
        with self._runtime.database.reading() as db:
            return obstacle.is_inferred and outcomes.has_delivered(db, line)


def invite_afresh(runtime: Runtime, *, moved_to: str = "") -> None:
    for code in runtime.look(lambda context: rooms.latest(context.db, _ROOMS_TOLD)):
        try:
            runtime.run(partial(ways.invite_afresh, code=code, moved_to=moved_to))
        except ValueError:
            log.exception("A room could not be read")
