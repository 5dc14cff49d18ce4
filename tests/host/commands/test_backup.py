"""`partyline backup`, and restoring as the manual says."""

import os
import shutil
import sqlite3
import subprocess

import pytest
from click.testing import CliRunner

from host.cli import main
from tests.support import postgres


def backup(url, file, **env):
    return CliRunner().invoke(main, ["backup", str(file)], env={"DATABASE_URL": url} | env)


@pytest.mark.both_databases
def test_a_backup_taken_in_mid_play_restores_that_game(rig, database_url, tmp_path):
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    table, file, env = rig.table(), tmp_path / "it's a backup", {}
    if not (path := rig.runtime.database.path):
        env["PATH"] = f"{postgres.program().parent}{os.pathsep}{os.environ['PATH']}"
    with rig.runtime.database.writing() as db:
        db.exec_driver_sql("DELETE FROM room WHERE code = 'NONE'")
        assert backup(database_url, file, **env).exit_code == 0
    assert file.stat().st_mode & 0o777 == 0o600
    rig.text("Ana", "finish")

    rig.close()
    if path:
        shutil.copy(file, path)
    else:
        flags = ["--clean", "--if-exists", "--no-owner", "--no-acl", "--single-transaction"]
        program = postgres.program().with_name("pg_restore")
        subprocess.run([program, *flags, "--dbname", database_url, file], check=True)
    rig.restart()
    assert rig.table() == table
    rig.text("Ben", "1")
    rig.text("Cy", "1")
    assert rig.waiting() == ["Ana"]


def test_a_backup_that_fails_says_why_and_leaves_nothing(database_url, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "old").write_text("precious")
    nowhere = f"postgresql://ana:hunter2@127.0.0.1:{postgres.free_port()}/party"
    for url, file, env, cause in [
        (database_url, "old", {}, "already exists"),
        (database_url, "missing/new", {}, "Cannot write"),
        (f"sqlite:///{folder}/none.db", "new", {}, "no database"),
        (nowhere, "new", {"PATH": ""}, "pg_dump"),
        (nowhere, "new", {}, "pg_dump"),
    ]:
        result = backup(url, folder / file, **env)
        assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
        assert "hunter2" not in result.stderr
    assert {each.name: each.read_text() for each in folder.iterdir()} == {"old": "precious"}


def test_a_sqlite_without_returning_is_refused_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = CliRunner().invoke(main, ["serve"], env={"DATABASE_URL": database_url})
    assert (result.exit_code, "3.35" in result.stderr) == (1, True)
