"""Webhooks that get no answer, and how the owner comes to know."""

import pytest

from tests.host.console.hosts import Host
from tests.support.rig import LINE

LONDON = "+442079460123"
SHARED_KEY = {"X-Twilio-Webhooks-Signature-Settings": "key=SK1,algorithm=HMAC_SHA256"}


def test_a_canadian_number_serves_the_united_states(make_rig):
    rig = make_rig(twilio_phone_number="+14165550100")
    assert rig.text("Ana", rig.open_room(), From="+12025550123")


@pytest.mark.both_databases
def test_a_code_from_abroad_is_noted_on_that_rooms_page_and_in_the_log(rig, caplog):
    other, host = Host(rig), Host(rig)
    assert rig.text("Ana", "hello", From=LONDON) == []
    assert host.room()["alerts"] == []
    assert rig.text("Ana", f"{rig.code} Ana", From=LONDON) == []
    (alert,) = host.room()["alerts"]
    assert ("United Kingdom" in alert, "add GB to PARTYLINE_COUNTRIES" in alert) == (True, True)
    assert other.room()["alerts"] == []
    assert ("from GB" in caplog.text, "946" in caplog.text + alert) == (True, False)


def test_a_call_from_abroad_is_noted_on_every_page(rig):
    host = Host(rig)
    rig.webhook("/voice", {"CallSid": "CA1", "From": LINE})
    assert host.room()["alerts"] == []
    assert "<Reject" in rig.webhook("/voice", {"CallSid": "CA2", "From": LONDON}).text
    assert "United Kingdom" in host.room()["alerts"][0]


@pytest.mark.parametrize(("more", "remedy"), [({}, "TWILIO_AUTH_TOKEN"), (SHARED_KEY, "remove")])
def test_signatures_that_keep_failing_are_reported_until_one_passes(rig, caplog, more, remedy):
    host = Host(rig)
    for _ in range(3):
        assert host.room()["fault"] is None
        assert (
            rig.client.post("/sms", headers={"X-Twilio-Signature": "x"} | more).status_code == 403
        )
    assert remedy in host.room()["fault"]
    assert remedy in caplog.text
    rig.restart()
    rig.webhook("/sms", {"Body": "the doctor's probe"})
    assert host.room()["fault"]
    rig.join(1)
    assert host.room()["fault"] is None


def test_unsigned_requests_and_stray_failures_raise_no_alarm(rig):
    host = Host(rig)
    for _ in range(5):
        for headers in ({}, {}, {"X-Twilio-Signature": "x"}):
            rig.client.post("/sms", headers=headers)
        assert host.room()["fault"] is None
        rig.text("Ana", "hello")
