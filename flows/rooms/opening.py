"""Opening a room, and finding one by its code."""

import hashlib
import hmac
from collections.abc import Mapping
from typing import Any, NamedTuple

from flows import rates
from flows.context import Context
from flows.games import daily
from flows.games.registry import GAMES
from flows.rooms import capacity, setup
from flows.rooms.session import Session
from flows.rooms.state import CODE_LETTERS, Room, Seat
from flows.wording.message import Phrase, msg, one_of
from flows.wording.profanity import is_rude_code
from flows.wording.refusal import Refusal
from models import facts, rooms

# People text these in passing.
NOT_CODES = frozenset({"HMMM", "MMMM", "PFFT", "SHHH", "PSST", "ZZZZ", "GRRR", "BRRR", "THNX"})


class Opened(NamedTuple):
    session: Session
    # Opens the host's page. Only its hash is stored.
    secret: str


def open_room(context: Context, fields: Mapping[str, Any], *, is_trial: bool = False) -> Opened:
    """Open a room with the fields of `POST /rooms`. If this refuses, roll the transaction back."""
    capacity.check_rooms(context)
    secret = context.rng.randbytes(18).hex()
    while True:
        code = "".join(context.rng.choices(CODE_LETTERS, k=4))
        dial_code = str(context.rng.randrange(100_000, 1_000_000))
        is_fit = code not in NOT_CODES and not is_rude_code(code)
        if is_fit and rooms.add(context.db, code, dial_code, _hashed(secret), context.now):
            break
    room = Room(code=code, dial_code=dial_code, is_trial=is_trial)
    session = context.sessions[code] = Session(context, room)
    setup.change(session, {name: value for name, value in fields.items() if value is not None})
    return Opened(session, secret)


def question(session: Session, seat: Seat) -> Phrase | None:
    """What the host of a room that was opened by text is being asked about it, if anything."""
    room = session.room
    if not room.undecided or seat.id != room.host:
        return None
    if room.undecided[0] == "pace":
        return msg("Play now, or over days? Text 1 for now, or 2 for one question a day.")
    games = enumerate(GAMES.values(), 1)
    choices = (msg("{number} for {game}", number=n, game=game.title) for n, game in games)
    return msg("Which game? Text {choices}.", choices=one_of(choices))


def can_be_daily(session: Session) -> bool:
    house_values = session.context.policy.house_values.get(session.rules.name, {})
    try:
        daily.check(session.rules, setup.options(session), house_values)
    except Refusal:
        return False
    return True


def opens_host_page(context: Context, code: str, secret: str) -> bool:
    if hmac.compare_digest(rooms.host_key(context.db, code) or "", _hashed(secret)):
        return True
    spare = spare_secret(context, code)
    return spare is not None and hmac.compare_digest(_hashed(spare), _hashed(secret))


def spare_secret(context: Context, code: str) -> str | None:
    """Opens a room's host's page for the owner, whose cookies do not follow a change of address."""
    key = rooms.host_key(context.db, code)
    return key and facts.keyed_hash(context.db, f"host {key}")[:36]


def guess(context: Context, code: str, who: str) -> Session | None:
    """The room with this code or these six digits, unless `who` has guessed wrong too often."""
    if rates.WRONG_CODES.is_reached(context, who):
        return None
    session = Session.find(
        context, rooms.by_dial_code(context.db, code) if code.isdigit() else code
    )
    if session is None:
        rates.WRONG_CODES.allows(context, who)
    return session


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
