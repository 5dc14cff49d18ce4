"""What the page of texts shows."""

from typing import Any

from flows.channels.registry import channel_of
from flows.commands import Guest
from flows.limits import ledger
from flows.policy import Policy
from flows.rooms.session import Session
from flows.rooms.state import Seat
from models.crowd.members import Member
from models.threads import Message


def entry(policy: Policy, address: str, message: Message) -> dict[str, Any]:
    """Where it stands for an SMS, it has its segments and what they would have cost."""
    sender, channel = "you" if message.inbound else "partyline", channel_of(address)
    shown: dict[str, Any] = {"id": message.id, "from": sender, "body": message.body}
    if channel.gsm_only:
        kind = channel.charged_in if message.inbound else channel.charged_out
        shown["segments"] = channel.units(message.body)
        shown["cents"] = ledger.price(policy, kind, shown["segments"]) * 100 / ledger.MILLION
    return shown


def view(session: Session, seat: Seat | None, member: Member | None) -> dict[str, Any]:
    """`ask` is the key of the open menu, so that a delayed number answers no other."""
    seat = seat if seat and not seat.gone and not member else None
    if not (seat or member):
        return {"name": None, "naming": True, "in_crowd": False, "ask": None, "owes": None}
    guest = Guest(session, seat, member)
    ask, owes = None if session.room.paused else guest.ask, None
    if seat and ask and ask.owed and not ask.hold:
        owes = "words" if ask.writing else "choice"
    return {
        "name": guest.name,
        "naming": guest.record.naming,
        "in_crowd": bool(member),
        "ask": ask and (session.key(seat, ask) if seat else session.room.crowd.poll),
        "owes": owes,
    } | ({"opted_out": True} if seat and seat.opted_out else {})
