"""The host's commands. Texts, calls and the host's page all come through here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from flows.commands import set_words
from flows.games.ask import listed
from flows.limits import budget
from flows.play import dealing, driver
from flows.rooms import guest_cards, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.names import fold
from flows.wording.refusal import Refusal


class Order(NamedTuple):
    """A command that returns what to tell the host, or refuses."""

    run: Callable[[Session, str], str]
    takes_words: bool = False
    # The table itself shows that it worked, so only a room with receipts on pays to confirm it.
    evident: bool = True


def order(session: Session, word: str, words: str = "") -> str:
    """Run a command. A seat is named in `words` by its name, or as `#` and its id."""
    seating.wake(session)
    return ORDERS[word].run(session, words)


def _deal(session: Session, _: str) -> str:
    dealing.deal(session)
    return ""


def _bot(session: Session, _: str) -> str:
    seat = seating.add_bot(session)
    return f"{seat.name} is in. That makes {len(session.room.seated)}."


def _judge(session: Session, words: str) -> str:
    if session.playing:
        raise Refusal("The first judge is chosen before the deal.")
    seat = _whole_seat(session, words, "JUDGE")
    session.room.first = seat.id
    return f"{seat.name} goes first."


def _pause(session: Session, _: str) -> str:
    session.in_play()
    if session.room.paused != "budget":
        session.room.paused = "host"
    return "Paused. RESUME goes on."


def _resume(session: Session, _: str) -> str:
    budget.lift(session)
    session.in_play()
    session.room.paused = ""
    if seating.is_short_handed(session):
        return "Too few are here to go on. BOT adds a player; FINISH ends the game."
    return "Play goes on."


def _skip(session: Session, _: str) -> str:
    session.in_play()
    if session.room.paused:
        raise Refusal("The game is paused, so there is nothing to skip.")
    session.room.heard = True
    driver.skip(session)
    return "Skipped."


def _kick(session: Session, words: str) -> str:
    seat = _whole_seat(session, words, "KICK")
    if seat.here:
        session.say(seat, "The host removed you from the room.")
    seating.leave(session, seat, kicked=True)
    return f"{seat.name} is out."


def _finish(session: Session, _: str) -> str:
    session.in_play().finish()
    return ""


def _game(session: Session, words: str) -> str:
    setup.change(session, {"game": set_words.game_named(words)})
    return f"The game is {session.rules.title}. DEAL starts it."


def _set(session: Session, words: str) -> str:
    fields = set_words.read(session, words)
    setup.change(session, fields)
    return set_words.confirm(session, fields)


def _host(session: Session, words: str) -> str:
    seat = _whole_seat(session, words, "HOST")
    if seat.bot or not seat.here:
        raise Refusal("The host must be a person who is here.")
    if seat.id != session.room.host:
        seating.make_host(session, seat)
    return f"{seat.name} is the host."


def _rename(session: Session, words: str) -> str:
    seat, name = _seat_and_rest(session, words, "RENAME Sam Sammy")
    was = seat.name
    seating.rename(session, seat, re.sub(r"(?i)^to ", "", name))
    return f"{was} is now {seat.name}."


def _points(session: Session, words: str) -> str:
    game = session.in_play()
    seat, amount = _seat_and_rest(session, words, "POINTS Sam -1")
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", amount):
        raise Refusal("Give a name and the points to add, such as POINTS Sam -1.")
    if seat.id not in game.scores():
        raise Refusal(f"{seat.name} isn't in this game.")
    game.adjust(seat.id, int(amount))
    return f"{seat.name} has {game.scores()[seat.id]}."


def _lock(session: Session, _: str) -> str:
    session.room.locked = True
    return "Locked: no one new can join."


def _unlock(session: Session, _: str) -> str:
    session.room.locked = False
    return "Unlocked: anyone with the code can join."


def _cards(session: Session, _: str) -> str:
    names = [card.name for card in session.room.guest_cards]
    return f"Guests wrote: {'; '.join(names)}. VETO x removes one." if names else "No cards yet."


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
    raise Refusal(f"Follow {word} with a name: {listed([seat.name for seat in seated], 'or')}.")


def _seat_and_rest(session: Session, words: str, example: str) -> tuple[Seat, str]:
    """Split off the longest name that the words begin with."""
    seats, parts = session.room.seats, words.split(" ")
    for cut in range(len(parts) - 1, 0, -1):
        name, rest = " ".join(parts[:cut]), " ".join(parts[cut:])
        meant = [seat for seat in seats if name == f"#{seat.id}"]
        if not name.startswith("#"):
            meant = [seat for seat in seats if fold(name) == fold(seat.name)]
        if meant:
            return meant[0], rest
    raise Refusal(f"Start with a player's name, as in {example}.")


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
