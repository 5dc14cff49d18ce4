"""`partyline connect`."""

import sys

import click

from host.errors import SetupError


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
def connect(yes: bool, dry_run: bool) -> None:
    """Point the Twilio number's texts and calls at this server."""
    from host.commands.onboarding import pools, wiring
    from host.commands.onboarding.account import Account
    from host.settings import Settings

    settings = Settings.load()
    if not settings.has_twilio:
        raise SetupError(
            "There is no number to connect. Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, "
            "TWILIO_PHONE_NUMBER, PARTYLINE_PUBLIC_URL and PARTYLINE_PASSWORD. "
            "See docs/going-live.md."
        )
    account = Account(settings)
    numbers = [account.number(phone) for phone in settings.twilio_phone_number]
    if mute := [each["phone_number"] for each in numbers if not wiring.can(each, "sms")]:
        raise SetupError(
            f"{mute[0]} cannot text. Buy a number with SMS, and set TWILIO_PHONE_NUMBER."
        )
    # All is looked up before anything changes. Numbers go first, so that a service never defers
    # to a webhook that is not yet set.
    wanted = [wiring.for_number(account, number) for number in numbers]
    wanted += [wiring.for_pool(account, pool) for pool in pools.find(account)]
    changes = [change for change in wanted if change]
    if not changes:
        click.echo(f"Already connected to {settings.partyline_public_url}. Nothing to change.")
        return
    for change in changes:
        click.echo("\n  ".join([change.subject, *change.differences()]))
    if dry_run:
        click.echo("Nothing was changed.")
        return
    if not yes and _has_terminal() and not click.confirm("Make these changes?"):
        raise SetupError("Nothing was changed.")
    for change in changes:
        change.make(account)
        click.echo(f"Connected {change.subject}.")
    click.echo("With the server running, `partyline doctor` checks the rest.")


def _has_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()
