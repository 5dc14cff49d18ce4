"""What `forget` needs to find a guest who has left, and its record of whom it has erased."""

import json
from collections.abc import Iterator

import sqlalchemy as sa
from alembic import op

from models.phones import canonical

revision = "0010"
down_revision = "0009"

_COLUMNS = ("room", "guest", "kind", "value")


def upgrade() -> None:
    op.create_table(
        "erasure",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("at", sa.Double(), nullable=False),
    )
    columns = (sa.Column(name, sa.String(), primary_key=True) for name in _COLUMNS)
    trace = op.create_table("trace", *columns)
    op.create_index("ix_trace_guest", "trace", ["guest"])
    found = {each for each in _traces(op.get_bind()) if all(each)}
    op.bulk_insert(trace, [dict(zip(_COLUMNS, each, strict=True)) for each in sorted(found)])


def _traces(db: sa.Connection) -> Iterator[tuple[str, str, str, str]]:
    for code, phone, address, name in db.execute(
        sa.text("SELECT room, phone, address, name FROM member")
    ).all():
        yield from ((code, phone, "address", address), (code, phone, "name", name))
    for code, state in db.execute(sa.text("SELECT code, state FROM room")).all():
        try:
            room = json.loads(state)
        except ValueError:
            continue
        for seat in room.get("seats", []):
            guest = canonical(seat["phone"]) or seat["address"]
            yield from ((code, guest, kind, seat[kind]) for kind in ("address", "name"))
            for card in room["guest_cards"]:
                if card["seat"] == seat["id"]:
                    yield code, guest, "card", card["name"]
