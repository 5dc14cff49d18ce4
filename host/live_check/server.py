"""Finding the server that the live check goes through, or starting one for as long as it takes."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from host.errors import SetupError
from host.onboarding import local_checks
from host.runtime.database import Database
from host.runtime.transactions import Runtime
from host.server import serving
from host.settings import Settings
from host.sharing.share import Share

_MAY_SHARE = (
    "Partyline is not running. Start it for this check, with a public tunnel that Twilio is then "
    "pointed at?"
)


@contextmanager
def running(settings: Settings) -> Iterator[Settings]:
    """Yields the settings with that server's public address."""
    if _holds_the_database(settings) or local_checks.is_served(settings):
        if not settings.partyline_public_url:
            raise SetupError(
                "Partyline is running with no public address, so Twilio cannot reach it. Stop it, "
                "and run this again."
            )
        yield settings
        return
    # Afresh, since the given ones may hold the address of a tunnel that crashed.
    runtime, share = Runtime(Settings.load()), None
    if runtime.settings.partyline_public_url:
        port = runtime.settings.port
        click.echo(
            f"The public URL reaches no server on this database. Starting one on port {port}."
        )
    elif click.confirm(_MAY_SHARE, default=True):
        share = Share(runtime, may_connect=False, is_for_guests=False)
    else:
        raise SetupError("Start `partyline --share`, and run this again in another terminal.")
    # The check says all that the server's warnings and errors would.
    logging.disable(logging.WARNING)
    logging.getLogger("host.delivery.settling").setLevel(logging.CRITICAL)
    with serving.in_the_background(runtime, share):
        yield runtime.settings
    again = "`partyline --share`, which has a new address each time" if share else "`partyline`"
    click.echo(f"\nThe server that this check started has stopped. For the party, run {again}.")


def _holds_the_database(settings: Settings) -> bool:
    """Only a SQLite file has a lock to show that."""
    with closing(Database(settings.database())) as database:
        if database.path is None or not database.path.exists():
            return False
        try:
            with database.alone(""):
                return False
        except SetupError:
            return True
