"""Who is asking: a client's network address, seen through the proxies that we trust."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from flask import current_app, request

from host.settings import Settings
from host.web import runtime

# Where hosting platforms' routers connect from.
_PRIVATE = tuple(
    map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"))
)


def asker() -> str:
    """The address behind this request."""
    return client_address(
        runtime().settings,
        request.remote_addr or "",
        request.environ.get("HTTP_X_FORWARDED_FOR", ""),
        on_lan=bool(current_app.config["LAN_URL"]),
    )


def client_address(settings: Settings, peer: str, forwarded: str, *, on_lan: bool) -> str:
    """Each proxy appends the address that it saw, so all that is left of ours may be forged."""
    hops = settings.partyline_proxies
    if hops is None:
        hops = _usual_hops(settings, peer) if forwarded and _is_proxy(peer, on_lan) else 0
    entries = forwarded.split(",")
    seen = _network(entries[-hops].strip()[:64]) if 0 < hops <= len(entries) else ""
    return seen or _network(peer) or "unknown"


def _usual_hops(settings: Settings, peer: str) -> int:
    """Fly's proxy appends the client's address and then the app's own. A tunnel is on loopback."""
    if settings.fly_app_name and (ip := parse_address(peer)) and not ip.is_loopback:
        return 2
    return 1 if settings.partyline_public_url else 0


@lru_cache(maxsize=1024)
def _is_proxy(peer: str, on_lan: bool) -> bool:
    """With --lan, a private address is a guest's phone, which may write any header it likes."""
    ip = parse_address(peer)
    if ip is None:
        return False
    return ip.is_loopback or (not on_lan and any(ip in network for network in _PRIVATE))


@lru_cache(maxsize=4096)
def _network(written: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    ip = parse_address(written)
    if isinstance(ip, IPv6Address):
        return str(ip_network((int(ip) >> 64 << 64, 64))) if int(ip) >> 64 else "::/64"
    return str(ip or "")


def parse_address(written: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port.
    if written.startswith("["):
        written = written[1:].partition("]")[0]
    elif written.count(":") == 1:
        written = written.partition(":")[0]
    try:
        ip = ip_address(written)
    except ValueError:
        return None
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip
