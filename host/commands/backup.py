"""`partyline backup`."""

import os
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from host.errors import SetupError

if TYPE_CHECKING:
    from host.runtime.database import Database


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the whole database to a new FILE. The server may go on running."""
    from host.runtime.database import Database
    from host.settings import Settings

    if os.path.lexists(file):
        raise SetupError(f"{file} already exists. Give the backup a new name.")
    with closing(Database(Settings.load().database())) as database:
        try:
            # A copy that is cut short must not pass for a backup.
            with tempfile.TemporaryDirectory(dir=file.absolute().parent) as folder:
                copy = Path(folder, "backup")
                copy.touch(0o600)
                (_copy_sqlite if database.is_sqlite else _dump_postgres)(database, copy)
                with copy.open("r+b") as written:
                    os.fsync(written)
                copy.rename(file)
        except OSError as error:
            raise SetupError(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {file}. It holds phone numbers and hands, so keep it private.")


def _copy_sqlite(database: "Database", copy: Path) -> None:
    if not (database.path and database.path.is_file()):
        raise SetupError(f"There is no database at {database.path}. Check DATABASE_URL.")
    with database.reading() as db:
        db.exec_driver_sql("VACUUM INTO ?", (str(copy),))


def _dump_postgres(database: "Database", copy: Path) -> None:
    from psycopg.conninfo import make_conninfo

    _, options = database.engine.dialect.create_connect_args(database.url)
    server = {name: value for name, value in options.items() if name not in ("context", "password")}
    # Anyone on the machine can read a command's arguments.
    secret = {"PGPASSWORD": options["password"]} if "password" in options else {}
    command = ["pg_dump", "--format=custom", "--no-password", f"--file={copy}"]
    try:
        dumped = subprocess.run(
            [*command, f"--dbname={make_conninfo(**server)}"],
            env=os.environ | secret,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except FileNotFoundError:
        raise SetupError(
            "Backing up PostgreSQL needs pg_dump on the PATH. Install PostgreSQL's client "
            "programs, at least as new as the server."
        ) from None
    if dumped.returncode:
        raise SetupError(f"No backup was made. {dumped.stderr.strip()}")
