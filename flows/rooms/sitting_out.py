"""What a guest who is away is still told."""

from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg
from models import calls


def bot_notice(session: Session, seat: Seat) -> Phrase | None:
    """A game that cannot deal a player back in has a bot play their seat."""
    game = session.playing
    if game and not game.deals_in_newcomers and seat.id in game.scores():
        return msg("A bot plays for you meanwhile.")
    return None


def owed_the_result(session: Session) -> list[Seat]:
    """Those who played in this game and are now away, but can still be reached."""
    context, scores = session.context, session.game.scores() if session.game else {}
    away = (seat for seat in session.room.seated if not seat.here and seat.id in scores)
    return [
        seat
        for seat in away
        if not (seat.undelivered or seat.lost_prompts)
        and (not seat.channel.spoken or calls.is_live(context.db, seat.address, context.now))
    ]
