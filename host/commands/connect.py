"""`partyline connect`."""

import click

from host.errors import SetupError


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
def connect(yes: bool, dry_run: bool) -> None:
    """Point the Twilio number's texts and calls, and WhatsApp, at this server."""
    from host.onboarding import connecting
    from host.sharing import address

    settings = address.current_settings()
    if not settings.has_twilio:
        raise SetupError(
            "There is no number to connect. Run `partyline setup`, or set TWILIO_ACCOUNT_SID, "
            "TWILIO_AUTH_TOKEN and TWILIO_PHONE_NUMBER. See docs/going-live.md."
        )
    settings.check_fit_for_webhooks()
    plan = connecting.plan(settings)
    plan.show()
    if plan.changes and dry_run:
        click.echo("Nothing was changed.")
    elif plan.changes:
        if not (yes or connecting.is_agreed()):
            raise SetupError("Nothing was changed.")
        plan.carry_out()
        click.echo("With the server running, `partyline doctor` checks the rest.")
    elif settings.twilio_phone_number or not plan.by_hand:
        click.echo(f"Already connected to {settings.partyline_public_url}. Nothing to change.")
    if plan.by_hand:
        click.echo(plan.by_hand)
