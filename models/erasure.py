"""Deleting what is no longer needed. Opt-outs are never deleted here."""

from sqlalchemy import Connection, text

_OF_A_ROOM = (
    "DELETE FROM outbox WHERE room = :code",
    "DELETE FROM message WHERE room = :code",
    "DELETE FROM contact WHERE room = :code",
    "DELETE FROM call WHERE room = :code",
    "DELETE FROM spend WHERE scope = :code",
    "DELETE FROM screen WHERE code = :code",
    "DELETE FROM room WHERE code = :code",
)
_OF_AN_ADDRESS = (
    "DELETE FROM outbox WHERE address = :address",
    "DELETE FROM message WHERE address = :address",
    "DELETE FROM contact WHERE address = :address",
    "DELETE FROM message WHERE address IN (SELECT address FROM call WHERE phone = :address)",
    "DELETE FROM call WHERE address = :address OR phone = :address",
)
_OF_NO_ROOM = "(room IS NULL OR room NOT IN (SELECT code FROM room))"
_STALE = (
    "DELETE FROM receipt WHERE at < :before",
    "DELETE FROM strike WHERE until < :now",
    "DELETE FROM outbox WHERE queued_at < :before",
    f"DELETE FROM message WHERE at < :before AND {_OF_NO_ROOM}",
    f"DELETE FROM contact WHERE heard_at < :before AND {_OF_NO_ROOM}",
    f"DELETE FROM call WHERE started_at < :before AND {_OF_NO_ROOM}",
    # The minute's grace is for a deal that has yet to commit.
    """DELETE FROM pack WHERE used_at < :now - 60
       AND NOT EXISTS (SELECT 1 FROM deck WHERE pack.id IN (deck.pack, deck.safe_pack))
       AND NOT EXISTS (SELECT 1 FROM room WHERE pack.id IN (room.pack, room.guest_pack))""",
)


def room(db: Connection, code: str) -> None:
    for statement in _OF_A_ROOM:
        db.execute(text(statement), {"code": code})


def address(db: Connection, address: str) -> int:
    """Erase one contact and its messages, and return how many rows went."""
    rows = sum(db.execute(text(each), {"address": address}).rowcount for each in _OF_AN_ADDRESS)
    limits = text("DELETE FROM strike WHERE key LIKE :within")
    return rows + db.execute(limits, {"within": f"% {address}%"}).rowcount


def stale(db: Connection, now: float, before: float) -> None:
    for statement in _STALE:
        db.execute(text(statement), {"now": now, "before": before})
