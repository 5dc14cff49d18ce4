"""Storing what Twilio reports of each text. Reports that come together share a read and a write."""

import threading
from functools import partial
from typing import NamedTuple

from flows.rooms import delivery_faults
from host.delivery import settling
from host.delivery.errors import Kind, Outcome
from host.runtime.batching import Batcher
from host.runtime.transactions import Runtime
from host.twilio_api.client import cancel
from models.outbox import outcomes
from models.outbox.outcomes import Advance, Glance

_STATUSES = {Kind.ACCEPTED: "sent", Kind.DELIVERED: "delivered"}
# A burst of failures must leave most of PostgreSQL's connections to the players.
_SETTLING_AT_ONCE = 2


class Report(NamedTuple):
    text_id: int
    to: str | None
    outcome: Outcome

    @property
    def status(self) -> str:
        return _STATUSES.get(self.outcome.kind, "failed")

    def is_news(self, seen: Glance) -> bool:
        """A report that names another phone is for a text in a database since replaced."""
        return self.to in (None, seen.address) and outcomes.advances(seen.status, self.status)

    def is_plain(self, seen: Glance) -> bool:
        """Whether it changes nothing but the text's status."""
        ends_a_fault = self.status == "delivered" and (seen.missed or seen.fact)
        return self.status != "failed" and not ends_a_fault


class Reports:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.batcher = Batcher(self._store_the_plain)
        self._settling = threading.Semaphore(_SETTLING_AT_ONCE)

    def store(self, report: Report) -> None:
        """It is on disk when this returns."""
        if not self.batcher.run(report):
            return
        text_id, _, outcome = report
        with self._settling:
            self._runtime.run(partial(settling.after_callback, text_id=text_id, outcome=outcome))
        if outcome.kind is Kind.HELD and outcome.sid:
            cancel(self._runtime.settings, outcome.sid)

    def _store_the_plain(self, reports: list[Report]) -> list[bool]:
        """Returns, for each, whether it is left for a transaction of its own."""
        database = self._runtime.database
        with database.reading() as db:
            ids = [report.text_id for report in reports]
            glances = outcomes.glance(db, ids, delivery_faults.DELIVERING)
        plain, left = [], []
        for report in reports:
            seen = glances.get(report.text_id)
            is_news = seen is not None and report.is_news(seen)
            if is_plain := seen is not None and is_news and report.is_plain(seen):
                plain.append(Advance(report.text_id, report.status, report.outcome.sid))
            left.append(is_news and not is_plain)
        if plain:
            with database.writing() as db:
                outcomes.advance_each(db, plain, self._runtime.clock())
        return left
