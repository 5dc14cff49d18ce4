"""The decks that an owner keeps, and mixing them for a game."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from flows.decks import builtin, packs
from flows.decks.duplicates import distinct
from flows.games.party import Card, Colour, Pack
from flows.wording.message import msg, series
from flows.wording.names import one_line
from flows.wording.profanity import is_risky
from flows.wording.refusal import Refusal
from models import decks
from models.decks import Deck as StoredDeck

BUILTIN = builtin.BUILTIN
_LONGEST_NAME = 60
_UNCHANGING = msg("The built-in deck cannot be changed. Use another name.")


class Mix(NamedTuple):
    pack: str
    # Whether it holds filtered cards that the owner has not allowed in texts.
    risky: bool


def sift(pack: Pack) -> Pack:
    """The cards that may be texted. This takes seconds for the largest deck."""
    return Pack(
        red=tuple(card for card in pack.red if not is_risky(card.name)),
        green=tuple(card for card in pack.green if not is_risky(card.name)),
    )


def add(
    db: Connection,
    name: str,
    pack: Pack,
    *,
    safe: Pack | None = None,
    allow_filtered: bool = False,
    replace: bool = False,
) -> StoredDeck:
    """Keep a deck. Pass `safe=sift(pack)`, made before the transaction, unless it is small."""
    name = one_line(name)
    if not 0 < len(name) <= _LONGEST_NAME or "," in name or "/" in name:
        raise Refusal(
            msg(
                "Name the deck in 1 to {most} characters, with no comma or slash.",
                most=_LONGEST_NAME,
            )
        )
    if is_built_in(name):
        raise Refusal(_UNCHANGING)
    if not pack.red and not pack.green:
        raise Refusal(msg("There are no cards to save."))
    if not replace and has(db, name):
        raise Refusal(
            msg(
                "There is already a deck named {name}. Choose another name, or replace it.",
                name=name,
            )
        )
    safe = safe or sift(pack)
    filtered = len(pack.red) + len(pack.green) - len(safe.red) - len(safe.green)
    # A deck's own packs are kept for as long as the deck is, so they need no time of use.
    pack_id = packs.store(db, pack, 0)
    safe_id = packs.store(db, safe, 0) if filtered else pack_id
    counts = len(pack.red), len(pack.green), filtered
    deck = StoredDeck(_key(name), name, pack_id, safe_id, *counts, allow_filtered)
    decks.put(db, deck)
    return deck


def find(db: Connection, name: str) -> StoredDeck:
    if is_built_in(name):
        return _built_in(_key(name))
    if deck := decks.find(db, _key(name)):
        return deck
    raise Refusal(
        msg(
            "There is no deck named {name}. Choose from: {names}.",
            name=one_line(name)[:_LONGEST_NAME],
            names=series(deck.name for deck in listing(db)[:8]),
        )
    )


def has(db: Connection, name: str) -> bool:
    return is_built_in(name) or decks.find(db, _key(name)) is not None


def still_playable(db: Connection, names: Sequence[str]) -> list[str]:
    """These decks less any that were removed, for which the built-in one stands in if it must."""
    kept = [find(db, name) for name in names if has(db, name)]
    is_enough = any(deck.red for deck in kept) and any(deck.green for deck in kept)
    stand_in = [] if is_enough or len(kept) == len(names) else [BUILTIN]
    return [deck.name for deck in kept] + stand_in


def listing(db: Connection) -> list[StoredDeck]:
    return [*map(_built_in, builtin.NAMES), *decks.every(db)]


def is_built_in(name: str) -> bool:
    return _key(name) in builtin.NAMES


def cards(db: Connection, name: str) -> Pack:
    return packs.load(db, find(db, name).pack)


def allow(db: Connection, name: str, allowed: bool) -> None:
    decks.put(db, _own(db, name)._replace(allow_filtered=allowed))


def remove(db: Connection, name: str) -> None:
    decks.remove(db, _own(db, name).key)


def mix(
    db: Connection,
    names: Sequence[str],
    now: float,
    *,
    for_texts: bool,
    without: Sequence[tuple[Colour, str]] = (),
) -> Mix:
    """One pack of these decks' cards, each once. A mix made before is not made again."""
    chosen = [find(db, name) for name in names]
    risky = [deck for deck in chosen if deck.filtered and not deck.allow_filtered]
    parts = [deck.safe_pack if for_texts and deck in risky else deck.pack for deck in chosen]
    pack_id = packs.digest(" ".join([*parts, *map(repr, sorted(without))]))

    def gather(colour: Colour) -> tuple[Card, ...]:
        every = (card for part in parts for card in packs.load(db, part).of(colour))
        return distinct(every, besides=(Card(name) for of, name in without if of == colour))

    if not decks.use_pack(db, pack_id, now):
        packs.store(db, Pack(gather("red"), gather("green")), now, pack_id)
    return Mix(pack_id, bool(risky) and not for_texts)


def _key(name: str) -> str:
    return one_line(name).casefold()


def _built_in(key: str) -> StoredDeck:
    pack_id, pack = packs.builtin(key)
    return StoredDeck(key, key, pack_id, pack_id, len(pack.red), len(pack.green), 0, True)


def _own(db: Connection, name: str) -> StoredDeck:
    if is_built_in(name):
        raise Refusal(_UNCHANGING)
    return find(db, name)
