"""The hours at which a caller may be rung: 9 am to 8 pm, their time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from flows.rooms import hours, zones
from flows.rooms.session import Session
from flows.rooms.state import Seat

_FIRST_HOUR, _LAST_HOUR = 9, 19
# Twilio may queue a call, and the phone then rings for a while.
_TO_CONNECT = 5 * 60
# Every zone's hours begin on a quarter of an hour.
_STEP, _STEPS_IN_TWO_DAYS = 15 * 60, 2 * 24 * 4


def next_time(session: Session, seat: Seat, earliest: float) -> float | None:
    """None if this guest's zone is unknown, or no hour suits all the zones that they may be in.

    The number's own zones always count, or a host could set a zone that rings a stranger at night.
    Unlike quiet hours, this counts even a country's far islands.
    """
    where = {*hours.zones_of(session, seat), *map(ZoneInfo, zones.of_phone(seat.phone))}
    steps = ((earliest // _STEP + step) * _STEP for step in range(1, _STEPS_IN_TWO_DAYS))
    times = (earliest, *steps) if where else ()
    return next((time for time in times if all(_suits(zone, time) for zone in where)), None)


def _suits(zone: ZoneInfo, time: float) -> bool:
    local = (datetime.fromtimestamp(each, zone) for each in (time, time + _TO_CONNECT))
    return all(_FIRST_HOUR <= each.hour <= _LAST_HOUR for each in local)
