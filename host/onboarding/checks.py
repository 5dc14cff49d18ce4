"""All of `partyline doctor`'s checks, in order."""

from itertools import chain

from host.findings import Finding
from host.onboarding import at_twilio, available_channels, local_checks, packages
from host.settings import Settings


def show_all(settings: Settings) -> list[Finding]:
    """Each is shown as soon as it is made."""
    remote, findings = at_twilio.check(settings) if settings.has_twilio else (), []
    for finding in chain(packages.check(), local_checks.check(settings), remote):
        available_channels.show(finding)
        findings.append(finding)
    return findings
