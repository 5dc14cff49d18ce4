"""Which Host headers are answered. Every request goes to the test's own server, on loopback."""

import socket
import sys
import threading
from http.client import HTTPConnection

import pytest

from host.server.app import create_app
from tests.support.live import COMMAND, Live, eventually
from tests.support.rig import LINE, PASSWORD, PUBLIC_URL, WITH_TWILIO, signed
from tests.support.served import served

OTHER = "other.example"
MODES = {
    "loopback": ("", "127.0.0.1"),
    "lan": ("http://192.0.2.1:8000", "0.0.0.0"),
    "hosted": ("", "0.0.0.0"),
}


@pytest.fixture
def start(make_rig, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop.home")

    def start(lan_url="", listen_host="127.0.0.1", **settings):
        unset = {name: "" for name, value in WITH_TWILIO.items() if value}
        rig = make_rig(**unset | settings)
        rig.open_room()
        rig.app = create_app(rig.runtime, lan_url, listen_host)
        rig.client = rig.app.test_client()
        return rig

    return start


def ask(server, method, path, host, **headers):
    line = HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        line.request(method, path, headers={"Host": host} | headers)
        return line.getresponse().status
    finally:
        line.close()


def opens(rig, host, scheme="http", **headers):
    headers |= {"Host": host, "Origin": f"{scheme}://{host}"}
    return rig.client.post("/rooms", headers=headers).status_code


@pytest.mark.parametrize("mode", MODES)
def test_another_sites_name_opens_no_room(start, mode):
    rig = start(*MODES[mode])
    lookalikes = ("localhost.example", "notlocalhost", "127.0.0.1.example", "laptop.example")
    for host in (OTHER, f"{OTHER}:8000", *lookalikes):
        assert opens(rig, host) == 400, host


@pytest.mark.parametrize("mode", ["loopback", "lan"])
def test_another_sites_name_reads_nothing(start, mode):
    rig = start(*MODES[mode])
    held = ("tv/{}/events", "tv/{}/next", "play/{}/next", "play/{}/seat/next")
    with served(rig) as server:
        for path in ("", "tv/{}/table.json", "static/base.css", *held):
            statuses = [
                ask(server, "GET", f"/{path.format(rig.code)}", h) for h in (OTHER, "[::1]")
            ]
            assert statuses == [400, 200], path


@pytest.mark.parametrize("mode", MODES)
def test_addresses_and_this_computers_names_are_answered(start, mode):
    rig = start(*MODES[mode])
    addresses = ("127.0.0.1", "192.0.2.7:8000", "[::1]:8000", "[2001:db8::7]")
    names = ("localhost:8000", "tv.localhost", "laptop", "LAPTOP.local.:8000", "laptop.home")
    for host in (*addresses, *names):
        assert opens(rig, host) == 201, host


def test_the_name_given_to_host_is_answered(start):
    rig = start(listen_host="Party.lan")
    assert (opens(rig, "party.lan:8000"), opens(rig, OTHER)) == (201, 400)


def test_the_public_url_is_answered_as_it_changes(start):
    rig = start(partyline_public_url="https://Fiesta-ñ.example:8443")
    first = "fiesta-ñ.example".encode("idna").decode()
    assert (opens(rig, first), opens(rig, "party.example")) == (201, 400)
    rig.runtime.settings.partyline_public_url = PUBLIC_URL
    assert (opens(rig, first), opens(rig, "party.example")) == (400, 201)


def test_the_fqdn_is_answered_once_it_has_been_looked_up(start, monkeypatch):
    looked_up = threading.Event()
    monkeypatch.setattr(socket, "getfqdn", lambda: looked_up.set() or "laptop.office.example")
    rig = start()
    assert opens(rig, "laptop.office.example") == 400
    assert not looked_up.is_set()
    rig.app.extensions["host_names"].look_up_fqdn()
    assert opens(rig, "laptop.office.example") == 201


def test_a_hosted_server_takes_any_name_from_a_page_that_cannot_be_rebound(start):
    rig = start(*MODES["hosted"])
    assert opens(rig, OTHER, "https") == 201
    assert rig.client.get("/healthz", headers={"Host": OTHER}).status_code == 200
    assert rig.client.post("/rooms", headers={"Host": OTHER}).status_code == 201
    assert rig.client.post("/rooms", headers={"Host": OTHER, "Origin": "null"}).status_code == 400


@pytest.mark.parametrize(("mode", "status"), [("hosted", 201), ("lan", 400), ("loopback", 400)])
def test_with_a_password_only_a_hosted_server_takes_any_name(start, mode, status):
    rig = start(*MODES[mode], partyline_password=PASSWORD)
    assert opens(rig, OTHER, Authorization=f"Bearer {PASSWORD}") == status


def test_a_signed_webhook_may_have_any_name(rig):
    form = {"MessageSid": "SM1", "From": rig.phone("Ana"), "To": LINE, "Body": "hello"}
    headers = signed(f"{PUBLIC_URL}/sms", form) | {"Host": OTHER}
    assert rig.client.post("/sms", data=form, headers=headers).status_code == 200


@pytest.mark.parametrize("mode", MODES)
def test_a_malformed_host_is_a_bad_request(start, mode):
    rig = start(*MODES[mode], partyline_password=PASSWORD)
    long = ("a" * 3000, "a." * 1500 + "localhost", "a" * 64, "localhost:" + "1" * 5000)
    paths = ("/", "/nowhere", "/sms", f"/tv/{rig.code}", f"/tv/{rig.code}/next")
    with served(rig) as server:
        for host in (*long, "a..localhost", "a b", "a@localhost", "caf\xe9", "[::1"):
            assert {ask(server, "GET", path, host) for path in paths} == {400}, host[:20]


def test_no_odd_host_that_is_let_in_breaks_a_page(start):
    rig = start(*MODES["hosted"])
    longest = ".".join(["a" * 63] * 3 + ["a" * 61]) + ":65535"
    paths = ("/", f"/tv/{rig.code}", f"/tv/{rig.code}/ways.json", "/nowhere")
    link = "/" + rig.opened["host_url"].split("/", 3)[3]
    with served(rig) as server:
        for host in (longest, "", "my_app", "a:0", "a:", "a:99999", "[:.:]", "[::1].", "xn--a"):
            assert max(ask(server, "GET", path, host) for path in (*paths, link)) < 500, host


@pytest.mark.server
def test_the_server_starts_without_waiting_for_its_fqdn(tmp_path):
    script = """if True:
        import os, socket, sys, time
        def slowly():
            while not os.path.exists("go"):
                time.sleep(0.02)
            return "laptop.office.example"
        socket.getfqdn = slowly
        from host.cli import main
        main()"""
    with Live(tmp_path, (sys.executable, "-c", script, "serve")) as server:
        assert ask(server, "GET", "/", "laptop.office.example") == 400
        (tmp_path / "go").touch()
        eventually(lambda: ask(server, "GET", "/", "laptop.office.example") == 200)


@pytest.mark.server
def test_serve_knows_that_it_is_hosted(tmp_path):
    command = (COMMAND, "serve", "--host", "0.0.0.0")
    with Live(tmp_path, command) as server:
        assert ask(server, "POST", "/rooms", OTHER, Origin=f"https://{OTHER}") == 201
        assert ask(server, "POST", "/rooms", OTHER, Origin=f"http://{OTHER}") == 400
