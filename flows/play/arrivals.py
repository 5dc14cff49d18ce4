"""What someone is told as they take a seat, and what their host is told."""

from flows.crowd import turns
from flows.play import prompts
from flows.rooms import hours, opening
from flows.rooms.naming import ASK_NAME
from flows.rooms.session import Session
from flows.rooms.state import Room, Seat
from flows.wording.message import Phrase, Remedy, a_few_of, msg, plural, sentences

# Seconds for which joins are gathered into one text.
_GATHERING, _GATHERING_IF_SLOW = 60, 15 * 60
_MOST_NAMED = 8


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


def tell_the_host(session: Session) -> None:
    """Of those who have joined and given a name, if no TV shows them."""
    room, now = session.room, session.context.now
    new = [seat for seat in room.seats if seat.is_unannounced and not (seat.naming or seat.gone)]
    wait = _GATHERING_IF_SLOW if hours.is_slow(session) else _GATHERING
    room.announce_at = (room.announce_at or now + wait) if new else None
    if room.announce_at is None or room.announce_at > now:
        return
    if not session.playing:
        session.look_for_tv()
    host = room.seat(room.host)
    names = [seat.name for seat in new if seat is not host]
    count_as_told(room)
    if host and host.channel.queued and names and session.party.receipts and not room.watched:
        joined = plural("{names} has joined.", "{names} have joined.", len(names))
        total = msg("That makes {seats}.", seats=len(room.seated))
        session.say(host, sentences(joined.given(names=a_few_of(names, _MOST_NAMED)), total))


def count_as_told(room: Room) -> None:
    room.announce_at = None
    for seat in room.seats:
        seat.is_unannounced &= seat.naming


def what_next(session: Session, seat: Seat) -> Phrase:
    if question := opening.question(session, seat):
        return question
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
    return msg("Cards come soon.") if session.rules.deals_cards else msg("We start soon.")
