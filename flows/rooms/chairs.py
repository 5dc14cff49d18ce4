"""How much room there is at the table."""

from flows.rooms.session import Session
from flows.rooms.state import Seat


def most(session: Session) -> int:
    return session.rules.head_counts[-1]


def free(session: Session, leaver: Seat | None = None) -> int:
    """For people, whom a bot makes way for. One whose chair is kept may take any that is empty."""
    held = kept(session)
    taken = sum(not seat.bot for seat in session.room.seated)
    return most(session) - taken - (0 if leaver in held else len(held))


def kept(session: Session) -> list[Seat]:
    """Leavers' seats in the game under way, for as long as it can go on without them."""
    room, game = session.room, session.playing
    left = [s for s in room.seats if s.status == "left" and not (s.bot or s.stood_up)]
    if game and left and not game.short_handed():
        return [seat for seat in left if seat.id in game.scores()]
    return []
