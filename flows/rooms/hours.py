"""A slow room, whose game lasts days, and its quiet hours."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import NOTHING, Phrase, Typed, msg
from models import outbox

# With a timer of so many seconds, no one is waiting by the phone.
SLOW_FROM = 15 * 60
_MORNING, _NIGHT = time(8), time(21)
_QUIET_NOW = msg("Quiet hours: texts and the clock wait until 8 am.")


def timer(session: Session) -> int:
    chosen = session.room.setup.timer
    return session.rules.timer if chosen is None else chosen


def is_slow(session: Session) -> bool:
    return timer(session) >= SLOW_FROM


def has_quiet_hours(session: Session) -> bool:
    return _zone(session) is not None


def quiet_until(session: Session) -> float | None:
    """The morning, if it is night."""
    if zone := _zone(session):
        now = session.context.now
        morning, _ = next(day for day in _days(zone, now, 1) if day[1] > now)
        return morning if morning > now else None
    return None


def later(session: Session, start: float, seconds: float) -> float:
    """When a clock that stops for the night has run so long. Negative seconds run it back."""
    zone = _zone(session)
    if zone is None:
        return start + seconds
    way, left = (1 if seconds >= 0 else -1), abs(seconds)
    days = _days(zone, start, way)
    while True:
        opens, closes = sorted(way * each for each in next(days))
        begins = max(opens, way * start)
        if begins + left < closes:
            return way * (begins + left)
        left -= max(closes - begins, 0)


def notice(session: Session) -> Phrase:
    return _QUIET_NOW if quiet_until(session) else NOTHING


def described(session: Session) -> Phrase:
    """What this room's timer and time zone come to, for a host who has just set one."""
    name = session.room.setup.time_zone
    if not is_slow(session):
        unused = msg("Quiet hours need a timer of {minutes} minutes or more.")
        return unused.given(minutes=SLOW_FROM // 60) if name else NOTHING
    if not name:
        return msg(
            "For quiet nights, send {command} and your city.", command=Typed("SET time zone")
        )
    local = datetime.fromtimestamp(session.context.now, ZoneInfo(name))
    return msg("Quiet hours are 9 pm to 8 am, and it's now {time}.", time=local.strftime("%H:%M"))


def note_awake(session: Session, seat: Seat) -> None:
    """A guest who texts in the night gets what was being kept for their morning."""
    if seat.channel.queued and quiet_until(session):
        outbox.release(session.context.db, session.room.code, session.context.now, seat.address)


def keep_quiet(session: Session) -> None:
    """Put off any texts left over from the day, and any kept for some other morning."""
    context, zone = session.context, _zone(session)
    if zone and (morning := quiet_until(session)):
        _, night = next(day for day in _days(zone, context.now, -1) if day[1] <= context.now)
        outbox.put_off(context.db, session.room.code, morning, spare=(night, context.now))


def changed(session: Session) -> None:
    """The timer or the time zone is new."""
    if quiet_until(session):
        keep_quiet(session)
    else:
        outbox.release(session.context.db, session.room.code, session.context.now)


def _zone(session: Session) -> ZoneInfo | None:
    name = session.room.setup.time_zone
    return ZoneInfo(name) if name and is_slow(session) else None


def _days(zone: ZoneInfo, start: float, way: int) -> Iterator[tuple[float, float]]:
    """Each day's morning and night, forwards or backwards from the day that holds `start`."""
    first = datetime.fromtimestamp(start, zone).date()
    for day in (first + timedelta(way * step) for step in count()):
        morning, night = (datetime.combine(day, hour, zone) for hour in (_MORNING, _NIGHT))
        yield morning.timestamp(), night.timestamp()
