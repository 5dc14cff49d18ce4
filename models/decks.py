"""Stored decks, and the packs that hold their cards."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, text, update

from models import tables

_deck = tables.core(tables.Deck)
_pack = tables.core(tables.Pack)

_ADD_PACK = text("""
    INSERT INTO pack (id, body, used_at) VALUES (:id, :body, :now) ON CONFLICT DO NOTHING
""")


class Deck(NamedTuple):
    key: str
    name: str
    pack: str
    safe_pack: str
    red: int
    green: int
    filtered: int
    allow_filtered: bool


def find(db: Connection, key: str) -> Deck | None:
    row = db.execute(select(_deck).where(_deck.c.key == key)).first()
    return None if row is None else Deck(**row._mapping)


def every(db: Connection) -> list[Deck]:
    return [Deck(**row._mapping) for row in db.execute(select(_deck).order_by(_deck.c.key))]


def put(db: Connection, deck: Deck) -> None:
    remove(db, deck.key)
    db.execute(insert(_deck), deck._asdict())


def remove(db: Connection, key: str) -> None:
    db.execute(delete(_deck).where(_deck.c.key == key))


def add_pack(db: Connection, pack_id: str, body: str, now: float) -> None:
    db.execute(_ADD_PACK, {"id": pack_id, "body": body, "now": now})


def use_pack(db: Connection, pack_id: str, now: float) -> bool:
    """Keep a pack from being swept away; false if it is not stored."""
    return db.execute(update(_pack).where(_pack.c.id == pack_id), {"used_at": now}).rowcount == 1


def pack_body(db: Connection, pack_id: str) -> str:
    body: str = db.execute(select(_pack.c.body).where(_pack.c.id == pack_id)).scalar_one()
    return body
