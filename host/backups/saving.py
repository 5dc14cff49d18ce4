"""Making a backup."""

import os
import tempfile
from pathlib import Path

from host.backups import postgres
from host.errors import SetupError
from host.runtime.database import Database


def save(database: Database, file: Path) -> None:
    if os.path.lexists(file):
        raise SetupError(f"{file} already exists. Give the backup a new name.")
    try:
        # A copy that is cut short must not pass for a backup.
        with tempfile.TemporaryDirectory(dir=file.absolute().parent) as folder:
            copy = Path(folder, "backup")
            copy.touch(0o600)
            if database.is_sqlite:
                with database.reading() as db:
                    db.exec_driver_sql("VACUUM INTO ?", (str(copy),))
            else:
                postgres.dump(database, copy)
            move_into_place(copy, file)
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}.") from None


def move_into_place(copy: Path, file: Path) -> None:
    with copy.open("r+b") as written:
        os.fsync(written)
    copy.replace(file)
