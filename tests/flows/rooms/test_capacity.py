"""What counts against the server's capacity."""

import pytest

from flows.rooms import capacity
from tests.host.console.hosts import Host, Phone
from tests.support.rig import OWNER
from tests.support.whatsapp import ON_WHATSAPP, Chats

FULL = "Texting is full."


@pytest.mark.both_databases
def test_only_texters_count_and_no_party_is_split(make_rig):
    rig = make_rig(partyline_send_rate=0.05, partyline_owner_phones="+15555550999")
    for _ in range(10):
        rig.open_room()
        Phone(rig, "Wendy")
    rig.join(5)
    assert len(rig.table()["seats"]) == 6

    host = Host(rig)
    rig.text("Zed", f"{rig.code} Zed")
    rig.text("Owner", "NEW", From="+15555550999")
    Phone(rig, "Wendy")
    assert sum(FULL in each.body for each in rig.wait(300)) == 2
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Wendy"]
    assert "Texting is full" in host.room()["alerts"][0]

    rig.wait(601)
    rig.text("Zed", f"{rig.code} Zed")
    assert rig.seat("Zed")


def test_rooms_of_any_kind_have_a_cap(rig, monkeypatch):
    monkeypatch.setattr(capacity, "_MOST_ROOMS", 2)
    statuses = [rig.client.post("/rooms", headers=OWNER).status_code for _ in range(3)]
    assert statuses == [201, 201, 429]
    rig.wait(901)
    assert rig.open_room()


@pytest.mark.both_databases
def test_guests_on_whatsapp_count_against_their_own_senders_rate(make_rig):
    rig = make_rig(**ON_WHATSAPP, partyline_whatsapp_send_rate=0.025, partyline_send_rate=0.025)
    chats = Chats(rig)
    rig.open_room()
    chats.join("Ana", "Ben", "Cy")
    assert len(rig.table()["seats"]) == 3

    host = Host(rig)
    chats.join("Zed")
    rig.text("Tex", f"{rig.code} Tex")
    rig.wait(300)
    assert "WhatsApp is full." in chats.got("Zed")[0].body
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Tex"]
    assert host.room()["alerts"] == ["WhatsApp is full for now. Guests can play in a browser."]
