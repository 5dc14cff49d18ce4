"""Where a game stands, for a guest who asks: the table, who is awaited, and for how long."""

from flows.games.ask import Ask
from flows.play import clock
from flows.play.cue import cue_of
from flows.rooms import hours
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording import times
from flows.wording.message import (
    NOTHING,
    CardText,
    Phrase,
    Wording,
    a_few_of,
    as_written,
    msg,
    sentences,
    stacked,
)

_NAMES_AT_A_LARGE_TABLE = 4


def of_the_table(session: Session, seat: Seat) -> Phrase:
    game = session.in_play()
    paused = bool(session.room.paused) and cue_of(session).sentence
    seen = stacked(
        sentences(paused, game.words(seat.id).situation()), game.words(seat.id).on_table()
    )
    return stacked(seen, _awaited(session, seat))


def above_a_menu(session: Session, seat: Seat, ask: Ask) -> Phrase:
    awaited = sentences(standing(ask), _awaited(session, seat))
    on_table = session.in_play().words(seat.id).on_table()
    return stacked(on_table != ask.headline and on_table, awaited)


def standing(ask: Ask) -> Phrase:
    """The answer that stands, if one does."""
    if ask.chosen is None:
        return NOTHING
    if ask.writing:
        return msg("Your answer is in: {answer}.", answer=as_written(ask.chosen.text))
    if ask.chosen.text:
        return msg("You chose {choice}.", choice=CardText(ask.chosen.text))
    if option := ask.option(ask.chosen.number):
        return msg("You chose {choice}.", choice=option.called)
    return msg("You have chosen.")


def waiting_for(session: Session, seat: Seat) -> Phrase:
    owing = session.in_play().owing()
    names: list[Wording] = [session.party.name(each) for each in owing if each != seat.id]
    if seat.id in owing:
        names.insert(0, msg("you"))
    most = _NAMES_AT_A_LARGE_TABLE if session.is_large else len(names)
    return msg("Waiting for {names}.", names=a_few_of(names, most)) if names else NOTHING


def _awaited(session: Session, seat: Seat) -> Phrase:
    """Only in a slow room is the time left still true when a text arrives."""
    left = hours.is_slow(session) and clock.seconds_left(session)
    time = msg("Answers close in {time}.", time=times.roughly(left)) if left else None
    return sentences(waiting_for(session, seat), time, hours.notice(session))
