"""Checks of the Twilio account itself: its status, its balance and its compliance profile."""

from collections.abc import Iterator

from host.errors import SetupError
from host.findings import BY_TWILIO, Finding, Obstacle, doubt, fault, fine
from host.settings import Settings
from host.twilio_api.account import Account, Record

_PROFILES = "https://trusthub.twilio.com/v1/CustomerProfiles"
# A profile's type is its policy. These two are the same in every account.
_BUSINESS = (
    "RN6433641899984f951173ef1738c3bdd0",  # Primary
    "RNdfbf3fae0e1107f8aded0e7cead80bf5",  # Secondary, which needs an approved primary
)
_UPGRADE = "Upgrade it in the Twilio Console."
_LIFT_THE_CAP = (
    "To lift the cap, get a Business profile approved in the Twilio Console, under Trust Hub. "
    "Accounts upgraded before February 2026 are exempt."
)


def check(settings: Settings) -> Iterator[Finding]:
    """Raises if Twilio will not describe the account."""
    account = Account.by_token(settings)
    record = account.fetch(f"{account.url}.json")
    if record is None:
        yield doubt("Twilio did not describe the account. Check TWILIO_ACCOUNT_SID.")
        return
    yield fine("Twilio accepts the credentials.")
    if (status := record.get("status") or "active") != "active":
        yield fault(
            f"The Twilio account is {status}. Settle its billing in the Twilio Console.",
            Obstacle(BY_TWILIO, f"the account is {status}"),
        )
    if str(record.get("type")).lower() == "trial":
        yield from _trial(settings)
        return
    yield _balance(account)
    yield from _profile(account, record)


def _trial(settings: Settings) -> Iterator[Finding]:
    if settings.twilio_phone_number:
        yield fault(
            f"This is a trial account, which cannot send a game's texts to your guests. {_UPGRADE}",
            Obstacle(
                ("calls", "texts"), "a trial account reaches only the phones that it has verified"
            ),
        )
    if settings.twilio_whatsapp_number:
        # An older trial may still send 50 a day.
        yield fault(
            "On WhatsApp, a trial account can send only Twilio's own templates, so guests would "
            f"get nothing (Twilio error 21654). {_UPGRADE}",
            Obstacle(("WhatsApp",), "a trial account must be upgraded first", is_inferred=True),
        )


def _balance(account: Account) -> Finding:
    try:
        record = account.fetch(f"{account.url}/Balance.json") or {}
        amount, currency = float(record["balance"]), str(record["currency"]).upper()
    except (SetupError, KeyError, TypeError, ValueError):
        return doubt("Twilio did not show the balance. Check it in the Twilio Console.")
    budget, words = (
        account.settings.partyline_daily_budget,
        f"The balance is {amount:,.2f} {currency}",
    )
    remedy = "When it runs out, Twilio stops every text and call. Add funds in the Twilio Console"
    if amount <= 0:
        return doubt(f"{words}. {remedy}.")
    if currency != "USD" and budget:
        return fine(f"{words}. Compare that with a day's budget, which is {budget:,.2f} USD.")
    if amount < budget:
        return doubt(
            f"{words}, which is less than a day's budget of {budget:,.2f}. {remedy}, or lower "
            "PARTYLINE_DAILY_BUDGET."
        )
    return fine(f"{words}.")


def _profile(account: Account, record: Record) -> Iterator[Finding]:
    """The profile decides how many calls the account takes at once."""
    policies = _approved_policies(account, record)
    if policies == []:
        yield doubt(
            "The account has no approved compliance profile, and without one Twilio may refuse "
            "its messages (error 20003). Complete one in the Twilio Console, under Trust Hub."
        )
    if not account.settings.twilio_phone_number:
        return
    if any(each in _BUSINESS for each in policies or ()):
        yield fine("The account has an approved Business profile, so its calls have no cap.")
        return
    if policies is None:
        words = "Twilio did not show the account's profile. With no Business one, it takes only"
        most, why = "2 or 3", "perhaps only 2 or 3 at once"
    else:
        words = f"With {'an Individual' if policies else 'no'} profile, Twilio takes only"
        most = "3" if policies else "2"
        why = f"only {most} at once on a new account"
    yield doubt(
        f"{words} {most} calls at once, and rejects the next caller. {_LIFT_THE_CAP}",
        Obstacle(("calls",), why, is_a_limit=True),
    )


def _approved_policies(account: Account, record: Record) -> list[str] | None:
    """None where they cannot be seen, as a subaccount cannot see its parent's."""
    if record.get("owner_account_sid") not in (None, account.settings.twilio_account_sid):
        return None
    try:
        profiles = account.records(_PROFILES, "results")
    except SetupError:
        return None
    if profiles is None:
        return None
    return [
        str(each.get("policy_sid")) for each in profiles if each.get("status") == "twilio-approved"
    ]
