"""Making a move, by whichever channel it came."""

from flows.games.ask import Answer, Ask, Line
from flows.play import prompts
from flows.rooms import seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.views import public
from flows.wording.refusal import Refusal


def play(session: Session, seat: Seat, ask: Ask, answer: Answer) -> Line:
    """Apply an answer to this seat's open Ask and return its receipt, or refuse it."""
    room, game = session.room, session.in_play()
    seating.wake(session)
    if room.paused:
        raise Refusal(f"That didn't count. {public.cue(session)}")
    ask.check(answer)
    key = session.key(seat, ask)
    if ask.key == prompts.TAKEOVER:
        receipt = _answer_offer(session, seat, answer)
    else:
        receipt = game.answer(seat.id, answer)
        room.heard = True
    seat.answered, seat.misses, seat.behind, seat.resend = key, 0, False, False
    seat.last_number = answer.number
    return receipt


def _answer_offer(session: Session, seat: Seat, answer: Answer) -> Line:
    other = prompts.open_seats(session, session.in_play()).get(answer.number or prompts.WAIT)
    if other is None:
        seat.offered = False
        return Line("You'll be dealt into the next game.")
    seating.take_over(session, seat, other)
    is_owing = seat.id in session.in_play().owing()
    return Line(f"You have {other.name}'s seat.{'' if is_owing else ' You play from next turn.'}")


def play_by_text(session: Session, seat: Seat, answer: Answer, opened: str) -> bool:
    """Play a texted answer, replying only where a reply is worth its cost. True if it was owed.

    `opened` is the key of the last prompt that the sender has claimed for this phone.
    """
    ask = prompts.ask_of(session, seat)
    key = session.key(seat, ask) if ask else ""
    is_open = ask is not None and key == seat.prompted and (seat.channel != "sms" or key == opened)
    if ask is None or not (is_open or (not ask.owed and key == seat.answered)):
        _turn_away(session, seat, answer, ask)
        return False
    if answer == ask.chosen or (not ask.owed and not ask.chosen and _is_repeat(seat, answer)):
        return False
    worth_confirming = seat.behind or ask.chosen is not None or ask.key == prompts.TAKEOVER
    try:
        receipt = play(session, seat, ask, answer)
    except Refusal:
        if session.room.paused:
            # They may not think to send it again, so ask again when play goes on.
            seat.resend = True
        raise
    if worth_confirming or session.party.receipts:
        session.say(seat, receipt, brief=True)
    return ask.owed


def _turn_away(session: Session, seat: Seat, answer: Answer, ask: Ask | None) -> None:
    if ask and not ask.owed and not session.room.paused:
        prompts.show(session, seat, ask)
    elif _is_repeat(seat, answer) and (ask or seat.answered == seat.prompted):
        return
    elif session.room.paused or not session.playing:
        session.say(seat, f"That didn't count. {public.cue(session).rstrip('.')}.")
    elif ask is None:
        session.say(seat, "That didn't count: there's nothing for you to pick right now.")
    elif not prompts.is_unsent(session, seat, ask):
        session.say(seat, "That came before your new cards, so it didn't count. Pick again.")


def _is_repeat(seat: Seat, answer: Answer) -> bool:
    return answer.number is not None and answer.number == seat.last_number
