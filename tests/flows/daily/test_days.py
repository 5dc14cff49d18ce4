"""A daily room: one text each morning, and a day that closes on time."""

from collections import Counter

import pytest

from flows.limits import estimate
from tests.flows.daily.family import DAY, FAMILY, HOUR, SETTINGS, Family
from tests.host.channels.test_hand import Phone
from tests.support.caller import Caller, Switchboard
from tests.support.rig import OWNER

THREE = ("Ana", "Ben", "Cy")


@pytest.fixture
def family(rig):
    family = Family(rig, THREE)
    family.text("Ana", "deal")
    return family


@pytest.mark.both_databases
def test_each_morning_has_one_text_with_the_answers_the_talk_the_scores_and_the_question(family):
    assert family.text("Ana", "pizza")[0].startswith("Your answer is in: pizza.")
    family.text("Ben", "pizza")
    family.text("Cy", "socks")
    family.text("Cy", "say see you on Sunday")
    sent = family.until(3, 12, 12)
    assert [(each.name, each.at.hour) for each in sent] == [("Cy", 8), ("Ana", 8), ("Ben", 8)]
    assert sent[2].body == (
        "Round 1: What are people really doing in a long meeting?\n"
        "Pizza: Ana, Ben (3 points)\n"
        "Socks: Cy\n"
        'Cy says: "see you on Sunday"\n'
        "Scores: Ana 3, Ben 3, Cy 0.\n"
        "Q2 of 8: The best part of a school day. Text your answer. Due by midnight tonight."
    )


def test_a_day_never_closes_early_and_an_answer_can_change_until_it_does(family):
    for name in THREE:
        family.text(name, "pizza")
    assert family.until(3, 12, 2, 59) == []
    family.text("Ben", "change socks")
    assert family.rig.table()["round"] == 1
    assert "Socks: Ben" in family.until(3, 12, 3, 1)[0].body


def test_no_answer_is_public_before_the_close(family):
    for name in THREE:
        family.text(name, "xylophone")
    assert "xylophone" not in str(family.rig.table()).lower()


def test_an_answer_that_comes_after_the_close_is_not_taken_for_the_next_question(family):
    family.until(3, 12, 3, 30)
    said = "\n".join(family.text("Ben", "pizza"))
    assert "didn't count" in said
    assert "Q2 of 8" in said
    assert "Ben" in family.rig.waiting()
    assert [each for each in family.until(3, 12, 12) if each.name == "Ben"] == []


@pytest.mark.parametrize("game", ["think_alike", "apples", "punchline"])
def test_the_silent_get_the_news_and_one_reminder_a_day_and_are_never_away(rig, game):
    family = Family(rig, ("Ana", "Ben", "Cy", "Dee"), game=game)
    family.text("Ana", "deal")
    family.live(5, silent=["Ana"], keenness=0.5)
    texts = [each for each in family.unprompted() if each.name == "Ana"]
    reminders = Counter(each.at.day for each in texts if each.body.startswith("Still there?"))
    assert [each.at.day for each in texts if each.at.hour == 8] == [12, 13, 14, 15, 16]
    assert set(reminders.values()) == {1}
    assert len(texts) == 5 + len(reminders)
    assert any("Round 2:" in each.body for each in texts)
    assert (rig.seat("Ana")["away"], family.at_night()) == (False, [])


def test_seven_silent_days_pause_the_room_and_everyone_is_told_once(family):
    family.rig.wait(20 * DAY)
    told = [each for each in family.log if "no one has answered for 7 days" in each.body]
    assert [(each.name, each.at.day) for each in told] == [("Cy", 18), ("Ana", 18), ("Ben", 18)]
    assert family.log[-3:] == told
    assert "Q8 of 8" in family.text("Ben", "back")[-1]
    assert not family.rig.table()["paused"]


def test_a_day_that_an_outage_took_is_played_again_and_not_skipped(family):
    rig = family.rig
    rig.now += 3 * DAY
    rig.restart()
    rig.wait(HOUR)
    assert rig.table()["round"] == 1
    family.text("Ana", "pizza")
    assert "Pizza: Ana" in [each for each in family.until(3, 15, 9) if each.name == "Ana"][-1].body


@pytest.mark.parametrize("hours_of_play", [0, 3])
def test_so_is_one_that_twilio_took_and_the_morning_text_outlasts_it(rig, hours_of_play):
    family = Family(rig, ("Ana", "Dee", "Flo"))
    for name in ("Gus", "Hal", "Ivy"):
        Phone(rig, name)
    family.text("Ana", "deal")
    family.text("Ana", "pizza")
    family.until(3, 12, 7 + hours_of_play)
    rig.fault = lambda form: (503, {"code": 20503})
    family.until(3, 13, 7)
    rig.fault = family.watch
    family.until(3, 13, 9)
    assert rig.table()["round"] == 2
    assert sum("Pizza: Ana" in each for each in family.got("Dee")) == 1
    assert family.at_night() == []


def test_results_that_never_left_for_one_phone_go_with_its_next_morning_text(family):
    family.text("Ana", "pizza")
    ben = FAMILY["Ben"][0]
    family.rig.fault = lambda form: (503, {}) if form["To"] == ben else family.watch(form)
    family.until(3, 12, 12)
    for name in ("Ana", "Cy"):
        family.text(name, "socks")
    family.until(3, 13, 1)
    family.rig.fault = family.watch
    [morning] = [each.body for each in family.until(3, 13, 12) if each.name == "Ben"]
    assert "Pizza: Ana\nRound 2:" in morning
    assert "Round 1" not in family.got("Ana")[-1]


def test_a_game_with_many_turns_to_a_round_cannot_be_daily(rig):
    answer = rig.client.post("/rooms", json={"game": "apres", "daily": True}, headers=OWNER)
    assert (answer.status_code, answer.json["field"]) == (400, "daily")


def test_set_daily_keeps_the_room_and_tells_everyone(rig):
    family = Family(rig, THREE, daily=False)
    family.text("Ana", "set daily")
    assert all("90 days" in family.got(name)[-1] for name in THREE)
    assert "Due by 3 am tomorrow" in family.text("Ana", "deal")[-1]


def test_a_spanish_family_reads_its_morning_in_spanish(make_rig):
    family = Family(make_rig(language="es", **SETTINGS), THREE)
    family.text("Ana", "repartir")
    family.text("Ana", "pizza")
    assert "Sin responder: tu y Cy." in family.text("Ben", "?")[0]
    morning = family.until(3, 12, 12)[-1].body
    assert morning.startswith("Ronda 1:")
    assert morning.endswith("Responde antes de la medianoche.")


def test_a_caller_is_rung_in_her_own_morning_and_hears_yesterdays_answers_and_the_talk(rig):
    family, board = Family(rig, THREE), Switchboard(rig)
    rig.phones["Rose"] = "+13125550142"
    rose = Caller(rig, "Rose").join()
    rose.press("0")
    rose.press("66")
    rose.hang_up()
    family.text("Ana", "deal")
    rose.answer(board.wait_for_a_ring(HOUR)).press("1")
    rose.listen_for("Say your answer")
    rose.say("pizza")
    rose.press("1")
    rose.hang_up()
    family.text("Ana", "pizza")
    family.text("Ana", "say hello Gran")
    ring = board.wait_for_a_ring(DAY, step=1800)
    assert family.clock("Ana").hour == 10
    heard = rose.answer(ring).press("1")
    assert "Pizza, from Ana and Rose." in heard
    assert "Ana says: hello Gran. Scores:" in heard


@pytest.mark.parametrize("game", ["think_alike", "apples", "punchline"])
def test_the_estimate_is_near_what_six_texters_cost_and_under_fifteen_dollars_a_month(rig, game):
    family = Family(rig, tuple(FAMILY), game=game)
    family.text("Ana", "deal")
    before = family.dollars()
    family.live(6)
    monthly = (family.dollars() - before) * 5
    assert monthly < 15
    assert rig.peek(estimate.monthly_cost) == pytest.approx(monthly, rel=0.3)
