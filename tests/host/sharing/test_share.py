"""`partyline serve --share`, as a process, with stand-ins for the tunnel and for Twilio."""

import os
import pty
import re
import signal
import stat
import subprocess

import pytest
import requests

from host.sharing import address
from tests.host.commands.console import Console
from tests.support import tunnels
from tests.support.live import COMMAND, Live, eventually
from tests.support.rig import LINE, PUBLIC_URL, signed
from tests.support.stand_in import StandIn
from tests.support.tunnels import banner, quick_tunnel
from tests.support.whatsapp import IN_THE_SANDBOX

pytestmark = pytest.mark.server
FIRST, SECOND = "https://wet-socks.trycloudflare.com", "https://dry-socks.trycloudflare.com"
TWO_NAMES = quick_tunnel("wet-socks"), quick_tunnel("dry-socks")


def sharing(folder, **settings):
    return Live(folder, (*tunnels.PARTYLINE, "serve", "--share"), **settings)


def said(server, words):
    eventually(lambda: words in server.log.read_text())
    return server.log.read_text()


def signed_in(server):
    http, link = requests.Session(), re.findall(r"http://\S+/owner/\w+", server.log.read_text())[-1]
    http.home = http.get(link, timeout=30).text
    return http


@pytest.fixture
def account():
    """A Twilio account on loopback, and settings for it with no public URL."""
    console = Console(None, "")
    with StandIn() as stand_in:
        stand_in.other = console.find
        console.settings = stand_in.settings | IN_THE_SANDBOX | {"partyline_public_url": ""}
        yield console


def test_it_announces_once_connected_makes_a_password_and_ends_the_tunnel(programs, tmp_path):
    programs.install("cloudflared", [*banner("wet-socks"), "HOLD", tunnels.REGISTERED])
    server = sharing(tmp_path).start(wait=False)
    try:
        eventually(programs.runs)
        assert FIRST not in said(server, "Starting cloudflared")
        programs.go_on()
        eventually(server.is_up)
        assert f"{FIRST}/owner/" in said(server, f"join at {FIRST}")
        assert requests.post(f"{server.url}/rooms", timeout=30).status_code == 401
        opened = signed_in(server).post(f"{server.url}/rooms", timeout=30).json()
        assert opened["host_url"].startswith(FIRST)
    finally:
        server.stop(signal.SIGINT)
    assert programs.running() == []
    kept = (tmp_path / ".env").read_text()
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
    assert kept.partition("=")[2].strip() not in server.log.read_text()
    server.start().stop()
    assert ((tmp_path / ".env").read_text(), programs.running()) == (kept, [])


@pytest.mark.parametrize(
    ("runs", "remedy"), [((), "winget install"), (([tunnels.OFFLINE, "EXIT"],), "hotspot")]
)
def test_with_no_tunnel_it_stops_with_a_remedy(programs, tmp_path, runs, remedy):
    if runs:
        programs.install("cloudflared", *runs)
    server = sharing(tmp_path).start(wait=False)
    assert server.process.wait(60) == 1
    assert remedy in server.log.read_text()
    assert "Traceback" not in server.log.read_text()


def test_a_tunnel_that_dies_comes_back_and_all_follows_its_new_name(programs, tmp_path, account):
    programs.install("cloudflared", TWO_NAMES[0], [tunnels.OFFLINE, "EXIT"], TWO_NAMES[1])
    with sharing(tmp_path, **account.settings) as server:
        assert account.number()["sms_url"].startswith(f"{FIRST}/sms")
        code = server.open_room()["code"]
        programs.crash()
        log = said(server, "Paste the webhook again")
        assert f"now join at {SECOND}" in log
        assert f"must be {SECOND}/sms" in log
        assert account.number()["voice_url"].startswith(f"{SECOND}/voice")

        for url, status in ((FIRST, 403), (SECOND, 200)):
            form = {"MessageSid": "SM1", "From": "+15555550101", "To": LINE, "Body": code}
            headers = signed(f"{url}/sms", form)
            answer = requests.post(f"{server.url}/sms", form, headers=headers, timeout=30)
            assert answer.status_code == status
        ways = requests.get(f"{server.url}/tv/{code}/ways.json", timeout=30).json()
        assert ways["play_url"] == f"{SECOND}/play/{code}"
        # A browser that has never seen this room.
        host = signed_in(server)
        assert f"/host/{code}" in host.home
        assert "address has changed" in host.get(f"{server.url}/host/{code}", timeout=30).text

        beside = subprocess.run(
            [COMMAND, "connect"], env=server.env, capture_output=True, check=True
        )
        assert f"Already connected to {SECOND}" in beside.stdout.decode()


@pytest.mark.parametrize("answer", ["y", "n"])
def test_at_a_terminal_it_asks_before_pointing_the_number_and_only_once(
    programs, tmp_path, account, answer
):
    programs.install("cloudflared", *TWO_NAMES)
    keyboard, terminal = pty.openpty()
    server = sharing(tmp_path, **account.settings)
    server.stdin = terminal
    server.start(wait=False)
    try:
        said(server, "Make these changes?")
        assert account.changes == []
        os.write(keyboard, f"{answer}\n".encode())
        eventually(server.is_up)
        programs.crash()
        assert said(server, "Paste the webhook again").count("Make these changes?") == 1
        assert len(account.changes) == (2 if answer == "y" else 0)
    finally:
        server.stop()
        os.close(keyboard)
        os.close(terminal)


def test_a_wrong_token_is_named_and_browsers_still_play(programs, tmp_path, account):
    programs.install("cloudflared", *TWO_NAMES)
    with sharing(tmp_path, **account.settings | {"twilio_auth_token": "wrong"}) as server:
        assert "rejected the credentials" in said(server, f"join at {FIRST}")
        url = f"{server.url}/tv/{server.open_room()['code']}/ways.json"
        eventually(lambda: not requests.get(url, timeout=30).json()["call_number"])


def test_a_crashed_tunnel_does_not_outrank_the_public_url(programs, tmp_path, monkeypatch):
    programs.install("cloudflared", *TWO_NAMES)
    sharing(tmp_path).start().stop(signal.SIGKILL)
    with Live(tmp_path, partyline_public_url=PUBLIC_URL) as server:
        for name in ("DATABASE_URL", "PARTYLINE_PUBLIC_URL"):
            monkeypatch.setenv(name, server.env[name])
        assert address.current_settings().partyline_public_url == PUBLIC_URL


@pytest.mark.parametrize("number", [LINE, ""])
def test_ngroks_limit_is_named_where_guests_can_call(programs, tmp_path, account, number):
    programs.install("ngrok", tunnels.ngrok("wet-socks"))
    with sharing(tmp_path, **account.settings | {"twilio_phone_number": number}) as server:
        assert ("ERR_NGROK_727" in said(server, "can join at")) == bool(number)
