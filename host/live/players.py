"""Whose page a waiting request is, going by its cookies and not by what it claims."""

from typing import NamedTuple

from flask import Flask

from flows.rooms.session import Session
from host.asgi import header
from host.console import access
from host.live.places import HOST, Place
from host.live.streams import Streams
from host.phone import cookie
from host.runtime.transactions import Runtime

# For this long, someone who has left may still pass for seated.
_REMEMBER_FOR = 60


class _Roll(NamedTuple):
    version: int
    addresses: frozenset[str]


class Players:
    def __init__(self, app: Flask, streams: Streams) -> None:
        self._app, self._streams = app, streams
        self._runtime: Runtime = app.extensions["runtime"]
        self._rolls: dict[str, _Roll] = {}
        self._forget_at = 0.0

    def identify(self, place: Place) -> str:
        """One name for all the pages of a seat, of the host, or of a room's TVs; or else ""."""
        code, path = place.code, place.scope["path"]
        if (now := self._runtime.clock()) > self._forget_at:
            self._rolls, self._forget_at = {}, now + _REMEMBER_FOR
        if path.startswith("/tv/"):
            return "tv" if place.stream.is_tv and (code in self._rolls or self._read(code)) else ""
        cookies = header(place.scope, b"cookie")
        if path.startswith("/host/"):
            with self._app.test_request_context(path, environ_overrides={"HTTP_COOKIE": cookies}):
                return HOST if access.opens(code, access.held_secret()) else ""
        address = cookie.address_in(code, cookies)
        roll = self._rolls.get(code)
        is_old = roll and roll.version < self._streams.version(code)
        if not roll or (is_old and address not in roll.addresses):
            roll = self._read(code)
        return address if roll and address in roll.addresses else ""

    def _read(self, code: str) -> _Roll | None:
        session = self._runtime.look(lambda context: Session.peek(context, code))
        if session is None:
            return None
        addresses = frozenset(seat.address for seat in session.room.seated)
        roll = self._rolls[code] = _Roll(session.room.version, addresses)
        return roll
