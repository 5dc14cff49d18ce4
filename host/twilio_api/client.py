"""Twilio's REST client, set up from the owner's settings."""

import logging
from urllib.parse import urlsplit

from requests import RequestException
from twilio.base.exceptions import TwilioException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from host.settings import Settings

log = logging.getLogger(__name__)

# Seconds to connect, and then to answer. The SDK by itself would wait for ever.
TIMEOUT = 5


class _Redirected(Client):  # type: ignore[misc]
    """Sends the calls for all of Twilio's domains to one address, whatever the edge or region."""

    base_url = ""

    def get_hostname(self, uri: str) -> str:
        parts = urlsplit(uri)
        return self.base_url + parts.path + (f"?{parts.query}" if parts.query else "")


def twilio_client(settings: Settings, timeout: float = TIMEOUT) -> Client:
    """A new client. It keeps its last response on itself, so each thread needs its own."""
    # At INFO the SDK logs each query, and some hold phone numbers.
    logging.getLogger("twilio.http_client").setLevel(logging.WARNING)
    client = (_Redirected if settings.twilio_api_base_url else Client)(
        settings.twilio_api_key or settings.twilio_account_sid,
        (settings.twilio_api_secret or settings.twilio_auth_token).get_secret_value(),
        settings.twilio_account_sid,
        http_client=TwilioHttpClient(timeout=timeout),
    )
    client.base_url = settings.twilio_api_base_url
    return client


def cancel(settings: Settings, sid: str) -> None:
    """Withdraw a text that Twilio is holding, which by morning would be stale and still billed."""
    try:
        twilio_client(settings).messages(sid).update(status="canceled")
    except (TwilioException, RequestException) as error:
        log.warning("A text that Twilio is holding could not be cancelled: %s", error)
