"""Telling the owner when Twilio's webhooks keep being refused, and guests hear nothing."""

import logging
import math

from flows.rooms import delivery_faults
from host.runtime.transactions import Runtime

log = logging.getLogger(__name__)

_IN_A_ROW = 3
# Anyone can send a wrong signature, so they must not be able to keep the database writing.
_BETWEEN_NOTES = 60
SHARED_KEY = (
    "Twilio is signing webhooks with a shared key, so they are refused. In Twilio's console, "
    "remove the Webhook Rule that matches this server's address."
)
FOR_A_WRONG_SIGNATURE = (
    "Check that TWILIO_AUTH_TOKEN is the primary token and PARTYLINE_PUBLIC_URL is the address "
    "that Twilio calls, and that no Webhook Rule signs webhooks with a shared key."
)
_WRONG = f"Webhooks keep arriving with a wrong signature, and are refused. {FOR_A_WRONG_SIGNATURE}"


class SignatureWatch:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._failures, self._noted_at = 0, -math.inf
        # An earlier run may have left a fault behind.
        self._may_stand = True

    def failed(self, *, has_shared_key: bool) -> None:
        self._failures += 1
        now = self._runtime.clock()
        if self._failures < _IN_A_ROW or now < self._noted_at + _BETWEEN_NOTES:
            return
        self._noted_at, self._may_stand = now, True
        words = SHARED_KEY if has_shared_key else _WRONG
        log.error("%s", words)
        with self._runtime.database.writing() as db:
            delivery_faults.note_fault(db, delivery_faults.SIGNING, words)

    def passed(self) -> None:
        self._failures = 0
        if self._may_stand:
            with self._runtime.database.writing() as db:
                delivery_faults.end_fault(db, delivery_faults.SIGNING)
            self._may_stand = False
