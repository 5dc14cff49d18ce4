"""WhatsApp's lists, which Twilio sends only from a Content template.

A value may hold no line break, so a template fixes how many lines and rows there are, and every
word in it is a variable. Each shape is made when it is first needed, and stays in the account.
"""

import json
import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

from flows.channels.whatsapp import length
from host.errors import SetupError
from host.settings import Settings
from host.twilio_api.account import Account, Record

log = logging.getLogger(__name__)

_CONTENT = "https://content.twilio.com/v1/Content"
_LONGEST_BODY, _LONGEST_VALUE, _MOST_VALUES = 1024, 255, 100
_FIELDS = ("id", "item", "description")
# A guest is waiting, and the plain text would do.
_PATIENCE = 2
_AFTER_A_FAILURE = 300


class Shape(NamedTuple):
    lines: int
    rows: int

    @property
    def name(self) -> str:
        return f"partyline_list_{self.lines}_lines_{self.rows}_rows"

    def template(self) -> Record:
        """Its variables are numbered in the order of `_values`."""
        count = self.lines + 1 + self.rows * len(_FIELDS)
        names = [str(number) for number in range(1, count + 1)]
        slots = iter(f"{{{{{name}}}}}" for name in names)
        picker = {
            "body": "\n".join(next(slots) for _ in range(self.lines)),
            "button": next(slots),
            "items": [{field: next(slots) for field in _FIELDS} for _ in range(self.rows)],
        }
        return {
            "friendly_name": self.name,
            "language": "en",
            "variables": {name: name for name in names},
            "types": {"twilio/list-picker": picker},
        }


class Lists:
    def __init__(self, settings: Settings, clock: Callable[[], float]) -> None:
        self._settings, self._clock = settings, clock
        self._lock = threading.Lock()
        # By name. None until the account has been read.
        self._sids: dict[str, str] | None = None
        self._resting_until = 0.0

    def fields(self, body: str, layout: str) -> dict[str, str] | None:
        """What to send in place of this body; None if it must go as it is."""
        lines = [" ".join(line.split()) for line in body.splitlines() if line.strip()]
        drawn = json.loads(layout)
        values = _values(lines, drawn)
        fits = length(body) <= _LONGEST_BODY and max(map(length, values)) <= _LONGEST_VALUE
        sid = (
            fits
            and len(values) <= _MOST_VALUES
            and self._sid(Shape(len(lines), len(drawn["rows"])))
        )
        if not sid:
            return None
        variables = {str(number): value for number, value in enumerate(values, 1)}
        return {"content_sid": sid, "content_variables": json.dumps(variables, ensure_ascii=False)}

    def rest(self, why: object) -> None:
        """Send no list for a while, and then read the account afresh."""
        log.warning("WhatsApp menus go as plain text for now. %s", why)
        self._sids, self._resting_until = None, self._clock() + _AFTER_A_FAILURE

    def _sid(self, shape: Shape) -> str | None:
        if sid := (self._sids or {}).get(shape.name):
            return sid
        if not self._lock.acquire(timeout=_PATIENCE):
            return None
        try:
            return self._find_or_make(shape) if self._resting_until <= self._clock() else None
        except Exception as error:
            # Whatever went wrong, the plain text can still go.
            self.rest(error if isinstance(error, SetupError) else type(error).__name__)
            return None
        finally:
            self._lock.release()

    def _find_or_make(self, shape: Shape) -> str:
        account, sids = Account(self._settings, _PATIENCE), self._sids
        if sids is None:
            found = account.records(_CONTENT, "contents", PageSize="500") or ()
            sids = {each.get("friendly_name", ""): each.get("sid", "") for each in found}
        if not sids.get(shape.name):
            sids[shape.name] = account.post(_CONTENT, shape.template()).get("sid", "")
        if not sids[shape.name]:
            raise SetupError("Twilio did not say which template it made.")
        self._sids = sids
        return sids[shape.name]


def _values(lines: list[str], drawn: Record) -> list[str]:
    values = [*lines, drawn["button"], *(row[field] for row in drawn["rows"] for field in _FIELDS)]
    # Twilio is reported to refuse a straight apostrophe in a variable, with error 21656.
    return [value.replace("'", "’") for value in values]
