"""`partyline backup`."""

import sqlite3

import pytest
from click.testing import CliRunner

from host.cli import main
from tests.support import postgres


def backup(url, file, **env):
    return CliRunner().invoke(main, ["backup", str(file)], env={"DATABASE_URL": url} | env)


@pytest.mark.both_databases
def test_a_backup_that_fails_says_why_and_leaves_nothing(rig, database_url, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "old").write_text("precious")
    nowhere = f"postgresql://ana:hunter2@127.0.0.1:{postgres.free_port()}/party"
    for url, file, env, cause in [
        (database_url, "old", {}, "already exists"),
        (database_url, "missing/new", {}, "Cannot write"),
        (f"sqlite:///{folder}/none.db", "new", {}, "no database"),
        (nowhere, "new", {}, "Check DATABASE_URL"),
        *[(database_url, "new", {"PATH": ""}, "pg_dump")] * (not rig.runtime.database.path),
    ]:
        result = backup(url, folder / file, **env)
        assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
        assert "hunter2" not in result.stderr
    assert {each.name: each.read_text() for each in folder.iterdir()} == {"old": "precious"}


def test_a_sqlite_without_returning_is_refused_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = CliRunner().invoke(main, ["serve"], env={"DATABASE_URL": database_url})
    assert (result.exit_code, "3.35" in result.stderr) == (1, True)
