"""The full fault run: `python -m tests.faults.run --games 200`.

All four games are played by signed webhook against real servers: one on SQLite, three on
PostgreSQL. Servers are killed, Twilio and the database each go away once, webhooks are repeated,
and calls and callbacks fail at the rates in `weather.py`. Each room has a shadow copy of its game,
which the stored one must equal before every move. The seed fixes the odds, but not the timing.
"""

import tempfile
import time
from contextlib import ExitStack
from functools import partial

import click

from tests.faults.storm import Storm
from tests.support import postgres

_DATABASES = ("sqlite", "postgresql")


@click.command()
@click.option("--games", default=200, show_default=True, help="On each database.")
@click.option("--seed", default=1, show_default=True)
@click.option("--minutes", default=15, show_default=True, help="The limit for each database.")
@click.option("--database", "databases", type=click.Choice(_DATABASES), multiple=True)
def main(games, seed, minutes, databases):
    """Play games on real servers through faults, and check that nothing is lost or leaked."""
    databases = databases or _DATABASES
    if "postgresql" in databases and postgres.program() is None:
        raise click.ClickException(postgres.HOW_TO_GET)
    faults = []
    for database in databases:
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="partyline-faults-"))
            url, server = f"sqlite:///{folder}/partyline.db", None
            if database == "postgresql":
                server = stack.enter_context(postgres.running(durable=True))
                url = server.new_database()
            began = time.monotonic()
            storm = Storm(folder, url, games=games, seed=seed, seconds=minutes * 60)
            upsets = (
                partial(storm.cut_off_twilio, storm.timer + 15),
                partial(storm.restart_database, server, 10),
            )
            storm.blow(processes=3, at_once=100, kill_every=8, send_rate=50, upsets=upsets)
        click.echo(f"{database}: seed {seed}, {time.monotonic() - began:.0f} s")
        for name, count in sorted(storm.counts.items()):
            click.echo(f"{count:>8}  {name}")
        faults += [f"{database}: {fault}" for fault in storm.faults]
    if faults:
        raise click.ClickException("\n".join(faults))
    click.echo("Every game finished. No move was lost or applied twice, and no hand went astray.")


if __name__ == "__main__":
    main()
