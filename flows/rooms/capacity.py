"""How many rooms and texters the server can carry at once."""

from flows.context import Context
from flows.rooms.state import Room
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
    return sum(seat.channel.cellular for seat in room.people)


def check_rooms(context: Context) -> None:
    most = max(_MOST_ROOMS, int(_most_texters(context) / 10))
    if context.policy.limits and rooms.count_touched(context.db, context.now - _LIVE_FOR) >= most:
        live = plural(
            "{count} room is live, which is all this server can carry. Try again soon.",
            "{count} rooms are live, which is all this server can carry. Try again soon.",
            most,
        )
        raise Busy(live)


def is_closed_to_texts(context: Context, room: Room) -> bool:
    """A room that has a texter always takes more, so that no party is split."""
    if not context.policy.limits or any(seat.channel.cellular for seat in room.seated):
        return False
    most = _most_texters(context)
    return bool(most) and rooms.count_texters(context.db, context.now - _LIVE_FOR) >= most


def check_texts(context: Context, room: Room) -> None:
    if is_closed_to_texts(context, room):
        raise Refusal(msg("Texting is full. Call this number, play in a browser, or try later."))


def _most_texters(context: Context) -> float:
    """0 where texts are not paced."""
    return context.policy.send_rate * len(context.policy.lines) * _TEXTERS_A_SEGMENT_A_SECOND
