"""Lengths of time and times of day, as people say them and type them."""

import re
from typing import TYPE_CHECKING

from flows.wording.message import Passage, Phrase, msg, plural
from flows.wording.vocabulary import Vocabulary

if TYPE_CHECKING:
    from datetime import datetime

MINUTE, HOUR, DAY = 60, 3600, 86_400

_UNITS = {
    DAY: plural("{count} day", "{count} days"),
    HOUR: plural("{count} hour", "{count} hours"),
    MINUTE: plural("{count} minute", "{count} minutes"),
    1: plural("{count} second", "{count} seconds"),
}
# From this long, to the nearest so many seconds.
_STEPS = ((6 * HOUR, HOUR), (HOUR, 5 * MINUTE), (2 * MINUTE, MINUTE), (0, 1))
_WEEKDAYS = (
    *(msg("Monday"), msg("Tuesday"), msg("Wednesday"), msg("Thursday")),
    *(msg("Friday"), msg("Saturday"), msg("Sunday")),
)
_PARTS = re.compile(r"[0-9]{1,6}(?:\.[0-9]{1,2})?|[^\W\d_]+|\S")


def exactly(seconds: int) -> Phrase:
    """90 seconds; 2 minutes; 1 hour 30 minutes."""
    if seconds < 2 * MINUTE:
        return _UNITS[1].given(count=seconds)
    parts = []
    for length, unit in _UNITS.items():
        count, seconds = divmod(seconds, length)
        parts += [unit.given(count=count)] * bool(count)
    return Passage(tuple(parts), " ")


def roughly(seconds: float) -> Phrase:
    step = next(step for least, step in _STEPS if max(seconds, 0) >= least)
    return exactly(max(round(seconds / step), 0) * step)


def on_the_clock(time: "datetime") -> Phrase:
    """6 pm; 6:30 am. These are plurals because some languages put one o'clock differently."""
    if time.hour < 12:
        told = plural("{count}{minutes} am", "{count}{minutes} am")
    else:
        told = plural("{count}{minutes} pm", "{count}{minutes} pm")
    return told.given(count=time.hour % 12 or 12, minutes=f":{time.minute:02}" * bool(time.minute))


def by(deadline: "datetime", now: "datetime") -> Phrase:
    """by 6 pm tomorrow. Both times are on the reader's clock."""
    days, time = (deadline.date() - now.date()).days, on_the_clock(deadline)
    if days == 1 and (deadline.hour, deadline.minute) == (0, 0):
        return msg("by midnight tonight")
    if days > 1:
        return msg("by {time} on {day}", time=time, day=_WEEKDAYS[deadline.weekday()])
    return msg("by {time} tomorrow", time=time) if days == 1 else msg("by {time} today", time=time)


def read(text: str, vocabulary: Vocabulary) -> int | None:
    """The seconds in `8 hours`, `1h30`, `1.5 hrs` or `half an hour`. A number alone is seconds."""
    total, unit, has_article = 0.0, 0, False
    amount: float | None = None
    for part in _PARTS.findall(text.casefold().replace(", ", " ")):
        number = vocabulary.amounts.get(part) or vocabulary.number((part,))
        if part in vocabulary.units:
            if (amount is None and not has_article) or 0 < unit <= vocabulary.units[part]:
                return None
            unit = vocabulary.units[part]
            total, amount, has_article = (
                total + (1 if amount is None else amount) * unit,
                None,
                False,
            )
        elif part[0] in "0123456789" and amount is None:
            amount = float(part)
        elif part.isalpha() and number is not None and (not amount or _adds(amount, number)):
            amount = (amount or 0) + number
        elif (part,) in vocabulary.articles:
            has_article = True
        elif (part,) not in vocabulary.around_a_setting:
            return None
    if amount is None:
        return round(total) if unit else None
    next_unit = max((each for each in _UNITS if each < unit), default=1)
    return round(total + amount * (unit if amount < 1 and unit else next_unit))


def _adds(amount: float, number: float) -> bool:
    """Two and a half; forty five."""
    return number < 1 or (number < 10 < amount and amount % 10 == 0)
