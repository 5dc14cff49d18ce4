"""What became of each text.

A text is `queued`, `sending` or `unknown` until Twilio is known to have it, or it is `dropped`.
From there its status only advances, through `sent` and `failed` to `delivered`.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, text, update

from models import tables
from models.contacts import Contact
from models.direct import Direct

_RANKS = {"queued": 0, "sending": 0, "unknown": 0, "dropped": 0, "sent": 1, "failed": 2}


class Tried(NamedTuple):
    id: int
    address: str
    room: str | None
    ask_key: str | None
    status: str
    attempts: int
    repeats: int
    due_at: float | None
    attempted_at: float | None


class Glance(NamedTuple):
    address: str
    status: str
    # The contact's last text that did not arrive, and the value of the fact that was asked for.
    missed: int | None
    fact: str | None


def advances(old: str, new: str) -> bool:
    return old in _RANKS and _RANKS[old] < _RANKS.get(new, len(_RANKS))


_outbox, _contact = tables.core(tables.Outbox), tables.core(tables.Contact)
_this_text, _this_contact = _outbox.c.id == bindparam("key"), _contact.c.address == bindparam("key")

_LOCK = select(*_outbox.c[Tried._fields]).where(_this_text).with_for_update()
_LOCK_CONTACT = (
    select(*(_contact.c[each.name] for each in fields(Contact)))
    .where(_this_contact)
    .with_for_update()
)
_CHANGE = update(_outbox).where(_this_text)
_CHANGE_CONTACT = update(_contact).where(_this_contact)
_GLANCE = Direct("""
    SELECT outbox.address, status, missed, (SELECT value FROM fact WHERE name = :fact)
    FROM outbox LEFT JOIN contact ON contact.address = outbox.address
    WHERE id = :id AND attempts > 0
""")
_ADVANCE = {
    new: Direct(f"""
        UPDATE outbox SET status = '{new}', sid = COALESCE(:sid, sid), error = :error,
            due_at = NULL, attempted_at = COALESCE(attempted_at, :now)
        WHERE id = :id AND status IN {tuple(old for old in _RANKS if advances(old, new))}
    """)
    for new in ("sent", "failed", "delivered")
}
_REPEAT = text("""
    INSERT INTO outbox (address, line, room, body, segments, ask_key, status, attempts, repeats,
        queued_at, due_at, attempted_at)
    SELECT address, line, room, body, segments, ask_key, 'queued', 0, repeats + 1,
        queued_at, :due_at, attempted_at
    FROM outbox WHERE id = :id
""")
_UNCOUNT = text("UPDATE contact SET streak = streak - 1 WHERE address = :address AND streak > 0")
_MISS = text("""
    UPDATE contact SET missed = CASE WHEN missed > :id THEN missed ELSE :id END
    WHERE address = :address AND NOT EXISTS (SELECT 1 FROM outbox
        WHERE outbox.room = contact.room AND outbox.address = :address
        AND id > :id AND status = 'delivered')
""")
_REACH = text("UPDATE contact SET missed = NULL WHERE address = :address AND missed <= :id")


def glance(db: Connection, text_id: int, fact: str) -> Glance | None:
    """Enough about a text that has been tried to tell whether news of it changes anything."""
    row = _GLANCE.row(db, id=text_id, fact=fact)
    return None if row is None else Glance(*row)


def lock(db: Connection, text_id: int) -> Tried | None:
    row = db.execute(_LOCK, {"key": text_id}).first()
    return None if row is None else Tried(*row)


def lock_contact(db: Connection, address: str) -> Contact | None:
    row = db.execute(_LOCK_CONTACT, {"key": address}).first()
    return None if row is None else Contact(*row)


def advance(
    db: Connection,
    status: str,
    sids: Mapping[int, str | None],
    now: float,
    error: int | None = None,
) -> None:
    """Close these texts with a status, unless they already have a later one."""
    values = [{"id": each, "sid": sid, "error": error, "now": now} for each, sid in sids.items()]
    _ADVANCE[status].run_each(db, values)


def change(db: Connection, text_id: int, **columns: Any) -> None:
    db.execute(_CHANGE, {"key": text_id, **columns})


def change_contact(db: Connection, address: str, **columns: Any) -> None:
    db.execute(_CHANGE_CONTACT, {"key": address, **columns})


def repeat(db: Connection, text_id: int, due_at: float) -> None:
    """Queue the same words as a new text, so that the old one's status need not go back."""
    db.execute(_REPEAT, {"id": text_id, "due_at": due_at})


def uncount(db: Connection, address: str) -> None:
    """Take a text that Twilio refused off its phone's streak."""
    db.execute(_UNCOUNT, {"address": address})


def miss(db: Connection, address: str, text_id: int) -> bool:
    """Note that a text did not arrive; false if a later one already has."""
    return db.execute(_MISS, {"address": address, "id": text_id}).rowcount == 1


def reach(db: Connection, address: str, text_id: int) -> bool:
    """Note that a text arrived; true if that ends a run of ones that did not."""
    return db.execute(_REACH, {"address": address, "id": text_id}).rowcount == 1
