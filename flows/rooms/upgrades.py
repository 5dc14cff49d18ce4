"""Earlier formats of a stored room. These describe the past, so they never change."""

from typing import Any

from flows.channels.registry import channel_of
from flows.rooms import bans
from models import phones

_PROMPT_FIELDS = {
    "prompted": "sent",
    "answered": "answered",
    "last_number": "last_number",
    "menu": "menu",
    "resend": "resend",
    "behind": "behind",
}
_UNDELIVERED = {
    "": "",
    "Texts aren't arriving. Use the browser phone, or call in.": "not_arriving",
    "Texts are delayed. Use the browser phone, or call in.": "delayed",
    "This phone can't get texts. Call in, or use the browser phone.": "landline",
}


def from_format_1(room: dict[str, Any]) -> None:
    """A seat held its prompt's fields loose, and a sentence for why its texts did not arrive."""
    for seat in room["seats"]:
        seat["prompt"] = {new: seat.pop(old) for old, new in _PROMPT_FIELDS.items()}
        seat["undelivered"] = _UNDELIVERED[seat.pop("trouble")]


def from_format_2(room: dict[str, Any]) -> None:
    """Numbers were kept as they were spelled, and bans in the clear.

    Joining under a taken name also filed a claim to that seat, which no one had asked for. Only
    Apples took guests' cards, or had a time limit.
    """
    room["banned"] = sorted(bans.digests(room["dial_code"], *room["banned"]))
    minutes = room["setup"]["options"].get("apples", {}).pop("minutes", None)
    room["setup"]["minutes"] = minutes if room["setup"]["game"] == "apples" else None
    for card in room["guest_cards"]:
        card["game"] = "apples"
    names = {seat["address"]: seat["name"].casefold() for seat in room["seats"]}
    for seat in room["seats"]:
        if seat["line"]:
            seat["texted_from"] = channel_of(seat["line"]).prefix + seat["phone"]
        seat["phone"] = phones.canonical(seat["phone"])
        stem, _, number = names.get(seat.get("claimed_by") or None, "").rpartition(" ")
        if number.isdecimal() and seat["name"].casefold().startswith(stem):
            seat["claimed_by"] = ""
