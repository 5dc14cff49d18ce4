"""The line itself: webhooks, waiting, stray keys, hanging up and what it all costs."""

from random import Random

import pytest

from flows.calls.in_game import IDLE, IDLE_AFTER_A_GAME
from models import spending
from tests.flows.calls.party import ask_of, deal_to_a_caller, texters_answer
from tests.support.caller import Caller
from tests.support.rig import LINE


def units(rig, kind):
    total = rig.runtime.look(lambda context: spending.totals(context.db, rig.code)).get(kind)
    return total.units if total else 0


@pytest.mark.parametrize("path", ["/voice", "/voice/next", "/voice/status"])
def test_a_webhook_needs_a_signature_and_a_call(rig, path):
    assert rig.client.post(path, data={"CallSid": "CA1"}).status_code == 403
    assert rig.webhook(path, {"From": rig.phone("Rose")}).status_code == 400


def test_every_prompt_asks_for_retries_and_a_free_voice_and_cannot_fall_off_the_end(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").dial()
    assert rose.gather.get("action").endswith("#rc=2&rt=4000&rp=ct,rt,5xx")
    assert {say.get("voice") for say in rose.gather.iter("Say")} == {"woman"}
    assert rose.twiml.endswith("5xx</Redirect></Response>")


def test_the_redirect_carries_on_if_an_empty_result_is_not_sent(rig):
    rose, _ = deal_to_a_caller(rig)
    hand = rose.menu
    del rose.gather.attrib["actionOnEmptyResult"]
    assert hand[1] in rose.listen(30)
    assert rose.menu == hand


@pytest.mark.both_databases
def test_a_repeated_webhook_counts_once_and_gets_the_same_reply(rig):
    rig.open_room()
    rose = Caller(rig, "Rose")
    steps = [
        rose.dial,
        lambda: rose.press(rig.opened["dial_code"]),
        lambda: rose.say("Rose"),
        lambda: rose.listen_for("press 2") and rose.press("2"),
        lambda: rose.listen(20),
    ]
    for step in steps:
        step()
        rig.restart()
        assert rig.webhook(*rose.request).text == rose.twiml
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Rose", "Dotty Bot"]
    assert units(rig, "speech") == 1


def test_a_webhook_for_an_old_prompt_is_no_move(rig):
    rose, _ = deal_to_a_caller(rig)
    rose.press("1")
    old = rose.request
    rose.press("2")
    rose.press("3")
    rig.webhook(*old)
    assert ask_of(rig, "Rose").chosen.number == 3


def test_a_key_for_an_earlier_round_is_no_move(rig):
    rose, _ = deal_to_a_caller(rig, 3)
    rig.text("Ana", "skip")
    assert rig.table()["round"] == 2
    assert "didn't count" in rose.press("3", interrupt=True)
    rose.listen_for("Ben judges")
    assert ask_of(rig, "Rose").owed


def test_a_key_during_narration_is_no_move_and_the_news_is_told_again(rig):
    rose, texters = deal_to_a_caller(rig, 3)
    rose.press("1")
    texters_answer(rig, texters)
    texters_answer(rig, ["Ana"])
    news = rose.listen_for("The winner is")
    assert rose.press("4", interrupt=True).endswith(f"your choices are coming up. {news}")
    assert news not in rose.press("4", interrupt=True)
    rose.listen_for("Ben judges")
    assert ask_of(rig, "Rose").owed


def test_news_cut_short_by_the_menu_is_told_afterwards(rig):
    rose, texters = deal_to_a_caller(rig, 3)
    rose.press("1")
    texters_answer(rig, texters)
    news = rose.listen_for("The cards are in")
    rose.press("0", interrupt=True)
    assert news in rose.press("0")


def test_a_doubled_deal_or_a_late_menu_key_plays_no_card(rig):
    rig.open_room(game="apres", bots=1)
    rose = Caller(rig, "Rose").join()
    rose.listen_for("press 1 to start")
    rose.press("11")
    first = min(rose.listen_for_menu())
    rose.press("0#")
    rose.listen_for("Back to the game")
    rose.press(first, interrupt=True)
    assert rig.table()["rows"]["Rose"] == []


def test_a_number_that_is_not_on_offer_is_asked_again(rig):
    rose, _ = deal_to_a_caller(rig)
    hand = rose.menu
    assert rose.press("8").startswith("Sorry, 8 isn't one of the choices.")
    assert rose.menu == hand
    rose.press("#")
    assert rose.menu == hand


def test_waiting_writes_once_a_minute_and_a_prompt_comes_within_three_seconds(rig):
    rig.open_room(speech=True)
    rig.join(2)
    rose = Caller(rig, "Rose").join()
    # Until the host has been told who joined.
    rose.listen(90)
    commits = []
    rig.runtime.listeners.append(commits.append)
    assert "Still waiting for Ana to start" in rose.listen(180)
    assert len(commits) == 3
    assert (units(rig, "minute"), units(rig, "speech")) == (5, 1)

    rose.listen_for("^$")
    rig.text("Ana", "deal")
    rose.listen_for("Ana judges", within=3)


def test_a_silent_caller_gets_longer_then_sits_out_and_is_never_cut_off(rig):
    rose, texters = deal_to_a_caller(rig, 4, timer=60)
    texters_answer(rig, texters)
    stage = rig.table()["stage"]
    rose.listen(stage["started_at"] + 89 - rig.now)
    assert rig.waiting() == ["Rose"]
    assert "You have about" in rose.heard()
    rose.listen_for("Time ran out. You sit this round out")
    texters_answer(rig, ["Ana"])
    texters_answer(rig, texters)
    rose.listen_for("To play again, press any key")
    assert rig.seat("Rose")["away"]
    assert "Welcome back" in rose.press("5")
    assert not rig.seat("Rose")["away"]


def test_an_idle_room_warns_and_then_hangs_up(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    rig.now += IDLE - 120
    rose.listen_for("press star")
    rose.press("*")
    rig.now += IDLE - 120
    rose.listen(100)
    assert rose.on_the_line
    assert rose.listen(30).endswith("Goodbye!")
    assert not rose.on_the_line
    assert rig.seat("Rose")["away"]


def test_a_finished_room_leaves_time_to_play_again_and_then_hangs_up(rig):
    rose, _ = deal_to_a_caller(rig, game="apres")
    rig.text("Ana", "finish")
    rose.listen_for("Game over")
    rose.listen(120)
    rig.text("Ana", "again")
    rose.listen_for("card 1 of 12")
    rig.text("Ana", "finish")
    assert rose.listen(IDLE_AFTER_A_GAME + 40).endswith("Thanks for playing. Goodbye!")
    assert not rose.on_the_line


def test_a_hang_up_settles_the_minutes_once(rig):
    rose, _ = deal_to_a_caller(rig, timer=0)
    rig.now = rose.dialled_at + 130
    rose.hang_up()
    rose.hang_up()
    assert units(rig, "minute") == 3
    assert rig.seat("Rose")["away"]


def test_a_room_at_its_budget_ends_its_calls_and_takes_no_more(make_rig):
    rig = make_rig(partyline_room_budget=1, partyline_price_minute=0.4)
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    assert rose.listen(150).count("reached its budget") == 1
    assert not rose.on_the_line
    assert units(rig, "minute") == 2
    walt = Caller(rig, "Walt").dial()
    assert "reached its budget" in walt.press(rig.opened["dial_code"])
    assert not walt.on_the_line


def test_calls_that_would_only_cost_money_are_not_answered(make_rig):
    rig = make_rig(partyline_daily_budget=1, partyline_price_minute=0.05)
    assert Caller(rig, "Abroad", "+447700900123").dial().rejected
    assert Caller(rig, "Ourselves", LINE).dial().rejected

    def answered(caller):
        count = 0
        while not caller.dial().rejected:
            count, rig.now = count + 1, rig.now + 1
            caller.hang_up()
        return count

    assert answered(Caller(rig, "Pest")) == 15
    assert answered(Caller(rig, "Rose")) == 5


def test_a_call_from_a_pocket_ends_by_itself(rig):
    pocket = Caller(rig, "Pocket").dial()
    assert pocket.listen(150).endswith("Goodbye!")
    assert not pocket.on_the_line


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "apres", "days": 1},
        {"variants": ["big_apples"], "house_rules": ["swap"], "target": 2, "speech": True},
    ],
)
def test_a_toddler_with_the_hosts_phone_breaks_nothing(make_rig, fields):
    rig, rng = make_rig(partyline_pace=1, partyline_rate_limits="off"), Random(5)
    rig.open_room(bots=3, **fields)
    rose = Caller(rig, "Rose").join()
    for _ in range(120):
        if not rose.on_the_line:
            rose.dial().press(rig.opened["dial_code"])
        elif rng.random() < 0.3:
            rose.listen(rng.uniform(1, 20))
        else:
            rose.press(rng.choice("111223456789*0#"), interrupt=rng.random() < 0.3)
        if rose.on_the_line and rng.random() < 0.2 and "Digits" in rose.request[1]:
            assert rig.webhook(*rose.request).text == rose.twiml
    assert "You played" in rose.heard()
