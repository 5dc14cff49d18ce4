"""`partyline doctor`."""

import click


@click.command()
@click.option("--live", is_flag=True, help="Then text and call from your phone, and see each step.")
def doctor(live: bool) -> None:
    """Check the database, the public address and Twilio. Sends no text without --live."""
    from host.onboarding import available_channels, checks
    from host.sharing import address

    settings = address.current_settings()
    if live:
        from host.live_check import command

        raise click.exceptions.Exit(0 if command.run(settings) else 1)
    findings = checks.show_all(settings)
    if faults := sum(finding.mark == "FAIL" for finding in findings):
        click.echo(f"{faults} {'check' if faults == 1 else 'checks'} failed.", err=True)
    if settings.has_twilio:
        click.echo("To prove it with your own phone, run `partyline doctor --live`.")
    click.echo(f"\n{available_channels.summary(settings, findings)}")
    if faults:
        raise click.exceptions.Exit(1)
