"""A crowd's counts and votes. Each change locks the crowd's row, after any lock on the room."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from models import tables, upserts

_crowd, _room = tables.core(tables.Crowd), tables.core(tables.Room)
_member, _vote = tables.core(tables.Member), tables.core(tables.Vote)
_this = _crowd.c.code == bindparam("key")
_in_poll = (_vote.c.room == bindparam("key")) & (_vote.c.poll == bindparam("asked"))


class Count(NamedTuple):
    size: int = 0
    voted: int = 0
    beat: int = 0
    moment: int = 0
    poll: str = ""
    options: int = 0


_START = upserts.ignoring(_crowd)
_READ = select(*_crowd.c[Count._fields]).where(_this)
_LOCK = _READ.with_for_update()
_CHANGE = update(_crowd).where(_this)
_BEAT = _CHANGE.values(beat=_crowd.c.beat + 1)
_RECOUNT = _BEAT.values(
    size=select(func.count())
    .where(_member.c.room == bindparam("key"), _member.c.here)
    .scalar_subquery(),
    voted=select(func.count())
    .where(_vote.c.room == bindparam("key"), _vote.c.poll == _crowd.c.poll)
    .scalar_subquery(),
).returning(_crowd.c.size)
_VOTE_OF = select(_vote.c.number).where(
    _vote.c.member == bindparam("member"), _vote.c.poll == bindparam("asked")
)
_CAST = upserts.build(
    _vote,
    lambda new: new.on_conflict_do_update(
        index_elements=_vote.primary_key,
        set_={"poll": new.excluded.poll, "number": new.excluded.number},
    ),
)
_VOTES = select(_vote.c.member, _vote.c.number).where(_in_poll)
_TALLY = select(_vote.c.number, func.count()).where(_in_poll).group_by(_vote.c.number)
_AWARD = (
    update(_member)
    .where(
        _member.c.id.in_(select(_vote.c.member).where(_in_poll, _vote.c.number == bindparam("won")))
    )
    .values(points=_member.c.points + 1)
)
# Whoever holds the room may be waiting for the crowd's row.
_HURRY = update(_room).where(
    _room.c.code.in_(
        select(_room.c.code)
        .where(_room.c.code == bindparam("key"), _room.c.due_at > bindparam("now"))
        .with_for_update(skip_locked=True)
    )
)


def read(db: Connection, code: str) -> Count:
    return Count(*db.execute(_READ, {"key": code}).first() or ())


def lock(db: Connection, code: str) -> Count:
    return Count(*db.execute(_LOCK, {"key": code}).first() or ())


def start(db: Connection, code: str) -> None:
    db.execute(_START[db.dialect.name], {"code": code, **Count()._asdict()})


def recount(db: Connection, code: str) -> int:
    """After a change of members. Returns the size."""
    size: int = db.execute(_RECOUNT, {"key": code}).scalar_one()
    return size


def note_moment(db: Connection, code: str, version: int) -> None:
    db.execute(_CHANGE, {"key": code, "moment": version})


def begin(db: Connection, code: str, poll: str, options: int) -> None:
    db.execute(_BEAT, {"key": code, "poll": poll, "options": options, "voted": 0})


def close(db: Connection, code: str, poll: str) -> dict[int, int]:
    """The votes for each number. No later one counts."""
    db.execute(_CHANGE, {"key": code, "options": 0})
    return {n: votes for n, votes in db.execute(_TALLY, {"key": code, "asked": poll})}  # noqa: C416


def award(db: Connection, code: str, poll: str, number: int) -> None:
    db.execute(_AWARD, {"key": code, "asked": poll, "won": number})


def vote_of(db: Connection, member: int, poll: str) -> int | None:
    number: int | None = db.scalar(_VOTE_OF, {"member": member, "asked": poll})
    return number


def votes(db: Connection, code: str, poll: str) -> dict[int, int]:
    """By member."""
    return {member: n for member, n in db.execute(_VOTES, {"key": code, "asked": poll})}  # noqa: C416


def cast(db: Connection, code: str, locked: Count, member: int, number: int) -> bool:
    """True if it is this member's first vote in the poll."""
    is_first = vote_of(db, member, locked.poll) is None
    vote = {"member": member, "room": code, "poll": locked.poll, "number": number}
    db.execute(_CAST[db.dialect.name], vote)
    if is_first:
        db.execute(_BEAT, {"key": code, "voted": locked.voted + 1})
    return is_first


def hurry(db: Connection, code: str, now: float) -> None:
    """Have the room's clock looked at now."""
    db.execute(_HURRY, {"key": code, "now": now, "due_at": now})
