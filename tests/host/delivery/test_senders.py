"""A fault in the account, for each sender apart."""

import pytest

from flows.rooms import alerts
from host.onboarding.watch import WayWatch
from tests.host.console.hosts import Host
from tests.host.delivery.post import fault, report
from tests.support.stand_in import NO_FUNDS, TRIAL_ON_WHATSAPP
from tests.support.whatsapp import ON_WHATSAPP, Chats


@pytest.fixture
def chats(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    chats.host = Host(rig)
    return chats


def a_list(chats):
    chats.join("Ana", "Ben", "Cy", "Dee")
    chats.send("Ana", "DEAL")
    assert "ContentSid" in chats.got("Ben")[-1].form
    return chats.got("Ben")[-1]


def lists_are_blamed(rig):
    return rig.runtime.look(lambda context: alerts.lists_are_refused(context.db, rig.now))


@pytest.mark.parametrize("code", [63020, 63051, 63112])
def test_a_sender_that_meta_has_stopped_is_an_account_fault(chats, code):
    assert chats.report(a_list(chats), "failed", code) == []
    shown = chats.host.room()["fault"]
    assert shown.startswith("WhatsApp is failing. Meta has")
    assert shown.endswith(f"(Twilio error {code})")
    assert not lists_are_blamed(chats.rig)


@pytest.mark.parametrize(("code", "repeats"), [(63012, 1), (63024, 0), (63003, 0)])
def test_a_fault_of_one_message_or_guest_is_blamed_on_neither(chats, code, repeats):
    chats.report(a_list(chats), "failed", code)
    assert len(chats.rig.wait(6)) == repeats
    assert (fault(chats.rig), lists_are_blamed(chats.rig)) == (None, False)
    assert "aren't arriving" in chats.rig.seat("Ben")["notice"]


@pytest.mark.both_databases
def test_a_text_that_arrives_does_not_clear_whatsapps_fault(chats):
    rig = chats.rig
    chats.report(chats.send("Ana", rig.code)[0], "failed", 63051)
    report(rig, rig.text("Tex", f"{rig.code} Tex")[0].form, "delivered")
    assert "63051" in fault(rig)
    chats.report(chats.send("Ana", "MENU")[0], "delivered")
    assert fault(rig) is None


def test_each_sender_keeps_its_own_fault_until_twilio_takes_one_of_its_messages(chats):
    rig, refused = chats.rig, {"whatsapp": TRIAL_ON_WHATSAPP, "+1555555": NO_FUNDS}
    rig.fault = lambda form: (fate := refused.get(form["From"][:8])) and fate.answer()
    chats.join("Ana")
    rig.text("Tex", f"{rig.code} Tex")
    for cause in ("balance is empty", "compliance profile", "credentials", "Upgrade", "21654"):
        assert cause in fault(rig)
    assert chats.host.room()["fault"].count(" failing. ") == 2
    del refused["+1555555"]
    assert rig.text("Tex", "MENU")
    assert ("20003" in fault(rig), "21654" in fault(rig)) == (False, True)


def test_the_fault_of_a_sender_that_is_no_longer_ours_is_not_shown(chats):
    chats.report(chats.send("Ana", chats.rig.code)[0], "failed", 63051)
    chats.rig.settings["twilio_whatsapp_number"] = ""
    chats.rig.restart()
    assert fault(chats.rig) is None


def test_the_tv_leaves_out_a_locked_sender_until_it_works_again(chats):
    rig = chats.rig

    def offered():
        WayWatch(rig.runtime).work()
        return bool(rig.client.get(f"/tv/{rig.code}/ways.json").json["whatsapp_number"])

    chats.report(chats.send("Ana", rig.code)[0], "failed", 63051)
    assert not offered()
    chats.report(chats.send("Ana", "MENU")[0], "delivered")
    assert offered()
