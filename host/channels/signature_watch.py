"""Telling the owner when Twilio's webhooks keep being refused, and guests hear nothing."""

import logging
import math

from flows.rooms import delivery_faults
from host.runtime.transactions import Runtime

log = logging.getLogger(__name__)

_IN_A_ROW = 3
# Anyone can send a wrong signature, so they must not be able to keep the database writing.
_BETWEEN_NOTES = 60
_SHARED_KEY = (
    "Twilio is signing webhooks with a shared key, so they are refused. In Twilio's console, "
    "remove the Webhook Rule that matches this server's address."
)
_WRONG = (
    "Webhooks keep arriving with a wrong signature, and are refused. Check that TWILIO_AUTH_TOKEN "
    "is the primary token and PARTYLINE_PUBLIC_URL is the address that Twilio calls, and that no "
    "Webhook Rule signs them with a shared key."
)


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
        words = _SHARED_KEY if has_shared_key else _WRONG
        log.error("%s", words)
        with self._runtime.database.writing() as db:
            delivery_faults.note_fault(db, delivery_faults.SIGNING, words)

    def passed(self) -> None:
        self._failures = 0
        if self._may_stand:
            with self._runtime.database.writing() as db:
                delivery_faults.end_fault(db, delivery_faults.SIGNING)
            self._may_stand = False
