"""The host's commands. Texts, calls and the host's page all come through here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from flows.commands import set_words
from flows.limits import budget
from flows.play import dealing, driver
from flows.rooms import guest_cards, pausing, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    NOTHING,
    CardText,
    Forms,
    Passage,
    Phrase,
    Remedy,
    msg,
    one_of,
    sentences,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal


class Order(NamedTuple):
    """A command that returns what to tell the host, or refuses."""

    run: Callable[[Session, str], Phrase]
    takes_words: bool = False
    # The table itself shows that it worked, so only a room with receipts on pays to confirm it.
    evident: bool = True


def order(session: Session, word: str, words: str = "") -> Phrase:
    """Run a command. A seat is named in `words` by its name, or as `#` and its id."""
    seating.wake(session)
    return ORDERS[word].run(session, words)


def _deal(session: Session, _: str) -> Phrase:
    dealing.deal(session)
    # These words catch a caller's doubled key, which would otherwise play a card.
    return Forms(NOTHING, spoken=msg("Here we go!"))


def _bot(session: Session, _: str) -> Phrase:
    seat = seating.add_bot(session)
    return msg("{name} is in. That makes {seats}.", name=seat.name, seats=len(session.room.seated))


def _judge(session: Session, words: str) -> Phrase:
    if session.playing:
        raise Refusal(msg("The first judge is chosen before the deal."))
    seat = _whole_seat(session, words, "JUDGE")
    session.room.first = seat.id
    return msg("{name} goes first.", name=seat.name)


def _pause(session: Session, _: str) -> Phrase:
    session.in_play()
    pausing.pause(session.room, "host")
    # A caller is told by what they hear next.
    return Forms(sentences(msg("Paused."), Remedy("RESUME")), spoken=NOTHING)


def _resume(session: Session, _: str) -> Phrase:
    budget.lift(session)
    session.in_play()
    pausing.resume(session.room)
    if seating.is_short_handed(session):
        return sentences(msg("Too few are here to go on."), Remedy("BOT"), Remedy("FINISH"))
    return msg("Play goes on.")


def _skip(session: Session, _: str) -> Phrase:
    session.in_play()
    if session.room.paused:
        raise Refusal(msg("The game is paused, so there is nothing to skip."))
    session.room.heard = True
    driver.skip(session)
    return msg("Skipped.")


def _kick(session: Session, words: str) -> Phrase:
    seat = _whole_seat(session, words, "KICK")
    if seat.here:
        session.say(seat, msg("The host removed you from the room."))
    seating.leave(session, seat, kicked=True)
    return msg("{name} is out.", name=seat.name)


def _finish(session: Session, _: str) -> Phrase:
    session.in_play().finish()
    return NOTHING


def _game(session: Session, words: str) -> Phrase:
    setup.change(session, {"game": set_words.game_named(session.context, words)})
    return sentences(msg("The game is {game}.", game=session.rules.title), Remedy("DEAL"))


def _set(session: Session, words: str) -> Phrase:
    fields = set_words.read(session, words)
    setup.change(session, fields)
    return set_words.confirm(session, fields)


def _host(session: Session, words: str) -> Phrase:
    seat = _whole_seat(session, words, "HOST")
    if seat.bot or not seat.here:
        raise Refusal(msg("The host must be a person who is here."))
    if seat.id != session.room.host:
        seating.make_host(session, seat)
    return msg("{name} is the host.", name=seat.name)


def _rename(session: Session, words: str) -> Phrase:
    seat, name = _seat_and_rest(session, words, msg("{command} Sam Sammy", command="RENAME"))
    was = seat.name
    seating.rename(session, seat, re.sub(r"(?i)^to ", "", name))
    return msg("{old} is now {new}.", old=was, new=seat.name)


def _points(session: Session, words: str) -> Phrase:
    game = session.in_play()
    example = msg("{command} Sam -1", command="POINTS")
    seat, amount = _seat_and_rest(session, words, example)
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", amount):
        raise Refusal(msg("Give a name and the points to add, such as {example}.", example=example))
    if seat.id not in game.scores():
        raise Refusal(msg("{name} isn't in this game.", name=seat.name))
    game.adjust(seat.id, int(amount))
    return msg("{name} has {score}.", name=seat.name, score=game.scores()[seat.id])


def _lock(session: Session, _: str) -> Phrase:
    session.room.locked = True
    return msg("Locked: no one new can join.")


def _unlock(session: Session, _: str) -> Phrase:
    session.room.locked = False
    return msg("Unlocked: anyone with the code can join.")


def _cards(session: Session, _: str) -> Phrase:
    cards = Passage(tuple(CardText(card.name) for card in session.room.guest_cards), "; ")
    if not cards:
        return msg("No cards yet.")
    return sentences(msg("Guests wrote: {cards}.", cards=cards), Remedy("VETO"))


def _whole_seat(session: Session, words: str, word: str) -> Seat:
    seated = session.room.seated
    for is_meant in (
        lambda seat: words == f"#{seat.id}",
        lambda seat: words.casefold() == seat.name.casefold(),
        lambda seat: fold(words) == fold(seat.name),
        lambda seat: len(fold(words)) > 1 and fold(seat.name).startswith(fold(words)),
    ):
        if len(meant := list(filter(is_meant, seated))) == 1:
            return meant[0]
    names = one_of(seat.name for seat in seated)
    raise Refusal(msg("Follow {command} with a name: {names}.", command=word, names=names))


def _seat_and_rest(session: Session, words: str, example: Phrase) -> tuple[Seat, str]:
    """Split off the longest name that the words begin with."""
    seats, parts = session.room.seats, words.split(" ")
    for cut in range(len(parts) - 1, 0, -1):
        name, rest = " ".join(parts[:cut]), " ".join(parts[cut:])
        meant = [seat for seat in seats if name == f"#{seat.id}"]
        if not name.startswith("#"):
            meant = [seat for seat in seats if fold(name) == fold(seat.name)]
        if meant:
            return meant[0], rest
    raise Refusal(msg("Start with a player's name, as in {example}.", example=example))


ORDERS = {
    "DEAL": Order(_deal),
    "GO": Order(_deal),
    "AGAIN": Order(_deal),
    "BOT": Order(_bot),
    "JUDGE": Order(_judge, takes_words=True, evident=False),
    "PAUSE": Order(_pause),
    "RESUME": Order(_resume),
    "SKIP": Order(_skip),
    "KICK": Order(_kick, takes_words=True),
    "FINISH": Order(_finish),
    "GAME": Order(_game, takes_words=True),
    "SET": Order(_set, takes_words=True, evident=False),
    "HOST": Order(_host, takes_words=True),
    "RENAME": Order(_rename, takes_words=True),
    "POINTS": Order(_points, takes_words=True),
    "LOCK": Order(_lock),
    "UNLOCK": Order(_unlock),
    "CARDS": Order(_cards, evident=False),
    "VETO": Order(guest_cards.veto, takes_words=True, evident=False),
}
