"""With no password, only this computer may export or change stored decks."""

import ifaddr
import pytest

from host import deck_reader
from tests.host.console.hosts import Host, Phone
from tests.support.rig import OWNER, WITH_TWILIO

OFFICE = {"office.csv": "Red,Green\nStapler,Damp\nCold Beer,Loud\n"}
OURS, THEIRS = "192.0.2.1", "192.0.2.77"
VISITORS = [
    {"REMOTE_ADDR": THEIRS},
    {"REMOTE_ADDR": "2001:db8::77"},
    {"REMOTE_ADDR": ""},
    {"REMOTE_ADDR": THEIRS, "HTTP_X_FORWARDED_FOR": "127.0.0.1"},
    {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
    {"HTTP_FORWARDED": f"for={THEIRS}"},
    {"HTTP_X_REAL_IP": THEIRS},
]


@pytest.fixture
def rig(make_rig, monkeypatch):
    ips = [ifaddr.IP(OURS, 24, "wifi"), ifaddr.IP(("fe80::1", 0, 2), 64, "wifi")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wifi", "wifi", ips)])
    monkeypatch.setattr(deck_reader, "read", deck_reader.outcome)
    rig = make_rig(**{name: "" for name in WITH_TWILIO if "twilio" in name or "password" in name})
    assert Host(rig).upload("add", OFFICE, name="Office").status_code == 200
    return rig


def host_at(rig, environ):
    host = Host(rig)
    Phone(rig, "Ana").send("RED Uncle Bob")
    host.client.environ_base |= environ
    return host


def manage(host):
    responses = [
        host.client.get(f"{host.base}/decks/export.csv?name=Office"),
        host.post("/decks/allow", name="Office", allowed=True),
        host.upload("add", OFFICE, name="Risky", allow_filtered="true"),
        host.upload("add", {"red.txt": "Monday"}, name="office", replace="true"),
        host.post("/decks/keep", name="Office", replace=True),
        host.post("/decks/remove", name="Office"),
    ]
    return {response.status_code for response in responses}


@pytest.mark.parametrize("environ", VISITORS, ids=str)
def test_a_visitor_cannot_export_or_change_a_deck(rig, environ):
    host = host_at(rig, environ)
    before = host.decks()
    assert manage(host) == {403}
    assert host.decks() == before
    assert 'id="shelf"' not in host.client.get(host.link).text


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1", OURS, "fe80::1%wifi"])
def test_this_computer_can(rig, peer):
    host = host_at(rig, {"REMOTE_ADDR": peer})
    assert 'id="shelf"' in host.client.get(host.link).text
    assert manage(host) == {200}
    assert "Office" not in host.decks()


@pytest.mark.parametrize(("name", "status"), [("party.example", 403), (THEIRS, 403), (OURS, 200)])
def test_a_tunnel_that_adds_no_header_is_known_by_its_name(rig, name, status):
    host, site = Host(rig), f"http://{name}:8000"
    host.client.get(host.link, base_url=site)
    response = host.client.post(f"{host.base}/decks/remove", json={"name": "Office"}, base_url=site)
    assert response.status_code == status


def test_a_visitor_can_play_with_decks_and_add_new_ones(rig):
    host = host_at(rig, {"REMOTE_ADDR": THEIRS})
    assert host.post("/settings", decks=["Office"]).status_code == 200
    assert host.upload("add", OFFICE, name="Mine").status_code == 200
    assert host.post("/decks/keep", name="Ours").status_code == 200
    assert host.room()["form"]["values"]["decks"] == ["Office", "Mine"]
    taken = host.upload("add", OFFICE, name="Office").json["reason"]
    assert taken == "There is already a deck named Office. Choose another name."


def test_a_password_lets_the_owner_manage_decks_from_anywhere(make_rig, monkeypatch):
    monkeypatch.setattr(deck_reader, "read", deck_reader.outcome)
    host = host_at(make_rig(), {"REMOTE_ADDR": THEIRS})
    host.upload("add", OFFICE, name="Office")
    host.client.environ_base["HTTP_AUTHORIZATION"] = OWNER["Authorization"]
    assert manage(host) == {200}
