import pytest
from sqlalchemy import select
from sqlmodel import SQLModel

from flows.rooms import lifetime
from host.runtime.sweeper import Sweeper
from tests.support.rig import PUBLIC_URL

pytestmark = pytest.mark.both_databases

DAY = lifetime.DAY
FORTNIGHT = 14 * DAY


def everything(rig):
    with rig.runtime.database.reading() as db:
        # A row's own repr would cut its long values short.
        tables = SQLModel.metadata.sorted_tables
        return str([tuple(row) for table in tables for row in db.execute(select(table))])


def test_an_idle_room_closes_and_takes_its_numbers_but_not_its_opt_outs(rig):
    sweeper, idle = Sweeper(rig.runtime), rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    rig.text("Ben", "STOP")
    rig.text("Stranger", "hello")
    rig.now += FORTNIGHT - 60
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


def days_kept(rig):
    sweeper, began = Sweeper(rig.runtime), rig.now
    while rig.client.get(f"/tv/{rig.code}/table.json").status_code == 200:
        rig.now += DAY / 2 + 1
        sweeper.work()
    return int((rig.now - began) / DAY)


@pytest.mark.parametrize(
    ("fields", "guests", "orders", "days"),
    [
        ({}, 3, [], 14),
        ({}, 3, ["deal", "pause"], 14),
        ({"timer": 0}, 3, ["deal"], 14),
        ({"timer": 3600}, 3, ["deal", "pause"], 14),
        ({}, 3, ["deal", "finish"], 1),
        ({"timer": 0}, 3, ["deal", "finish", "again"], 14),
        ({"trial": True, "bots": 3, "timer": 0}, 1, ["deal"], 1),
        ({"trial": True, "bots": 3, "timer": 0}, 2, ["deal"], 14),
    ],
)
def test_a_room_is_kept_for_14_days_unless_its_game_is_over_or_a_trial(
    rig, fields, guests, orders, days
):
    rig.open_room(**fields)
    rig.join(guests)
    for order in orders:
        rig.text("Ana", order)
    page = rig.client.get(rig.opened["host_url"].removeprefix(PUBLIC_URL)).text
    assert ("after 14 days without use" in page) == (guests > 1)
    assert days_kept(rig) == days


def test_a_game_plays_on_after_13_days(rig):
    sweeper = Sweeper(rig.runtime)
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    rig.now += 13 * DAY
    sweeper.work()
    rig.text("Ben", "1")
    rig.text("Cy", "1")
    assert rig.waiting() == ["Ana"]
    assert days_kept(rig) == 14


@pytest.mark.parametrize("timer", [0, 90])
def test_last_weeks_game_is_left_for_tonights_with_one_text_and_wakes_no_one(rig, timer):
    old = rig.open_room(timer=timer)
    names = rig.join(5)
    rig.text("Ana", "deal")
    rig.text("Cy", "1")
    rig.wait(7 * DAY)
    rig.open_room()
    for name in names:
        assert [each.to for each in rig.text(name, rig.code)] == [rig.phone(name)]
    assert [seat["name"] for seat in rig.table()["seats"]] == list(names)
    rig.code = old
    assert days_kept(rig) < 8


def test_time_with_the_server_off_does_not_close_a_room_at_once(rig):
    rig.open_room()
    rig.now += 30 * DAY
    rig.restart()
    Sweeper(rig.runtime).work()
    assert rig.table()["phase"] == "lobby"


def test_a_room_outlives_a_clock_of_a_day_and_then_has_its_full_time(rig):
    sweeper = Sweeper(rig.runtime)
    rig.open_room(timer=86_400)
    rig.join(3)
    for name, body in [("Ana", "deal"), ("Ben", "1"), ("Cy", "1")]:
        rig.text(name, body)
    for _ in range(23):
        rig.wait(3600)
        sweeper.work()
    assert rig.waiting() == ["Ana"]
    while not rig.table()["paused"]:
        rig.wait(DAY / 2)
        sweeper.work()
    rig.wait(FORTNIGHT - DAY)
    sweeper.work()
    assert rig.table()["paused"]
    rig.wait(DAY + 1)
    sweeper.work()
    assert rig.client.get(f"/tv/{rig.code}/table.json").status_code == 404
