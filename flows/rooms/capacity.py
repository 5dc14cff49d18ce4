"""How many rooms, texters and guests on WhatsApp the server can carry at once."""

from collections.abc import Iterable

from flows.channels.channel import Channel
from flows.context import Context
from flows.rooms.state import Room, Seat
from flows.wording.message import msg, plural
from flows.wording.refusal import Refusal
from models import rooms

# A round costs each texter one segment, so at this many it takes 80 seconds to send.
_TEXTERS_A_SEGMENT_A_SECOND = 80
_MOST_ROOMS = 1000
_LIVE_FOR = 15 * 60


class Busy(Refusal):
    """As many rooms are live as the server can carry."""


def texters(room: Room) -> int:
    return _count(room.people, cellular=True)


def whatsapp_guests(room: Room) -> int:
    return _count(room.people, cellular=False)


def check_rooms(context: Context) -> None:
    most = max(_MOST_ROOMS, int(_most(context, cellular=True) / 10))
    if context.policy.limits and rooms.count_touched(context.db, context.now - _LIVE_FOR) >= most:
        live = plural(
            "{count} room is live, which is all this server can carry. Try again soon.",
            "{count} rooms are live, which is all this server can carry. Try again soon.",
            most,
        )
        raise Busy(live)


def is_closed(context: Context, room: Room, *, cellular: bool) -> bool:
    """To texters, or else to guests on WhatsApp. Each has a send rate of its own, and so a cap.

    A room that has one such guest always takes more, so that no party is split.
    """
    if not context.policy.limits or _count(room.seated, cellular=cellular):
        return False
    most = _most(context, cellular=cellular)
    count = rooms.count_texters if cellular else rooms.count_whatsapp_guests
    return bool(most) and count(context.db, context.now - _LIVE_FOR) >= most


def check(context: Context, room: Room, channel: Channel) -> None:
    """Refuse a newcomer whose messages would wait too long to be sent."""
    if not (channel.uses_the_outbox and is_closed(context, room, cellular=channel.cellular)):
        return
    if channel.cellular:
        raise Refusal(msg("Texting is full. Call this number, play in a browser, or try later."))
    raise Refusal(msg("WhatsApp is full. Play in a browser, or try later."))


def _count(seats: Iterable[Seat], *, cellular: bool) -> int:
    return sum(seat.channel.uses_the_outbox and seat.channel.cellular == cellular for seat in seats)


def _most(context: Context, *, cellular: bool) -> float:
    """0 where messages are not paced."""
    policy = context.policy
    rate = policy.send_rate * len(policy.lines) if cellular else sum(policy.line_rates.values())
    return rate * _TEXTERS_A_SEGMENT_A_SECOND
