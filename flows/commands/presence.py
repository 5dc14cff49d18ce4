"""A guest's own place in a room: their name, sitting out, the crowd, and leaving."""

from collections.abc import Iterator

from flows.channels.channel import Menu
from flows.commands import questions
from flows.commands.guest import ANYONE, Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Box, Command, Confirm, Offer, Request, always
from flows.crowd import membership, turns, words
from flows.rooms import chairs, seating, sitting_out
from flows.wording.message import NOTHING, Forms, Phrase, Remedy, Typed, msg, sentences, term
from flows.wording.names import LONGEST_NAME
from flows.wording.refusal import Refusal


def _name_offers(guest: Guest) -> Iterator[Offer]:
    # The crowd's pages share one list of offers, so it can hold no member's name.
    box = Box(msg("Your name"), msg("Save"), LONGEST_NAME, guest.name if guest.seat else "")
    yield Offer(msg("Change name"), box=box)


def _new_name(guest: Guest, request: Request) -> str:
    if not request.words:
        raise Refusal(msg("You're {name}.", name=guest.name), "NAME")
    return request.words


def _name_question(guest: Guest, request: Request) -> Phrase:
    return msg("Change your name to {name}?", name=_new_name(guest, request))


@Command(
    "NAME",
    ANYONE,
    "Changes one's own name. It holds 16 characters, and a second Sam becomes Sam 2",
    examples=("NAME Ana", "RENAME Ana"),
    takes=ANY_WORDS,
    offers=_name_offers,
    question=_name_question,
    harms=always,
)
def _name(guest: Guest, request: Request) -> Phrase:
    guest.rename(_new_name(guest, request))
    return msg("You're now {name}.", name=guest.name)


@Command(
    "AWAY",
    Role.SEAT,
    "Sits out until `BACK` or a move. A host who sits out is the host again on returning",
    is_useful=lambda guest: guest.record.here,
    offers=Offer(msg("Sit out")),
    question=lambda *_: msg("Sit out, and keep your seat?"),
    shown_by="page",
    presence="departs",
)
def _away(guest: Guest, _: Request) -> Phrase:
    seating.sit_out(guest.session, guest.own_seat)
    bot = sitting_out.bot_notice(guest.session, guest.own_seat)
    return sentences(msg("You're away, and your seat is kept."), bot, Remedy("BACK"))


def _back_offers(guest: Guest) -> Iterator[Offer]:
    if not guest.record.here:
        yield Offer(msg("I'm back"), is_main=True)
    else:
        yield Offer(msg("Play on"), is_main=True)


@Command(
    "BACK",
    ANYONE,
    "Returns to the game",
    is_useful=lambda guest: (
        not guest.record.here or (guest.seat and guest.session.room.paused == "idle")
    ),
    offers=_back_offers,
    shown_by="page",
    only_reads=True,
    presence="returns",
)
def _back(guest: Guest, request: Request) -> Phrase | Menu:
    return questions.hand(guest, request)


@Command(
    "SEAT",
    Role.CROWD,
    "Waits in line for a seat",
    is_useful=lambda guest: guest.member and guest.member.waiting_since is None,
    offers=Offer(
        msg("Ask for a seat"), typed=msg("{command} (to wait for one)", command=Typed("SEAT"))
    ),
    question=lambda *_: msg("Wait in line for a seat?"),
    shown_by="page",
)
def _wait_for_a_seat(guest: Guest, request: Request) -> Phrase:
    assert guest.member is not None
    membership.want_a_seat(guest.session, guest.member, is_wanted=request.word == "SEAT")
    return words.place(guest.session, guest.member)


def _crowd_offers(guest: Guest) -> Iterator[Offer]:
    room = guest.session.room
    if guest.member and guest.member.waiting_since is not None:
        typed = msg("{command} (to stop waiting for a seat)", command=Typed("CROWD"))
        yield Offer(msg("Stop waiting"), typed=typed)
    # A list that is heard or paid for leaves it out until there is a crowd to join.
    elif guest.seat and room.setup.crowd and (room.crowd.is_there or guest.channel.tappable):
        loss = msg("You give up your seat and your score, and stay to watch.")
        yield Offer(
            msg("Join the crowd"),
            msg("To give up your seat and join the crowd"),
            (99,),
            confirm=Confirm(msg("Join the crowd?"), loss, msg("Give up my seat")),
        )


@Command(
    "CROWD",
    ANYONE,
    "Gives up one's seat, or one's place in line, to watch and vote in [the crowd](crowd.md). "
    "It also works after the room's code",
    offers=_crowd_offers,
    question=lambda guest, _: (
        msg("Give up your seat, and join the crowd?")
        if guest.seat
        else msg("Stop waiting for a seat?")
    ),
    harms=always,
    shown_by="page",
    presence="departs",
)
def _crowd(guest: Guest, request: Request) -> Phrase | Menu:
    if guest.member:
        return _wait_for_a_seat(guest, request)
    session, seat = guest.session, guest.own_seat
    membership.check_door(session, seat.address, seat.phone, is_new=False)
    turns.stand_up(session, seat, wants_a_seat=False)
    return NOTHING


def _leave_offers(guest: Guest) -> Iterator[Offer]:
    title, loss = msg("Leave the game?"), msg("You can come back to your seat until the next deal.")
    if guest.member:
        title = msg("Leave the crowd?")
        loss = msg("You lose your crowd points, and any place in line for a seat.")
    leave = term("button", "Leave")
    yield Offer(leave, msg("To leave"), (7,), confirm=Confirm(title, loss, leave))


@Command(
    "LEAVE",
    ANYONE,
    "Leaves. During a game, the room's code brings back the same seat and score",
    offers=_leave_offers,
    question=lambda guest, _: msg("Leave the game?") if guest.seat else msg("Leave the crowd?"),
    harms=always,
    shown_by="page",
    presence="departs",
)
def _leave(guest: Guest, _: Request) -> Phrase:
    guest.leave()
    guest.session.has_crowd_news |= guest.seat in chairs.kept(guest.session)
    how = msg("Text {code} to come back.", code=guest.session.room.code)
    spoken = msg("You've left the game. You're welcome to call back.")
    return Forms(sentences(msg("You've left."), how), spoken)
