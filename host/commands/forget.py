"""`partyline forget`."""

from contextlib import closing

import click


@click.command()
@click.argument("phone")
def forget(phone: str) -> None:
    """Erase a person's number and messages. An opt-out is kept, as a keyed hash."""
    from flows import forgetting
    from host.numbers import e164
    from host.settings import Settings
    from host.switchboard import Switchboard

    try:
        number = e164(phone)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="PHONE") from None
    board = Switchboard(Settings.load())
    with closing(board.database) as database:
        database.migrate()
        was_known = board.run(lambda moment: forgetting.forget(moment, number))
        database.scrub()
    click.echo("Erased." if was_known else "Nothing is stored about that number.")
