"""PostgreSQL's side of a backup, which is an archive that `pg_dump` makes."""

import os
import re
import subprocess
import time
from pathlib import Path

from psycopg.conninfo import make_conninfo
from sqlalchemy import Connection, text

from host.errors import SetupError
from host.runtime.database import Database
from models import schema

# Every server asks for the next deadline at least this often.
_WATCH_FOR = 3
_BUSY = text("""
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()
    AND query_start > now()
""")
_COPY = re.compile(rb"^(COPY [^\n]* FROM stdin;)\n(.*?)^\\\.$", re.MULTILINE | re.DOTALL)
_FOR_PSQL = re.compile(rb"^\\.*$", re.MULTILINE)


def dump(database: Database, copy: Path) -> None:
    _, options = database.engine.dialect.create_connect_args(database.url)
    server = {name: value for name, value in options.items() if name not in ("context", "password")}
    # Anyone on the machine can read a command's arguments.
    secret = {"PGPASSWORD": options["password"]} if "password" in options else {}
    flags = ["--format=custom", "--no-password", f"--dbname={make_conninfo(**server)}"]
    _run(["pg_dump", *flags, f"--file={copy}"], "No backup was made.", secret)


def script_of(file: Path) -> bytes:
    """The SQL that replaces whatever the archive holds."""
    flags = ["--clean", "--if-exists", "--no-owner", "--no-acl", "--no-comments", "--file=-"]
    script = _run(["pg_restore", *flags, str(file.absolute())], f"Cannot read {file}.", {})
    return script.replace(b"\r\n", b"\n")


def load(db: Connection, script: bytes) -> None:
    """Within the caller's transaction, which `pg_restore` itself could not share."""
    schema.drop_tables(db)
    pieces = _COPY.split(script)
    with db.connection.cursor() as cursor:  # type: ignore[attr-defined]
        for place in range(0, len(pieces), 3):
            cursor.execute(_FOR_PSQL.sub(b"", pieces[place]))
            if place + 1 < len(pieces):
                with cursor.copy(pieces[place + 1]) as copy:
                    copy.write(pieces[place + 2])
        # The script has emptied the search path.
        cursor.execute("RESET ALL")


def is_being_served(database: Database) -> bool:
    """A pooler keeps connections open after a server has stopped, so this watches for queries."""
    with database.writing() as db:
        time.sleep(_WATCH_FOR)
        return bool(db.scalar(_BUSY))


def _run(command: list[str], failure: str, env: dict[str, str]) -> bytes:
    try:
        done = subprocess.run(command, env=os.environ | env, capture_output=True)
    except FileNotFoundError:
        raise SetupError(
            f"This needs {command[0]} on the PATH. Install PostgreSQL's client programs, at least "
            "as new as the server."
        ) from None
    if done.returncode:
        raise SetupError(f"{failure} {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
