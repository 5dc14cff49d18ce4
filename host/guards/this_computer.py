"""Whether a request was made on the computer that runs Partyline."""

import ifaddr
from flask import request

from host.guards.address import parse_address
from host.guards.host_names import host_names, name_in

_PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
    "CF-Connecting-IP",
)


def is_from_this_computer() -> bool:
    """A tunnel or proxy also connects from here, but adds a header or asks for its own name."""
    if any(header in request.headers for header in _PROXY_HEADERS):
        return False
    if not _is_own_address(request.remote_addr or ""):
        return False
    name = name_in(request.headers.get("Host", "")) or ""
    return host_names().is_own(name) or _is_own_address(name)


def _is_own_address(written: str) -> bool:
    address = parse_address(written.partition("%")[0])
    if address is None:
        return False
    if address.is_loopback:
        return True
    # Not cached, since the router may give an address that was ours to a guest.
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return any(address == parse_address(ip if isinstance(ip, str) else ip[0]) for ip in found)
