"""Reading a tunnel program's output."""

import threading

import pytest

from host.errors import SetupError
from host.sharing import tunnel
from host.sharing.programs import find
from tests.support import tunnels
from tests.support.live import eventually
from tests.support.tunnels import banner, ngrok, quick_tunnel

LOCAL = "http://127.0.0.1:8000"


def start(on_end=lambda: None):
    return tunnel.Tunnel(*find(), LOCAL, on_end)


def test_cloudflared_is_preferred_and_is_given_none_of_our_secrets(programs, monkeypatch):
    monkeypatch.setenv("TWILIO_AUTH_TOKEN", "secret")
    for name in ("ngrok", "cloudflared"):
        programs.install(name, quick_tunnel("wet-socks"))
    assert start().address() == "https://wet-socks.trycloudflare.com"
    [run] = programs.runs()
    assert run["argv"][0].endswith("cloudflared")
    assert run["argv"][-2:] == ["--url", LOCAL]
    assert "TWILIO_AUTH_TOKEN" not in run["env"]


def test_no_setting_of_cloudflareds_own_can_override_our_address(programs, monkeypatch):
    for name in ("TUNNEL_BASTION", "TUNNEL_HELLO_WORLD", "TUNNEL_TRANSPORT_PROTOCOL"):
        monkeypatch.setenv(name, "1")
    programs.install("cloudflared", quick_tunnel("wet-socks"))
    start().address()
    [run] = programs.runs()
    flags = ["--config", "", "--no-autoupdate", "--protocol", "http2", "--url", LOCAL]
    assert run["argv"][1:] == ["tunnel", *flags]
    assert [name for name in run["env"] if "TUNNEL_" in name] == ["TUNNEL_TRANSPORT_PROTOCOL"]


def test_ngrok_serves_where_there_is_no_cloudflared(programs):
    programs.install("ngrok", ngrok("wet-socks"))
    assert start().address() == "https://wet-socks.ngrok-free.app"


def test_with_neither_it_says_how_to_install_one(programs):
    with pytest.raises(SetupError, match="brew install cloudflared"):
        find()


def test_a_name_is_no_use_until_it_has_connected(programs, monkeypatch):
    monkeypatch.setattr(tunnel, "PATIENCE", 0.5)
    programs.install("cloudflared", [*banner("wet-socks"), tunnels.UNREGISTERED])
    with pytest.raises(SetupError, match=r"did not connect.*hotspot"):
        start().address()
    assert programs.running() == []


@pytest.mark.parametrize(
    ("name", "line", "remedy"),
    [
        ("cloudflared", tunnels.OFFLINE, "no such host. Check the internet"),
        ("ngrok", tunnels.NO_AUTHTOKEN, "It said: ERR_NGROK_4018. It needs a free account"),
    ],
)
def test_a_program_that_gives_up_is_quoted_with_a_remedy(programs, name, line, remedy):
    programs.install(name, [line, "EXIT"])
    with pytest.raises(SetupError, match=remedy):
        start().address()


def test_a_tunnel_that_cloudflare_has_forgotten_is_ended(programs):
    programs.install("cloudflared", [*quick_tunnel("wet-socks"), "HOLD", tunnels.NOT_FOUND])
    ended = threading.Event()
    start(ended.set).address()
    programs.go_on()
    eventually(ended.is_set)
    assert programs.running() == []


def test_a_program_that_will_not_stop_is_killed(programs, monkeypatch):
    monkeypatch.setattr(tunnel, "_LAST_WORDS", 0.1)
    programs.install("cloudflared", ["STUBBORN", *quick_tunnel("wet-socks")])
    running = start()
    running.address()
    running.end()
    assert programs.running() == []


def test_a_new_name_is_held_back_until_dns_has_it(programs, monkeypatch):
    monkeypatch.setattr(tunnel, "DNS_DELAY", 60)
    programs.install("cloudflared", [*quick_tunnel("wet-socks"), "HOLD", "EXIT"])
    threading.Timer(0.5, programs.go_on).start()
    with pytest.raises(SetupError, match="stopped"):
        start().address()
