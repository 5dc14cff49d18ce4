"""Twilio's Debugger, which logs the webhooks that failed and the calls that it rejected."""

import time

from host.errors import SetupError
from host.twilio_api.account import Account

_ALERTS = "https://monitor.twilio.com/v1/Alerts"


def codes_since(account: Account, since: float) -> list[int] | None:
    """Each error code once, the latest first. None if Twilio will not say."""
    start = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(since))
    try:
        alerts = (account.fetch(_ALERTS, StartDate=start) or {}).get("alerts")
    except SetupError:
        return None
    if not isinstance(alerts, list):
        return None
    codes = (str(each.get("error_code")) for each in alerts)
    return list(dict.fromkeys(int(code) for code in codes if code.isdecimal()))
