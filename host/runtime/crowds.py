"""Answering a whole crowd's pages at once, from one reading of the room and with no thread each."""

import asyncio
import json
from typing import NamedTuple

from flows.context import Context
from flows.rooms.session import Session
from flows.views import in_the_crowd
from flows.wording import languages
from host.channels import browser
from host.runtime.transactions import Runtime
from models.crowd import polls

# Seconds for which a reading serves. Waking the largest crowd takes about as long.
_LASTS = 8


class _Reading(NamedTuple):
    at: float
    version: int
    counts: polls.Count
    by_address: dict[str, in_the_crowd.Own]
    by_language: dict[str, in_the_crowd.Shared]


class Crowds:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._readings: dict[str, _Reading] = {}
        self._lock = asyncio.Lock()

    async def view(self, code: str, moment: int, cookies: str, read_to: int) -> bytes | None:
        """As of this version or a later one. None for anyone who is not a member."""
        reading, address = await self._reading(code, moment), browser.address_in(code, cookies)
        if reading is None or (mine := reading.by_address.get(address)) is None:
            return None
        same = reading.by_language[mine.member.language]
        shown = in_the_crowd.view(same, reading.counts, mine, self._runtime.clock())
        shown |= {"notices": [], "read_to": read_to}
        return json.dumps(shown, ensure_ascii=False, separators=(",", ":")).encode()

    async def _reading(self, code: str, moment: int) -> _Reading | None:
        async with self._lock:
            since = self._runtime.clock() - _LASTS
            self._readings = {key: each for key, each in self._readings.items() if each.at > since}
            reading = self._readings.get(code)
            if reading is None or reading.version < moment:
                reading = await asyncio.to_thread(self._runtime.look, lambda it: _read(it, code))
            if reading:
                self._readings[code] = reading
            return reading


def _read(context: Context, code: str) -> _Reading | None:
    if (session := Session.peek(context, code)) is None:
        return None
    count, by_language = polls.read(context.db, code), {}
    by_address = in_the_crowd.everyones(context.db, code, count)
    for language in {each.member.language for each in by_address.values()}:
        context.language = languages.get(language)
        by_language[language] = in_the_crowd.shared(session)
    return _Reading(context.now, session.room.version, count, by_address, by_language)
