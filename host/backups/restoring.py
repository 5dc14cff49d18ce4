"""Putting a backup in place of the database. That happens whole, or not at all."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psycopg
from pydantic import SecretStr
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from flows.context import Context
from flows.restoring import Carried, carry_over
from host.backups import postgres, saving
from host.errors import SetupError
from host.runtime.database import Database
from host.runtime.transactions import Runtime
from models import schema

_KINDS = {b"SQLit": "SQLite", b"PGDMP": "PostgreSQL"}
_SERVING = "Partyline is running on that database. Stop every server on it, and try again."
_NOT_OURS = "That file is not a backup of Partyline."
_LATER = "That backup was made by a later Partyline. Upgrade Partyline."


class Restored(NamedTuple):
    # The copy of what was replaced, if there was anything.
    kept: Path | None
    # False if the replaced database was too damaged to give all that is carried over.
    is_all_carried: bool


def check_kind(file: Path, database: Database) -> None:
    with file.open("rb") as opened:
        kind = _KINDS.get(opened.read(5))
    if kind is None:
        raise SetupError(_NOT_OURS)
    if (kind == "SQLite") != database.is_sqlite:
        raise SetupError(f"{file} is a backup of {kind}, and DATABASE_URL names the other kind.")


def restore(runtime: Runtime, file: Path) -> Restored:
    path = runtime.database.path
    try:
        return _sqlite(runtime, file, path.resolve()) if path else _postgres(runtime, file)
    except schema.NewerDatabase:
        raise SetupError(_LATER) from None
    except (OSError, sqlite3.Error, psycopg.Error) as error:
        raise SetupError(f"Nothing was restored: {error}") from None


def _postgres(runtime: Runtime, file: Path) -> Restored:
    database, script = runtime.database, postgres.script_of(file)
    if postgres.is_being_served(database):
        raise SetupError(_SERVING)
    kept, carried, is_all_carried = None, Carried(), True
    if database.exists():
        saving.save(database, kept := _name_for_a_copy(Path.cwd(), runtime.clock()))
        is_all_carried = _read(database, carried)

    def replace(context: Context) -> None:
        postgres.load(context.db, script)
        _upgrade(context)
        carry_over(context, carried)

    runtime.run(replace)
    return Restored(kept, is_all_carried)


def _sqlite(runtime: Runtime, file: Path, path: Path) -> Restored:
    database, kept, carried, is_all_carried = runtime.database, None, Carried(), True
    with database.alone(_SERVING), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        _copy_if_whole(file, staged := Path(folder, "restored.db"))
        with closing((new := _on(staged, runtime)).database):
            new.run(_upgrade)
            if path.exists():
                _keep(database, path, kept := _name_for_a_copy(path.parent, runtime.clock()))
                is_all_carried = _read(database, carried)
            new.run(partial(carry_over, carried=carried))
            new.database.checkpoint()
        database.close()
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        saving.move_into_place(staged, path)
    return Restored(kept, is_all_carried)


def _on(path: Path, runtime: Runtime) -> Runtime:
    url = SecretStr(URL.create("sqlite", database=str(path)).render_as_string())
    return Runtime(runtime.settings.model_copy(update={"database_url": url}), runtime.clock)


def _copy_if_whole(file: Path, copy: Path) -> None:
    copy.touch(0o600)
    shutil.copyfile(file, copy)
    # A database that was copied after a crash has its latest changes there.
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{file}-wal", f"{copy}-wal")
    with closing(sqlite3.connect(copy)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise SetupError(f"Nothing was restored: {file} is damaged.")


def _keep(database: Database, path: Path, kept: Path) -> None:
    """A database that SQLite cannot read is kept byte for byte."""
    try:
        saving.save(database, kept)
    except DBAPIError:
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{path}{suffix}", f"{kept}{suffix}")


def _read(database: Database, carried: Carried) -> bool:
    try:
        with database.writing() as db:
            # Going back to an earlier release is one reason to restore.
            with suppress(schema.NewerDatabase):
                schema.upgrade(db)
            carried.read(db)
    except (DBAPIError, sqlite3.Error):
        return False
    return True


def _upgrade(context: Context) -> None:
    if schema.revision(context.db) is None:
        raise SetupError(_NOT_OURS)
    schema.upgrade(context.db)


def _name_for_a_copy(folder: Path, now: float) -> Path:
    stem = f"before-restore-{datetime.fromtimestamp(now):%Y-%m-%d}"
    names = (folder / f"{stem}-{number}.backup" for number in count(1))
    return next(name for name in names if not name.exists())
