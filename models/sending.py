"""The outbox, as the sender sees it."""

from typing import Any

from sqlalchemy import Connection, text

_DUE = text("""
    SELECT id, outbox.address, line, outbox.room, body, segments, ask_key, room.asks, opted_out
    FROM outbox LEFT JOIN room ON room.code = outbox.room
    LEFT JOIN contact ON contact.address = outbox.address
    WHERE outbox.due_at <= :now ORDER BY id
""")
_CLOSE = text(
    "UPDATE outbox SET status = :status, due_at = NULL, attempted_at = :now WHERE id = :id"
)
_OPEN = text("""
    UPDATE contact SET opened = COALESCE(:key, opened), texted_at = :now,
        streak = CASE WHEN texted_at > :now - 31 THEN streak + 1 ELSE 1 END
    WHERE address = :address
""")


def due(db: Connection, now: float) -> list[Any]:
    return list(db.execute(_DUE, {"now": now}))


def close(db: Connection, row_id: int, status: str, now: float) -> None:
    db.execute(_CLOSE, {"id": row_id, "status": status, "now": now})


def note_texted(db: Connection, address: str, key: str | None, now: float) -> None:
    db.execute(_OPEN, {"address": address, "key": key, "now": now})
