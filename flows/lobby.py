"""Opening a room, and finding one by its code."""

import hashlib
import hmac
from collections.abc import Mapping
from typing import Any, NamedTuple

from flows import limits, setup
from flows.games.words import Refusal
from flows.moment import Moment
from flows.parsing import CODE_LETTERS
from flows.room import Room
from flows.rude import is_rude_code
from flows.session import Session
from models import rooms

# A room of six sends about six segments in the 45 seconds that a round takes.
_ROOMS_PER_SEGMENT_A_SECOND = 8
_MOST_BROWSER_ROOMS = 1000
_LIVE_FOR = 15 * 60
# People text these in passing.
_NOT_CODES = frozenset({"HMMM", "MMMM", "PFFT", "SHHH", "PSST", "ZZZZ", "GRRR", "BRRR", "THNX"})


class Busy(Refusal):
    """As many rooms are live as the server can carry."""


class Opened(NamedTuple):
    session: Session
    # Opens the host's page. Only its hash is stored.
    secret: str


def open_room(moment: Moment, fields: Mapping[str, Any]) -> Opened:
    """Open a room with the fields of `POST /rooms`. If this refuses, roll the moment back."""
    _check_capacity(moment)
    secret = moment.rng.randbytes(18).hex()
    while True:
        code = "".join(moment.rng.choices(CODE_LETTERS, k=4))
        dial_code = str(moment.rng.randrange(100_000, 1_000_000))
        is_fit = code not in _NOT_CODES and not is_rude_code(code)
        if is_fit and rooms.add(moment.db, code, dial_code, _hashed(secret), moment.now):
            break
    session = moment.sessions[code] = Session(moment, Room(code=code, dial_code=dial_code))
    setup.change(session, {name: value for name, value in fields.items() if value is not None})
    return Opened(session, secret)


def opens_host_page(moment: Moment, code: str, secret: str) -> bool:
    return hmac.compare_digest(rooms.host_key(moment.db, code) or "", _hashed(secret))


def guess(moment: Moment, code: str, who: str) -> Session | None:
    """The room with this code or these six digits, unless `who` has guessed wrong too often."""
    if limits.WRONG_CODES.is_reached(moment, who):
        return None
    session = Session.find(moment, rooms.by_dial_code(moment.db, code) if code.isdigit() else code)
    if session is None:
        limits.WRONG_CODES.allows(moment, who)
    return session


def _check_capacity(moment: Moment) -> None:
    house = moment.house
    rate = house.send_rate * len(house.lines)
    most = max(1, int(rate * _ROOMS_PER_SEGMENT_A_SECOND)) if rate else _MOST_BROWSER_ROOMS
    if house.limits and rooms.count_touched(moment.db, moment.now - _LIVE_FOR) >= most:
        raise Busy(f"{most} rooms are live, which is all this server can carry. Try again soon.")


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
