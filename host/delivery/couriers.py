"""The threads that call Twilio, so that a call which stalls holds up only its own text."""

import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue

from requests import RequestException
from twilio.base.exceptions import TwilioRestException
from twilio.rest import Client

from flows.channels.registry import channel_of
from host.delivery import errors
from host.delivery.claims import Claim
from host.delivery.errors import Kind, Outcome
from host.runtime.transactions import Runtime
from host.twilio_api import RETRIES
from host.twilio_api.client import cancel, twilio_client
from host.whatsapp.lists import Lists
from models import opt_outs
from models.outbox.sending import Held

log = logging.getLogger(__name__)

MOST_CALLS = 32
# Left to itself, Twilio would hold a text for ten hours and then deliver it.
_VALIDITY = 120
# Every text tells a guest of a game that they asked to join. With no intent, Twilio's Compliance
# Toolkit may take one for marketing, and hold it from 9 pm to 8 am.
_INTENT = "notifications"


class Couriers:
    """Not a ThreadPoolExecutor, whose threads would keep a stopping server waiting on Twilio."""

    def __init__(self, runtime: Runtime, done: Callable[[Claim, Outcome], None]) -> None:
        self._settings, self._database, self._done = runtime.settings, runtime.database, done
        self._lists = Lists(runtime.settings, runtime.clock)
        self._own = threading.local()
        self._claims: SimpleQueue[Claim] = SimpleQueue()
        self._threads = 0

    def hand_over(self, claims: list[Claim], calls: int) -> None:
        """Start on these at once. `calls` counts them and all that are still under way."""
        while self._threads < calls:
            self._threads += 1
            threading.Thread(target=self._run, name="Courier", daemon=True).start()
        for claim in claims:
            self._claims.put(claim)

    def send(self, claim: Claim) -> None:
        """Call Twilio from this thread."""
        try:
            outcome = self._offer(claim.text)
        except Exception as error:
            if not isinstance(error, TwilioRestException | RequestException):
                log.warning("Sending text %d raised %s", claim.text.id, type(error).__name__)
            outcome = errors.of_error(error)
        self._done(claim, outcome)
        if outcome.kind is Kind.HELD and outcome.sid:
            cancel(self._settings, outcome.sid)

    def _run(self) -> None:
        while True:
            self.send(self._claims.get())

    def _offer(self, text: Held) -> Outcome:
        """With its list if it has one, and if Twilio will not have that, without."""
        as_a_list = text.layout and self._lists.fields(text.body, text.layout)
        if not as_a_list:
            return self._create(text, {"body": text.body})
        try:
            return self._create(text, as_a_list)
        except TwilioRestException as error:
            if not errors.may_be_the_template(error):
                raise
            why = f"Twilio refused a list, with error {errors.of_error(error).code}."
        outcome = self._create(text, {"body": text.body})
        self._lists.rest(why)
        return outcome

    def _create(self, text: Held, content: dict[str, str]) -> Outcome:
        # A list may have waited on Twilio since it was claimed, for its template or a refusal.
        if text.layout and self._has_opted_out(text):
            return Outcome(Kind.OPTED_OUT)
        settings, extras = self._settings, {}
        if channel_of(text.address).cellular:
            extras["message_intent"] = _INTENT
            if service := settings.twilio_messaging_service_sid:
                extras["messaging_service_sid"] = service
        message = self._client().messages.create(
            to=text.address,
            # Given with a Messaging Service too, which would otherwise pick any of its numbers.
            from_=text.line,
            validity_period=_VALIDITY,
            status_callback=f"{settings.partyline_public_url}/sms/status?text={text.id}{RETRIES}",
            **content,
            **extras,
        )
        sid = message.sid if isinstance(message.sid, str) else None
        return Outcome(Kind.HELD if message.status == "scheduled" else Kind.ACCEPTED, sid=sid)

    def _has_opted_out(self, text: Held) -> bool:
        with self._database.reading() as db:
            return opt_outs.has(db, text.address)

    def _client(self) -> Client:
        if not hasattr(self._own, "client"):
            client = twilio_client(self._settings)
            # requests would search the environment for proxies on every call; once is enough.
            session, url = client.http_client.session, client.get_hostname(client.api.base_url)
            found = session.merge_environment_settings(url, {}, None, None, None)
            session.proxies, session.verify = found["proxies"], found["verify"]
            session.trust_env = False
            self._own.client = client
        return self._own.client
