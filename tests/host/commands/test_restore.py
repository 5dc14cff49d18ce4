"""`partyline restore`."""

import json
import os
import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner

from flows import restoring
from flows.limits import ledger
from flows.rooms.lifetime import DAY
from host.backups import postgres as backups
from host.cli import main
from host.runtime.sweeper import Sweeper
from models import spending
from tests.flows.test_retention import everything
from tests.models.make_release import RELEASES
from tests.support import postgres
from tests.support.live import Live

on_both = pytest.mark.both_databases


@pytest.fixture
def run(database_url, monkeypatch):
    if not database_url.startswith("sqlite"):
        monkeypatch.setenv("PATH", f"{postgres.program().parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(backups, "_WATCH_FOR", 0)

    def invoke(*words, url=database_url, typed=None):
        return CliRunner().invoke(main, list(map(str, words)), typed, {"DATABASE_URL": url})

    return invoke


@pytest.fixture
def file(rig, run, tmp_path):
    """A backup of a game that was dealt 13 days ago. The commands read the real clock."""
    rig.now = time.time() - 13 * DAY
    rig.open_room(timer=0)
    rig.join(5)
    rig.phones["Delphine"] = rig.phone("Dee")
    rig.text("Dee", "name Delphine")
    rig.text("Eli", "RED Back\\slash Ünï")
    rig.text("Ana", "deal")
    file = tmp_path / "it's a backup"
    with rig.runtime.database.writing() as db:
        db.exec_driver_sql("DELETE FROM room WHERE code = 'NONE'")
        assert run("backup", file).exit_code == 0
    assert file.stat().st_mode & 0o777 == 0o600
    rig.now = time.time()
    return file


def restore(rig, run, file):
    rig.close()
    result = run("restore", file, "--yes")
    assert result.exit_code == 0, result.output
    rig.restart()
    return result.output


@on_both
def test_a_game_comes_back_with_its_full_time_and_what_it_replaced_is_kept(rig, run, file):
    table = rig.table()
    rig.text("Ana", "finish")
    kept = Path(re.search(r"replaced is in (.+?)\. It", restore(rig, run, file))[1])
    assert (rig.table(), kept.stat().st_mode & 0o777) == (table, 0o600)
    sweeper = Sweeper(rig.runtime)
    rig.now += 13 * DAY
    sweeper.work()
    for name in rig.waiting():
        rig.text(name, "1")
    assert rig.waiting() == ["Ana"]
    restore(rig, run, kept)
    assert rig.table()["phase"] == "over"


@on_both
def test_a_time_limit_has_as_long_left_as_it_had(rig, run, tmp_path):
    rig.now = time.time() - DAY
    rig.open_room(timer=0)
    rig.join(4)
    rig.text("Ana", "SET minutes 30")
    rig.text("Ana", "deal")
    assert run("backup", tmp_path / "backup").exit_code == 0
    rig.now = time.time()
    restore(rig, run, tmp_path / "backup")
    rig.text("Ben", "1")
    assert rig.table()["ends_by"] == pytest.approx(rig.now + 1800, abs=1)


@on_both
def test_later_opt_outs_erasures_and_spending_hold(rig, run, file):
    def spent():
        return rig.runtime.look(lambda context: spending.totals(context.db, ledger.day(rig.now)))

    rig.text("Ben", "STOP")
    rig.text("Stranger", "stop texting me")
    assert run("forget", rig.phone("Dee")).output == "Erased.\n"
    before, sent = spent(), len(rig.sent)
    for _ in range(2):
        assert "still hold" in restore(rig, run, file)
        assert (spent(), rig.seat("Ben")["away"]) == (before, True)
        assert not re.search(f"Delphine|{re.escape(rig.phone('Dee'))}", everything(rig))
    for name in ("Cy", "Eli", "Ana", "Stranger"):
        rig.text(name, "1")
    texted = {rig.name_of(each.to) for each in rig.sent[sent:]}
    assert (rig.table()["round"], texted) == (2, {"Ana", "Cy", "Eli"})
    assert rig.text("Ben", "START")


@on_both
def test_a_guest_who_came_back_after_an_erasure_is_not_erased_again(rig, run, file, tmp_path):
    run("forget", rig.phone("Dee"))
    rig.text("Dee", f"{rig.code} Dee")
    run("backup", tmp_path / "later")
    restore(rig, run, tmp_path / "later")
    assert rig.seat("Dee")


@on_both
def test_a_failure_at_the_last_step_changes_nothing(rig, run, file, monkeypatch):
    rig.text("Ana", "finish")
    before = everything(rig)
    rig.close()
    monkeypatch.setattr(restoring, "_erase_again", lambda *_: 1 / 0)
    assert run("restore", file, "--yes").exit_code == 1
    rig.restart()
    assert everything(rig) == before


@on_both
def test_a_wrong_file_or_a_no_changes_nothing(rig, run, file, tmp_path):
    rig.text("Ana", "finish")
    before, whole = everything(rig), file.read_bytes()
    other = b"PGDMP" if rig.runtime.database.path else b"SQLite format 3"
    for body, cause in [
        (b"", "not a backup"),
        (b"red,green", "not a backup"),
        (other, "other kind"),
        (whole[: len(whole) // 2], "Nothing was restored|Cannot read"),
    ]:
        (tmp_path / "wrong").write_bytes(body)
        result = run("restore", tmp_path / "wrong", "--yes")
        assert (result.exit_code, bool(re.search(cause, result.stderr))) == (1, True), result.stderr
    assert run("restore", tmp_path / "missing", "--yes").exit_code == 2
    assert "Aborted" in run("restore", file, typed="n\n").output
    assert everything(rig) == before


@on_both
def test_a_later_releases_backup_is_refused(rig, run, tmp_path):
    with rig.runtime.database.writing() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    run("backup", tmp_path / "later")
    assert "later Partyline" in run("restore", tmp_path / "later", "--yes").stderr


@on_both
@pytest.mark.server
def test_it_refuses_while_a_server_runs(run, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "_WATCH_FOR", 3)
    with Live(tmp_path, database_url=database_url):
        assert run("backup", file := tmp_path / "backup").exit_code == 0
        assert "Partyline is running" in run("restore", file, "--yes").stderr
    assert run("restore", file, "--yes").exit_code == 0


@on_both
@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_releases_backup_goes_over_a_database_with_another_key(
    rig, run, tmp_path, request, release
):
    old = f"sqlite:///{tmp_path}/old.db"
    if rig.runtime.database.path:
        with closing(sqlite3.connect(tmp_path / "old.db")) as db:
            db.executescript((RELEASES / f"{release}-sqlite.sql").read_text("utf-8"))
    else:
        old = request.getfixturevalue("postgres_server").new_database()
        with psycopg.connect(old) as db:
            db.execute((RELEASES / f"{release}-postgresql.sql").read_text("utf-8"))
    assert run("backup", tmp_path / "old", url=old).exit_code == 0
    kept = json.loads((RELEASES / f"{release}-sqlite.json").read_text("utf-8"))
    # With the release's own seed, each MessageSid would be a repeat.
    rig.now, rig.phones, rig.seed = kept["now"] + 5, kept["phones"], 2
    assert rig.text("Ana", "stop texting me")
    run("forget", rig.phone("Ben"))
    restore(rig, run, tmp_path / "old")
    assert rig.phone("Ben") not in everything(rig)

    def is_answered(name, body):
        return rig.phone(name) in [each.to for each in rig.text(name, body)]

    assert [name for name in ("Opted Out", "Ana", "Cy") if is_answered(name, "menu")] == ["Cy"]
    assert is_answered("Ana", "START")


def test_a_file_that_was_copied_with_its_log_is_restored_with_it(rig, run, tmp_path):
    rig.runtime.database.checkpoint()
    rig.open_room()
    for suffix in ("", "-wal"):
        shutil.copy(f"{rig.runtime.database.path}{suffix}", tmp_path / f"copy.db{suffix}")
    restore(rig, run, tmp_path / "copy.db")
    assert rig.table()["phase"] == "lobby"


def test_a_lost_or_ruined_file_is_replaced_and_the_owner_is_told_what_is_unknown(rig, run, file):
    path = rig.runtime.database.path
    rig.close()
    path.write_bytes(b"ruined" * 1000)
    said = restore(rig, run, file)
    assert "may be missing" in said
    assert Path(re.search(r"is in (.+?)\. It", said)[1]).read_bytes() == b"ruined" * 1000
    rig.close()
    path.unlink()
    assert "no database there" in restore(rig, run, file)
    assert (rig.table()["phase"], path.stat().st_mode & 0o777) == ("playing", 0o600)
