"""The tunnel programs: how each is started, and what its output means."""

import re
import shutil
from typing import NamedTuple

from host.errors import SetupError
from host.onboarding import ngrok


class Program(NamedTuple):
    name: str
    # The last is the local address.
    arguments: tuple[str, ...]
    address: re.Pattern[str]
    connected: re.Pattern[str]
    # It goes on running, but will never carry anything again.
    defunct: re.Pattern[str]
    # The part of a line that is worth showing when it does not connect. It must hold no secret.
    complaint: re.Pattern[str]
    remedy: str
    # Each run has a new name, which reaches DNS a few seconds after it connects.
    has_new_name: bool = False
    # Shown to an owner who has a number that guests can call.
    caution_for_calls: str = ""


_PROGRAMS = (
    Program(
        "cloudflared",
        # An empty --config reads no file. The ingress rules of a config.yml would override --url.
        # Its usual protocol needs UDP, which many office networks block.
        ("tunnel", "--config", "", "--no-autoupdate", "--protocol", "http2", "--url"),
        # Its errors name api.trycloudflare.com.
        address=re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])"),
        connected=re.compile(r"\bRegistered tunnel connection"),
        defunct=re.compile(r"Tunnel not found"),
        complaint=re.compile(r"(?:(?<=\bERR )|(?=\b[Ff]ailed to )).{1,200}"),
        remedy="Check the internet connection. Some guest and office networks block its port, "
        "7844, so try a phone's hotspot.",
        has_new_name=True,
    ),
    Program(
        "ngrok",
        ("http", "--log", "stdout"),
        address=re.compile(r"""\burl(?:=|":")(https://[a-z0-9.-]+)"""),
        connected=re.compile(r"started tunnel"),
        defunct=re.compile(r"(?!)"),
        # Its own words may quote the authtoken.
        complaint=re.compile(r"ERR_NGROK_[0-9]+"),
        remedy="It needs a free account: run `ngrok config add-authtoken` with the token from "
        "ngrok.com. Stop any other ngrok, and check the internet connection. Or install "
        "cloudflared, which needs no account.",
        caution_for_calls=ngrok.CALLS_USE_IT_UP,
    ),
)
_NEITHER = """--share needs cloudflared or ngrok, and neither is on the PATH.
cloudflared is free, and needs no account. To install it:
  macOS    brew install cloudflared
  Windows  winget install Cloudflare.cloudflared
  Linux    download it from https://github.com/cloudflare/cloudflared/releases
Then open a new terminal, and run this again. For guests on this Wi-Fi, --lan needs neither."""


def find() -> tuple[Program, str]:
    """The first that is installed, and its path."""
    for program in _PROGRAMS:
        if path := shutil.which(program.name):
            return program, path
    raise SetupError(_NEITHER)
