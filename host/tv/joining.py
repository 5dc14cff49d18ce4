"""The ways into a room, as the TV shows them."""

from ipaddress import ip_address
from typing import TypedDict
from urllib.parse import quote, urlsplit

import segno

from flows.policy import WayKind
from flows.rooms.ways import is_open
from host import phone_numbers
from host.web import base_url, runtime


class Ways(TypedDict):
    play_url: str
    play_qr: str
    # Whether `play_url` opens on the server's own machine only.
    loopback: bool
    # Each of the rest is None unless that way in works.
    number: str | None
    text_qr: str | None
    call_number: str | None
    whatsapp_number: str | None
    whatsapp_qr: str | None
    # What must be sent to the sandbox before the code.
    whatsapp_join: str | None


def ways(code: str) -> Ways:
    play_url, lines = f"{base_url()}/play/{code}", _open_lines(code)
    numbers = _shown(lines)
    texts, whatsapp = lines.get("texts"), lines.get("WhatsApp")
    phrase = runtime().settings.partyline_whatsapp_join if whatsapp else ""
    return Ways(
        play_url=play_url,
        play_qr=_qr(play_url),
        loopback=_is_loopback(urlsplit(play_url).hostname or ""),
        number=numbers.get("texts"),
        # iPhones and Androids disagree about `sms:` links, but both cameras read this.
        text_qr=texts and _qr(f"SMSTO:{texts}:{code}"),
        call_number=numbers.get("calls"),
        whatsapp_number=numbers.get("WhatsApp"),
        whatsapp_qr=whatsapp and _qr(f"https://wa.me/{whatsapp[1:]}?text={quote(phrase or code)}"),
        whatsapp_join=phrase or None,
    )


def open_numbers(code: str) -> dict[WayKind, str]:
    return _shown(_open_lines(code))


def _shown(lines: dict[WayKind, str]) -> dict[WayKind, str]:
    """WhatsApp's guests may be in any country."""
    readable = phone_numbers.readable
    return {kind: readable(line, abroad=kind == "WhatsApp") for kind, line in lines.items()}


def _open_lines(code: str) -> dict[WayKind, str]:
    """Any number reaches any room. Giving each room one spreads the texts over them all."""
    lines: dict[WayKind, list[str]] = {}
    with runtime().database.reading() as db:
        for way in runtime().settings.ways():
            if is_open(db, way):
                lines.setdefault(way.kind, []).append(way.line)
    return {kind: each[sum(code.encode()) % len(each)] for kind, each in lines.items()}


def _qr(content: str) -> str:
    return segno.make_qr(content).svg_data_uri(border=2, dark="#1c1030", light="#fff4dc")


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
