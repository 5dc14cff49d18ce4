"""The checks that need no Twilio account: the settings, the database and the public address."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from urllib.parse import urlsplit

import requests
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError
from twilio.request_validator import RequestValidator

from flows.rooms import alerts, delivery_faults
from host.findings import BY_TWILIO, Finding, Obstacle, doubt, fault, fine
from host.onboarding import ngrok
from host.onboarding.proof import proof
from host.runtime.database import Database
from host.settings import Settings
from models import schema

_PATIENCE = 8
_SHORTEST_PASSWORD = 10
_CLEARS = "This clears once one gets through, which `partyline doctor --live` tries."
_NO_DATABASE = Obstacle(("browser", *BY_TWILIO), "the database cannot be used")
_NO_WEBHOOKS = Obstacle(BY_TWILIO, "Twilio cannot get through to this server")
_REFUSED = Obstacle(BY_TWILIO, "the last webhooks were refused", is_sure=False, is_inferred=True)
# A guest on the Wi-Fi may still get in.
_NO_ADDRESS = Obstacle(("browser",), "the public URL does not lead here", is_sure=False)


def check(settings: Settings) -> Iterator[Finding]:
    for finding in _settings(settings):
        yield _costing(finding, _NO_WEBHOOKS)
    challenge = secrets.token_hex(16)
    findings, expected = _database(settings, challenge)
    yield from findings if expected else (_costing(each, _NO_DATABASE) for each in findings)
    if settings.partyline_public_url:
        reached = _reach(settings.partyline_public_url, challenge, expected)
        yield _costing(reached, _NO_WEBHOOKS, _NO_ADDRESS)
        if reached.mark == "ok" and settings.has_twilio:
            yield _costing(_signature(settings), _NO_WEBHOOKS)


def is_served(settings: Settings) -> bool:
    """Whether the public URL leads to a server on this database."""
    public, challenge = settings.partyline_public_url, secrets.token_hex(16)
    _, expected = _database(settings, challenge)
    return bool(public and expected) and _reach(public, challenge, expected).mark == "ok"


def _costing(finding: Finding, *obstacles: Obstacle) -> Finding:
    return finding._replace(obstacles=obstacles) if finding.mark == "FAIL" else finding


def _settings(settings: Settings) -> Iterator[Finding]:
    policy, public = settings.policy(), urlsplit(settings.partyline_public_url)
    if not public.hostname:
        if settings.has_twilio:
            yield doubt(
                "There is no public address, so no webhook was checked. Start `partyline --share`, "
                "or set PARTYLINE_PUBLIC_URL.",
                Obstacle(BY_TWILIO, "once `partyline --share` is running", is_sure=False),
            )
        return
    password = settings.partyline_password.get_secret_value()
    if not password and settings.has_twilio:
        yield fault("Partyline will not serve Twilio with no password. Set PARTYLINE_PASSWORD.")
    elif not password:
        yield doubt("Anyone can open a room and change the decks. Set PARTYLINE_PASSWORD.")
    elif len(password) < _SHORTEST_PASSWORD:
        yield doubt("The password is short. Make PARTYLINE_PASSWORD three or four words.")
    if not policy.limits:
        yield doubt("Nothing limits guesses or senders. Remove PARTYLINE_RATE_LIMITS=off.")
    if public.scheme != "https":
        yield doubt("Hands and the password travel in the clear. Use an https:// public URL.")
    if not settings.has_twilio:
        return
    if "_" in public.hostname:
        yield fault("Twilio refuses a host name with an underscore. Change PARTYLINE_PUBLIC_URL.")
    if public.hostname in ("localhost", "127.0.0.1", "::1") and not settings.twilio_api_base_url:
        yield fault("Twilio cannot reach this machine. Set PARTYLINE_PUBLIC_URL to a tunnel's.")
    if settings.twilio_phone_number and public.hostname.endswith(ngrok.FREE_DOMAINS):
        yield doubt(ngrok.CALLS_USE_IT_UP)
    if not policy.daily_budget:
        yield doubt("Nothing caps a day's spending. Set PARTYLINE_DAILY_BUDGET.")
    if not settings.partyline_contact:
        yield doubt(
            "/privacy and /terms name no operator, and carriers look for one. "
            "Set PARTYLINE_CONTACT to your name and email address."
        )


def _database(settings: Settings, challenge: str) -> tuple[list[Finding], str | None]:
    """What was found, and how a server on this database would answer the challenge."""
    with closing(Database(settings.database())) as database:
        name = f"The database at {database.url}"
        try:
            if database.path and not database.path.exists():
                folder = next(each for each in database.path.absolute().parents if each.exists())
                if folder.is_dir() and os.access(folder, os.W_OK):
                    return [fine(f"{name} will be made when Partyline first serves.")], None
                return [fault(f"{name} cannot be made there. Change DATABASE_URL.")], None
            with database.writing() as db:
                revision = schema.revision(db) or ""
                if revision > schema.HEAD:
                    return [fault(f"{name} is from a later Partyline. Upgrade Partyline.")], None
                if revision < schema.HEAD:
                    return [doubt(f"{name} is not up to date. Run `partyline migrate`.")], None
                stored, expected = list(_stored_faults(db, settings)), proof(db, challenge)
        except (SQLAlchemyError, OSError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            return [fault(f"{name} failed: {cause}. Start it, or check DATABASE_URL.")], None
    return [fine(f"{name} answers and is up to date."), *stored], expected


def _stored_faults(db: Connection, settings: Settings) -> Iterator[Finding]:
    """What the server has met in sending and receiving."""
    policy, now = settings.policy(), time.time()
    blocked = delivery_faults.blocked_lines(db, policy, now)
    for line, remedy in delivery_faults.account_faults(db, policy) if settings.has_twilio else ():
        if not line:
            yield fault(f"{remedy} {_CLEARS}", _REFUSED)
            continue
        kind, number = settings.way_of(line)
        is_sure = line in blocked
        why = f"messages from {number} are blocked" if is_sure else "the last one failed"
        yield fault(
            f"The last {'text' if kind == 'texts' else 'WhatsApp message'} from {number} failed. "
            f"{remedy} {_CLEARS}",
            Obstacle((kind,), why, number, is_sure, is_inferred=True),
        )
    yield from map(doubt, alerts.blocked(db, now))


def _reach(public: str, challenge: str, expected: str | None) -> Finding:
    start = "Start `partyline` and any tunnel to its port, and check PARTYLINE_PUBLIC_URL."
    url = f"{public}/healthz/{challenge}"
    try:
        response = requests.get(url, timeout=_PATIENCE, allow_redirects=False)
    except requests.exceptions.SSLError:
        return fault(f"{public} has no valid certificate, so Twilio will not call it. Renew it.")
    except requests.RequestException as error:
        return fault(f"The public URL {public} does not answer ({type(error).__name__}). {start}")
    if response.headers.get("ngrok-error-code") == ngrok.USED_UP_CODE:
        return fault(ngrok.USED_UP)
    if response.is_redirect:
        return fault(
            f"The public URL {public} redirects, and Twilio would lose each text on the way. "
            "Set PARTYLINE_PUBLIC_URL to the final address, with no sign-in before it."
        )
    try:
        answer = response.json()["partyline"]
    except (ValueError, TypeError, KeyError):
        status = response.status_code
        return fault(f"The public URL {public} does not reach Partyline (HTTP {status}). {start}")
    if answer != expected:
        return fault(
            f"The public URL {public} reaches a Partyline on another database. Point it at this "
            "one, or run `partyline doctor` where that server runs, with its DATABASE_URL."
        )
    return fine(f"The public URL {public} reaches this server.")


def _signature(settings: Settings) -> Finding:
    """A text with no MessageSid is turned away once its signature passes, and stores nothing."""
    url, form = f"{settings.partyline_public_url}/sms", {"Body": "Après + doctor", "From": ""}
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    headers = {"X-Twilio-Signature": validator.compute_signature(url, form)}
    try:
        response = requests.post(
            url, form, headers=headers, timeout=_PATIENCE, allow_redirects=False
        )
    except requests.RequestException as error:
        return fault(f"{url} does not answer ({type(error).__name__}). Check the tunnel or proxy.")
    if response.status_code == 400 and "MessageSid" in response.text:
        return fine("Signed webhooks are accepted there.")
    return fault(
        f"A webhook with a valid signature got HTTP {response.status_code}. Restart the server "
        "with this TWILIO_AUTH_TOKEN and PARTYLINE_PUBLIC_URL, and check that any proxy passes "
        "POST /sms and its X-Twilio-Signature header unchanged."
    )
