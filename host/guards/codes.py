"""Guesses at room codes. A code is all that it takes to watch or join a room."""

from typing import Literal

from flask import current_app

from flows.context import Context
from flows.rates import Limit
from flows.wording.message import msg
from host.guards.address import asker
from host.guards.allowances import WRONG_CODES, masked, too_many
from host.runtime.transactions import Runtime
from models import screens

# A TV left polling a closed room makes one wrong guess, however often it asks.
_TRIED = Limit("tried-code", 1, WRONG_CODES.seconds)
# A room that an address has already found stays open to it, so that one prankster on the Wi-Fi
# cannot black out the party's TV.
_FOUND = Limit("found-code", 1, 86_400)
_REMEMBERED = 20_000
_REMEMBER_FOR = 600

_Guess = Literal["known", "barred", "right", "wrong", "wrong again"]


class Guesses:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # Spares the database on every poll of a room that is already found.
        self._found: dict[tuple[str, str], float] = {}

    def is_free(self, address: str, code: str) -> bool:
        """Whether this is plainly no guess. Reads no database."""
        runtime = self._runtime
        return not runtime.policy.limits or self._found.get((address, code), 0) > runtime.clock()

    def admits(self, address: str, code: str) -> bool:
        """Whether this address may learn if the room exists. If it does not, that is a strike."""
        if self.is_free(address, code):
            return True
        runtime = self._runtime
        guess = runtime.look(lambda context: _judge(context, masked(context, address), code))
        if guess in ("right", "wrong"):
            runtime.run(lambda context: _count(context, masked(context, address), code, guess))
        if guess in ("right", "known"):
            if len(self._found) >= _REMEMBERED:
                self._found.clear()
            self._found[address, code] = runtime.clock() + _REMEMBER_FOR
        return guess != "barred"


def count_guess(code: str) -> None:
    """Answer 429 to a guesser. Every route with `<code:code>` in its path already does this."""
    guesses: Guesses = current_app.extensions["guesses"]
    if not guesses.admits(asker(), code):
        raise too_many(WRONG_CODES, msg("Too many wrong room codes from this network."))


def _judge(context: Context, who: str, code: str) -> _Guess:
    if _FOUND.is_reached(context, f"{who} {code}"):
        return "known"
    if WRONG_CODES.is_reached(context, who):
        return "barred"
    if screens.versions(context.db, [code]):
        return "right"
    return "wrong again" if _TRIED.is_reached(context, f"{who} {code}") else "wrong"


def _count(context: Context, who: str, code: str, guess: _Guess) -> None:
    if guess == "right":
        _FOUND.allows(context, f"{who} {code}")
    elif _TRIED.allows(context, f"{who} {code}"):
        WRONG_CODES.allows(context, who)
