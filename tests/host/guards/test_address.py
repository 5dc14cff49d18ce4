"""Which address a limit is counted against."""

import pytest

from host.guards.address import client_address
from host.settings import Settings

ON_FLY = {"fly_app_name": "party"}
PUBLIC = {"partyline_public_url": "https://party.example"}
GUEST, FORGED = "198.51.100.7", "203.0.113.9"


@pytest.mark.parametrize(
    ("settings", "peer", "forwarded", "expected"),
    [
        ({}, "127.0.0.1", FORGED, "127.0.0.1"),
        (PUBLIC, "127.0.0.1", "", "127.0.0.1"),
        (PUBLIC, "127.0.0.1", f"{FORGED}, {GUEST}", GUEST),
        (PUBLIC, "::1", GUEST, GUEST),
        (PUBLIC, "10.1.2.3", f"{FORGED},{GUEST}:5678", GUEST),
        (PUBLIC, "::ffff:100.64.0.2", f"::ffff:{GUEST}", GUEST),
        (PUBLIC, GUEST, FORGED, GUEST),
        (PUBLIC, "127.0.0.1", f"{FORGED}, nonsense", "127.0.0.1"),
        (PUBLIC, "127.0.0.1", "2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        (PUBLIC, "127.0.0.1", "[2001:DB8:1:2:bbbb::2]:443", "2001:db8:1:2::/64"),
        (PUBLIC | {"partyline_proxies": 0}, "127.0.0.1", FORGED, "127.0.0.1"),
        ({"partyline_proxies": 2}, "192.0.2.1", f"{FORGED}, {GUEST}, 192.0.2.2", GUEST),
        ({"partyline_proxies": 2}, GUEST, FORGED, GUEST),
        ({}, "", "", "unknown"),
        (ON_FLY | PUBLIC, "172.16.3.2", f"{FORGED}, {GUEST}, 192.0.2.2", GUEST),
        (ON_FLY, "172.16.3.2", f"{GUEST}, 192.0.2.2", GUEST),
        (ON_FLY | PUBLIC, "127.0.0.1", f"{FORGED}, {GUEST}", GUEST),
        (ON_FLY | {"partyline_proxies": 3}, "172.16.3.2", f"{GUEST}, 192.0.2.3, 192.0.2.2", GUEST),
    ],
)
def test_only_what_our_own_proxies_wrote_is_believed(settings, peer, forwarded, expected):
    assert client_address(Settings(**settings), peer, forwarded, on_lan=False) == expected


def test_on_the_wifi_a_phone_is_no_proxy_but_a_tunnel_still_is():
    settings = Settings(**PUBLIC)
    assert client_address(settings, "192.168.1.5", FORGED, on_lan=True) == "192.168.1.5"
    assert client_address(settings, "127.0.0.1", GUEST, on_lan=True) == GUEST
