"""What stops texts without the account being at fault, and what the owner is told."""

import pytest

from tests.host.console.hosts import Host
from tests.host.delivery.post import NOT_ARRIVING, Calls, column, last_to, report
from tests.support.rig import ACCOUNT, API


@pytest.fixture
def host(rig):
    host = Host(rig)
    rig.join(2)
    return host


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("code", "remedy"),
    [(30007, "own cards"), (30024, "support"), (30450, "Safe List"), (30610, "Compliance Toolkit")],
)
def test_a_block_is_shown_for_an_hour_though_other_texts_arrive(rig, host, caplog, code, remedy):
    report(rig, last_to(rig, "Ben"), "undelivered", code)
    report(rig, last_to(rig, "Ana"), "delivered")
    (alert,) = host.room()["alerts"]
    assert (remedy in alert, str(code) in alert, alert in caplog.text) == (True, True, True)
    assert rig.phone("Ben") not in [text.to for text in rig.wait(3600)]
    assert host.room()["alerts"] == []


def test_a_suspended_campaign_is_a_fault_in_the_account(rig, host):
    report(rig, last_to(rig, "Ben"), "undelivered", 30033)
    assert "campaign is suspended" in host.room()["fault"]


@pytest.mark.parametrize("by_callback", [False, True])
@pytest.mark.parametrize("cancelling", [200, 400])
def test_a_text_held_for_the_morning_is_not_sent_and_is_withdrawn(
    rig, host, by_callback, cancelling
):
    url = f"{API}/2010-04-01/Accounts/{ACCOUNT}/Messages/SM1.json"
    cancel = rig.twilio.post(url, json={}, status=cancelling)
    if by_callback:
        report(rig, last_to(rig, "Ben"), "scheduled")
    else:
        Calls(rig, Ben=[(201, {"sid": "SM1", "status": "scheduled"})])
        rig.text("Ben", "score")
    assert (column(rig, "status")[-1], rig.seat("Ben")["notice"]) == ("failed", NOT_ARRIVING)
    assert "quiet hours" in host.room()["alerts"][0]
    assert [call.request.body for call in cancel.calls] == ["Status=canceled"]
