"""A slow room, whose game lasts days, and its quiet hours.

A guest's night is in the zone that they have named, or else the room's, or else their number's.
"""

from zoneinfo import ZoneInfo

from flows.channels.registry import phone_of
from flows.games.game import Stage
from flows.rooms import daytime
from flows.rooms.daytime import Zones
from flows.rooms.session import Session
from flows.rooms.setup_fields import SLOW_FROM
from flows.rooms.state import Room, Seat
from flows.wording import times
from flows.wording.message import NOTHING, Phrase, Typed, all_of, msg, sentences
from models import outbox


def timer(session: Session) -> int:
    chosen = times.DAY if session.room.setup.daily else session.room.setup.timer
    return session.rules.timer if chosen is None else chosen


def is_slow(session: Session) -> bool:
    return timer(session) >= SLOW_FROM


def time_to_answer(session: Session, stage: Stage) -> float:
    """In seconds; 0 is for ever. No stage takes over a day, whatever its share of the timer."""
    return min(timer(session) * stage.length, times.DAY)


def zones_of(session: Session, seat: Seat | None, phone: str = "") -> Zones:
    """Of a seat, or of a phone that has none. If neither names a zone, the first guest's."""
    if not is_slow(session):
        return ()
    room = session.room
    own = _own_zones(room, seat.zone, seat.phone) if seat else _own_zones(room, "", phone)
    return own or next(filter(None, (_own_zones(room, s.zone, s.phone) for s in room.seats)), ())


def zones_by_seat(session: Session) -> dict[int, Zones]:
    """`zones_of` every seat in a slow room, in one pass."""
    room = session.room
    own = {seat.id: _own_zones(room, seat.zone, seat.phone) for seat in room.seats}
    first = next(filter(None, own.values()), ())
    return {seat: where or first for seat, where in own.items()}


def _own_zones(room: Room, named: str, phone: str) -> Zones:
    if named := named or room.setup.time_zone:
        return (ZoneInfo(named),)
    return daytime.of_number(phone) if phone else ()


def zones_at_the_table(session: Session) -> set[Zones]:
    if not is_slow(session):
        return set()
    room = session.room
    found = {_own_zones(room, seat.zone, seat.phone) for seat in room.guests} or {()}
    return {where or zones_of(session, None) for where in found} - {()}


def quiet_until(session: Session, address: str) -> float | None:
    """The morning, if it is night for whoever is at this address."""
    now = session.context.now
    morning = daytime.next_daytime(_zones_at(session, address), now)
    return morning if morning > now else None


def reads_at(session: Session, seat: Seat) -> float:
    """When something that is said to this seat now will reach it."""
    context = session.context
    may_wait = seat.channel.queued and seat.address != context.prompted_by
    return (may_wait and quiet_until(session, seat.address)) or context.now


def later(session: Session, start: float, seconds: float) -> float:
    """When every guest has had this long, as `daytime.after` counts it."""
    ends = [daytime.after(each, start, seconds) for each in zones_at_the_table(session)]
    return (max if seconds >= 0 else min)(ends, default=start + seconds)


def deadline(session: Session, seat: Seat, at: float) -> Phrase:
    """As this guest will read it: by 6 pm tomorrow; or if they have no zone, within 8 hours."""
    read_at = reads_at(session, seat)
    if where := zones_of(session, seat):
        return times.by(daytime.local(where, at), daytime.local(where, read_at))
    return msg("within {time}", time=times.roughly(at - read_at))


def notice(session: Session) -> Phrase:
    now, everywhere = session.context.now, zones_at_the_table(session)
    asleep = [each for each in everywhere if daytime.next_daytime(each, now) > now]
    texters = [seat for seat in session.room.guests if seat.line]
    where = zones_by_seat(session) if asleep else {}
    names = [seat.name for seat in texters if where.get(seat.id) in asleep]
    if asleep and len(asleep) == len(everywhere) and timer(session) < times.DAY:
        return msg("Quiet hours: texts and the clock wait until 8 am.")
    if not names:
        return NOTHING
    if len(names) == len(texters):
        return msg("Quiet hours: texts wait until 8 am.")
    return msg("It's night for {names}, whose texts wait until 8 am.", names=all_of(names))


def described(session: Session) -> Phrase:
    """What this room's timer and time zone come to, for a host who has just set one."""
    name = session.room.setup.time_zone
    if not is_slow(session):
        unused = msg("Quiet hours need a timer of {minutes} minutes or more.")
        return unused.given(minutes=SLOW_FROM // 60) if name else NOTHING
    if not name:
        return sentences(
            msg("Quiet hours are 9 pm to 8 am, by each guest's number."),
            msg("For one zone, send {command} and your city.", command=Typed("SET time zone")),
        )
    return quiet_hours_in(session, name)


def quiet_hours_in(session: Session, zone: str) -> Phrase:
    now = times.on_the_clock(daytime.local((ZoneInfo(zone),), session.context.now))
    return msg("Quiet hours are 9 pm to 8 am, and it's now {time}.", time=now)


def note_awake(session: Session, seat: Seat) -> None:
    """A guest who texts in the night gets what was being kept for their morning."""
    if seat.channel.queued and quiet_until(session, seat.address):
        outbox.release(session.context.db, session.room.code, seat.address, session.context.now)


def keep_quiet(session: Session) -> None:
    """Put off any texts left over from the day, and any kept for some other morning."""
    if not is_slow(session):
        return
    db, code, now = session.context.db, session.room.code, session.context.now
    for address in outbox.waiting_addresses(db, code):
        if morning := quiet_until(session, address):
            night = daytime.last_nightfall(_zones_at(session, address), now)
            outbox.put_off(db, code, address, morning, spare=(night, now))


def changed(session: Session) -> None:
    """The timer or a time zone is new."""
    db, code = session.context.db, session.room.code
    for address in outbox.waiting_addresses(db, code):
        if not quiet_until(session, address):
            outbox.release(db, code, address, session.context.now)
    keep_quiet(session)


def _zones_at(session: Session, address: str) -> Zones:
    return zones_of(session, session.room.seat_at(address), phone_of(address))
