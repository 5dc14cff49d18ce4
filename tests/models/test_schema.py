from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text
from sqlmodel import SQLModel

from host.errors import SetupError
from host.runtime.database import Database
from host.settings import Settings
from models import facts, schema

pytestmark = pytest.mark.both_databases


def test_the_migrations_make_exactly_the_declared_tables(rig):
    with rig.runtime.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), SQLModel.metadata) == []
        scripts = ScriptDirectory.from_config(schema.alembic_config(db))
        assert schema.revision(db) == schema.HEAD == scripts.get_current_head()


def test_starting_together_migrates_once(database_url, tmp_path):
    if database_url.startswith("sqlite"):
        database_url = f"sqlite:///{tmp_path}/new/empty.db"

    def start(_):
        with closing(Database(Settings(database_url=database_url).database())) as database:
            database.migrate()
            with database.reading() as db:
                return facts.secret(db)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 1


def test_a_database_from_a_later_release_is_refused(rig):
    with rig.runtime.database.writing() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="later Partyline"):
        rig.restart()
