"""The host's commands about one guest. The host is always told whom they acted on."""

import re
from collections.abc import Iterator
from functools import lru_cache

from flows.commands import whom
from flows.commands.guest import Guest, Role
from flows.commands.hosting import A_NAME
from flows.commands.rows import HOSTS_KEY, Box, Command, Confirm, Offer, Request, always
from flows.rooms import host_role
from flows.rooms.state import Seat
from flows.wording.message import NOTHING, Forms, Phrase, Typed, msg, plural, term
from flows.wording.names import LONGEST_NAME
from flows.wording.refusal import Refusal


def _check_before_the_deal(guest: Guest) -> None:
    if guest.session.playing:
        raise Refusal(msg("The first judge is chosen before the deal."))


def _judge_offers(guest: Guest) -> Iterator[Offer]:
    spoken, question = msg("To choose who goes first"), msg("Who goes first?")
    yield Offer(None, spoken, (HOSTS_KEY, 2), question=question)
    if guest.session.room.first is not None:
        yield Offer(msg("Go first in turn"), seat=whom.NO_ONE)


def _judge_offer_on(guest: Guest, other: Guest) -> Offer | None:
    seat = other.seat
    is_first = bool(seat and seat.id == guest.session.room.first)
    return Offer(msg("Goes first"), is_chosen=is_first) if seat else None


def _judge_question(guest: Guest, request: Request) -> Phrase:
    if whom.is_no_one(guest.session, request):
        return msg("Go first in turn?")
    seat = whom.seat(guest.session, request, by_its_start=True)
    return msg("Should {name} go first?", name=seat.name)


@Command(
    "JUDGE",
    Role.HOST,
    "Names the first judge or dealer. Otherwise it is the host, then the next seat each game, "
    "which `JUDGE auto` restores",
    examples=("JUDGE Ben",),
    takes=A_NAME,
    check=_check_before_the_deal,
    is_useful=lambda guest: guest.session.rules.has_a_first_player,
    offers=_judge_offers,
    offer_on=_judge_offer_on,
    question=_judge_question,
)
def _judge(guest: Guest, request: Request) -> Phrase:
    room = guest.session.room
    if whom.is_no_one(guest.session, request):
        room.first = None
        return msg("Players go first in turn.")
    seat = whom.seat(guest.session, request, by_its_start=True)
    if seat.gone:
        raise Refusal(msg("{name} has left.", name=seat.name))
    room.first = seat.id
    return msg("{name} goes first.", name=seat.name)


_ADD_OR_TAKE = (
    Offer(msg("Add a point"), msg("To add a point"), words="+1"),
    Offer(msg("Take a point away"), msg("To take one away"), words="-1"),
)


def _points_offer_on(guest: Guest, other: Guest) -> Offer | None:
    game = guest.session.game
    if not (game and other.seat and other.seat.id in game.scores()):
        return None
    return Offer(choices=_ADD_OR_TAKE, question=msg("{name}'s score.", name=other.name))


def _whose_points(guest: Guest, request: Request) -> tuple[Seat, int]:
    seat, amount = whom.seat_and_more(guest.session, request)
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", amount):
        example = msg("{command} Sam -1", command=Typed("POINTS"))
        raise Refusal(msg("Give a name and the points to add, such as {example}.", example=example))
    return seat, int(amount)


def _points_question(guest: Guest, request: Request) -> Phrase:
    seat, points = _whose_points(guest, request)
    asked = plural("Give {name} {count} point?", "Give {name} {count} points?", points)
    if points < 0:
        asked = plural(
            "Take {count} point from {name}?", "Take {count} points from {name}?", -points
        )
    return asked.given(name=seat.name)


@Command(
    "POINTS",
    Role.HOST,
    "Corrects a score. It also works after the game, and can change who won",
    examples=("POINTS Ben -1",),
    takes=term("stands for a name and a number", "name 1"),
    offers=Offer(
        None,
        msg("To correct a score"),
        (HOSTS_KEY, 8),
        question=msg("Whose score needs correcting?"),
    ),
    offer_on=_points_offer_on,
    question=_points_question,
    harms=lambda guest, request: _whose_points(guest, request)[1] < 0,
)
def _points(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    seat, points = _whose_points(guest, request)
    game = session.game or session.in_play()
    if seat.id not in game.scores():
        absent = msg("{name} isn't in this game.", name=seat.name)
        raise Refusal(session.rules.blurb if session.is_set_aside else absent)
    game.adjust(seat.id, points)
    score = game.scores()[seat.id]
    if seat.here and seat is not guest.seat:
        changed = msg("The host changed your score by {points}, to {score}.", score=score)
        session.say(seat, changed.given(points=points), brief=True)
    return msg("{name} has {score}.", name=seat.name, score=score)


def _rename_offer_on(_: Guest, other: Guest) -> Offer:
    return Offer(msg("Rename"), box=Box(msg("Name"), msg("Rename"), LONGEST_NAME, other.name))


def _whose_name(guest: Guest, request: Request) -> tuple[Guest, str]:
    other, name = whom.guest(guest.session, request, takes_more=True)
    if not name:
        example = msg("{command} Sam Sammy", command=Typed("RENAME"))
        how = msg("Give the new name too, as in {example}.", example=example)
        raise Refusal(Forms(how, tapped=msg("A name needs a letter, a digit or an emoji.")))
    return other, name


def _rename_question(guest: Guest, request: Request) -> Phrase:
    other, name = _whose_name(guest, request)
    return msg("Rename {old} to {new}?", old=other.name, new=name)


@Command(
    "RENAME",
    Role.HOST,
    "Renames a player, or someone in the crowd",
    examples=("RENAME Ben Benny",),
    takes=term("stands for a name and a new name", "name x"),
    offer_on=_rename_offer_on,
    question=_rename_question,
    harms=always,
)
def _rename(guest: Guest, request: Request) -> Phrase:
    other, name = _whose_name(guest, request)
    was = other.name
    other.rename(name)
    guest.session.has_crowd_news |= bool(other.member)
    if other.name == was and name != was and len(name) < len(was):
        return msg("Another guest is called {new}, so {old} stays as it is.", old=was, new=name)
    return msg("{old} is now {new}.", old=was, new=other.name)


def _host_offer_on(_: Guest, other: Guest) -> Offer | None:
    is_fit = other.seat and other.seat.here and not (other.seat.bot or other.is_host)
    return Offer(msg("Make host")) if is_fit else None


@Command(
    "HOST",
    Role.HOST,
    "Hands over to another player",
    examples=("HOST Ben",),
    takes=A_NAME,
    offers=Offer(
        None,
        msg("To make someone else the host"),
        (HOSTS_KEY, 5),
        question=msg("Who should be the host?"),
    ),
    offer_on=_host_offer_on,
    question=lambda guest, request: msg(
        "Make {name} the host?", name=whom.seat(guest.session, request).name
    ),
    harms=always,
)
def _host(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    seat = whom.seat(session, request)
    if seat.bot or not seat.here:
        raise Refusal(msg("The host must be a person who is here."))
    session.room.absent_host = None
    if seat.id != session.room.host:
        host_role.make_host(session, seat)
        # That has told the last host.
        if guest.seat:
            return NOTHING
    return msg("{name} is the host.", name=seat.name)


def _kick_offer_on(guest: Guest, other: Guest) -> Offer | None:
    if other.seat and other.seat is guest.seat:
        return None
    return _kick_offer(other.name, is_a_bot=bool(other.seat and other.seat.bot))


# The host's panel has one for each of up to 200 players, every time that it is drawn.
@lru_cache(maxsize=1024)
def _kick_offer(name: str, *, is_a_bot: bool) -> Offer:
    remove = msg("Remove")
    loss = Forms(
        msg("That phone can't come back to this room."), msg("They won't be able to come back.")
    )
    confirm = Confirm(
        msg("Remove {name}?", name=name), loss, remove, msg("To remove {name}", name=name)
    )
    return Offer(remove, confirm=None if is_a_bot else confirm)


@Command(
    "KICK",
    Role.HOST,
    "Removes a player, or someone in the crowd. Their phone cannot come back",
    examples=("KICK Ben",),
    takes=A_NAME,
    offers=Offer(
        None, msg("To remove a player"), (HOSTS_KEY, 4), question=msg("Who should be removed?")
    ),
    offer_on=_kick_offer_on,
    question=lambda guest, request: msg(
        "Remove {name}?", name=whom.guest(guest.session, request)[0].name
    ),
    harms=always,
)
def _kick(guest: Guest, request: Request) -> Phrase:
    other, _ = whom.guest(guest.session, request)
    name, member = other.name, other.member
    if not member.billed if member else other.record.here:
        other.say(msg("The host removed you from the room."))
    other.leave(kicked=True)
    guest.session.has_crowd_news |= bool(member)
    return msg("{name} is out.", name=name)
