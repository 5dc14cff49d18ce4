"""What every slow room does, whether it is daily or only has a long timer."""

import pytest

from tests.flows.daily.family import DAY, HOUR, Family
from tests.support.caller import Caller
from tests.support.whatsapp import Chats

FOUR = ("Ana", "Ben", "Cy", "Dee")


def slow(rig, names=FOUR, **fields):
    return Family(rig, names, **{"game": "apples", "daily": False, "timer": DAY} | fields)


@pytest.fixture
def family(rig):
    family = slow(rig)
    family.text("Ana", "deal")
    return family


def test_a_day_is_a_day_in_each_readers_zone_and_for_the_judge_too(family):
    due = {name: family.got(name)[-1].splitlines()[0] for name in FOUR[1:]}
    assert due == {
        "Ben": "Due by 9 am tomorrow.",
        "Cy": "Due by 5 pm tomorrow.",
        "Dee": "Due by 12 pm tomorrow.",
    }
    for name in FOUR[1:]:
        assert family.answer(name)[0].startswith("You played")
    assert "Due by 12 pm tomorrow." in family.got("Ana")[-1]


@pytest.mark.parametrize(("zone", "hour"), [("Chicago", 9), ("UTC+2", 1), ("off", 11)])
def test_zone_moves_a_guests_morning(rig, zone, hour):
    family = Family(rig, FOUR)
    family.text("Ben", "zone Tokyo")
    assert "Your time zone" in family.text("Ben", f"zone {zone}")[0]
    family.text("Ana", "deal")
    family.text("Ana", "pizza")
    while "Round 1" not in family.got("Ben")[-1]:
        rig.wait(HOUR)
    assert family.clock("Ana").hour == hour


@pytest.mark.parametrize("zone", ["", "Narnia", "UTC+25", "../etc"])
def test_an_unknown_zone_gets_examples(family, zone):
    assert "ZONE Chicago" in family.text("Ben", f"zone {zone}")[0]


def test_talk_reaches_each_texter_once_with_their_next_text_and_a_caller_at_her_next_call(rig):
    family = slow(rig)
    rose = Caller(rig, "Rose").join()
    rose.hang_up()
    assert "next message" in family.text("Ben", "say hello all")[0]
    assert not any("hello all" in each.body for each in family.log)
    family.text("Ana", "deal")
    family.until(3, 12, 11)
    assert sorted(each.name for each in family.log if "hello all" in each.body) == [
        *("Ana", "Cy", "Dee")
    ]
    assert "Ben says: hello all" in rose.come_back().words


@pytest.mark.parametrize(("word", "news"), [("pause", "Paused"), ("finish", "Game over")])
def test_one_who_is_away_is_told_once_of_a_pause_or_the_end(family, word, news):
    family.text("Dee", "away")
    family.text("Ana", word)
    if family.rig.table()["phase"] == "playing" and word == "finish":
        family.text("Ana", "yes")
    family.rig.wait(3 * DAY)
    assert [sum(news in each for each in family.got(name)) for name in FOUR[1:]] == [1, 1, 1]


def test_silence_never_costs_the_host_their_role(family):
    family.live(6, silent=["Ana"], keenness=0.5)
    assert family.rig.seat("Ana")["away"]
    assert family.rig.peek(lambda session: session.room.seat(session.room.host).name) == "Ana"


@pytest.mark.parametrize("has_texted", [True, False])
def test_a_lapse_on_whatsapp_is_foretold_and_then_holds_up_no_one(rig, has_texted):
    chats, family = Chats(rig), slow(rig, FOUR if has_texted else FOUR[:3])
    family.text("Dee", "?" if has_texted else rig.code, chats.send)
    family.text("Ana", "deal")
    for name in ("Ben", "Cy"):
        family.answer(name)
    family.text("Dee", "1", chats.send)
    family.until(3, 12, 11, 30)
    assert "WhatsApp stops our messages after a day of silence" in family.got("Dee")[-1]
    sent = len(chats.got("Dee"))
    family.until(3, 12, 12, 30)
    assert len(chats.got("Dee")) == sent
    assert ("Dee" in rig.waiting()) == has_texted
    assert ("Text a number" in rig.texts_to("Dee")[-1]) if has_texted else not rig.texts_to("Dee")
    assert any("Dee gets nothing on WhatsApp" in each for each in family.got("Ana")) != has_texted


def test_the_target_can_be_lowered_in_mid_game_but_not_raised(family):
    family.text("Ana", "set target 20")
    family.text("Ana", "set target 1")
    assert "First to 1 wins" in family.text("Ben", "score")[0]
    for name in (*FOUR[1:], "Ana"):
        family.answer(name)
    assert family.rig.table()["phase"] == "over"
