"""What the calls to Twilio carry, and where they go."""

from base64 import b64encode

from host.twilio_api.client import TIMEOUT, twilio_client
from tests.host.delivery.post import queue
from tests.support.rig import ACCOUNT, API, LINE, PUBLIC_URL


def test_a_text_carries_its_validity_and_its_callback_and_has_a_timeout(rig):
    queue(rig, "Ana")
    assert rig.settle()[0].form == {
        "To": rig.phone("Ana"),
        "From": LINE,
        "Body": "Hello",
        "ValidityPeriod": "120",
        "StatusCallback": f"{PUBLIC_URL}/sms/status?text=1#rc=2&rt=4000&rp=ct,rt,5xx",
        "MessageIntent": "notifications",
    }
    assert rig.twilio.calls[0].request.req_kwargs["timeout"] == TIMEOUT


def test_a_messaging_service_and_an_api_key_are_used_where_given(make_rig):
    rig = make_rig(twilio_messaging_service_sid="MG1", twilio_api_key="SK1", twilio_api_secret="s")
    queue(rig, "Ana")
    form = rig.settle()[0].form
    assert (form["MessagingServiceSid"], form["From"]) == ("MG1", LINE)
    request = rig.twilio.calls[0].request
    assert ACCOUNT in request.url
    assert request.headers["Authorization"] == f"Basic {b64encode(b'SK1:s').decode()}"


def test_every_domain_goes_to_the_base_url_whatever_the_edge(rig, monkeypatch):
    monkeypatch.setenv("TWILIO_EDGE", "dublin")
    monkeypatch.setenv("TWILIO_REGION", "ie1")
    rig.twilio.get(f"{API}/v1/Services/MG1", json={"sid": "MG1"})
    client = twilio_client(rig.runtime.settings)
    assert client.messaging.v1.services("MG1").fetch().sid == "MG1"
    client.messages.create(to="+15555550101", from_=LINE, body="Hello")
    assert len(rig.sent) == 1
