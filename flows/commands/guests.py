"""The commands that anyone seated may text."""

from collections.abc import Callable
from typing import NamedTuple

from flows.games.ask import Line, listed
from flows.limits.rates import WRONG_PINS
from flows.play import prompts
from flows.rooms import guest_cards, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.views import public
from flows.wording.refusal import Refusal


class Command(NamedTuple):
    run: Callable[[Session, Seat, str], None]
    # Whether words may follow it.
    takes_words: bool = False


def hand(session: Session, seat: Seat, _: str) -> None:
    ask = None if session.room.paused else prompts.ask_of(session, seat)
    if ask is None:
        session.say(seat, situation(session, seat))
    elif not prompts.is_unsent(session, seat, ask):
        prompts.show(session, seat, ask)


def situation(session: Session, seat: Seat) -> Line:
    """What is going on, for a seat with nothing to answer."""
    game = session.playing
    if game and not session.room.paused:
        return game.idle(seat.id)
    return Line(
        f"You're {seat.name}, in room {session.room.code}. {public.cue(session).rstrip('.')}."
    )


def standings(session: Session, seat: Seat) -> Line:
    if session.game:
        return session.game.standings(seat.id)
    return Line(f"No game yet. Here so far: {listed([s.name for s in session.room.seated])}.")


def _score(session: Session, seat: Seat, _: str) -> None:
    session.say(seat, standings(session, seat))


def _rules(session: Session, seat: Seat, topic: str) -> None:
    lines = setup.rules_in_force(session, topic[:40])
    if not lines:
        raise Refusal("There's no rule by that name. RULES alone explains this game.")
    session.say(seat, "\n".join(line.text for line in lines))


def menu(session: Session, seat: Seat, _: str) -> None:
    words = "Text a number to play, or HAND, SCORE, RULES, NAME x, AWAY, BACK, LEAVE"
    if seat.channel == "sms":
        words += ", PIN (to play by call)"
    if not session.playing and session.rules.uses_decks and session.room.setup.guest_cards:
        words += ". Add a card: RED x, GREEN x"
    if seat.id == session.room.host:
        playing = "PAUSE, RESUME, SKIP, POINTS name 1, FINISH"
        between = "DEAL, JUDGE name, GAME name, SET"
        words += f".\nHost: {playing if session.playing else between}, BOT, KICK name, HOST name"
        words += ", RENAME name x, LOCK, UNLOCK"
    session.say(seat, f"Partyline: {words}. STOP to opt out.")


def _name(session: Session, seat: Seat, name: str) -> None:
    if not name:
        raise Refusal(f"You're {seat.name}. To change that, text NAME and your new name.")
    seating.rename(session, seat, name)
    session.say(seat, f"You're now {seat.name}.", brief=True)


def _away(session: Session, seat: Seat, _: str) -> None:
    seating.step_away(session, seat)
    session.say(seat, "You're away, and your seat is kept. Text BACK to play again.")


def _leave(session: Session, seat: Seat, _: str) -> None:
    seating.leave(session, seat)
    session.say(seat, f"You've left. Text {session.room.code} to come back.")


def pin(session: Session, seat: Seat, _: str) -> None:
    secret, digits = seating.give_pin(session, seat), session.room.dial_code
    if seat.channel == "sms":
        words = f"To play by voice, call this number, key {digits}, then your PIN: {secret}."
    else:
        words = f"Already playing by text? To bring that seat here, text MOVE {secret} from it."
    session.say(seat, words)


def _move(session: Session, seat: Seat, secret: str) -> None:
    """For a texter whom our texts do not reach. It needs nothing but a text from them."""
    browsers = (each for each in session.room.seated if each.channel == "web" and each.pin)
    spare = next((each for each in browsers if each.pin == secret.strip(" .!")), None)
    if (
        spare is None
        or seat.channel != "sms"
        or WRONG_PINS.is_reached(session.context, seat.address)
    ):
        WRONG_PINS.allows(session.context, seat.address)
        raise Refusal("To move to a browser, join there and send PIN. Then text MOVE and that PIN.")
    seating.move_to(session, seat, spare.address)
    if session.room.host == spare.id:
        session.room.host = seat.id
    seating.vacate(session, spare)
    session.say(seat, f"You're {seat.name} again, with the same cards and score.")


def _red(session: Session, seat: Seat, name: str) -> None:
    session.say(seat, guest_cards.add(session, seat, "red", name))


def _green(session: Session, seat: Seat, name: str) -> None:
    session.say(seat, guest_cards.add(session, seat, "green", name))


COMMANDS = {
    "HAND": Command(hand),
    # Any readable text has brought them back by now.
    "BACK": Command(hand),
    "SCORE": Command(_score),
    "SCORES": Command(_score),
    "ROW": Command(_score),
    "ROWS": Command(_score),
    "RULES": Command(_rules, takes_words=True),
    "MENU": Command(menu),
    "NAME": Command(_name, takes_words=True),
    "AWAY": Command(_away),
    "LEAVE": Command(_leave),
    "PIN": Command(pin),
    "MOVE": Command(_move, takes_words=True),
    "RED": Command(_red, takes_words=True),
    "GREEN": Command(_green, takes_words=True),
}
# Any other readable text brings an away guest back.
DEPARTURES = (_away, _leave)
