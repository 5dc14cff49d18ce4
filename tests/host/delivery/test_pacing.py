"""When texts leave, and in what order."""

from itertools import pairwise

import pytest

from tests.host.delivery.post import Calls, column, queue, refusal, seat_four
from tests.support.rig import LINE, NAMES

OTHER_LINE = "+15555550199"


@pytest.fixture
def paced(make_rig):
    return make_rig(partyline_send_rate=1, twilio_phone_number=f"{LINE},{OTHER_LINE}")


def test_a_number_sends_at_its_rate_in_segments(paced):
    calls = Calls(paced)
    queue(paced, "Ana")
    queue(paced, "Ben", body="x" * 400)
    queue(paced, "Cy")
    paced.wait(10)
    assert calls.made == [("Ana", 0), ("Ben", 1), ("Cy", 4)]


def test_a_quiet_spell_earns_no_burst(paced):
    queue(paced, "Ana")
    paced.wait(100)
    calls = Calls(paced)
    queue(paced, "Ana", "Ben", "Cy")
    paced.wait(10)
    assert [at for _, at in calls.made] == [0, 1, 2]


def test_a_fast_number_keeps_its_rate_though_the_sender_comes_by_less_often(make_rig):
    rig = make_rig(partyline_send_rate=50)
    queue(rig, *(f"Guest {n}" for n in range(150)))
    for _ in range(10):
        rig.now += 0.2
        rig.settle()
    assert 100 <= len(rig.sent) <= 105


def test_each_number_has_a_rate_of_its_own(paced):
    calls = Calls(paced)
    queue(paced, "Ana", "Ben")
    queue(paced, "Cy", "Dee", line=OTHER_LINE)
    paced.wait(5)
    assert calls.made == [("Ana", 0), ("Cy", 0), ("Ben", 1), ("Dee", 1)]


def test_a_guest_is_answered_from_the_number_they_texted(paced):
    paced.open_room()
    assert paced.text("Ana", f"{paced.code} Ana", To=OTHER_LINE)[0].form["From"] == OTHER_LINE


@pytest.mark.both_databases
def test_the_rate_holds_across_processes(make_rig):
    first, second = make_rig(partyline_send_rate=1), make_rig(partyline_send_rate=1)
    queue(first, "Ana", "Ben", "Cy")
    for count in (1, 2, 3):
        for rig in (first, second, first):
            rig.settle()
        assert column(first, "status").count("sent") == count
        first.now = second.now = first.now + 1
        first, second = second, first


def test_rooms_take_turns_however_many_texts_each_has(paced):
    calls = Calls(paced)
    queue(paced, *NAMES[:6], room="BIGG")
    queue(paced, "Sue", "Tom", room="SMLL")
    paced.wait(10)
    assert [name for name, _ in calls.made][:5] == ["Ana", "Sue", "Ben", "Tom", "Cy"]


def test_a_stream_of_new_rooms_cannot_starve_an_old_one(paced):
    calls = Calls(paced)
    queue(paced, "Ana", "Ben", "Cy")
    for n in range(10):
        queue(paced, f"Guest {n}", room=f"NEW{n}")
        paced.wait(1)
    assert calls.times("Cy")


@pytest.mark.both_databases
def test_a_phone_gets_its_texts_in_order_and_its_failures_delay_no_other(rig):
    calls = Calls(rig, Ana=[refusal(20429, 429)] * 2)
    for body in ("one", "two", "three"):
        queue(rig, "Ana", "Ben", body=body)
    rig.wait(10)
    assert rig.texts_to("Ana") == rig.texts_to("Ben") == ["one", "two", "three"]
    assert (calls.times("Ana"), calls.times("Ben")) == ([0, 1, 3, 3, 3], [0, 0, 0])


def test_no_phone_gets_thirty_texts_without_a_rest(paced):
    queue(paced, *["Ana"] * 70, "Ben")
    paced.now += 1
    calls = Calls(paced)
    paced.wait(200)
    times = calls.times("Ana")
    rests = [n for n, (a, b) in enumerate(pairwise(times), 1) if b - a > 30]
    assert (len(times), rests) == (70, [28, 56])
    assert calls.times("Ben") == [1]


def test_the_rest_runs_from_when_a_slow_call_ended(paced):
    queue(paced, *["Ana"] * 27)
    paced.wait(30)
    paced.fault = lambda form: setattr(paced, "now", paced.now + 4)
    queue(paced, "Ana")
    paced.settle()
    calls = Calls(paced)
    queue(paced, "Ana")
    paced.wait(40)
    assert calls.times("Ana") == [31]


def test_a_rate_of_zero_lifts_the_loop_guard_too(rig):
    queue(rig, *["Ana"] * 40)
    assert len(rig.settle()) == 40


def test_a_prompt_that_is_no_longer_asked_is_dropped(rig):
    seat_four(rig)
    rig.sending = False
    rig.text("Ana", "deal")
    rig.text("Ben", "leave")
    rig.sending = True
    hands = [rig.name_of(each.to) for each in rig.settle() if "Text a number" in each.body]
    assert hands == ["Cy", "Dee"]
    assert None not in column(rig, "attempted_at")


def test_a_stale_prompt_in_backoff_does_not_hold_up_the_next_text(rig):
    seat_four(rig)
    Calls(rig, Ben=[refusal(20429, 429)])
    rig.text("Ana", "deal")
    assert rig.phone("Ben") in [each.to for each in rig.text("Ana", "finish")]


def test_news_that_waited_out_a_long_outage_is_not_sent(rig):
    queue(rig, "Ana")
    rig.now += 601
    assert rig.settle() == []
    assert column(rig, "status") == ["dropped"]


def test_what_was_queued_before_an_opt_out_is_dropped(rig):
    queue(rig, "Ana", "Ben")
    assert [each.to for each in rig.text("Ana", "STOP")] == [rig.phone("Ben")]


def test_rooms_take_turns_by_segments(paced):
    calls = Calls(paced)
    queue(paced, "Ana", "Ben", room="LONG", body="x" * 400)
    queue(paced, *NAMES[2:8], room="SHRT")
    paced.wait(20)
    order = ["Cy", "Dee", "Ana", "Eli", "Flo", "Gus", "Ben", "Hal"]
    assert [name for name, _ in calls.made] == order


def test_prompts_go_before_chatter_and_take_their_own_phones_earlier_texts_along(paced):
    seat_four(paced)
    paced.sending = False
    queue(paced, "Sue", "Tom", "Dee")
    paced.text("Ana", "deal")
    paced.sending, calls = True, Calls(paced)
    paced.wait(10)
    assert [name for name, _ in calls.made][4:] == ["Sue", "Tom"]
    assert paced.texts_to("Dee")[-2] == "Hello"


def test_chatter_that_has_waited_two_minutes_takes_its_turn_with_prompts(paced):
    seat_four(paced)
    paced.sending = False
    queue(paced, "Sue")
    paced.now += 120
    paced.text("Ana", "deal")
    paced.sending = True
    assert paced.name_of(paced.settle()[0].to) == "Sue"


@pytest.mark.parametrize(("target", "first", "last"), [(5, 4.2, 8.2), (1, 7, 12)])
def test_hands_leave_once_the_tv_has_shown_the_winner_and_a_result_after_its_show(
    make_rig, target, first, last
):
    rig = make_rig(partyline_send_rate=1, partyline_pace=1)
    rig.open_room(target=target, timer=0)
    rig.join(6)
    rig.table(watch=True)
    rig.text("Ana", "DEAL")
    rig.wait(15)
    for name in rig.waiting():
        rig.text(name, "1")
    rig.wait(20)
    rig.table(watch=True)
    calls = Calls(rig)
    rig.text("Ana", "1")
    stage = rig.table()["stage"]
    rig.wait(20)
    assert (calls.made[0][1], calls.made[-1][1]) == (first, last)
    assert stage["ends_at"] - stage["started_at"] == pytest.approx(7)
