"""What someone is told as they take a seat."""

from flows.crowd import turns
from flows.play import prompts
from flows.rooms.naming import ASK_NAME
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Remedy, msg, sentences


def seat_the_waiting(session: Session) -> bool:
    """True if anyone sat down."""
    seats = turns.fill_chairs(session)
    for seat in seats:
        # A call says this for itself, as it asks for a name.
        if not seat.channel.spoken:
            yours = msg("A seat has opened, and it's yours.")
            is_host = seat.id == session.room.host and msg("You're the host.")
            then = ASK_NAME if seat.naming else what_next(session, seat)
            session.say(seat, sentences(yours, is_host, then), brief=True)
    return bool(seats)


def what_next(session: Session, seat: Seat) -> Phrase:
    if game := session.playing:
        if own := game.words(seat.id).for_a_newcomer():
            return own
        if seat.id in game.scores():
            return msg("Play on!")
        if game.deals_in_newcomers:
            return msg("You play next round.")
        if prompts.ask_of(session, seat):
            return msg("Welcome!")
        return msg("A game is on, so you'll play in the next.")
    is_host = seat.id == session.room.host
    if session.game:
        over = msg("The last game is over.")
        return sentences(over, Remedy("AGAIN") if is_host else msg("Wait for another."))
    if is_host:
        return Remedy("DEAL")
    return msg("We start soon.") if session.rules.takes_written_answers else msg("Cards come soon.")
