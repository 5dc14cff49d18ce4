"""What a restored backup must not undo: opt-outs, erasures, money spent and today's rings."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from flows import forgetting
from flows.channels.registry import phone_of
from flows.context import Context
from flows.conversation import opting_out
from flows.rooms.state import Room
from models import carrying, contacts, erasure, facts, opt_outs, rings, rooms, spending


@dataclass(slots=True)
class Carried:
    """Read from the database that is to be replaced."""

    # The keys with which its hashes were made.
    secrets: list[str] = field(default_factory=list)
    opt_outs: list[str] = field(default_factory=list)
    erasures: dict[str, float] = field(default_factory=dict)
    spending: list[dict[str, Any]] = field(default_factory=list)
    budget_starts: dict[str, float] = field(default_factory=dict)
    ring_slots: dict[str, float] = field(default_factory=dict)

    def read(self, db: Connection) -> None:
        """The most important first, since a damaged database may give only a part."""
        self.secrets = facts.every_secret(db)
        self.opt_outs = opt_outs.digests(db)
        self.erasures = carrying.erasures(db)
        self.spending = carrying.spending(db)
        self.budget_starts = carrying.budget_starts(db)
        self.ring_slots = rings.slots_used(db)


def carry_over(context: Context, carried: Carried) -> None:
    """Apply it to the restored database, whose rooms then start their time afresh."""
    db = context.db
    facts.inherit_secrets(db, carried.secrets)
    opt_outs.add_digests(db, carried.opt_outs)
    _renew_budgets(db, carried.budget_starts)
    carrying.add_spending(db, carried.spending)
    rings.use_slots(db, carried.ring_slots)
    _stop_time_limits(db)
    rooms.touch_all(db, context.now)
    _erase_again(context, carried.erasures)
    stopped = [address for address in carrying.addresses(db) if opt_outs.has(db, address)]
    for contact in contacts.lock_each(db, stopped):
        if not contact.opted_out:
            opting_out.silence(context, contact)


def _renew_budgets(db: Connection, starts: dict[str, float]) -> None:
    """A kept room may have begun a new 30 days since the backup, whose spend is then the old."""
    for code, start in carrying.budget_starts(db).items():
        if starts.get(code, 0) > start and (stored := rooms.load(db, code, lock=True)):
            room = Room.load(stored.state).model_copy(update={"budget_from": starts[code]})
            state = room.model_dump_json()
            rooms.save(db, code, None, touched_at=None, state=state, budget_from=starts[code])
            spending.clear(db, code)


def _stop_time_limits(db: Connection) -> None:
    """The time since a room was last used counts as a pause, which its next input ends."""
    for code, used_at in rooms.last_used(db).items():
        stored = rooms.load(db, code, lock=True)
        if stored and (room := Room.load(stored.state)).ends_by is not None:
            room.stopped_at = room.stopped_at or used_at
            rooms.save(db, code, None, touched_at=None, state=room.model_dump_json())


def _erase_again(context: Context, erasures: dict[str, float]) -> None:
    """One that the backup already knows of came before it, and that guest may since be back."""
    db = context.db
    known = carrying.erasures(db)
    later = {digest: at for digest, at in erasures.items() if at > known.get(digest, 0)}
    for code, key in carrying.host_keys(db).items() if later else ():
        if not later.keys().isdisjoint(facts.every_keyed_hash(db, key)):
            erasure.room(db, code)
    phones = {*carrying.phones(db), *map(phone_of, carrying.addresses(db))} - {""}
    for phone in sorted(phones) if later else ():
        if not later.keys().isdisjoint(facts.every_keyed_hash(db, phone)):
            forgetting.forget(context, phone)
    carrying.add_erasures(db, later)
