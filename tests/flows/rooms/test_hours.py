"""Games that last for days."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from flows.rooms import daytime, hours
from tests.support.caller import Caller, pass_time
from tests.support.rig import OWNER

HOUR = 3600
CHICAGO = ZoneInfo("America/Chicago")


def at(*moment):
    return datetime(2027, *moment, tzinfo=CHICAGO).timestamp()


@pytest.mark.parametrize(
    ("start", "length", "end"),
    [
        ((1, 15, 9), 8, (1, 15, 17)),
        ((1, 15, 20), 8, (1, 16, 15)),
        ((1, 15, 23), 1, (1, 16, 9)),
        ((1, 15, 20), 1, (1, 16, 8)),
        # A day is a day.
        ((1, 15, 9), 24, (1, 16, 9)),
        # The clocks go forward that night.
        ((3, 13, 20), 2, (3, 14, 9)),
        ((1, 16, 15), -8, (1, 15, 20)),
    ],
)
def test_a_clock_counts_only_the_day(rig, start, length, end):
    rig.open_room(timer=8 * HOUR, time_zone="America/Chicago")
    assert rig.peek(lambda session: hours.later(session, at(*start), length * HOUR)) == at(*end)


def texted_at_night(rig, game):
    """A game whose guests answer at any hour or not at all. Returns its days, and such texts."""
    chance, began, stray, speaker = Random(4), rig.now, [], [rig.phone("Ana")]

    def watch(form):
        if (
            not 8 <= datetime.fromtimestamp(rig.now, CHICAGO).hour < 21
            and form["To"] not in speaker
        ):
            stray.append(form["Body"])

    own = {"target": 4} if game == "apples" else {"days": 1}
    rig.open_room(game=game, timer=8 * HOUR, time_zone="chicago", **own)
    names = rig.join(4)
    rig.fault = watch
    rig.text("Ana", "deal")
    while rig.table()["phase"] == "playing":
        speaker.clear()
        rig.wait(chance.uniform(0, 3 * HOUR))
        name = chance.choice(names)
        speaker.append(rig.phone(name))
        rig.text(name, "?")
        if name in rig.waiting():
            rig.text(name, str(min(rig.menu_of(name))))
        assert rig.now < began + 60 * 24 * HOUR
    return (rig.now - began) / HOUR / 24, stray


@pytest.mark.parametrize("game", ["apples", "apres"])
def test_a_game_lasts_days_and_wakes_no_one(rig, game):
    days, stray = texted_at_night(rig, game)
    assert days > 3
    assert stray == []


def test_that_check_can_fail(rig, monkeypatch):
    monkeypatch.setattr(hours, "quiet_until", lambda session, address: None)
    assert texted_at_night(rig, "apples")[1]


@pytest.mark.both_databases
def test_a_text_kept_for_the_morning_outlasts_a_restart_and_alarms_no_one(rig):
    rig.open_room(timer=HOUR, time_zone="America/Chicago", receipts="off")
    rig.join(3)
    rig.text("Ana", "deal")
    rig.restart()
    assert rig.wait(at(1, 15, 8) - rig.now - 1) == []
    assert not rig.table()["backed_up"]
    assert len(rig.text("Ben", "score")) == 2
    assert [text.to for text in rig.wait(1)] == [rig.phone("Cy")]
    assert rig.wait(39 * 60) == []
    assert len(rig.wait(60)) == 2


def test_a_quick_room_has_no_quiet_hours(rig):
    rig.open_room(timer=90, time_zone="America/Chicago", receipts="off")
    rig.join(3)
    assert len(rig.text("Ana", "deal")) == 2


@pytest.mark.parametrize("zone", ["Narnia", "../../etc/passwd", "UTC+25", 7, "x" * 1000])
def test_an_unknown_zone_is_refused_by_name(rig, zone):
    answer = rig.client.post("/rooms", json={"time_zone": zone}, headers=OWNER)
    assert (answer.status_code, answer.json["error"][:10]) == (400, "time_zone:")


ABROAD = {
    "Ana": ("+12125550101", "America/New_York"),
    "Ben": ("+14155550102", "America/Los_Angeles"),
    "Cy": ("+442079460103", "Europe/London"),
    "Dee": ("+61255501104", "Australia/Sydney"),
    # Its number names no zone, so it follows Ana's.
    "Eli": ("+15555550105", "America/New_York"),
}


@pytest.fixture
def abroad(make_rig):
    rig = make_rig(partyline_countries="US,GB,AU")
    rig.phones = {name: phone for name, (phone, _) in ABROAD.items()}
    return rig


def hour_of(rig, name):
    return datetime.fromtimestamp(rig.now, ZoneInfo(ABROAD[name][1])).hour


@pytest.mark.both_databases
@pytest.mark.parametrize("game", ["apples", "apres"])
def test_with_no_zone_each_guest_has_the_night_of_their_number(abroad, game):
    rig, chance, stray, speaker = abroad, Random(2), [], ["Ana"]

    def watch(form):
        name = rig.name_of(form["To"])
        if name not in speaker and not 8 <= hour_of(rig, name) < 21:
            stray.append((name, form["Body"]))

    rig.open_room(game=game, timer=8 * HOUR, **({"target": 2} if game == "apples" else {"days": 1}))
    names = rig.join(5)
    rig.fault = watch
    rig.text("Ana", "deal")
    for _ in range(24 * 30):
        speaker.clear()
        rig.wait(HOUR)
        # Each answers in their own daytime, some hours after they were asked.
        for name in rig.waiting():
            if 8 <= hour_of(rig, name) < 21 and chance.random() < 0.5:
                speaker[:] = [name]
                rig.text(name, str(min(rig.menu_of(name))))
        if rig.table()["phase"] == "over":
            break
    rig.wait(24 * HOUR)
    assert (rig.table()["phase"], stray) == ("over", [])
    assert not any(rig.seat(name)["away"] for name in names)


def test_everyone_gets_the_whole_timer_in_their_own_daytime(abroad):
    rig = abroad
    rig.now = at(1, 15, 14)
    rig.open_room(timer=8 * HOUR, receipts="on")
    rig.join(4)
    [dealt] = [each.body for each in rig.text("Ana", "deal") if each.to == rig.phone("Ana")]
    assert "night for Dee" in dealt
    # London has an hour of day left, and its next begins at 2 am in Chicago.
    assert rig.peek(lambda session: hours.later(session, rig.now, 8 * HOUR)) == at(1, 16, 9)


@pytest.mark.parametrize(
    ("phone", "zone"),
    [
        ("+447400123456", "Europe/London"),
        ("+61412345678", "Australia/Perth"),
        ("+525555550123", "America/Mexico_City"),
        ("MX.13491208655302741918", "America/Tijuana"),
        ("US.13491208655302741918", "America/Los_Angeles"),
        ("US.13491208655302741918", "America/New_York"),
        ("+16847331234", "Pacific/Pago_Pago"),
        ("+18005550123", "America/New_York"),
    ],
)
def test_a_number_that_spans_zones_has_only_the_day_that_they_share(phone, zone):
    morning, night = next(daytime.days(daytime.of_number(phone), at(7, 1, 12), 1))
    local = [datetime.fromtimestamp(each, ZoneInfo(zone)).hour for each in (morning, night)]
    assert 8 <= local[0] <= local[1] - 6 <= 15


def test_a_caller_dials_in_moves_hangs_up_and_is_still_dealt_in(rig):
    rig.open_room(timer=8 * HOUR)
    rig.join(3)
    rose = Caller(rig, "Rose").join()
    assert "You can hang up now" in rose.words
    rose.hang_up()
    rig.text("Ana", "deal")
    for _ in range(2):
        pass_time(rig, 2 * HOUR)
        mark = len(rose.log)
        rose.come_back().listen_for_menu()
        assert "You played" in rose.press(min(rose.menu))
        rose.hang_up()
        assert not rig.seat("Rose")["away"]
        for _ in range(2):
            for name in set(rig.waiting()) - {"Rose"}:
                rig.text(name, str(min(rig.menu_of(name))))
    assert "The winner is" in rose.heard(mark)
    assert "next round" not in rose.heard()
    assert rig.table()["round"] == 3


def test_a_texter_who_rang_in_goes_back_to_texts(rig):
    rig.open_room(timer=8 * HOUR)
    rig.join(3)
    pin = rig.text("Ben", "pin")[0].body[-5:-1]
    ben = Caller(rig, "Ben").dial()
    ben.press(rig.opened["dial_code"])
    assert "back in your seat" in ben.press(pin)
    ben.hang_up()
    assert rig.phone("Ben") in [text.to for text in rig.text("Ana", "deal")]
