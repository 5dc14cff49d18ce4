"""Clients with an address of their own."""

from itertools import islice, product

from flows.rooms.state import CODE_LETTERS

WIFI, ELSEWHERE = "198.51.100.7", "203.0.113.9"


def visitor(rig, address):
    """A browser that reaches the rig through a tunnel on this machine."""
    client = rig.app.test_client()
    client.environ_base["HTTP_X_FORWARDED_FOR"] = address
    return client


def wrong_codes(rig, count):
    codes = map("".join, product(CODE_LETTERS, repeat=4))
    return list(islice((code for code in codes if code != rig.code), count))
