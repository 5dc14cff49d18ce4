"""Which names a room allows: visible, friendly and no one else's."""

from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import msg
from flows.wording.names import LONGEST_NAME, as_texted, is_visible, one_line, shortened, unique
from flows.wording.profanity import is_rude_name
from flows.wording.refusal import Refusal
from models.crowd import members

# `unique` may cut a name this short, to make room for a number.
_STEM = 8
ASK_NAME = msg("What's your name?")


def usable(session: Session, name: str, seat: Seat | None = None) -> str:
    """The name as this seat, or a newcomer, would have it; or refuse."""
    name, seats = checked(session, name), session.room.seats
    others = [other.name for other in seats if other is not seat and other.status != "kicked"]
    others += crowds_like(session, name, seat.address if seat else "")
    return checked(session, unique(name, others))


def crowds_like(session: Session, name: str, address: str) -> list[str]:
    """Those that this name could clash with, leaving out that of whoever is at this address."""
    room, start = session.room, as_texted(name[:_STEM])
    db = session.context.db
    return members.names_like(db, room.code, start, address) if room.crowd.has_rows else []


def checked(session: Session, name: str) -> str:
    """On one line; or refuse."""
    name = one_line(name)
    kept = shortened(name, LONGEST_NAME)
    if not is_visible(kept):
        raise Refusal(msg("A name needs a letter, a digit or an emoji."))
    if session.room.setup.rude_filter and any(
        is_rude_name(each, session.context.language) for each in (name, kept)
    ):
        raise Refusal(msg("Let's keep it friendly. Try another name."))
    return name
