"""Places the rings that are due. Every process runs this; a room's lock makes each happen once."""

import logging
from functools import partial

from requests import RequestException
from twilio.base.exceptions import TwilioException, TwilioRestException

from flows.calls import dialling
from flows.rooms import alerts
from host.channels.voice import address_of_ring
from host.delivery import errors
from host.runtime.database import AWAY
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from host.twilio_api import RETRIES
from host.twilio_api.client import twilio_client
from models import rings

log = logging.getLogger(__name__)

_POLL = 5
# Long enough to reach a telephone in the hall.
_SECONDS_OF_RINGING = 40
_TOO_MANY_REQUESTS = 429
_REFUSED = (
    "Twilio would not ring a guest. In its console, check the Voice Geo Permissions, and that the "
    "account has the business profile that calls to +1 numbers need. (Twilio error {code})"
)


class Ringer(Worker):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime = runtime

    def work(self) -> float:
        for code, phone in self._runtime.look(lambda context: rings.due(context.db, context.now)):
            if self.stopping:
                break
            try:
                self._ring(code, phone)
            except AWAY:
                raise
            except Exception:
                log.exception("A ring failed. The others are still placed")
        return _POLL

    def _ring(self, code: str, phone: str) -> None:
        runtime = self._runtime
        ring = runtime.rng.randbytes(16).hex()
        address, serves = address_of_ring(ring), runtime.settings.serves
        claim = runtime.run(lambda context: dialling.claim(context, code, phone, address, serves))
        if claim is None:
            return
        try:
            self._place(claim, ring)
        except (TwilioException, RequestException) as error:
            self._settle(claim, error)

    def _place(self, claim: dialling.Claim, ring: str) -> None:
        settings = self._runtime.settings
        # Its webhooks may come before Twilio's answer does, so they carry an id of our own.
        url, query = settings.partyline_public_url, f"?ring={ring}{RETRIES}"
        twilio_client(settings).calls.create(
            to=claim.number,
            from_=claim.line,
            url=f"{url}/voice/ring{query}",
            status_callback=f"{url}/voice/status{query}",
            timeout=_SECONDS_OF_RINGING,
        )

    def _settle(self, claim: dialling.Claim, error: Exception) -> None:
        """Only codes are logged, since Twilio's words can quote the number."""
        if errors.of_error(error).kind is errors.Kind.UNKNOWN:
            log.warning("Twilio did not say whether it placed a ring, so it counts as placed.")
            return
        self._runtime.run(partial(dialling.take_back, address=claim.address))
        if isinstance(error, TwilioRestException) and error.status != _TOO_MANY_REQUESTS:
            remedy = _REFUSED.format(code=errors.of_error(error).code or error.status)
            log.error("%s", remedy)
            self._runtime.run(partial(alerts.note_blocked, remedy=remedy))
