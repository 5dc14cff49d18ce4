"""The owner's Twilio account as plain JSON, with every failure turned into a cause and a remedy."""

import json
from typing import Any, Self
from urllib.parse import urljoin

import requests
from pydantic import SecretStr

from host.errors import SetupError
from host.settings import Settings
from host.twilio_api.client import TIMEOUT, twilio_client

Record = dict[str, Any]

MESSAGING = "https://messaging.twilio.com/v1"
_MOST_PAGES = 50

# Twilio answers 401 and error 20003 for these as well as for wrong credentials. Only its words tell
# them apart. By a part of those: the cause in brief, and in full with its remedy.
_UNAUTHORIZED = {
    "is not active": (
        "the account is not active",
        "The Twilio account is not active, which usually means that its balance is empty. Add "
        "funds in the Twilio Console, and allow ten minutes.",
    ),
    "compliance profile": (
        "the account has no approved compliance profile",
        "The Twilio account has no approved compliance profile. Complete one in the Twilio "
        "Console, under Trust Hub, and wait for its approval.",
    ),
    "trial account": (
        "a trial account cannot do this",
        "A trial account cannot do this. Upgrade it in the Twilio Console.",
    ),
}
_OTHER_CAUSES = (
    "If they are right, look there for an empty balance, or for a compliance profile that is not "
    "approved (Twilio error 20003)."
)


class Rejected(SetupError):
    """Twilio will not serve these credentials."""

    def __init__(self, why: str, words: str) -> None:
        super().__init__(words)
        self.why = why


class NotOurs(SetupError):
    """Twilio has listed the account's numbers, and this is not among them."""


class Account:
    def __init__(self, settings: Settings, timeout: float = TIMEOUT) -> None:
        self.settings = settings
        self.url = f"https://api.twilio.com/2010-04-01/Accounts/{settings.twilio_account_sid}"
        self._client = twilio_client(settings, timeout)

    @classmethod
    def by_token(cls, settings: Settings) -> Self:
        """Webhooks are signed with the token, and a standard API key may not read the account."""
        no_key = {"twilio_api_key": "", "twilio_api_secret": SecretStr("")}
        return cls(settings.model_copy(update=no_key))

    def fetch(self, url: str, **query: str) -> Record | None:
        """None where Twilio has no such thing."""
        return self._ask("GET", url, params=query)

    def records(self, url: str, key: str, **query: str) -> list[Record] | None:
        """Every page of a list; None where Twilio has no such list."""
        page = self.fetch(url, **query)
        if page is None or not isinstance(page.get(key), list):
            return None
        found: list[Record] = []
        for _ in range(_MOST_PAGES):
            found += page.get(key) or []
            more = (page.get("meta") or {}).get("next_page_url") or page.get("next_page_uri")
            if not more or (page := self.fetch(urljoin(url, more))) is None:
                break
        return found

    def update(self, url: str, fields: Record) -> Record:
        """Takes fields by the names that Twilio answers with."""
        form = {
            name.title().replace("_", ""): "true" if value is True else value
            for name, value in fields.items()
        }
        record = self._ask("POST", url, data=form)
        if record is None:
            raise SetupError("Twilio could not find what it was asked to change. Try again.")
        return record

    def post(self, url: str, fields: Record) -> Record:
        """For Twilio's newer APIs, which take JSON."""
        headers = {"Content-Type": "application/json"}
        record = self._ask("POST", url, data=fields, headers=headers)
        if record is None:
            raise SetupError("Twilio could not find what it was asked to change. Try again.")
        return record

    def numbers(self, **query: str) -> list[Record] | None:
        url = f"{self.url}/IncomingPhoneNumbers.json"
        return self.records(url, "incoming_phone_numbers", **query)

    def number(self, phone: str) -> Record:
        # Twilio matches any part of a number.
        found = self.numbers(PhoneNumber=phone)
        for record in found or ():
            if record.get("phone_number", phone) == phone and record.get("sid"):
                return record | {"phone_number": phone}
        raise (SetupError if found is None else NotOurs)(
            f"{phone} is not a number of this Twilio account. Copy one from Phone Numbers in "
            "the Twilio Console to TWILIO_PHONE_NUMBER, or check TWILIO_ACCOUNT_SID."
        )

    def _ask(self, method: str, url: str, **fields: Any) -> Record | None:
        settings = self.settings
        base = " and TWILIO_API_BASE_URL" if settings.twilio_api_base_url else ""
        try:
            response = self._client.request(method, url, **fields)
        except requests.RequestException as error:
            raise SetupError(
                f"Cannot reach Twilio ({type(error).__name__}). Check the network{base}."
            ) from None
        except UnicodeError:
            raise self._rejection("") from None
        status = response.status_code
        try:
            body = json.loads(response.text)
        except ValueError:
            body = None
        if status == 404:
            return None
        if status == 401:
            raise self._rejection(str(body.get("message")) if isinstance(body, dict) else "")
        if status >= 500 or status == 429:
            raise SetupError(f"Twilio is busy or down (HTTP {status}). Try again in a minute.")
        if not isinstance(body, dict):
            raise SetupError(
                f"The answer (HTTP {status}) was not Twilio's. Check the network{base}."
            )
        if status >= 300:
            code = body.get("code", status)
            raise SetupError(
                f"Twilio refused: {body.get('message', 'no reason given')} "
                f"See https://www.twilio.com/docs/api/errors/{code} for the remedy."
            )
        return body

    def _rejection(self, message: str) -> Rejected:
        for part, (why, words) in _UNAUTHORIZED.items():
            if part in message.lower():
                return Rejected(why, f"{words} (Twilio error 20003)")
        words = f"{self._bad_credentials()} {_OTHER_CAUSES}"
        return Rejected("Twilio rejects the credentials", words)

    def _bad_credentials(self) -> str:
        if self.settings.twilio_api_key:
            return (
                "Twilio rejected the API key. Check TWILIO_API_KEY and TWILIO_API_SECRET, "
                "and in the Twilio Console that the key is a Standard one of this account."
            )
        return (
            "Twilio rejected the credentials. Copy TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN "
            "(the live, primary token) from the Twilio Console."
        )
