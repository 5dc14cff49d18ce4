"""Who has reached us, which webhooks have been counted, and who has opted out."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, select, text, update

from models import facts, tables
from models.direct import Direct

_contact = tables.core(tables.Contact)
_opt_out = tables.core(tables.OptOut)

_COUNT = Direct("INSERT INTO receipt (sid, at) VALUES (:sid, :now) ON CONFLICT DO NOTHING")
_HEAR = Direct("""
    INSERT INTO contact
        (address, opted_out, heard, heard_at, muddles, pending, opened, streak, texted_at)
    VALUES (:address, false, 1, :now, 0, '', '', 0, 0)
    ON CONFLICT (address) DO UPDATE SET heard = contact.heard + 1, heard_at = excluded.heard_at,
        landline = contact.landline AND contact.texted_at > :now - 3600
    RETURNING heard, room, opted_out, muddles, pending, opened
""")
_CHANGE = update(_contact).where(_contact.c.address == bindparam("key"))
_KEEP_OPT_OUT = text("INSERT INTO optout (digest) VALUES (:digest) ON CONFLICT DO NOTHING")
_LAST_OF_STREAKS = select(func.max(_contact.c.texted_at)).where(
    _contact.c.address.in_(bindparam("addresses", expanding=True)),
    _contact.c.streak >= bindparam("streak"),
)


@dataclass(slots=True)
class Contact:
    address: str
    room: str | None
    opted_out: bool
    muddles: int
    pending: str
    opened: str


def count_once(db: Connection, sid: str, now: float) -> bool:
    """Record a webhook; false if it was counted before. A concurrent repeat waits here."""
    return _COUNT.run(db, sid=sid, now=now) == 1


def hear(db: Connection, address: str, now: float) -> Contact:
    """Find or make a contact, and lock it.

    Twilio's "landline" also means an unreachable carrier, so one that texts is retried hourly.
    """
    heard, room, opted_out, *rest = _HEAR.row(db, address=address, now=now)
    contact = Contact(address, room, bool(opted_out), *rest)
    if heard == 1 and db.scalar(
        select(_opt_out).where(_opt_out.c.digest == facts.keyed_hash(db, address))
    ):
        change(db, contact, opted_out=True)
    return contact


def change(db: Connection, contact: Contact, **columns: Any) -> None:
    changes = {name: new for name, new in columns.items() if getattr(contact, name) != new}
    if changes:
        db.execute(_CHANGE, {"key": contact.address, **changes})
        for name, new in changes.items():
            setattr(contact, name, new)


def set_opted_out(db: Connection, contact: Contact, opted_out: bool) -> None:
    change(db, contact, opted_out=opted_out)
    digest = facts.keyed_hash(db, contact.address)
    if opted_out:
        db.execute(_KEEP_OPT_OUT, {"digest": digest})
    else:
        db.execute(delete(_opt_out).where(_opt_out.c.digest == digest))


def last_of_streaks(db: Connection, addresses: Collection[str], streak: int) -> float | None:
    """When the latest text left for any of these phones that has had so many in a row."""
    last: float | None = db.scalar(
        _LAST_OF_STREAKS, {"addresses": list(addresses), "streak": streak}
    )
    return last
