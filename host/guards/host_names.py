"""Which `Host` headers the server answers to, as a defence against DNS rebinding.

Another site can point its own name at this computer, and its scripts then pass for ours.
Flask's `TRUSTED_HOSTS` cannot allow every IP address, and does not cover the ASGI routes.
"""

import re
import socket
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

from flask import Response, abort, current_app, request
from werkzeug.urls import uri_to_iri

from flows.wording.message import msg
from host.guards.address import parse_address
from host.settings import Settings
from host.web import writer

_HOST = re.compile(
    r"(\[[0-9a-f:.]{2,45}\]|[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*)\.?(?::[0-9]{0,5})?",
    re.ASCII | re.IGNORECASE,
)
# The longest DNS name, with a final dot and a port.
_LONGEST = 253 + len(".:65535")
_UNKNOWN = msg(
    "Partyline does not answer to this name. Use the address that it printed as it started, "
    "or set PARTYLINE_PUBLIC_URL to this one."
)


def name_in(host: str) -> str | None:
    """A `Host` header's name or address, in lower case. None if the header is malformed."""
    if not host:
        # HTTP/1.0 needs none, and no browser leaves it out.
        return "localhost"
    return _parse(host) if len(host) <= _LONGEST else None


class HostNames:
    def __init__(self, settings: Settings, listen_host: str, *, on_lan: bool) -> None:
        self._settings = settings
        self._is_hosted = listen_host in ("0.0.0.0", "::") and not on_lan
        hostname = socket.gethostname()
        short = hostname.partition(".")[0]
        self._own = set(map(_as_sent, (listen_host, hostname, short, f"{short}.local")))

    def look_up_fqdn(self) -> None:
        """This can wait many seconds for DNS, so run it on a thread of its own."""
        self._own.add(_as_sent(socket.getfqdn()))

    def is_own(self, name: str) -> bool:
        """Whether this is one of this computer's names."""
        return name in self._own or name.rpartition(".")[2] == "localhost"

    def accepts(self, host: str, origin: str) -> bool:
        name = name_in(host)
        if name is None:
            return False
        if self.is_own(name) or _is_address(name):
            return True
        # Read each time, since --share changes it.
        if name == _name_of_url(self._settings.partyline_public_url):
            return True
        # A hosted server may have any name. With no password, a rebound page could open rooms
        # there. Such a page has no certificate, and its browser sends an Origin with each POST.
        may_be_rebound = bool(origin) and not origin.startswith("https://")
        return self._is_hosted and (bool(self._settings.partyline_password) or not may_be_rebound)


def host_names() -> HostNames:
    found: HostNames = current_app.extensions["host_names"]
    return found


def refuse_other_names() -> None:
    """In plain text, since a page's style sheets would be refused too."""
    environ = request.environ
    if not host_names().accepts(environ.get("HTTP_HOST", ""), environ.get("HTTP_ORIGIN", "")):
        abort(Response(writer()(_UNKNOWN), 400, mimetype="text/plain"))


@lru_cache(maxsize=64)
def _parse(host: str) -> str | None:
    try:
        # As `request.host_url` will.
        uri_to_iri(f"http://{host}")
    except ValueError:
        return None
    found = _HOST.fullmatch(host)
    return found[1].lower() if found else None


@lru_cache(maxsize=64)
def _is_address(name: str) -> bool:
    return parse_address(name) is not None


@lru_cache(maxsize=4)
def _name_of_url(url: str) -> str:
    return _as_sent(urlsplit(url).hostname or "")


def _as_sent(name: str) -> str:
    """As a browser writes it in a header."""
    with suppress(UnicodeError):
        name = name.encode("idna").decode()
    return name.lower().removesuffix(".")
