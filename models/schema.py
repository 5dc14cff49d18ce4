"""Bringing a database up to date."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from models import tables

if TYPE_CHECKING:
    from alembic.config import Config

# Known here so that a usual start need not import Alembic. A test holds it to the last migration.
HEAD = "0015"

_MIGRATION_LOCK = 7_270_001


class NewerDatabase(Exception):
    """The database was written by a later release."""


def revision(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    found: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def upgrade(db: Connection) -> None:
    """Migrate within the caller's transaction. Processes that start together take turns."""
    if db.dialect.name == "postgresql":
        db.execute(text("SET LOCAL lock_timeout = 0"))
        db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    found = revision(db)
    if found == HEAD:
        return
    if found is not None and found > HEAD:
        raise NewerDatabase(found)
    from alembic import command

    command.upgrade(alembic_config(db), "head")


def drop_tables(db: Connection) -> None:
    tables.core(tables.Room).metadata.drop_all(db)
    db.execute(text("DROP TABLE IF EXISTS alembic_version"))


def alembic_config(db: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
