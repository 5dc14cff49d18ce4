"""A fresh database for each test: SQLite, and PostgreSQL too where marked `both_databases`."""

import shutil
from contextlib import closing

import pytest
from sqlalchemy import make_url

from host.runtime.database import Database
from tests.support import postgres


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: run on SQLite and on PostgreSQL")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.program() is None:
        pytest.skip(postgres.HOW_TO_GET)
    with postgres.running() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "partyline.db"
    with closing(Database(make_url(f"sqlite:///{path}"))) as database:
        database.migrate()
    return path


@pytest.fixture
def database_url(request, tmp_path, migrated_file):
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres_server").new_database()
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"
