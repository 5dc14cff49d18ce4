"""`partyline forget`."""

from contextlib import closing

import click


@click.command()
@click.argument("phone")
def forget(phone: str) -> None:
    """Erase a person's number, name, cards and messages. An opt-out or a ban is kept, as a hash.

    For someone who hides their number on WhatsApp, give the id that Twilio's log shows.
    """
    from flows import forgetting
    from host.phone_numbers import e164, is_an_id, without_whatsapp
    from host.runtime.transactions import Runtime
    from host.settings import Settings

    try:
        phone = without_whatsapp(phone.strip())
        number = phone if is_an_id(phone) else e164(phone)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="PHONE") from None
    runtime = Runtime(Settings.load())
    with closing(runtime.database) as database:
        database.check_exists()
        database.migrate()
        was_known = runtime.run(lambda context: forgetting.forget(context, number))
        database.checkpoint()
    click.echo("Erased." if was_known else "Nothing is stored about that number.")
