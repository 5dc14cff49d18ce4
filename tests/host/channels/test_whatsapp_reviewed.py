"""Corners of WhatsApp's profile names, and of the address that `--share` leaves behind."""

import signal

import pytest

from host.sharing import address
from tests.support.live import COMMAND, Live
from tests.support.tunnels import Programs, quick_tunnel
from tests.support.whatsapp import ON_WHATSAPP, Chats


def fault(reason):
    return pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason)


def name_for(make_rig, profile):
    rig = make_rig(**ON_WHATSAPP)
    Chats(rig).send("Ana", rig.open_room(), ProfileName=profile)
    return rig.table()["seats"][0]["name"]


@fault("A profile's name is used whatever it holds")
def test_a_profile_named_for_its_number_does_not_put_that_on_the_tv(make_rig):
    assert "0101" not in name_for(make_rig, "+1 555 555 0101")


@fault("Words are dropped from the end until only the title is left")
def test_a_long_profile_name_is_not_cut_to_its_title(make_rig):
    assert name_for(make_rig, "Dr. Katherine-Alexandra Smith") != "Dr."


@fault("Only a server that shares withdraws the address")
def test_a_tunnel_from_before_a_crash_does_not_outrank_the_public_url(tmp_path, monkeypatch):
    """`connect` and `doctor` would otherwise point the number at a name that is gone."""
    programs, own = Programs(tmp_path), "https://party.example"
    programs.install("cloudflared", quick_tunnel("wet-socks"))
    monkeypatch.setenv("PATH", str(programs.folder))
    try:
        Live(tmp_path, (COMMAND, "serve", "--share")).start().stop(signal.SIGKILL)
    finally:
        programs.end_all()
    with Live(tmp_path, partyline_public_url=own) as server:
        for name in ("DATABASE_URL", "PARTYLINE_PUBLIC_URL"):
            monkeypatch.setenv(name, server.env[name])
        assert address.current_settings().partyline_public_url == own
