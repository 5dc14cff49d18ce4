"""`partyline doctor`."""

from itertools import chain

import click

from host.errors import SetupError


@click.command()
def doctor() -> None:
    """Check the database, the public address and Twilio. Changes nothing and sends no text."""
    from host.commands.onboarding import at_twilio, here
    from host.settings import Settings

    settings = Settings.load()
    faults = 0
    remote = at_twilio.check(settings) if settings.has_twilio else ()
    for mark, words in chain(here.check(settings), remote):
        faults += mark == "FAIL"
        label = click.style(f"{mark:4}", fg={"ok": "green", "warn": "yellow", "FAIL": "red"}[mark])
        click.echo(f"{label}  {words}".replace("\n", "\n      "), err=mark == "FAIL")
    if not settings.has_twilio:
        url = settings.partyline_public_url
        reach = f"They join at {url}." if url else "`partyline --lan` lets in those on the Wi-Fi."
        click.echo(
            f"Twilio is not set up, so guests play from browser phones. {reach} "
            "For texts and calls, see docs/going-live.md."
        )
    if faults:
        raise SetupError(f"{faults} {'check' if faults == 1 else 'checks'} failed.")
    click.echo("No check failed.")
