"""Many simulated evenings: `python -m tests.faults.simulate --games 10000`.

An evening is ten games on one number, with crowds, opt-outs, small budgets, outages and a killed
server. It fails if a game does not finish, a move does not count, a text goes to the wrong phone or
follows an opt-out, a guest is blamed for a prompt that never left, or the bill passes its ceiling.
"""

import gc
import logging
import shutil
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import click
from sqlalchemy import make_url

from host.runtime.database import Database
from tests.faults.evening import Evening

_GAMES_AN_EVENING = 10


@click.command()
@click.option("--games", default=1000, show_default=True, help="Ten make an evening.")
@click.option("--seed", default=1, show_default=True, help="Of the first evening.")
def main(games, seed):
    """Play through faults on the injected clock. A fault names the seed that replays it."""
    logging.disable(logging.ERROR)
    gc.freeze()
    gc.set_threshold(20_000)
    began, counts, peaks, faults = time.monotonic(), Counter(), Counter(), []
    with tempfile.TemporaryDirectory(prefix="partyline-simulation-") as folder:
        blank, used = Path(folder, "blank.db"), Path(folder, "used.db")
        with closing(Database(make_url(f"sqlite:///{blank}"))) as database:
            database.migrate()
        for each in range(seed, seed + games // _GAMES_AN_EVENING):
            evening = Evening(f"sqlite:///{shutil.copy(blank, used)}", each, _GAMES_AN_EVENING)
            counts.update(evening.run().counts)
            peaks |= evening.bill.peaks
            for fault in dict.fromkeys(evening.faults):
                faults.append(fault)
                click.echo(f"seed {each}: {fault}")
    for name, count in sorted(counts.items()):
        click.echo(f"{count:>8}  {name}")
    for name, share in sorted(peaks.items()):
        click.echo(f"{share:>8.2%}  at most, of {name}")
    click.echo(f"{time.monotonic() - began:.0f} s")
    if faults:
        raise click.ClickException(f"{len(faults)} faults")


if __name__ == "__main__":
    main()
