import pytest
from click.testing import CliRunner
from sqlalchemy import select
from sqlmodel import SQLModel

from flows import retention
from host.cli import main
from host.runtime.sweeper import Sweeper

pytestmark = pytest.mark.both_databases

DAY = retention.IDLE_HOURS * 3600


def everything(rig):
    with rig.runtime.database.reading() as db:
        return str([db.execute(select(table)).all() for table in SQLModel.metadata.sorted_tables])


def test_an_idle_room_closes_and_takes_its_numbers_but_not_its_opt_outs(rig):
    sweeper, idle = Sweeper(rig.runtime), rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    rig.text("Ben", "STOP")
    rig.text("Stranger", "hello")
    rig.now += DAY - 60
    busy = rig.open_room(timer=0, bots=2)
    rig.text("Zed", f"{busy} Zed")
    rig.text("Zed", "deal")
    sweeper.work()
    assert rig.table(idle)["phase"] == "playing"

    rig.now += 120
    sweeper.work()
    assert rig.client.get(f"/tv/{idle}/table.json").status_code == 404
    kept = everything(rig)
    assert [n for n in ("Ana", "Ben", "Cy", "Stranger", "Zed") if rig.phone(n) in kept] == ["Zed"]
    assert rig.text("Ben", f"{busy} Ben") == []
    assert rig.text("Zed", "1")


def test_time_with_the_server_off_does_not_close_a_room_at_once(rig):
    rig.open_room()
    rig.now += 30 * DAY
    rig.restart()
    Sweeper(rig.runtime).work()
    assert rig.table()["phase"] == "lobby"


def test_forget_erases_one_person_and_play_goes_on(rig, database_url):
    rig.open_room(receipts="off")
    rig.join(4)
    rig.text("Dee", "name Delphine")
    rig.text("Ana", "deal")
    rig.text("Dee", "STOP")
    forget = ["forget", rig.phone("Dee")]
    assert (
        CliRunner().invoke(main, forget, env={"DATABASE_URL": database_url}).output == "Erased.\n"
    )

    kept = everything(rig)
    assert rig.phone("Dee") not in kept
    assert "Delphine" not in kept
    assert rig.phone("Ben") in kept
    if path := rig.runtime.database.path:
        files = b"".join(each.read_bytes() for each in path.parent.glob("partyline.db*"))
        assert rig.phone("Dee").encode() not in files
    rig.text("Ben", "1")
    assert [text.to for text in rig.text("Cy", "1")] == [rig.phone("Ana")]
    assert rig.text("Dee", "hello") == []


def test_a_room_outlives_a_clock_of_two_days_and_then_has_a_day_more(rig):
    sweeper = Sweeper(rig.runtime)
    rig.open_room(timer=86_400)
    rig.join(3)
    for name, body in [("Ana", "deal"), ("Ben", "1"), ("Cy", "1")]:
        rig.text(name, body)
    for _ in range(47):
        rig.wait(3600)
        sweeper.work()
    assert rig.waiting() == ["Ana"]
    while not rig.table()["paused"]:
        rig.wait(DAY / 2)
        sweeper.work()
    rig.wait(DAY + 1)
    sweeper.work()
    assert rig.client.get(f"/tv/{rig.code}/table.json").status_code == 404
