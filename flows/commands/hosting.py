"""The host's commands. Texts, calls and the host's page all come through here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from flows.commands import set_words, ushering, whom
from flows.crowd import membership
from flows.limits import budget
from flows.play import dealing, driver
from flows.rooms import claims, guest_cards, hours, pausing, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    NOTHING,
    Forms,
    Phrase,
    Remedy,
    Typed,
    msg,
    sentences,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from models.crowd import members
from models.crowd.members import Member


class Order(NamedTuple):
    """A command that returns what to tell the host, or refuses."""

    run: Callable[[Session, str], Phrase]
    takes_words: bool = False
    # The table itself shows that it worked, so only a room with receipts on pays to confirm it.
    evident: bool = True


class Aimed(NamedTuple):
    """A command that acts on one seat. The host is always told whose."""

    run: Callable[[Session, Seat, str], Phrase]
    # Whether more words follow the name.
    takes_more: bool = False
    is_harmless: bool = False
    takes_words: bool = True
    evident: bool = False


def check_is_host(session: Session, seat: Seat | None, word: str) -> None:
    host = session.room.seat(session.room.host)
    if host is None or host is not seat:
        name = host.name if host else msg("not here yet")
        raise Refusal(msg("Only the host, {name}, can {command}.", name=name, command=Typed(word)))


def order(
    session: Session,
    word: str,
    words: str = "",
    seat_id: int | None = None,
    member_id: int | None = None,
) -> Phrase:
    """Run a command. One that acts on a guest finds them by an id, or else by name in `words`."""
    seating.wake(session)
    if member_id is not None:
        member = members.by_id(session.context.db, session.room.code, member_id)
        told = ushering.act(session, word, member, words)
    elif seat_id is None and (found := _member_named(session, word, words)):
        told = ushering.act(session, word, found[0], whom.without_link(session, found[1]))
    else:
        told = _carry_out(session, word, words, seat_id)
    session.has_private_news = True
    return told


def _member_named(session: Session, word: str, words: str) -> tuple[Member, str] | None:
    """Unless the words fit a seat's name as well."""
    if word not in ushering.AIMED:
        return None
    found = ushering.named_first(session, words, takes_more=word == "RENAME")
    return None if found and whom.is_seated(session, words, len(found[0].name)) else found


def _carry_out(session: Session, word: str, words: str, seat_id: int | None) -> Phrase:
    command = ORDERS[word]
    if word == "JUDGE" and whom.is_no_one(session, words, seat_id):
        session.room.first = None
        return msg("Players go first in turn.")
    if isinstance(command, Order):
        return command.run(session, words)
    if seat_id is not None:
        seat = session.room.seat(seat_id)
    elif command.takes_more:
        seat, words = whom.named_first(session, word, words)
        words = whom.without_link(session, words)
    else:
        seat = whom.named(session, word, words, is_harmless=command.is_harmless)
    if seat is None:
        raise Refusal(msg("They have already left."))
    return command.run(session, seat, words)


def _deal(session: Session, _: str) -> Phrase:
    news = sentences(dealing.deal(session), hours.notice(session))
    # These words catch a caller's doubled key, which would otherwise play a card.
    return Forms(news, spoken=sentences(news, msg("Here we go!")))


def _bot(session: Session, _: str) -> Phrase:
    seat = seating.add_bot(session)
    return msg("{name} is in. That makes {seats}.", name=seat.name, seats=len(session.room.seated))


def _judge(session: Session, seat: Seat, _: str) -> Phrase:
    if session.playing:
        raise Refusal(msg("The first judge is chosen before the deal."))
    if seat.gone:
        raise Refusal(msg("{name} has left.", name=seat.name))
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
    if needed := dealing.what_is_needed(session):
        return sentences(needed, Remedy("BOT"), Remedy("FINISH"))
    return msg("Play goes on.")


def _skip(session: Session, _: str) -> Phrase:
    session.in_play()
    if session.room.paused:
        raise Refusal(msg("The game is paused, so there is nothing to skip."))
    session.room.heard = True
    driver.skip(session, msg("The host moved play on."))
    return msg("Skipped.")


def _kick(session: Session, seat: Seat, _: str) -> Phrase:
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


def _host(session: Session, seat: Seat, _: str) -> Phrase:
    if seat.bot or not seat.here:
        raise Refusal(msg("The host must be a person who is here."))
    last = session.room.seat(session.room.host)
    if seat is not last:
        seating.make_host(session, seat)
        if last and last.address == session.context.prompted_by:
            return NOTHING
    return msg("{name} is the host.", name=seat.name)


def _rename(session: Session, seat: Seat, name: str) -> Phrase:
    if not name:
        example = msg("{command} Sam Sammy", command=Typed("RENAME"))
        how = msg("Give the new name too, as in {example}.", example=example)
        raise Refusal(Forms(how, tapped=msg("A name needs a letter, a digit or an emoji.")))
    was = seat.name
    seating.rename(session, seat, name)
    return msg("{old} is now {new}.", old=was, new=seat.name)


def _points(session: Session, seat: Seat, amount: str) -> Phrase:
    game = session.game or session.in_play()
    example = msg("{command} Sam -1", command=Typed("POINTS"))
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", amount):
        raise Refusal(msg("Give a name and the points to add, such as {example}.", example=example))
    if seat.id not in game.scores():
        raise Refusal(msg("{name} isn't in this game.", name=seat.name))
    game.adjust(seat.id, int(amount))
    score = game.scores()[seat.id]
    if seat.here and seat.address != session.context.prompted_by:
        changed = msg("The host changed your score by {points}, to {score}.", score=score)
        session.say(seat, changed.given(points=int(amount)), brief=True)
    return msg("{name} has {score}.", name=seat.name, score=score)


def _seat(session: Session, seat: Seat, answer: str) -> Phrase:
    vocabulary, said = session.context.language.vocabulary, tuple(fold(answer).split())
    if said in vocabulary.no:
        return claims.refuse(session, seat)
    if answer and said not in vocabulary.yes:
        raise Refusal(claims.how_to_answer(seat))
    told = claims.grant(session, seat)
    if member := membership.of(session, seat.address):
        membership.leave(session, member)
    session.has_crowd_news = True
    return told


def _lock(session: Session, _: str) -> Phrase:
    session.room.locked = True
    return msg("Locked: no one new can join.")


def _unlock(session: Session, _: str) -> Phrase:
    session.room.locked = False
    return msg("Unlocked: anyone with the code can join.")


ORDERS: dict[str, Order | Aimed] = {
    "DEAL": Order(_deal, evident=False),
    "GO": Order(_deal, evident=False),
    "AGAIN": Order(_deal, evident=False),
    "BOT": Order(_bot),
    "JUDGE": Aimed(_judge, is_harmless=True),
    "PAUSE": Order(_pause),
    "RESUME": Order(_resume),
    "SKIP": Order(_skip),
    "KICK": Aimed(_kick),
    "FINISH": Order(_finish),
    "GAME": Order(_game, takes_words=True),
    "SET": Order(_set, takes_words=True, evident=False),
    "HOST": Aimed(_host),
    "RENAME": Aimed(_rename, takes_more=True),
    "POINTS": Aimed(_points, takes_more=True),
    "SEAT": Aimed(_seat, takes_more=True),
    "ROTATE": Order(ushering.rotate, evident=False),
    "MEMBERS": Order(ushering.listing, takes_words=True, evident=False),
    "LOCK": Order(_lock),
    "UNLOCK": Order(_unlock),
    "CARDS": Order(guest_cards.listing, takes_words=True, evident=False),
    "VETO": Order(guest_cards.veto, takes_words=True, evident=False),
}
