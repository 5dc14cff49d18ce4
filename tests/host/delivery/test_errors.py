"""What follows when the call that sends a text goes wrong."""

import logging
from itertools import pairwise

import pytest
import requests

from host.delivery.claims import LEASE
from tests.host.delivery.post import (
    DELAYED,
    LANDLINE,
    NO_CONNECTION,
    NOT_ARRIVING,
    THROTTLED,
    Calls,
    charged,
    column,
    fault,
    last_to,
    queue,
    refusal,
    report,
    seat_four,
)

DOUBTS = [refusal(20500, 500), requests.ReadTimeout(), requests.ConnectionError("reset")]


class Killed(BaseException):
    """Ends the sender between its claim and its settling, as SIGKILL would."""


@pytest.mark.both_databases
def test_a_passing_fault_is_retried_with_backoff_and_charged_once(rig):
    calls = Calls(rig, Ana=[THROTTLED, NO_CONNECTION, refusal(21611), *[THROTTLED] * 4])
    queue(rig, "Ana")
    rig.wait(200)
    assert calls.times("Ana") == [0, 1, 3, 7, 15, 31, 61, 91]
    assert (len(rig.sent), charged(rig)) == (1, 1)


def test_retries_end_when_the_prompt_does(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[THROTTLED] * 99)
    rig.text("Ana", "deal")
    rig.wait(5)
    assert rig.seat("Ben")["notice"] == DELAYED
    rig.text("Ana", "kick Ben")
    hands = sum("Text a number" in form["Body"] for form in calls.forms)
    rig.wait(100)
    assert sum("Text a number" in form["Body"] for form in calls.forms) == hands


def test_the_loop_guard_s_own_error_waits_out_the_block(rig):
    calls = Calls(rig, Ana=[refusal(14107)])
    queue(rig, "Ana")
    rig.wait(60)
    assert calls.times("Ana") == [0, 31]


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_text_in_doubt_is_sent_once_more_at_most(rig, doubt):
    seat_four(rig)
    calls = Calls(rig, Ben=[doubt] * 9)
    rig.text("Ben", "score")
    rig.wait(300)
    assert calls.times("Ben") == [0, LEASE]
    assert rig.seat("Ben")["notice"] == NOT_ARRIVING
    assert charged(rig, rig.code) == sum(column(rig, "segments * attempts"))


def test_the_confirmation_of_an_opt_out_is_never_sent_twice(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[refusal(20500, 500)])
    rig.text("Ben", "stop texting me")
    rig.wait(600)
    assert calls.times("Ben") == [0]


def test_a_prompt_in_doubt_is_tried_slowly_for_a_while_longer(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[DOUBTS[0]] * 99)
    rig.text("Ana", "deal")
    rig.wait(5 * 3600)
    gaps = [after - before - LEASE for before, after in pairwise(calls.times("Ben"))]
    assert gaps == [0, *[30] * 15, *[300] * 45]


@pytest.mark.both_databases
def test_a_callback_settles_a_text_in_doubt(rig):
    calls = Calls(rig, Ana=[DOUBTS[0]])
    queue(rig, "Ana")
    queue(rig, "Ana", body="Next")
    assert rig.wait(2) == []
    report(rig, calls.forms[0], "sent")
    assert [each.body for each in rig.wait(60)] == ["Next"]


def test_an_answer_settles_a_prompt_in_doubt(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[DOUBTS[1]])
    rig.text("Ana", "deal")
    rig.text("Ben", "1")
    rig.wait(60)
    assert calls.times("Ben") == [0]
    assert rig.waiting() == ["Cy", "Dee"]


@pytest.mark.both_databases
def test_a_killed_process_s_text_is_sent_when_its_lease_ends(rig):
    calls = Calls(rig, Ana=[Killed()])
    queue(rig, "Ana")
    with pytest.raises(Killed):
        rig.settle()
    rig.restart()
    rig.wait(60)
    assert calls.times("Ana") == [0, LEASE]
    assert column(rig, "status") == ["sent"]


@pytest.mark.both_databases
def test_error_21610_opts_the_guest_out_and_play_goes_on(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[refusal(21610)])
    rig.text("Ana", "deal")
    assert rig.seat("Ben")["away"]
    assert rig.seat("Ben")["notice"] == "Text START to return."
    rig.text("Ben", "hand")
    assert len(calls.times("Ben")) == 1
    assert rig.text("Ben", "START")


@pytest.mark.both_databases
def test_a_landline_is_offered_a_call_and_never_texted_again(rig):
    seat_four(rig)
    calls = Calls(rig, Ben=[refusal(21614)])
    rig.text("Ana", "deal")
    for body in ("hand", "away", "back"):
        rig.text("Ben", body)
    rig.wait(100)
    assert len(calls.times("Ben")) == 1
    assert rig.seat("Ben")["notice"] == LANDLINE


def test_an_error_that_we_do_not_know_is_neither_retried_nor_charged(rig):
    calls = Calls(rig, Ana=[refusal(29999)])
    queue(rig, "Ana")
    rig.wait(100)
    assert (calls.times("Ana"), charged(rig), column(rig, "error")) == ([0], 0, [29999])


@pytest.mark.both_databases
def test_the_owner_is_told_of_an_account_fault_once_until_a_send_succeeds(rig, caplog):
    caplog.set_level(logging.DEBUG, "host")
    Calls(rig, Ana=[refusal(20003, 401)], Ben=[refusal(401, 401)])
    queue(rig, "Ana", "Ben")
    rig.settle()
    assert "credentials" in fault(rig)
    assert caplog.text.count("partyline doctor") == 1
    assert "555" not in " ".join(caplog.messages)
    queue(rig, "Ana")
    rig.settle()
    assert fault(rig) is None


def test_the_owner_is_told_when_twilio_stays_out_of_reach(rig):
    Calls(rig, Ana=[NO_CONNECTION] * 3)
    queue(rig, "Ana")
    rig.wait(2)
    assert fault(rig) is None
    rig.wait(2)
    assert "cannot reach Twilio" in fault(rig)
    rig.wait(10)
    assert fault(rig) is None


def test_a_fault_found_on_delivery_stands_until_a_text_arrives(rig):
    queue(rig, "Ana")
    report(rig, rig.settle()[0].form, "undelivered", 30034)
    queue(rig, "Ana")
    rig.settle()
    assert "10DLC" in fault(rig)
    report(rig, last_to(rig, "Ana"), "delivered")
    assert fault(rig) is None
