"""Checks of Twilio's side: the account, each number, and who else has a say in its texts."""

from collections.abc import Iterator

import phonenumbers

from flows.policy import WayKind
from host.errors import SetupError, listed
from host.findings import BY_TWILIO, Finding, Obstacle, doubt, fault, fine
from host.onboarding import standing
from host.phone_numbers import UNITED_STATES, region_of
from host.settings import Settings
from host.twilio_api import pools, wiring
from host.twilio_api.account import MESSAGING, Account, NotOurs, Record, Rejected
from host.whatsapp import webhook as whatsapp

_CONNECT = "Run `partyline connect`."
_GUIDE = "See Registration in docs/going-live.md."
_UNSAID = "Twilio could not be asked"
_BY_PHONE: tuple[WayKind, ...] = ("calls", "texts")
_CAPABILITIES: dict[WayKind, str] = {"calls": "voice", "texts": "sms"}
_ROUTES: dict[WayKind, tuple[str, ...]] = {
    "calls": ("voice_url", "voice_application_sid", "trunk_sid"),
    "texts": ("sms_url", "sms_application_sid"),
}


def check(settings: Settings) -> Iterator[Finding]:
    """With no public URL, there is nothing to check a webhook against."""
    account = Account(settings)
    try:
        yield from standing.check(settings)
    except Rejected as error:
        yield fault(error, Obstacle(BY_TWILIO, error.why))
        return
    except SetupError as error:
        yield fault(error, Obstacle(BY_TWILIO, _UNSAID, is_sure=False))
        return
    yield from _numbers(account)
    if settings.twilio_whatsapp_number:
        yield from whatsapp.check(account)


def _numbers(account: Account) -> Iterator[Finding]:
    numbers = []
    for phone in account.settings.twilio_phone_number:
        try:
            numbers.append(account.number(phone))
        except NotOurs as error:
            yield fault(error, Obstacle(_BY_PHONE, f"{phone} is not this account's", phone))
        except SetupError as error:
            yield fault(error, Obstacle(_BY_PHONE, _UNSAID, phone, is_sure=False))
    found = None
    try:
        found = pools.find(account) if numbers else None
    except SetupError as error:
        yield fault(error, Obstacle(("texts",), _UNSAID, is_sure=False))
    brought = [
        each for pool in found or () if wiring.leads_here(account, pool) for each in pool.ours
    ]
    for number in numbers:
        yield from _number(account, number, is_brought=number["phone_number"] in brought)
    if found is None:
        return
    for pool in found:
        yield _pool(account, pool)
    for number in numbers:
        phone = number["phone_number"]
        try:
            yield from _registration(account, number, found)
        except SetupError as error:
            unsaid = Obstacle(("texts",), _UNSAID, phone, is_sure=False)
            yield doubt(f"Could not check {phone}'s registration. {error}", unsaid)


def _number(account: Account, number: Record, *, is_brought: bool) -> Iterator[Finding]:
    """`is_brought` if a Messaging Service brings its texts here, whatever its own webhook."""
    phone = number["phone_number"]
    lacks = [kind for kind, what in _CAPABILITIES.items() if not wiring.can(number, what)]
    unable = Obstacle(tuple(lacks), f"{phone} cannot take them", phone)
    if "texts" in lacks:
        remedy = "Buy a number with SMS, and set TWILIO_PHONE_NUMBER."
        yield fault(f"{phone} cannot text. {remedy}", unable)
    elif lacks:
        yield doubt(f"{phone} cannot take calls. To seat callers, buy a number with voice.", unable)
    else:
        yield fine(f"{phone} takes texts and calls.")
    if not account.settings.partyline_public_url:
        return
    if change := wiring.for_number(account, number):
        lines = "".join(f"\n  {each}" for each in change.differences())
        astray = [kind for kind, names in _ROUTES.items() if change.diverts(*names)]
        astray = [kind for kind in astray if not (is_brought and kind == "texts")]
        # An application may lead here too.
        is_sure = not any(map(number.get, wiring.OVERRIDES))
        yield fault(
            f"{phone}'s webhooks are not as they should be. {_CONNECT}{lines}",
            Obstacle(tuple(astray), f"{phone}'s webhook leads elsewhere", phone, is_sure),
        )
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
            "Console, or remove TWILIO_MESSAGING_SERVICE_SID.",
            *(Obstacle(("texts",), f"{name} lacks {each}", each) for each in missing),
        )
    if not pool.record:
        return doubt(f"Twilio did not describe {name}. Check TWILIO_MESSAGING_SERVICE_SID.")
    if not settings.partyline_public_url:
        return fine(f"{name} holds {listed(pool.ours)}.")
    diverted = [] if wiring.leads_here(account, pool) else pool.ours
    astray = [Obstacle(("texts",), f"{name} takes them elsewhere", each) for each in diverted]
    try:
        change = wiring.for_pool(account, pool)
    except SetupError as error:
        return fault(error, *astray)
    if change:
        return fault(f"{name} overrides the webhook of {listed(pool.ours)}. {_CONNECT}", *astray)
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
        elif not pools.can_be_listed(account):
            records = None
    is_sure = records is not None
    why = f"{phone} has no approved {what}" if is_sure else f"Twilio did not show its {what}"
    blocked = Obstacle(("texts",), why, phone, is_sure, is_inferred=True)
    statuses = [each[field] for each in records or () if each.get(field)]
    if approved in statuses:
        yield fine(f"{phone}'s {what} is approved.")
    elif statuses:
        yield fault(
            f"{phone}'s {what} is {statuses[0]}, so US carriers block its texts. Wait for "
            f"approval, or correct it in the Twilio Console. {_GUIDE}",
            blocked,
        )
    else:
        words = f"Found no {what} for {phone}. US carriers block texts without one. {_GUIDE}"
        yield doubt(words, blocked)
