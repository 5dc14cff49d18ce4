"""Who has reached us, and which webhooks have been counted."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from itertools import starmap
from typing import Any

from sqlalchemy import Connection, bindparam, func, select, update

from models import opt_outs, tables, upserts

_contact = tables.core(tables.Contact)
_among = _contact.c.address.in_(bindparam("addresses", expanding=True))

_COUNT = upserts.ignoring(tables.core(tables.Receipt))
_HEAR = upserts.build(
    _contact,
    lambda new: (
        new.values(
            opted_out=False, heard=1, muddles=0, pending="", opened="", streak=0, texted_at=0
        )
        .on_conflict_do_update(
            index_elements=_contact.primary_key,
            set_={
                "heard": _contact.c.heard + new.excluded.heard,
                "heard_at": new.excluded.heard_at,
                "landline": _contact.c.landline
                & (_contact.c.texted_at > new.excluded.heard_at - 3600),
            },
        )
        .returning(
            *_contact.c[
                "heard", "room", "opted_out", "muddles", "pending", "opened", "in_crowd", "language"
            ]
        )
    ),
)
_CHANGE = update(_contact).where(_contact.c.address == bindparam("key"))
_OPENED = select(_contact.c.opened).where(_contact.c.address.in_(bindparam("keys", expanding=True)))
_TEXTED_AT = select(_contact.c.texted_at).where(_contact.c.address == bindparam("key"))
_HEARD_AT = select(_contact.c.heard_at).where(_contact.c.address == bindparam("key"))
_ROOMS = (
    select(_contact.c.room)
    .where(_among, _contact.c.room.is_not(None))
    .order_by(_contact.c.heard_at.desc())
)
_LAST_OF_STREAKS = select(func.max(_contact.c.texted_at)).where(
    _among, _contact.c.streak >= bindparam("streak")
)


@dataclass(slots=True)
class Contact:
    address: str
    room: str | None
    opted_out: bool
    muddles: int
    pending: str
    opened: str
    in_crowd: bool | None = None
    language: str | None = None


_LOCK = select(*(_contact.c[each.name] for each in fields(Contact))).where(_among).with_for_update()


def count_once(db: Connection, sid: str, now: float) -> bool:
    """Record a webhook; false if it was counted before. A concurrent repeat waits here."""
    return db.execute(_COUNT[db.dialect.name], {"sid": sid, "at": now}).rowcount == 1


def hear(db: Connection, address: str, now: float) -> Contact:
    """Find or make a contact, and lock it.

    Twilio's "landline" also means an unreachable carrier, so one that texts is retried hourly.
    """
    heard, *rest = db.execute(_HEAR[db.dialect.name], {"address": address, "heard_at": now}).one()
    contact = Contact(address, *rest)
    if heard == 1 and opt_outs.has(db, address):
        change(db, contact, opted_out=True)
    return contact


def change(db: Connection, contact: Contact, **columns: Any) -> None:
    changes = {name: new for name, new in columns.items() if getattr(contact, name) != new}
    if changes:
        db.execute(_CHANGE, {"key": contact.address, **changes})
        for name, new in changes.items():
            setattr(contact, name, new)


def opened(db: Connection, addresses: Collection[str]) -> list[str]:
    """The key of the last prompt that may have reached each of these."""
    return list(db.scalars(_OPENED, {"keys": sorted(addresses)}))


def note_opened(db: Connection, address: str, key: str) -> None:
    db.execute(_CHANGE, {"key": address, "opened": key})


def heard_at(db: Connection, address: str) -> float:
    """When this address last sent anything, or 0."""
    return float(db.scalar(_HEARD_AT, {"key": address}) or 0)


def was_ever_texted(db: Connection, address: str) -> bool:
    return bool(db.scalar(_TEXTED_AT, {"key": address}))


def lock_each(db: Connection, addresses: Collection[str]) -> list[Contact]:
    """Those of these addresses that have reached us."""
    return list(starmap(Contact, db.execute(_LOCK, {"addresses": list(addresses)})))


def rooms_of(db: Connection, addresses: Collection[str]) -> list[str]:
    """The rooms that these addresses were last known in, the latest heard first."""
    return list(db.scalars(_ROOMS, {"addresses": list(addresses)})) if addresses else []


def last_of_streaks(db: Connection, addresses: Collection[str], streak: int) -> float | None:
    """When the latest text left for any of these phones that has had so many in a row."""
    last: float | None = db.scalar(
        _LAST_OF_STREAKS, {"addresses": list(addresses), "streak": streak}
    )
    return last
