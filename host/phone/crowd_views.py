"""What the phone draws for members of a crowd. The part that they share is cached."""

import asyncio
import json
from typing import Any, NamedTuple

from flask import abort, current_app

from flows.context import Context
from flows.rooms.session import Session
from flows.views import in_the_crowd
from flows.wording import languages
from host.runtime.transactions import Runtime
from models import screens
from models.crowd import polls
from models.crowd.members import Member

_MOST_CACHED = 200
# How long one read of a whole crowd is used. Waking the largest crowd takes about as long.
_BATCH_SECONDS = 8


class _Batch(NamedTuple):
    """A whole crowd, read once for all the pages that one change wakes."""

    read_at: float
    version: int
    counts: polls.Count
    by_address: dict[str, tuple[in_the_crowd.Shared, in_the_crowd.Own]]


class CrowdViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # By room and language.
        self._cache: dict[tuple[str, str], in_the_crowd.Shared] = {}
        self._batches: dict[str, _Batch] = {}
        self._lock = asyncio.Lock()

    def for_member(self, context: Context, member: Member) -> dict[str, Any]:
        """With the member's own vote and place in line as they are now."""
        counts = polls.read(context.db, member.room)
        shared = self._shared(context, member) or abort(404)
        own = in_the_crowd.own(context.db, member, counts, shared)
        return in_the_crowd.view(shared, counts, own, context.now)

    async def for_woken_page(
        self, code: str, version: int, address: str, read_to: int
    ) -> bytes | None:
        """The same as JSON, as of this version or later, using no thread. None if not a member."""
        batch = await self._batch(code, version)
        if address not in batch.by_address:
            return None
        shared, own = batch.by_address[address]
        shown = in_the_crowd.view(shared, batch.counts, own, self._runtime.clock())
        shown |= {"notices": [], "read_to": read_to}
        return json.dumps(shown, ensure_ascii=False, separators=(",", ":")).encode()

    def _shared(self, context: Context, member: Member) -> in_the_crowd.Shared | None:
        """In the context's language. None if the room has closed."""
        code = member.room
        shared = self._cache.get(key := (code, context.language.code))
        if shared is None or shared.version != screens.versions(context.db, [code]).get(code):
            if (session := Session.peek(context, code)) is None:
                return None
            if len(self._cache) > _MOST_CACHED:
                self._cache.clear()
            shared = self._cache[key] = in_the_crowd.shared(session, member)
        return shared

    async def _batch(self, code: str, version: int) -> _Batch:
        async with self._lock:
            since = self._runtime.clock() - _BATCH_SECONDS
            self._batches = {key: it for key, it in self._batches.items() if it.read_at > since}
            if code not in self._batches or self._batches[code].version < version:
                self._batches[code] = await asyncio.to_thread(
                    self._runtime.look, lambda context: self._read_batch(context, code)
                )
            return self._batches[code]

    def _read_batch(self, context: Context, code: str) -> _Batch:
        version = screens.versions(context.db, [code]).get(code, 0)
        counts, by_language = polls.read(context.db, code), {}
        everyone = in_the_crowd.everyones(context.db, code, counts)
        browsers = (own.member for own in everyone.values() if not own.member.billed)
        for language, member in {each.language: each for each in browsers}.items():
            context.language = languages.get(language)
            by_language[language] = self._shared(context, member)
        by_address = {
            address: (shared, own)
            for address, own in everyone.items()
            if (shared := by_language.get(own.member.language))
        }
        return _Batch(context.now, version, counts, by_address)


def current() -> CrowdViews:
    found: CrowdViews = current_app.extensions["crowd_views"]
    return found
