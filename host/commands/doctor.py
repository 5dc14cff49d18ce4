"""`partyline doctor`."""

from itertools import chain

import click


@click.command()
def doctor() -> None:
    """Check the database, the public address and Twilio. Changes nothing and sends no text."""
    from host.onboarding import at_twilio, available_channels, local_checks, packages
    from host.sharing import address

    settings, findings = address.current_settings(), []
    remote = at_twilio.check(settings) if settings.has_twilio else ()
    for finding in chain(packages.check(), local_checks.check(settings), remote):
        available_channels.show(finding)
        findings.append(finding)
    if faults := sum(finding.mark == "FAIL" for finding in findings):
        click.echo(f"{faults} {'check' if faults == 1 else 'checks'} failed.", err=True)
    click.echo(f"\n{available_channels.summary(settings, findings)}")
    if faults:
        raise click.exceptions.Exit(1)
