"""Packs: cards stored under an id that always means the same cards."""

import hashlib
import json
import threading
from functools import cache

from sqlalchemy import Connection

from flows.decks import builtin as shipped
from flows.games.party import Card, Pack
from models import decks

# Reading a large pack takes far longer than a move, so recent ones stay in memory.
_CARDS_KEPT = 200_000
_recent: dict[str, Pack] = {}
_recent_lock = threading.Lock()


@cache
def builtin(deck: str = shipped.BUILTIN) -> tuple[str, Pack]:
    """A built-in deck and its id. Games play a stored copy, which no upgrade can shift."""
    pack = shipped.pack(deck)
    return digest(_body(pack)), pack


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def store(db: Connection, pack: Pack, now: float, pack_id: str = "") -> str:
    body = _body(pack)
    pack_id = pack_id or digest(body)
    if not decks.use_pack(db, pack_id, now):
        decks.add_pack(db, pack_id, body, now)
    return pack_id


def load(db: Connection, pack_id: str) -> Pack:
    if not pack_id:
        return Pack()
    for builtin_id, builtin_pack in map(builtin, shipped.NAMES):
        if pack_id == builtin_id:
            return builtin_pack
    if pack := _recent.get(pack_id):
        return pack
    red, green = json.loads(decks.pack_body(db, pack_id))
    pack = Pack(tuple(Card(*card) for card in red), tuple(Card(*card) for card in green))
    with _recent_lock:
        while sum(len(kept.red) + len(kept.green) + 50 for kept in _recent.values()) > _CARDS_KEPT:
            del _recent[next(iter(_recent))]
        _recent[pack_id] = pack
    return pack


def _body(pack: Pack) -> str:
    piles = [
        [card if card.origin else card[:2] for card in each] for each in (pack.red, pack.green)
    ]
    return json.dumps(piles, separators=(",", ":"))
