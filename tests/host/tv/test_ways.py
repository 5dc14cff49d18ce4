"""The TV offers only the ways in that work."""

import pytest

from host.onboarding.watch import WayWatch
from tests.host.commands.console import SECOND, Console
from tests.support.rig import LINE, callback_path
from tests.support.whatsapp import IN_THE_SANDBOX

ALL = {"number", "call_number", "whatsapp_number"}


@pytest.fixture
def rig(make_rig):
    rig = make_rig(**IN_THE_SANDBOX)
    rig.open_room()
    rig.watch = WayWatch(rig.runtime)
    return rig


@pytest.fixture
def console(rig, twilio, database_url):
    console = Console(twilio, database_url)
    console.service("MG1", LINE)
    console.run("connect")
    return console


def offered(rig, after=0):
    rig.now += after
    rig.watch.work()
    ways = rig.client.get(f"/tv/{rig.code}/ways.json").json
    return {name for name in ALL if ways[name]}


def test_an_unregistered_number_is_offered_for_calls_until_it_is_approved(rig, console):
    [campaign] = console.lists["MG1/Compliance/Usa2p"]["compliance"]
    campaign["campaign_status"] = "IN_PROGRESS"
    assert offered(rig) == ALL - {"number"}
    page = rig.client.get(rig.opened["host_url"]).text
    assert ("They can call" in page, "They can text" in page) == (True, False)
    assert "partyline doctor" in page
    assert "play by text" not in rig.client.get(f"/play/{rig.code}").text
    stamp = rig.table()["invitation"]
    campaign["campaign_status"] = "VERIFIED"
    assert offered(rig, after=121) == ALL
    assert rig.table()["invitation"] == stamp + 1


@pytest.mark.parametrize("answer", [(404, ""), (503, ""), (403, {"code": 70051})])
@pytest.mark.parametrize("part", ["/", "/v1/", "IncomingPhoneNumbers"])
def test_what_twilio_will_not_say_shuts_nothing(rig, console, part, answer):
    console.answers[part] = answer
    assert offered(rig) == ALL


def test_webhooks_that_were_set_by_hand_shut_nothing(rig, console):
    ours = console.number()["sms_url"].partition("#")[0]
    console.number().update(sms_url="", voice_url=ours.replace("sms", "voice"))
    console.services["MG1"].update(use_inbound_webhook_on_number=False, inbound_request_url=ours)
    assert offered(rig) == ALL
    console.services["MG1"]["inbound_request_url"] = "https://shop.example"
    assert offered(rig, after=3601) == ALL - {"number"}


def report(rig, status, code=""):
    [text] = rig.text("Ana", f"{rig.code} Ana")
    form = {"MessageSid": "SM1", "MessageStatus": status, "ErrorCode": code}
    rig.webhook(callback_path(text.form), form)


def test_a_carriers_block_shuts_texts_for_an_hour(rig, console):
    report(rig, "undelivered", "30034")
    assert offered(rig) == ALL - {"number"}
    assert offered(rig, after=3601) == ALL


def test_a_text_that_arrived_outweighs_a_missing_campaign(rig, console):
    console.services.clear()
    report(rig, "delivered")
    assert offered(rig) == ALL


def test_of_two_numbers_every_room_shows_the_one_that_works(make_rig, twilio, database_url):
    both = {"twilio_phone_number": f"{LINE},{SECOND}"}
    rig, console = make_rig(**both), Console(twilio, database_url)
    console.buy(SECOND)
    console.service("MG1", SECOND)
    console.run("connect", **both)
    WayWatch(rig.runtime).work()
    shown = {rig.client.get(f"/tv/{rig.open_room()}/ways.json").json["number"] for _ in range(6)}
    assert shown == {"(555) 555-0199"}
