"""Messaging Services: pools of senders, whose own webhook overrides their numbers'."""

from typing import NamedTuple

from host.errors import SetupError
from host.twilio_api.account import MESSAGING, Account, Record

_SERVICES = f"{MESSAGING}/Services"


class Pool(NamedTuple):
    sid: str
    record: Record
    # Those of our numbers that are in it, and its other senders.
    ours: list[str]
    others: list[str]

    @property
    def url(self) -> str:
        return f"{_SERVICES}/{self.sid}"


def find(account: Account) -> list[Pool]:
    """The configured service, and any that holds one of our numbers. A number has one at most."""
    lines = account.settings.twilio_phone_number
    pools = []
    if sid := account.settings.twilio_messaging_service_sid:
        pools.append(_configured(account, sid))
    unplaced = set(lines).difference(*(pool.ours for pool in pools))
    for record in (unplaced and account.records(_SERVICES, "services")) or ():
        if unplaced and record.get("sid") not in (None, sid):
            numbers = _numbers(account, record["sid"]) or []
            if unplaced.intersection(numbers):
                pools.append(_pool(account, record["sid"], record, numbers))
                unplaced.difference_update(numbers)
    return pools


def can_be_listed(account: Account) -> bool:
    return account.fetch(_SERVICES, PageSize="1") is not None


def _configured(account: Account, sid: str) -> Pool:
    record = account.fetch(f"{_SERVICES}/{sid}")
    if record is None and account.records(_SERVICES, "services") is not None:
        raise SetupError(
            f"This account has no Messaging Service {sid}. "
            "Correct TWILIO_MESSAGING_SERVICE_SID, or remove it."
        )
    numbers = _numbers(account, sid)
    if numbers is None:
        numbers = list(account.settings.twilio_phone_number)
    return _pool(account, sid, record or {}, numbers)


def _numbers(account: Account, sid: str) -> list[str] | None:
    found = account.records(f"{_SERVICES}/{sid}/PhoneNumbers", "phone_numbers")
    return None if found is None else [str(each.get("phone_number")) for each in found]


def _pool(account: Account, sid: str, record: Record, numbers: list[str]) -> Pool:
    lines, ours = account.settings.twilio_phone_number, [*numbers, account.settings.whatsapp_line]
    others = [number for number in numbers if number not in lines]
    for path, key, name in (
        ("ShortCodes", "short_codes", "short_code"),
        ("ChannelSenders", "senders", "sender"),
    ):
        senders = account.records(f"{_SERVICES}/{sid}/{path}", key) or ()
        others += [str(each.get(name)) for each in senders if each.get(name) not in ours]
    return Pool(sid, record, [number for number in numbers if number in lines], others)
