"""Earlier formats of a stored room. These describe the past, so they never change."""

from typing import Any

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
