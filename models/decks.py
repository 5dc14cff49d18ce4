"""Stored decks, and the packs that hold their cards."""

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from models import tables, upserts

Deck = tables.Deck

_deck = tables.core(Deck)
_pack = tables.core(tables.Pack)
_this_deck, _this_pack = _deck.c.key == bindparam("key"), _pack.c.id == bindparam("key")

_FIND = select(_deck).where(_this_deck)
_EVERY = select(_deck).order_by(_deck.c.key)
_ADD = insert(_deck)
_REMOVE = delete(_deck).where(_this_deck)
_ADD_PACK = upserts.ignoring(_pack)
_USE_PACK = update(_pack).where(_this_pack)
_PACK_BODY = select(_pack.c.body).where(_this_pack)


def find(db: Connection, key: str) -> Deck | None:
    row = db.execute(_FIND, {"key": key}).first()
    return None if row is None else Deck(**row._mapping)


def every(db: Connection) -> list[Deck]:
    return [Deck(**row._mapping) for row in db.execute(_EVERY)]


def put(db: Connection, deck: Deck) -> None:
    remove(db, deck.key)
    db.execute(_ADD, deck._asdict())


def remove(db: Connection, key: str) -> None:
    db.execute(_REMOVE, {"key": key})


def add_pack(db: Connection, pack_id: str, body: str, now: float) -> None:
    db.execute(_ADD_PACK[db.dialect.name], {"id": pack_id, "body": body, "used_at": now})


def use_pack(db: Connection, pack_id: str, now: float) -> bool:
    """Keep a pack from being swept away; false if it is not stored."""
    return db.execute(_USE_PACK, {"key": pack_id, "used_at": now}).rowcount == 1


def pack_body(db: Connection, pack_id: str) -> str:
    body: str = db.execute(_PACK_BODY, {"key": pack_id}).scalar_one()
    return body
