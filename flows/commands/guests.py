"""The commands that anyone seated may text."""

from collections.abc import Callable
from typing import NamedTuple

from flows.commands import own_language, talk
from flows.crowd import membership, turns, words
from flows.games.ask import WRITE
from flows.limits.rates import WRONG_PINS
from flows.play import prompts, status
from flows.play.cue import cue_of
from flows.rooms import guest_cards, rules, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording import languages
from flows.wording.message import (
    Forms,
    Message,
    Phrase,
    Remedy,
    Typed,
    Wording,
    all_of,
    msg,
    sentences,
    series,
    stacked,
)
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens


class Command(NamedTuple):
    run: Callable[[Session, Seat, str], None]
    # Whether words may follow it.
    takes_words: bool = False


def hand(session: Session, seat: Seat, _: str) -> None:
    game = None if session.room.paused else session.playing
    ask = prompts.ask_of(session, seat)
    if game is None:
        where = msg("You're {name}, in room {code}.", name=seat.name, code=session.room.code)
        session.say(seat, sentences(where, cue_of(session).sentence), drawn=True)
    elif ask is None:
        doing = sentences(game.words(seat.id).situation(), status.waiting_for(session, seat))
        session.say(seat, sentences(doing, game.words(seat.id).holding()), drawn=True)
    elif not prompts.is_unsent(session, seat, ask):
        prompts.show(session, seat, ask)


def _table(session: Session, seat: Seat, _: str) -> None:
    """What is on the table and who is awaited, with any open menu."""
    game = session.playing
    if game is None:
        if session.game:
            session.say(seat, session.game.words(seat.id).standings(), brief=True)
        hand(session, seat, "")
        return
    ask = None if session.room.paused else prompts.ask_of(session, seat)
    if ask is None:
        session.say(
            seat, stacked(status.of_the_table(session, seat), game.words(seat.id).holding())
        )
    else:
        prompts.show(session, seat, ask, status.above_a_menu(session, seat, ask))


def standings(session: Session, seat: Seat) -> Phrase:
    if session.game:
        return session.game.words(seat.id).standings()
    names = all_of(each.name for each in session.room.seated)
    return msg("No game yet. Here so far: {names}.", names=names)


def _score(session: Session, seat: Seat, _: str) -> None:
    session.say(seat, standings(session, seat))


def _rules(session: Session, seat: Seat, topic: str) -> None:
    if Tokens(topic[:40]).words in session.context.language.vocabulary.everything:
        session.say(seat, rules.everything(session))
        return
    found = rules.about(session, seat, topic[:60]) if topic else rules.in_force(session)
    if not found:
        raise Refusal(msg("There's no rule by that name."), "RULES")
    session.say(seat, stacked(*(rule.wording for rule in found)))


def menu(session: Session, seat: Seat, _: str) -> None:
    commands: list[Wording] = [
        "?",
        *map(Typed, ("HAND", "SCORE", "RULES")),
        _with_words("NAME"),
        *map(Typed, ("AWAY", "BACK", "LEAVE")),
    ]
    if (ask := prompts.ask_of(session, seat)) and ask.blank:
        commands.insert(0, _with_words(WRITE))
    if session.room.crowd.is_there:
        commands.append(Typed("CROWD"))
    if session.room.setup.table_talk:
        commands.append(_with_words("SAY"))
    if seat.channel.queued and session.context.policy.lines:
        commands.append(msg("{command} (to play by call)", command=Typed("PIN")))
    commands += languages.commands_besides(session.language_of(seat))
    play = Forms(
        msg("Partyline: Text a number to play, or {commands}.", commands=series(commands)),
        tapped=msg("Tap a card to play, or send {commands}.", commands=series(commands)),
    )
    write_one = None
    if not session.playing and session.rules.uses_decks and session.room.setup.guest_cards:
        colours = series(map(_with_words, ("RED", "GREEN")))
        write_one = msg("Add a card: {commands}.", commands=colours)
    hosts = seat.id == session.room.host and _hosts_commands(session)
    opt_out = seat.channel.filtered and msg("{command} to opt out.", command="STOP")
    session.say(seat, sentences(stacked(sentences(play, write_one), hosts), opt_out))


def _hosts_commands(session: Session) -> Phrase:
    points, rename = (
        msg("{command} name 1", command=Typed("POINTS")),
        msg("{command} name x", command=Typed("RENAME")),
    )
    now: list[Wording] = [Typed("DEAL"), _with_name("JUDGE"), _with_name("GAME"), Typed("SET")]
    if session.playing:
        now = [*map(Typed, ("PAUSE", "RESUME", "SKIP")), points, Typed("FINISH")]
    if session.room.crowd.is_there:
        now += map(Typed, ["MEMBERS"] if session.playing else ["MEMBERS", "ROTATE"])
    always: list[Wording] = [
        Typed("BOT"),
        _with_name("KICK"),
        _with_name("HOST"),
        rename,
        Typed("LOCK"),
        Typed("UNLOCK"),
    ]
    return msg("Host: {commands}.", commands=series(now + always))


def _with_words(command: str) -> Phrase:
    return msg("{command} x", command=Typed(command))


def _with_name(command: str) -> Phrase:
    return msg("{command} name", command=Typed(command))


def _name(session: Session, seat: Seat, name: str) -> None:
    if not name:
        raise Refusal(msg("You're {name}.", name=seat.name), "NAME")
    seating.rename(session, seat, name)
    session.say(seat, msg("You're now {name}.", name=seat.name), brief=True)


def _away(session: Session, seat: Seat, _: str) -> None:
    seating.step_away(session, seat)
    session.say(
        seat, sentences(msg("You're away, and your seat is kept."), Remedy("BACK")), drawn=True
    )


def _leave(session: Session, seat: Seat, _: str) -> None:
    seating.leave(session, seat)
    left = msg("You've left.")
    by_code = sentences(left, msg("Text {code} to come back.", code=session.room.code))
    session.say(seat, Forms(by_code, tapped=sentences(left, Remedy("BACK"))), drawn=True)


def _crowd(session: Session, seat: Seat, _: str) -> None:
    membership.check_door(session, seat.address, seat.phone, is_new=False)
    member = turns.stand_up(session, seat, wants_a_seat=False)
    membership.say(session.context, member, words.moved(session, member), drawn=True)


def pin(session: Session, seat: Seat, _: str) -> None:
    secret, digits = seating.give_pin(session, seat), session.room.dial_code
    how = msg("To play by voice, call this number, key {digits}, then your PIN: {pin}.")
    if seat.channel.tappable:
        how = msg("Already playing by text? To bring that seat here, text {command} {pin} from it.")
    elif not seat.channel.cellular:
        how = _by_another_number(session)
    session.say(seat, how.given(digits=digits, pin=secret, command=Typed("MOVE")), drawn=True)


def _by_another_number(session: Session) -> Message:
    lines = session.context.policy.lines
    if not lines:
        raise Refusal(msg("This Partyline takes no calls."))
    how = msg("To play by voice, call {number}, key {digits}, then your PIN: {pin}.")
    return how.given(number=lines[0])


def _move(session: Session, seat: Seat, secret: str) -> None:
    """For a texter whom our texts do not reach. It needs nothing but a text from them."""
    browsers = (each for each in session.room.seated if each.channel.tappable and each.pin)
    spare = next((each for each in browsers if each.pin == secret.strip(" .!")), None)
    if (
        spare is None
        or not seat.channel.queued
        or WRONG_PINS.is_reached(session.context, seat.address)
    ):
        WRONG_PINS.allows(session.context, seat.address)
        how = msg("To move to a browser, join there and send {pin}. Then text {move} and that PIN.")
        raise Refusal(how.given(pin=Typed("PIN"), move=Typed("MOVE")))
    seating.move_to(session, seat, spare.address)
    if session.room.host == spare.id:
        session.room.host = seat.id
    seating.vacate(session, spare)
    session.say(seat, msg("You're {name} again, with the same cards and score.", name=seat.name))


def _red(session: Session, seat: Seat, name: str) -> None:
    session.say(seat, guest_cards.add(session, seat, "red", name))


def _green(session: Session, seat: Seat, name: str) -> None:
    session.say(seat, guest_cards.add(session, seat, "green", name))


COMMANDS = {
    "?": Command(_table),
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
    "SAY": Command(talk.say, takes_words=True),
    "LANGUAGE": Command(own_language.command, takes_words=True),
    "AWAY": Command(_away),
    "LEAVE": Command(_leave),
    "CROWD": Command(_crowd),
    "PIN": Command(pin),
    "MOVE": Command(_move, takes_words=True),
    "RED": Command(_red, takes_words=True),
    "GREEN": Command(_green, takes_words=True),
}
# Any other readable text brings an away guest back.
DEPARTURES = ("AWAY", "LEAVE", "CROWD")
