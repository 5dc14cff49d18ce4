"""What the page of texts shows besides its messages."""

from typing import Any

from flows.commands import Guest
from flows.rooms.session import Session
from flows.rooms.state import Seat
from models.crowd.members import Member


def view(session: Session, seat: Seat | None, member: Member | None) -> dict[str, Any]:
    """`ask` is the key of the open menu, so that a delayed number answers no other."""
    seat = seat if seat and not seat.gone and not member else None
    if not (seat or member):
        return {"name": None, "naming": True, "in_crowd": False, "ask": None, "is_awaited": False}
    guest = Guest(session, seat, member)
    ask = None if session.room.paused else guest.ask
    return {
        "name": guest.name,
        "naming": guest.record.naming,
        "in_crowd": bool(member),
        "ask": ask and (session.key(seat, ask) if seat else session.room.crowd.poll),
        "is_awaited": bool(seat and ask and ask.owed and not ask.hold),
    }
