"""Stand-ins for the tunnel programs. They print what the real ones do, and connect to nothing."""

import json
import os
import signal
import sys
from contextlib import suppress

import psutil

_SCRIPT = """#!{python} -S
import json, os, pathlib, signal, sys, time
here = pathlib.Path(__file__).parent
runs = json.loads((here / "plan.json").read_text())
number = len(list(here.glob("run-*.json")))
facts = {{"pid": os.getpid(), "argv": sys.argv, "env": sorted(os.environ)}}
(here / "run.part").write_text(json.dumps(facts))
(here / "run.part").rename(here / f"run-{{number}}.json")
for step in runs[min(number, len(runs) - 1)]:
    if step == "EXIT":
        sys.exit(1)
    elif step == "STUBBORN":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    elif step == "HOLD":
        while not (here / "go").exists():
            time.sleep(0.02)
    else:
        print(step, file=sys.stdout if "ngrok" in sys.argv[0] else sys.stderr, flush=True)
time.sleep(120)
"""
_AT = "2026-03-01T20:00:00Z"
REGISTERED = f"{_AT} INF Registered tunnel connection connIndex=0 location=ord08 protocol=http2"
UNREGISTERED = f"{_AT} INF Unregistered tunnel connection connIndex=0 event=0 ip=192.0.2.1"
NOT_FOUND = (
    f'{_AT} ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
)
OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)
NO_AUTHTOKEN = (
    'lvl=crit msg="command failed" err="Your authtoken: s3cret\\r\\n\\r\\nERR_NGROK_4018"'
)

# `partyline` with no wait for DNS. Its tunnel may print a loopback address, which can be reached.
PARTYLINE = (
    sys.executable,
    "-c",
    """import re
from host.cli import main
from host.sharing import programs, tunnel
first, *others = programs._PROGRAMS
address = re.compile(first.address.pattern + "|http://127.0.0.1:[0-9]+")
programs._PROGRAMS, tunnel.DNS_DELAY = (first._replace(address=address), *others), 0
main()""",
)


def banner(name):
    return [
        f"{_AT} INF See the terms at https://www.cloudflare.com/website-terms/",
        f"{_AT} INF Requesting new quick Tunnel on trycloudflare.com...",
        f"{_AT} INF |  https://{name}.trycloudflare.com                  |",
    ]


def quick_tunnel(name):
    return [*banner(name), REGISTERED]


def ngrok(name):
    return [
        f't={_AT} lvl=info msg="starting web service" obj=web addr=127.0.0.1:4040',
        f't={_AT} lvl=info msg="started tunnel" obj=tunnels name=command_line '
        f"addr=http://127.0.0.1:8000 url=https://{name}.ngrok-free.app",
    ]


class Programs:
    """A folder to be the whole PATH, so that no real program can be found."""

    def __init__(self, folder):
        self.folder = folder / "bin"
        self.folder.mkdir()

    def install(self, name, *runs):
        """Each run is a list of lines to print, or EXIT, STUBBORN or HOLD. The last repeats."""
        (self.folder / "plan.json").write_text(json.dumps(runs))
        (self.folder / name).write_text(_SCRIPT.format(python=sys.executable))
        (self.folder / name).chmod(0o755)

    def runs(self):
        return [json.loads(each.read_text()) for each in sorted(self.folder.glob("run-*.json"))]

    def go_on(self):
        (self.folder / "go").touch()

    def crash(self):
        os.kill(self.runs()[-1]["pid"], signal.SIGKILL)

    def running(self):
        return [run["pid"] for run in self.runs() if psutil.pid_exists(run["pid"])]

    def end_all(self):
        for pid in self.running():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
