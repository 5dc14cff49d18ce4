"""How the guests whom a shared screen addresses give their commands and moves."""

from collections.abc import Iterable

from flows.rooms.state import Seat
from flows.wording.media import Medium

_IN_ORDER: tuple[Medium, ...] = ("written", "tapped", "spoken")


def media_of(seats: Iterable[Seat]) -> list[Medium]:
    """Each that one of these people uses. A bot uses none."""
    channels = {seat.channel for seat in seats if seat.address}
    used = {"spoken" if c.spoken else "tapped" if c.tappable else "written" for c in channels}
    return [medium for medium in _IN_ORDER if medium in used]


def shared_medium(seats: Iterable[Seat]) -> Medium:
    """The one that they all use; or else the tapped form, which tells no one what to type."""
    media = media_of(seats)
    return media[0] if len(media) == 1 else "tapped"
