"""What the host of a big table is told, so that the evening keeps moving."""

from flows.games.registry import GAMES
from flows.rooms import chairs, hours
from flows.rooms.session import Session
from flows.wording.message import Forms, Phrase, Remedy, Typed, msg, sentences

MINUTES = 20
_MOST_WITH_NO_LIMIT = 10
_FOR_A_CROWD = "think_alike"


def wants_a_limit(session: Session) -> bool:
    is_long = session.rules.slows_with_size and _is_big(session)
    return is_long and not (session.room.setup.minutes or hours.is_slow(session))


def advice(session: Session) -> Phrase:
    """Empty for most tables."""
    return sentences(wants_a_limit(session) and _limit(), _another_game(session))


def _is_big(session: Session) -> bool:
    return sum(seat.here for seat in session.room.seats) > _MOST_WITH_NO_LIMIT


def _limit() -> Phrase:
    typed = msg("Big table! To end in about {number} minutes, text {command} minutes {number}.")
    words = msg("Big table! The host's options can end the game in about {number} minutes.")
    offered = sentences(words.given(number=MINUTES), Remedy("MENU"))
    return Forms(typed.given(number=MINUTES, command=Typed("SET")), offered, offered)


def _another_game(session: Session) -> Phrase | None:
    game = GAMES.get(_FOR_A_CROWD)
    if game is None or not session.room.crowd.is_there:
        return None
    seats = game.head_counts[-1]
    if seats <= chairs.most(session) or not (_is_big(session) or chairs.free(session) < 1):
        return None
    return msg("In {game}, the crowd can play too: it seats {most}.", game=game.title, most=seats)
