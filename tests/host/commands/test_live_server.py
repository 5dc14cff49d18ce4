"""`partyline doctor --live` as a process, beside a server or starting its own."""

import re
import subprocess
from contextlib import nullcontext

import pytest

from tests.host.commands.console import Console
from tests.support import tunnels
from tests.support.live import Live
from tests.support.rig import LINE
from tests.support.stand_in import LOCKED, StandIn
from tests.support.whatsapp import ON_WHATSAPP, SENDER

pytestmark = pytest.mark.server
PHONE = "+15555550101"


@pytest.fixture
def stand_in():
    console = Console(None, "")
    console.service("MG1", LINE)
    console.sender(SENDER)
    with StandIn() as stand_in:
        stand_in.other = console.find
        yield stand_in


def do_as_asked(server, stand_in):
    """Returns the exit code, and all that was said."""
    said = ""
    with subprocess.Popen(
        [*tunnels.PARTYLINE, "doctor", "--live"],
        env=server.env,
        cwd=server.folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as doctor:
        doctor.stdin.write("y\n")
        doctor.stdin.close()
        for line in doctor.stdout:
            said += line
            if asked := re.match(r"Now (text|send) (\w+) to (\+\d+)", line):
                prefix = "whatsapp:" if asked[1] == "send" else ""
                stand_in.text(prefix + PHONE, asked[2], prefix + asked[3])
            elif asked := re.match(r"Now call (\+\d+).* press (\d)", line):
                stand_in.call(PHONE, asked[2], asked[1])
    return doctor.returncode, said


@pytest.mark.parametrize("server_is", ["running", "stopped", "stopped, with no address"])
def test_it_follows_each_way_through_a_real_server(stand_in, tmp_path, server_is):
    server = Live(tmp_path, **stand_in.settings | ON_WHATSAPP)
    programs = tunnels.Programs(tmp_path)
    programs.install("cloudflared", [server.url, tunnels.REGISTERED])
    stand_in.servers, stand_in.public_url = [server.port], server.url
    stand_in.senders[f"whatsapp:{SENDER}"] = LOCKED
    needs_a_tunnel = server_is.endswith("address")
    server.env["PATH"] = str(programs.folder)
    server.env["PARTYLINE_PUBLIC_URL"] = "" if needs_a_tunnel else server.url
    if not needs_a_tunnel:
        subprocess.run([*tunnels.PARTYLINE, "connect"], env=server.env, check=True)
    with server if server_is == "running" else nullcontext():
        code, said = do_as_asked(server, stand_in)
        assert ("has stopped" in said) == (server_is != "running")
    assert code == 1
    assert "texts (US number): passed" in said
    assert "calls (US number): passed" in said
    assert 'FAILED at "the carrier delivered it": Twilio error 63051' in said
    assert ("/owner/" in said, "Traceback" in said) == (False, False)
    assert (len(programs.runs()), programs.running()) == (needs_a_tunnel, [])
