"""Joining the crowd, being named in it, and leaving it."""

from flows.channels.channel import Menu, Reply
from flows.channels.registry import channel_of, phone_of
from flows.context import Context
from flows.limits import budget
from flows.rooms import naming, seating
from flows.rooms.session import Session
from flows.wording import languages
from flows.wording.message import Phrase, msg, sentences
from flows.wording.names import as_texted, unique
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from models import traces
from models.crowd import members, polls
from models.crowd.members import Member

MOST_MEMBERS = 2500
_LEADERS = 5
_IN_A_BROWSER = msg("To join it, scan the TV or ask the host for the link.")
SPENT = sentences(msg("The crowd is closed to texts and calls."), _IN_A_BROWSER)


def find(context: Context, code: str | None, address: str) -> Member | None:
    """The member at this address, or else one that this phone is by another channel."""
    if code is None:
        return None
    if member := members.at(context.db, code, address):
        return member
    # Caller ID can be forged, so a call is never taken for a texter.
    others = members.with_phone(context.db, phone_of(address))
    return next((each for each in others if each.room == code and each.line), None)


def of(session: Session, address: str) -> Member | None:
    """The same, with no query in a room that has never had a crowd."""
    return find(session.context, session.room.code, address) if session.room.crowd.joined else None


def check_door(session: Session, address: str, phone: str = "", *, is_new: bool = True) -> None:
    """Refuse someone who could not join now. Whoever is in the room already may pass a lock."""
    room = session.room
    if not room.setup.crowd:
        raise Refusal(msg("That room has no crowd."))
    seating.check_welcome(session, address, phone)
    if is_new and room.locked:
        raise Refusal(seating.LOCKED)
    if members.heads(session.context.db, room.code).size >= MOST_MEMBERS:
        raise Refusal(
            msg("That room's crowd is full, at {most}. Try again later.", most=MOST_MEMBERS)
        )
    _check_can_pay(session, address)


def _check_can_pay(session: Session, address: str) -> None:
    room = session.room
    if not channel_of(address).costs_money:
        return
    if budget.is_spent_for_crowd(session):
        raise Refusal(SPENT)
    billed = members.heads(session.context.db, room.code).billed
    if budget.room_budget(session) and billed >= room.crowd.most_billed:
        raise Refusal(sentences(msg("The crowd takes no more texts or calls."), _IN_A_BROWSER))


def add(
    session: Session,
    address: str,
    *,
    line: str,
    phone: str,
    name: str,
    language: str,
    wants_a_seat: bool,
) -> Member:
    """Without a usable name they get a stand-in, and are `naming`.

    With no language of their own, they are given the room's.
    """
    context, room = session.context, session.room
    if not room.crowd.joined:
        polls.start(context.db, room.code)
    room.crowd.joined, room.crowd.has_rows = room.crowd.joined + 1, True
    try:
        given, is_naming = _usable(session, name), False
    except Refusal:
        stand_in = Writer(session.language)(msg("Fan {number}", number=str(room.crowd.joined)))
        given, is_naming = _usable(session, stand_in), True
    member = members.add(
        context.db,
        room=room.code,
        address=address,
        phone=phone_of(address) or phone,
        line=line,
        name=given,
        spelled=as_texted(given),
        naming=is_naming,
        billed=channel_of(address).billed,
        here=True,
        waiting_since=context.now if wants_a_seat else None,
        points=0,
        language=language or room.setup.language,
    )
    traces.add(context.db, room.code, member.phone, address=address, name=given)
    room.crowd.languages = sorted({*room.crowd.languages, member.language})
    room.crowd.is_slow |= member.billed
    session.touched = True
    _recount(session)
    return member


def move_to(context: Context, member: Member, address: str, line: str) -> None:
    """Reach a member by another channel, or refuse one that the crowd cannot pay for."""
    is_billed = channel_of(address).billed
    if is_billed == member.billed:
        members.change(context.db, member, address=address, line=line)
    elif session := Session.find(context, member.room):
        _check_can_pay(session, address)
        members.change(context.db, member, address=address, line=line, billed=is_billed)
        _after_a_change(session, member)


def rename(session: Session, member: Member, name: str) -> None:
    given = _usable(session, name, member)
    members.change(session.context.db, member, name=given, spelled=as_texted(given), naming=False)
    traces.add(session.context.db, member.room, member.phone, name=given)
    if member.points:
        rank(session)


def set_language(session: Session, member: Member, code: str) -> None:
    members.change(session.context.db, member, language=code)
    session.room.crowd.languages = members.languages(session.context.db, member.room)
    session.refresh_party()


def want_a_seat(session: Session, member: Member, *, is_wanted: bool) -> None:
    """Asking again keeps one's place."""
    since = (member.waiting_since or session.context.now) if is_wanted else None
    members.change(session.context.db, member, waiting_since=since)


def step_out(session: Session, member: Member) -> None:
    """Their name, points and place in line are kept."""
    members.change(session.context.db, member, here=False)
    _after_a_change(session, member)


def come_back(session: Session, member: Member) -> None:
    check_door(session, member.address, member.phone, is_new=False)
    members.change(session.context.db, member, here=True)
    _after_a_change(session, member)


def leave(session: Session, member: Member, *, kicked: bool = False) -> None:
    members.drop(session.context.db, member)
    if kicked:
        session.room.ban(member.address, member.phone)
    _after_a_change(session, member)


def disband(session: Session) -> None:
    members.drop_all(session.context.db, session.room.code)
    crowd = session.room.crowd
    crowd.leaders, crowd.languages, crowd.is_slow, crowd.has_rows = [], [], False, False
    _recount(session)


def start_afresh(session: Session) -> None:
    """For a new game."""
    if session.room.crowd.joined:
        members.clear_points(session.context.db, session.room.code)
        rank(session)


def rank(session: Session) -> None:
    best = members.leaders(session.context.db, session.room.code, _LEADERS)
    session.room.crowd.leaders = [(each.name, each.points) for each in best]
    level = best and members.count_with(session.context.db, session.room.code, best[-1].points)
    session.room.crowd.more_tied = (level or 0) - len(best)
    session.refresh_party()


def say(context: Context, member: Member, content: Phrase | Menu, *, drawn: bool = False) -> None:
    """A ballot that is still queued when its poll closes is dropped."""
    poll = content.key if isinstance(content, Menu) else None
    to, language = (member.address, member.line, member.room), languages.get(member.language)
    context.replies.append(Reply(*to, content, language, poll, drawn=drawn, to_crowd=True))


def _usable(session: Session, name: str, member: Member | None = None) -> str:
    """One that no seat and no other member has."""
    name, seats = naming.checked(session, name), session.room.seated
    others = naming.crowds_like(session, name, member.address if member else "")
    return unique(name, [*(seat.name for seat in seats), *others])


def _after_a_change(session: Session, member: Member) -> None:
    if member.points:
        rank(session)
    if member.language != session.room.setup.language:
        session.room.crowd.languages = members.languages(session.context.db, member.room)
    if member.billed:
        session.room.crowd.is_slow = members.heads(session.context.db, member.room).billed > 0
    _recount(session)


def _recount(session: Session) -> None:
    context, room = session.context, session.room
    room.crowd.is_there = polls.recount(context.db, room.code) > 0
    context.counted.add(room.code)
    session.refresh_party()
