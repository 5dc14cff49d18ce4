"""Mornings and nights in a set of time zones, and counting time that stops for the night."""

from collections.abc import Collection, Iterator
from datetime import datetime, time, timedelta
from functools import lru_cache
from itertools import count
from statistics import median_low
from zoneinfo import ZoneInfo

from flows.rooms import zones
from flows.wording.times import DAY

# Where a guest may be. It is day for them only while it is day in all of these. With none, it is
# always day.
Zones = tuple[ZoneInfo, ...]

_MORNING, _NIGHT = time(8), time(21)
_NEAR, _ANY_DAY = timedelta(hours=4), datetime(2025, 1, 1)


@lru_cache(maxsize=4096)
def of_number(phone: str) -> Zones:
    """Less a country's far islands, which would leave it no hour that is daytime everywhere."""
    found = map(ZoneInfo, zones.of_phone(phone))
    offsets = {zone: zone.utcoffset(_ANY_DAY) or timedelta() for zone in found}
    middle = median_low(offsets.values() or [timedelta()])
    return tuple(zone for zone, offset in offsets.items() if abs(offset - middle) <= _NEAR)


def local(where: Zones, at: float) -> datetime:
    """By the clock that is furthest behind, so that no one is told too late a deadline."""
    clocks = (datetime.fromtimestamp(at, zone) for zone in where)
    return min(clocks, key=lambda clock: clock.replace(tzinfo=None))


def next_daytime(where: Zones, at: float) -> float:
    """This time if it is in the day, and otherwise the morning after it."""
    return max(next(day for day in days(where, at, 1) if day[1] > at)[0], at) if where else at


def next_morning(where: Zones, at: float) -> float:
    """The first morning that is no earlier than this time."""
    return next(morning for morning, _ in days(where, at, 1) if morning >= at) if where else at


def last_nightfall(where: Zones, at: float) -> float:
    return next(night for _, night in days(where, at, -1) if night <= at)


def first_to_wake(places: Collection[Zones], at: float) -> Zones:
    """Where the morning comes after the longest wait, so that all the others follow it soonest."""
    mornings = {where: next_morning(where, at) % DAY for where in sorted(places, key=str)}

    def last_follows_in(where: Zones) -> float:
        return max((other - mornings[where]) % DAY for other in mornings.values())

    return min(mornings, key=last_follows_in)


def after(where: Zones, start: float, seconds: float) -> float:
    """A whole day is 24 hours. The rest counts only in the daytime, and takes a day at most.

    Negative seconds count back.
    """
    way = 1 if seconds >= 0 else -1
    whole_days, left = divmod(abs(seconds), DAY)
    if not (where and left):
        return start + seconds
    start += way * whole_days * DAY
    each_day = days(where, start, way)
    while True:
        opens, closes = sorted(way * each for each in next(each_day))
        begins = max(opens, way * start)
        if begins + left < closes or begins > way * start + DAY:
            return way * min(begins + left, way * start + DAY)
        left -= max(closes - begins, 0)


def days(where: Zones, start: float, way: int) -> Iterator[tuple[float, float]]:
    """Each day's morning and night, forwards or backwards from the day that holds `start`."""
    first = datetime.fromtimestamp(start, where[0]).date()
    for day in (first + timedelta(way * step) for step in count()):
        morning = max(datetime.combine(day, _MORNING, zone).timestamp() for zone in where)
        yield morning, min(datetime.combine(day, _NIGHT, zone).timestamp() for zone in where)
