"""Checks of Twilio's side: the account, each number, and who else has a say in its texts."""

from collections.abc import Iterator

import phonenumbers
from pydantic import SecretStr

from host.commands.onboarding import pools, wiring
from host.commands.onboarding.account import MESSAGING, Account, Record
from host.commands.onboarding.findings import Finding, doubt, fault, fine
from host.errors import SetupError, listed
from host.phone_numbers import UNITED_STATES, region_of
from host.settings import Settings

_CONNECT = "Run `partyline connect`."
_GUIDE = "See Registration in docs/going-live.md."


def check(settings: Settings) -> Iterator[Finding]:
    account, numbers = Account(settings), []
    try:
        yield from _standing(settings)
    except SetupError as error:
        yield fault(error)
        return
    for phone in settings.twilio_phone_number:
        try:
            numbers.append(account.number(phone))
        except SetupError as error:
            yield fault(error)
        else:
            yield from _number(account, numbers[-1])
    if not numbers:
        return
    try:
        found = pools.find(account)
    except SetupError as error:
        yield fault(error)
        return
    for pool in found:
        yield _pool(account, pool)
    for number in numbers:
        try:
            yield from _registration(account, number, found)
        except SetupError as error:
            yield doubt(f"Could not check {number['phone_number']}'s registration. {error}")


def _standing(settings: Settings) -> Iterator[Finding]:
    # Webhooks are signed with the token, and a standard API key may not read the account.
    by_token = settings.model_copy(
        update={"twilio_api_key": "", "twilio_api_secret": SecretStr("")}
    )
    account = Account(by_token)
    record = account.fetch(f"{account.url}.json")
    if record is None:
        yield doubt("Twilio did not describe the account. Check TWILIO_ACCOUNT_SID.")
        return
    yield fine("Twilio accepts the credentials.")
    if (status := record.get("status") or "active") != "active":
        yield fault(f"The Twilio account is {status}. Settle its billing in the Twilio Console.")
    if str(record.get("type")).lower() == "trial":
        yield fault(
            "This is a trial account, which cannot send a game's texts to your guests. "
            "Upgrade it in the Twilio Console."
        )


def _number(account: Account, number: Record) -> Iterator[Finding]:
    phone = number["phone_number"]
    if not wiring.can(number, "sms"):
        yield fault(f"{phone} cannot text. Buy a number with SMS, and set TWILIO_PHONE_NUMBER.")
    elif not wiring.can(number, "voice"):
        yield doubt(f"{phone} cannot take calls. To seat callers, buy a number with voice.")
    else:
        yield fine(f"{phone} takes texts and calls.")
    if change := wiring.for_number(account, number):
        lines = "".join(f"\n  {each}" for each in change.differences())
        yield fault(f"{phone}'s webhooks are not as they should be. {_CONNECT}{lines}")
    else:
        yield fine(f"{phone}'s webhooks point here, with retries.")
    for name in ("sms_fallback_url", "voice_fallback_url"):
        url = number.get(name)
        if url and not url.startswith(f"{account.settings.partyline_public_url}/"):
            yield doubt(
                f"While this server is down, {phone} falls back to {url}. "
                "Clear that on the number's page in the Twilio Console, unless you want it."
            )


def _pool(account: Account, pool: pools.Pool) -> Finding:
    settings, name = account.settings, f"Messaging Service {pool.sid}"
    missing = [each for each in settings.twilio_phone_number if each not in pool.ours]
    if missing and pool.sid == settings.twilio_messaging_service_sid:
        return fault(
            f"{name} does not hold {listed(missing)}. Add to its Sender Pool in the Twilio "
            "Console, or remove TWILIO_MESSAGING_SERVICE_SID."
        )
    if not pool.record:
        return doubt(f"Twilio did not describe {name}. Check TWILIO_MESSAGING_SERVICE_SID.")
    try:
        change = wiring.for_pool(account, pool)
    except SetupError as error:
        return fault(error)
    if change:
        return fault(f"{name} overrides the webhook of {listed(pool.ours)}. {_CONNECT}")
    return fine(f"{name} lets texts through to this server.")


def _registration(account: Account, number: Record, found: list[pools.Pool]) -> Iterator[Finding]:
    """US carriers block a sender until it is approved."""
    phone = number["phone_number"]
    if not phone.startswith("+1"):
        return
    parsed = phonenumbers.parse(phone)
    records: list[Record] | None = []
    if phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.TOLL_FREE:
        what, field, approved = "toll-free verification", "status", "TWILIO_APPROVED"
        url = f"{MESSAGING}/Tollfree/Verifications"
        records = account.records(url, "verifications", TollfreePhoneNumberSid=number["sid"])
    elif (region := region_of(phone)) not in UNITED_STATES:
        yield fine(f"{phone} is a number of {region}, so it needs 10DLC only to text US phones.")
        return
    else:
        what, field, approved = "10DLC campaign", "campaign_status", "VERIFIED"
        if pool := next((each for each in found if phone in each.ours), None):
            records = account.records(f"{pool.url}/Compliance/Usa2p", "compliance")
    statuses = [each[field] for each in records or () if each.get(field)]
    if approved in statuses:
        yield fine(f"{phone}'s {what} is approved.")
    elif statuses:
        yield fault(
            f"{phone}'s {what} is {statuses[0]}, so US carriers block its texts. Wait for "
            f"approval, or correct it in the Twilio Console. {_GUIDE}"
        )
    else:
        yield doubt(f"Found no {what} for {phone}. US carriers block texts without one. {_GUIDE}")
