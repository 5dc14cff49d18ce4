"""`partyline setup`."""

import click


@click.command()
@click.option("--account-sid", metavar="SID", help="From the Twilio Console's front page.")
@click.option("--auth-token", metavar="TOKEN", help="Likewise. Give - to read it from the input.")
@click.option("--number", "numbers", metavar="PHONE", multiple=True, help="For calls and texts.")
@click.option("--whatsapp-number", metavar="PHONE", help="Your own sender, or the word sandbox.")
@click.option("--whatsapp-join", metavar="PHRASE", help="The sandbox's join phrase.")
def setup(
    account_sid: str | None,
    auth_token: str | None,
    numbers: tuple[str, ...],
    whatsapp_number: str | None,
    whatsapp_join: str | None,
) -> None:
    """Keep a Twilio account and its numbers in .env, and say what works tonight."""
    from host.onboarding import interview

    interview.run(interview.Flags(account_sid, auth_token, numbers, whatsapp_number, whatsapp_join))
