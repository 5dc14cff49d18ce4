"""A stored deck called Kids hid the built-in one. It becomes Kids 2, in its rooms too."""

import json
from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_deck = sa.table("deck", sa.column("key"), sa.column("name"))
_room = sa.table("room", sa.column("code"), sa.column("state"))


def upgrade() -> None:
    db = op.get_bind()
    names = {key: name for key, name in db.execute(sa.select(_deck))}  # noqa: C416
    if "kids" not in names:
        return
    numbered = (f"{names['kids']} {number}" for number in count(2))
    new = next(name for name in numbered if name.casefold() not in names)
    db.execute(_deck.update().where(_deck.c.key == "kids").values(key=new.casefold(), name=new))
    for code, state in db.execute(sa.select(_room)).all():
        try:
            room = json.loads(state)
            chosen = room["setup"]["decks"]
        except (ValueError, KeyError):
            continue
        room["setup"]["decks"] = [new if name.casefold() == "kids" else name for name in chosen]
        if room["setup"]["decks"] != chosen:
            stored = json.dumps(room, ensure_ascii=False, separators=(",", ":"))
            db.execute(_room.update().where(_room.c.code == code).values(state=stored))
