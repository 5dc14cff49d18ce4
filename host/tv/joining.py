"""The ways into a room, as the TV shows them."""

from ipaddress import ip_address
from typing import TypedDict
from urllib.parse import urlsplit

import segno

from host import phone_numbers


class Ways(TypedDict):
    play_url: str
    play_qr: str
    # Whether `play_url` opens on the server's own machine only.
    loopback: bool
    # Both None without Twilio.
    number: str | None
    text_qr: str | None


def ways(code: str, base_url: str, lines: tuple[str, ...]) -> Ways:
    play_url = f"{base_url}/play/{code}"
    # Any number reaches any room. Giving each room one spreads the texts over them all.
    line = phone_numbers.line_for(code, lines)
    return Ways(
        play_url=play_url,
        play_qr=_qr(play_url),
        loopback=_is_loopback(urlsplit(base_url).hostname or ""),
        number=phone_numbers.readable(line) if line else None,
        # iPhones and Androids disagree about `sms:` links, but both cameras read this.
        text_qr=_qr(f"SMSTO:{line}:{code}") if line else None,
    )


def _qr(content: str) -> str:
    return segno.make_qr(content).svg_data_uri(border=2, dark="#1c1030", light="#fff4dc")


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
