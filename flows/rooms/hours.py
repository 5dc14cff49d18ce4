"""A slow room, whose game lasts days, and its quiet hours.

Those are the night in the room's time zone or, with none set, each guest's own night.
"""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import lru_cache
from itertools import count
from statistics import median_low
from zoneinfo import ZoneInfo

from flows.channels.registry import phone_of
from flows.rooms import zones
from flows.rooms.session import Session
from flows.rooms.setup_fields import SLOW_FROM
from flows.rooms.state import Seat
from flows.wording.message import NOTHING, Phrase, Typed, all_of, msg, sentences
from models import outbox

# Where a guest may be. It is day for them only while it is day in all of these.
Zones = tuple[ZoneInfo, ...]

_MORNING, _NIGHT = time(8), time(21)
_NEAR, _ANY_DAY = timedelta(hours=4), datetime(2025, 1, 1)
_QUIET_NOW = msg("Quiet hours: texts and the clock wait until 8 am.")


def timer(session: Session) -> int:
    chosen = session.room.setup.timer
    return session.rules.timer if chosen is None else chosen


def is_slow(session: Session) -> bool:
    return timer(session) >= SLOW_FROM


def zones_of(session: Session, seat: Seat) -> Zones:
    return _zones_of(session, seat.phone)


def quiet_until(session: Session, address: str) -> float | None:
    """The morning, if it is night for whoever is at this address."""
    return _morning(_zones_of(session, phone_of(address)), session.context.now)


def later(session: Session, start: float, seconds: float) -> float:
    """When every guest has had so many seconds of daytime. Negative seconds count back."""
    times = [_after(each, start, seconds) for each in _zones_at_the_table(session)]
    return (max if seconds >= 0 else min)(times, default=start + seconds)


def notice(session: Session) -> Phrase:
    now = session.context.now
    asleep = [each for each in _zones_at_the_table(session) if _morning(each, now)]
    if not asleep:
        return NOTHING
    if len(asleep) == len(_zones_at_the_table(session)):
        return _QUIET_NOW
    seats = (seat for seat in session.room.seated if seat.phone)
    names = all_of(seat.name for seat in seats if _zones_of(session, seat.phone) in asleep)
    return msg("It's night for {names}, whose texts wait until 8 am.", names=names)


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
    local = datetime.fromtimestamp(session.context.now, ZoneInfo(name))
    return msg("Quiet hours are 9 pm to 8 am, and it's now {time}.", time=local.strftime("%H:%M"))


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
        where = _zones_of(session, phone_of(address))
        if morning := _morning(where, now):
            _, night = next(day for day in _days(where, now, -1) if day[1] <= now)
            outbox.put_off(db, code, address, morning, spare=(night, now))


def changed(session: Session) -> None:
    """The timer or the time zone is new."""
    db, code = session.context.db, session.room.code
    for address in outbox.waiting_addresses(db, code):
        if not quiet_until(session, address):
            outbox.release(db, code, address, session.context.now)
    keep_quiet(session)


def _zones_of(session: Session, phone: str) -> Zones:
    """A number that names no zone follows the first guest's that does."""
    room = session.room
    if not is_slow(session):
        return ()
    if room.setup.time_zone:
        return (ZoneInfo(room.setup.time_zone),)
    known = map(_zones_of_number, filter(None, (phone, *(seat.phone for seat in room.seats))))
    return next(filter(None, known), ())


@lru_cache(maxsize=4096)
def _zones_of_number(phone: str) -> Zones:
    """Less a country's far islands, which would leave it no hour that is daytime everywhere."""
    found = map(ZoneInfo, zones.of_phone(phone))
    offsets = {zone: zone.utcoffset(_ANY_DAY) or timedelta() for zone in found}
    middle = median_low(offsets.values() or [timedelta()])
    return tuple(zone for zone, offset in offsets.items() if abs(offset - middle) <= _NEAR)


def _zones_at_the_table(session: Session) -> set[Zones]:
    if not is_slow(session):
        return set()
    phones = [seat.phone for seat in session.room.seated if seat.phone]
    return {_zones_of(session, phone) for phone in phones or [""]} - {()}


def _morning(where: Zones, now: float) -> float | None:
    if not where:
        return None
    morning, _ = next(day for day in _days(where, now, 1) if day[1] > now)
    return morning if morning > now else None


def _after(where: Zones, start: float, seconds: float) -> float:
    """When a clock that stops for the night has run so long."""
    way, left = (1 if seconds >= 0 else -1), abs(seconds)
    days = _days(where, start, way)
    while True:
        opens, closes = sorted(way * each for each in next(days))
        begins = max(opens, way * start)
        if begins + left < closes:
            return way * (begins + left)
        left -= max(closes - begins, 0)


def _days(where: Zones, start: float, way: int) -> Iterator[tuple[float, float]]:
    """Each day's morning and night, forwards or backwards from the day that holds `start`."""
    first = datetime.fromtimestamp(start, where[0]).date()
    for day in (first + timedelta(way * step) for step in count()):
        morning = max(datetime.combine(day, _MORNING, zone).timestamp() for zone in where)
        yield morning, min(datetime.combine(day, _NIGHT, zone).timestamp() for zone in where)
