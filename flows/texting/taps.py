"""A tap on a list that a newer one has replaced."""

from flows.context import Inbound
from flows.limits import rates
from flows.play import prompts
from flows.rooms import seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import msg


def turn_away(session: Session, seat: Seat, inbound: Inbound) -> None:
    """It plays nothing, but shows that the guest is there, and has lost sight of the new list."""
    if not rates.may_chatter(session.context, inbound.address):
        return
    seating.move_to(session, seat, inbound.address, inbound.line)
    seating.wake(session)
    seating.come_back(session, seat)
    session.say(seat, msg("That list was for an earlier turn, so it didn't count."))
    ask = prompts.ask_of(session, seat)
    if ask and ask.owed:
        seat.prompt.send_again()
