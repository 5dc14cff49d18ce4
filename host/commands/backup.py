"""`partyline backup` and `partyline restore`."""

from contextlib import closing
from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the whole database to a new FILE. The server may go on running."""
    from host.backups import saving
    from host.runtime.database import Database
    from host.settings import Settings

    with closing(Database(Settings.load().database())) as database:
        database.check_exists()
        saving.save(database, file)
    click.echo(f"Saved {file}. It holds phone numbers and hands, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask first.")
def restore(file: Path, yes: bool) -> None:
    """Replace the database with the backup in FILE. Stop the server first.

    A copy of what it replaces is kept. Later opt-outs, erasures and spending still hold.
    """
    from host.backups import restoring
    from host.runtime.transactions import Runtime
    from host.settings import Settings

    runtime = Runtime(Settings.load())
    with closing(runtime.database) as database:
        restoring.check_kind(file, database)
        if not yes:
            click.confirm(f"Replace the database at {database.where} with {file}?", abort=True)
        kept, is_all_carried = restoring.restore(runtime, file)
    click.echo(f"Restored {file} to {database.where}.")
    if kept is None:
        click.echo("There was no database there, so no later opt-outs or erasures are known.")
        return
    click.echo(f"What it replaced is in {kept}. It holds phone numbers, so keep it private.")
    if is_all_carried:
        click.echo("Later opt-outs, erasures and spending still hold.")
    else:
        click.echo("That database is damaged, so later opt-outs and erasures may be missing.")
