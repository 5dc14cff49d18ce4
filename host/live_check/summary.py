"""The live check's summary. It holds no phone number, address, account id or secret."""

import platform
import re
from importlib.metadata import version
from urllib.parse import urlsplit

from host.findings import Finding
from host.live_check.steps import Result
from host.onboarding import ngrok
from host.phone_numbers import region_of
from host.settings import Settings

_NUMBER, _SID = re.compile(r"\+[0-9]+"), re.compile(r" [A-Z]{2}[0-9a-f]+\b")


def without_ids(words: str) -> str:
    return _SID.sub("", _NUMBER.sub("the number", words))


def written(
    settings: Settings, findings: list[Finding], results: list[Result], logged: list[int] | None
) -> str:
    """`logged` is the error codes in Twilio's Debugger, or None if that could not be read."""
    marks = [finding.mark for finding in findings]
    lines = [
        f"Partyline {version('partyline')}, Python {platform.python_version()}, "
        f"{platform.system()}, {settings.database().get_backend_name()}, {_address(settings)}",
        f"Other checks: {marks.count('ok')} ok, {marks.count('warn')} warn, "
        f"{marks.count('FAIL')} FAIL",
    ]
    for result in results:
        kind, number = result.way
        is_sandbox = kind == "WhatsApp" and settings.uses_the_sandbox
        whose = "sandbox" if is_sandbox else f"{region_of(number) or 'unknown'} number"
        lines.append(f"{kind} ({whose}): {result.problem or 'passed'}")
        lines += [f"  {seconds:4.1f} s  {name}" for name, seconds in result.steps]
    errors = "could not be read" if logged is None else ", ".join(map(str, logged)) or "no errors"
    lines.append(f"Twilio's Debugger: {errors}")
    return "\n  ".join(["Summary, which is safe to paste into a bug report:", *lines])


def _address(settings: Settings) -> str:
    name = urlsplit(settings.partyline_public_url).hostname or ""
    if name.endswith(".trycloudflare.com"):
        return "cloudflared"
    return "ngrok" if name.endswith(ngrok.FREE_DOMAINS) else "own address" if name else "no address"
