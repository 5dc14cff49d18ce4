"""A daily room's guests owe an answer for most of the day, and life goes on meanwhile."""

import pytest

from flows.views import past_rounds
from flows.wording.writer import in_english
from tests.flows.daily.family import DAY, Family
from tests.support.caller import Caller

THREE = ("Ana", "Ben", "Dee")


@pytest.fixture
def family(rig):
    family = Family(rig, THREE)
    family.text("Ana", "deal")
    return family


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("Zone Chicago", "Your time zone is"),
        ("ZONE UTC-5", "Your time zone is"),
        ("INVITE", "Forward the invitation"),
        ("MENU", "/SCORE"),
        ("SAY HAPPY BIRTHDAY MOM", "their next message"),
        ("SET rounds 3", "Rounds: 3"),
        ("KICK Dee", "Remove Dee?"),
        ("kick Dee", "Remove Dee?"),
        ("FINISH", "End the game now?"),
        ("can we pause for a sec", "Pause"),
    ],
)
def test_a_command_is_done_or_asked_about_and_is_not_the_answer(family, text, reply):
    assert reply in family.text("Ana", text)[0]
    assert "Ana" in family.rig.waiting()


@pytest.mark.parametrize(
    "text", ["Say cheese", "SAY CHEESE", "ZONE DEFENCE", "HAND", "menu", "CHANGE wrap it up"]
)
def test_words_that_only_look_like_one_are_the_answer(family, text):
    assert text.removeprefix("CHANGE ") in family.text("Ana", text)[0]
    assert "Ana" not in family.rig.waiting()


def test_a_yes_carries_out_what_was_asked(family):
    family.text("Ana", "KICK Dee")
    family.text("Ana", "yes")
    assert family.rig.waiting() == ["Ana", "Ben"]


def test_a_host_who_has_answered_is_told_how_to_change_it(family):
    family.text("Ana", "pizza")
    assert "CHANGE" in family.text("Ana", "dog")[0]


def test_finishing_counts_the_days_answers(family):
    family.text("Ana", "pizza")
    family.text("Ben", "pizza")
    assert "Pizza: Ana, Ben" in " ".join(family.text("Ana", "/finish"))
    assert family.rig.table()["season"] == {"games": 1, "wins": {"Ana": 1, "Ben": 1}}


def test_a_game_in_which_no_one_scored_gives_no_one_a_win(family):
    family.text("Ana", "/finish")
    assert family.rig.table()["season"] == {"games": 1, "wins": {}}


def test_a_new_number_may_answer_first_and_keeps_that_answer(family):
    rig = family.rig
    rig.fault, rig.phones["New"] = lambda form: None, "+12125550199"
    for text in (f"{rig.code} Ben", "pizza", "yes"):
        rig.text("New", text)
    rig.text("Ana", "pizza")
    rig.text("Ana", "SEAT Ben")
    assert rig.waiting() == ["Dee"]
    rig.wait(DAY + DAY // 2)
    assert [seat["score"] for seat in rig.table()["seats"]] == [3, 3, 0]


def test_a_caller_who_misses_a_day_still_hears_the_one_before(rig):
    family = Family(rig, THREE)
    rose = Caller(rig, "Rose").join()
    rose.hang_up()
    family.text("Ana", "deal")
    family.text("Ana", "zebras")
    rig.wait(2 * DAY)
    rose.come_back()
    assert "Zebras" in rose.words + rose.listen(60)


@pytest.mark.parametrize("is_daily", [True, False])
def test_only_a_daily_room_names_the_losing_cards_players(rig, is_daily):
    family = Family(rig, (*THREE, "Cy"), game="apples", daily=is_daily, keep=True)
    family.text("Ana", "deal")
    for _ in range(2):
        for name in rig.waiting():
            family.text(name, "HAND")
            family.text(name, "1")
        rig.wait(DAY if is_daily else 0)
    [game] = in_english.data(rig.peek(past_rounds.view))["games"]
    names = [each["by"] for each in game["rounds"][0]["parts"][0]["answers"]]
    assert sorted(names) == (["Ben", "Cy", "Dee"] if is_daily else ["", "", names[0]])
    assert "the house" not in " ".join(family.got("Ana"))
