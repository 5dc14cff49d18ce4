"""Status callbacks, and what the room is told of them."""

from itertools import permutations

import pytest

from flows import forgetting
from tests.host.delivery.post import (
    LANDLINE,
    NOT_ARRIVING,
    Calls,
    column,
    last_to,
    queue,
    refusal,
    report,
    seat_four,
)


@pytest.fixture
def dealt(rig):
    seat_four(rig)
    rig.text("Ana", "deal")
    return rig


@pytest.mark.both_databases
@pytest.mark.parametrize("last", ["delivered", "failed"])
def test_a_status_only_advances(rig, last):
    for order in permutations(["queued", "sent", last]):
        queue(rig, "Ana")
        form = rig.settle()[0].form
        for status in order * 2:
            report(rig, form, status)
    assert column(rig, "status") == [last] * 6


@pytest.mark.both_databases
@pytest.mark.parametrize("answer", [None, refusal(20500, 500)])
def test_a_callback_may_come_before_the_call_returns(rig, answer):
    calls = []
    rig.fault = lambda form: calls.append(report(rig, form, "delivered")) or answer
    queue(rig, "Ana")
    rig.wait(60)
    assert (len(calls), column(rig, "status")) == (1, ["delivered"])


def test_an_unsigned_callback_changes_nothing(rig):
    queue(rig, "Ana")
    rig.settle()
    response = rig.client.post("/sms/status?text=1", data={"MessageStatus": "failed"})
    assert (response.status_code, column(rig, "status")) == (403, ["sent"])


@pytest.mark.both_databases
def test_a_callback_that_fits_no_text_is_acknowledged_and_ignored(rig):
    queue(rig, "Ana")
    form = rig.settle()[0].form
    for query in ("", "?text=", "?text=x", "?text=99", f"?text={'9' * 30}"):
        assert rig.webhook(f"/sms/status{query}", {"MessageStatus": "failed"}).status_code == 200
    report(rig, form, "brand-new")
    report(rig, form, "failed", 21610, To="+15555550177")
    assert column(rig, "status") == ["sent"]
    report(rig, form, "failed", "9" * 30, MessageSid="\0")
    assert column(rig, "status") == ["failed"]


def test_a_callback_for_an_erased_guest_brings_nothing_back(dealt):
    form = last_to(dealt, "Ben")
    dealt.runtime.run(lambda context: forgetting.forget(context, form["To"]))
    report(dealt, form, "undelivered", 30003)
    dealt.wait(60)
    assert form["To"] not in column(dealt, "address")


@pytest.mark.both_databases
def test_the_table_shows_trouble_until_a_later_text_arrives(dealt):
    welcome = next(each.form for each in dealt.sent if each.to == dealt.phone("Ben"))
    report(dealt, last_to(dealt, "Ben"), "undelivered", 30007)
    report(dealt, welcome, "delivered")
    assert dealt.wait(60) == []
    assert dealt.seat("Ben")["notice"] == NOT_ARRIVING
    report(dealt, dealt.text("Ben", "hand")[0].form, "delivered")
    assert dealt.seat("Ben")["notice"] == ""


def test_a_late_failure_is_no_trouble_once_a_later_text_has_arrived(dealt):
    earlier = last_to(dealt, "Ben")
    report(dealt, dealt.text("Ben", "hand")[0].form, "delivered")
    report(dealt, earlier, "undelivered", 30007)
    assert dealt.seat("Ben")["notice"] == ""


@pytest.mark.both_databases
def test_a_prompt_that_found_no_phone_is_sent_once_more(dealt):
    hand = last_to(dealt, "Ben")
    for _ in range(2):
        report(dealt, hand, "undelivered", 30003)
    assert [each.body for each in dealt.wait(60)] == [hand["Body"]]
    report(dealt, last_to(dealt, "Ben"), "undelivered", 30003)
    assert dealt.wait(60) == []


def test_a_prompt_that_has_passed_is_not_sent_again(dealt):
    report(dealt, last_to(dealt, "Ben"), "failed", 30036)
    dealt.text("Ana", "skip")
    assert dealt.wait(60) == []


def test_a_carrier_s_congestion_is_retried_a_few_times(dealt):
    dealt.text("Ben", "score")
    calls = Calls(dealt)
    for _ in range(6):
        report(dealt, last_to(dealt, "Ben"), "undelivered", 30022)
        dealt.wait(30)
    assert calls.times("Ben") == [5, 40, 80]


def test_a_room_at_its_budget_has_nothing_sent_again(make_rig):
    rig = make_rig(partyline_room_budget=0.05)
    seat_four(rig)
    assert rig.table()["pause_reason"] == "budget"
    for each in list(rig.sent):
        report(rig, each.form, "undelivered", 30022)
    assert rig.wait(60) == []


@pytest.mark.parametrize(("code", "notice"), [(21610, "Text START to return."), (30006, LANDLINE)])
def test_a_callback_can_end_a_phone_s_texts(dealt, code, notice):
    report(dealt, last_to(dealt, "Ben"), "undelivered", code)
    assert dealt.text("Ben", "hand") == []
    assert dealt.seat("Ben")["notice"] == notice
