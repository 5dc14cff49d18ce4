"""After a game has raised: going on with it if it still works, and telling its guests.

The input has been rolled back, and run again with the game set aside. So an opt-out still counts.
"""

from flows import rates
from flows.games.stand_in import StandIn, why_not
from flows.rooms.session import Session
from flows.wording.message import msg

UNDONE = msg("The game had a fault, so that last step didn't count.")


def recover(session: Session) -> None:
    """If this raises too, the input is run once more with `Context.gives_up`."""
    context, room, stand_in = session.context, session.room, session.game
    # These were said of the stand-in.
    context.replies[:] = [r for r in context.replies if r.farewell or r.room != room.code]
    session.has_private_news = True
    if room.phase == "lobby":
        # The next deal may have failed on it.
        session.last_game = None
    if context.gives_up or (isinstance(stand_in, StandIn) and stand_in.is_stuck):
        session.set_aside("failed")
        for seat in room.people:
            session.say(seat, why_not(room.setup.game))
        return
    context.failed -= {room.code}
    session.bring_back()
    # Everyone hears of it once a stage, so that one guest's bad move cannot run up the bill.
    moment = f"{room.games}:{session.announced}"
    is_new, room.failed_in = moment != room.failed_in, moment
    for seat in room.people:
        is_theirs = seat.address == context.prompted_by
        if is_new or (is_theirs and rates.may_chatter(context, seat.address)):
            session.say(seat, UNDONE)
