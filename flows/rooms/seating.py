"""Who sits where: joining, leaving and coming back, for people and for bots."""

from flows.channels.registry import NO_ONE, channel_of, phone_of
from flows.games.game import AnyGame
from flows.games.party import SMALL_TABLE
from flows.rooms import capacity, chairs, history, host_role, hours, naming, pausing
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Message, msg
from flows.wording.names import unique
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from models import traces

_BOT_NAMES = ("Dotty", "Beep", "Rotary", "Buzz", "Redial", "Static", "Ringo", "Pager", "Telex")
# Leavers' seats are kept until the next deal, and must not grow without end.
_MOST_LEAVERS_KEPT = 40
LOCKED = msg("That room is locked. Ask its host to unlock it.")


class Full(Refusal):
    """There is no chair for one more person."""


def sit(
    session: Session,
    address: str,
    *,
    line: str = "",
    phone: str = "",
    name: str = "",
    language: str = "",
) -> Seat:
    """Seat a newcomer, or refuse. Without a usable name they get a stand-in and are `naming`."""
    room, channel = session.room, channel_of(address)
    check_door(session, address, phone)
    if len(room.seats) >= _most_seats_kept(session):
        room.seats = room.seated
    capacity.check(session.context, room, channel)
    _make_room(session)
    title = msg("Caller {number}") if channel.spoken else msg("Guest {number}")
    seat = _add(session, _stand_in(session, title))
    # Not by `make_host`, which would send a text: the welcome tells them that they are host.
    if not (room.people or (hours.is_slow(session) and room.host is not None)):
        room.host = seat.id
    seat.address, seat.line, seat.language = address, line, language
    seat.phone = phone_of(address) or phone
    host = room.seat(room.host)
    seat.is_unannounced = bool(host and host is not seat and host.channel.queued)
    _note_the_way_in(seat)
    try:
        seat.name = naming.usable(session, name, seat)
    except Refusal:
        seat.naming = True
    _leave_a_trace(session, seat)
    _arrive(session, seat)
    return seat


def check_door(session: Session, address: str, phone: str = "", *, is_new: bool = True) -> None:
    """Refuse someone who could not sit down now. A leaver may return to a locked room."""
    room = session.room
    check_welcome(session, address, phone)
    if is_new and room.locked:
        raise Refusal(LOCKED)
    if is_new and session.is_set_aside and session.playing:
        raise Refusal(session.rules.blurb)
    if is_new and len(room.seats) >= _most_seats_kept(session) and room.phase != "lobby":
        raise Full(msg("That room is full. Try again after this game."))
    _check_for_a_chair(session, None if is_new else room.seat_at(address))


def _most_seats_kept(session: Session) -> int:
    return max(chairs.most(session), SMALL_TABLE) + _MOST_LEAVERS_KEPT


def check_welcome(session: Session, address: str, phone: str = "") -> None:
    room, channel = session.room, channel_of(address)
    if room.has_banned(address, phone):
        raise Refusal(msg("The host removed you from that room."))
    if room.risky and session.playing and channel.filtered:
        by_call = msg("This game's cards can't be texted. Join after it, or call this number.")
        by_browser = msg("This game's cards can't be sent here. Join after it, or use a browser.")
        raise Refusal(by_call if channel.cellular else by_browser)


def check_room_for_a_bot(session: Session) -> None:
    room, game = session.room, session.playing
    if game and not game.deals_in_newcomers:
        raise Refusal(msg("A bot can join this game only before the deal."))
    if len(room.seated) >= chairs.most(session) or len(room.seats) >= _most_seats_kept(session):
        full = msg("The table is full: {game} seats {most}.", most=chairs.most(session))
        raise Refusal(full.given(game=session.rules.title))


def add_bot(session: Session) -> Seat:
    check_room_for_a_bot(session)
    seat = _add(session, _name_for_a_bot(session))
    changed(session)
    return seat


def _name_for_a_bot(session: Session) -> str:
    seats = session.room.seats
    count = sum(seat.bot for seat in seats)
    called = msg("{name} Bot", name=_BOT_NAMES[count % len(_BOT_NAMES)])
    return unique(Writer(session.language)(called), (seat.name for seat in seats))


def set_bots(session: Session, count: int) -> None:
    bots = [seat for seat in session.room.seated if seat.bot]
    for seat in bots[count:]:
        leave(session, seat)
    for _ in range(len(bots), count):
        add_bot(session)


def rename(session: Session, seat: Seat, name: str) -> None:
    seat.name, seat.naming = naming.usable(session, name, seat), False
    _leave_a_trace(session, seat)
    session.refresh_party()


def _leave_a_trace(session: Session, seat: Seat) -> None:
    db, code = session.context.db, session.room.code
    traces.add(db, code, seat.known_by, address=seat.address, name=seat.name)


def set_language(session: Session, seat: Seat, code: str) -> None:
    """A prompt that they have yet to answer is sent again, in the new words."""
    was, seat.language = session.language_of(seat), code
    if session.language_of(seat) is not was and seat.prompt.is_outstanding:
        seat.prompt.send_again()
    session.has_private_news = True
    session.refresh_party()


def step_away(session: Session, *seats: Seat) -> None:
    if leaving := [seat for seat in seats if seat.here]:
        for seat in leaving:
            seat.status = "away"
        changed(session)


def sit_out(session: Session, seat: Seat) -> None:
    seat.is_sitting_out = True
    step_away(session, seat)


def come_back(session: Session, seat: Seat) -> None:
    """Bring back a seat that was away or had left; their prompt is sent again."""
    if seat.gone:
        _make_room(session, seat)
        session.room.talk = [
            each for each in session.room.talk if each.text or each.seat != seat.id
        ]
    if not seat.here:
        seat.status, seat.undelivered, seat.stood_up = "here", "", False
        seat.misses, seat.lost_prompts, seat.is_sitting_out = 0, 0, False
        seat.prompt.send_again()
        _arrive(session, seat)


def move_to(session: Session, seat: Seat, address: str, line: str = "") -> None:
    """Reach a seat by another channel, or from another of our numbers."""
    if seat.address != address:
        if not seat.phone:
            traces.add(session.context.db, session.room.code, address, address=seat.address)
        seat.address, seat.undelivered = address, ""
        seat.prompt.send_again()
        _leave_a_trace(session, seat)
    seat.line = line or seat.line
    _note_the_way_in(seat)


def change_number(seat: Seat, new: Seat) -> None:
    """Part a seat from its phone, and give it this other seat's."""
    seat.phone, seat.line, seat.texted_from = new.phone, new.line, new.texted_from
    seat.by_text, seat.warned_of, seat.unwelcomed = new.by_text, new.warned_of, new.unwelcomed
    seat.language = new.language or seat.language


def _end_claims_by(session: Session, seat: Seat) -> None:
    """A browser's request outlasts its seat, but a number's does not."""
    for other in session.room.seats if not seat.channel.tappable else ():
        if other.claimed_by == seat.known_by:
            other.claimed_by = ""


def _note_the_way_in(seat: Seat) -> None:
    if seat.channel.queued:
        seat.texted_from = seat.address
    if seat.channel.cellular:
        seat.by_text = seat.address, seat.line


def give_pin(session: Session, seat: Seat) -> str:
    """The four digits with which a call may take up this seat."""
    while not seat.pin:
        pin = str(session.context.rng.randrange(1000, 10_000))
        if all(other.pin != pin for other in session.room.seats):
            seat.pin = pin
    return seat.pin


def leave(session: Session, seat: Seat, *, kicked: bool = False) -> None:
    room = session.room
    seat.status, seat.offered = "kicked" if kicked else "left", False
    _end_claims_by(session, seat)
    if kicked:
        room.ban(seat.address, seat.phone)
        room.guest_cards = [card for card in room.guest_cards if card.seat != seat.id]
        room.talk = [remark for remark in room.talk if remark.seat != seat.id]
        room.unread_talk = [remark for remark in room.unread_talk if remark.seat != seat.id]
        room.season.winners.pop(seat.id, None)
        history.drop_answers_of(session, seat.id)
        seat.by_text, seat.zone, seat.news, seat.news_from = None, "", [], None
        room.finishers = [each for each in room.finishers if each != seat.id]
        seat.prompt.take_kept()
        _hand_to_a_bot(session, seat)
    elif not seat.bot:
        room.add_remark(seat, "", session.context.now)
    if room.phase == "lobby" and (kicked or seat.bot):
        room.seats.remove(seat)
    changed(session, is_removal=kicked)


def _hand_to_a_bot(session: Session, seat: Seat) -> None:
    """Where a game cannot drop a removed player, a bot plays on under a bot's name."""
    game = session.game
    if game and not game.deals_in_newcomers and seat.id in game.scores() and not seat.bot:
        seat.name = _name_for_a_bot(session)
        _clear_contact(seat, address="")


def _clear_contact(seat: Seat, *, address: str) -> None:
    seat.address, seat.phone, seat.line, seat.texted_from, seat.pin = address, "", "", "", ""
    seat.undelivered, seat.opted_out = "", False


def vacate(session: Session, seat: Seat) -> None:
    """Part a seat from its person for good. A game in progress still needs it, as no one's."""
    _end_claims_by(session, seat)
    _clear_contact(seat, address=NO_ONE)
    seat.claimed_by = ""
    leave(session, seat, kicked=True)


def give_up(session: Session, seat: Seat) -> None:
    """For a place in the crowd. Should they sit again in this game, they have their score back."""
    seat.status, seat.stood_up, seat.offered = "left", True, False
    _end_claims_by(session, seat)
    changed(session)


def take_over(session: Session, seat: Seat, other: Seat) -> None:
    """Give a newcomer the place, cards and score of a seat that a bot was playing."""
    room = session.room
    room.seats.remove(seat)
    room.seats[room.seats.index(other)] = seat
    if room.host == seat.id:
        room.host = other.id
    room.talk = [remark for remark in room.talk if remark.seat != other.id]
    seat.id, seat.offered = other.id, False
    changed(session)


def back_to_lobby(session: Session) -> None:
    """Clear the last game from the table, and its leavers' seats with it."""
    room = session.room
    if session.is_set_aside:
        session.last_game = None
    elif session.game:
        session.last_game = session.game.state.model_dump_json()
        if seen := session.game.state.cards_seen():
            room.seen[room.dealt] = seen
    if room.phase == "playing":
        room.clock = None
        pausing.resume(room)
    session.game, room.phase, room.seats = None, "lobby", room.seated
    changed(session)


def changed(session: Session, *, is_removal: bool = False) -> None:
    """Bring the host's role and the game in line with the seats."""
    room = session.room
    host_role.choose_the_host(session)
    session.refresh_party()
    if game := session.playing:
        _reseat(session, game, is_removal)
        if not is_short_handed(session):
            pausing.end(room, "few")


def _reseat(session: Session, game: AnyGame, is_removal: bool) -> None:
    """A guest's going does not end a daily room's stage, unless their words must be removed."""
    clock = session.room.clock
    if not session.room.setup.daily:
        game.reseat()
        return
    key, before = game.stage().key, game.state.model_copy(deep=True)
    with session.held_answers_unseen():
        game.reseat()
    is_open = bool(session.party.answered or (clock and clock.closes_at))
    if is_open and game.stage().key != key and not is_removal:
        game.state = before


def is_short_handed(session: Session) -> bool:
    return not session.room.people or session.in_play().short_handed()


def _arrive(session: Session, seat: Seat) -> None:
    game = session.playing
    seat.offered = bool(game and not game.deals_in_newcomers and seat.id not in game.scores())
    wake(session)
    changed(session)


def wake(session: Session) -> None:
    """Record activity, and end an idle pause."""
    session.touched = True
    pausing.end(session.room, "idle")


def _add(session: Session, name: str) -> Seat:
    room = session.room
    room.last_seat_id += 1
    room.seats.append(Seat(id=room.last_seat_id, name=name, joined_at=session.context.now))
    return room.seats[-1]


def _stand_in(session: Session, title: Message) -> str:
    taken = {seat.name.casefold() for seat in session.room.seats}
    names = (Writer(session.language)(title.given(number=n)) for n in range(1, len(taken) + 2))
    return next(name for name in names if name.casefold() not in taken)


def _check_for_a_chair(session: Session, leaver: Seat | None) -> None:
    if chairs.free(session, leaver) < 1:
        full = msg("That room is full: {game} seats {most}.", most=chairs.most(session))
        raise Full(full.given(game=session.rules.title))


def _make_room(session: Session, leaver: Seat | None = None) -> None:
    """A person takes a bot's place at a full table."""
    seated, game = session.room.seated, session.playing
    bots = [seat for seat in seated if seat.bot]
    _check_for_a_chair(session, leaver)
    if len(seated) >= chairs.most(session) and (game is None or game.deals_in_newcomers):
        leave(session, bots[-1])
