"""Who is in a crowd. Hold the room's lock to change any of this, and then `polls.recount`."""

from dataclasses import dataclass
from itertools import starmap
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from models import tables

Member = tables.Member

_member, _vote = tables.core(Member), tables.core(tables.Vote)
_in_room, _this = _member.c.room == bindparam("code"), _member.c.id == bindparam("key")
_all = select(_member)
_present = _all.where(_in_room, _member.c.here)
_waits = _member.c.waiting_since.is_not(None)
_in_line = (_member.c.waiting_since, _member.c.id)

_ADD = insert(_member).returning(_member.c.id)
_AT = _all.where(_in_room, _member.c.address == bindparam("address"))
_WITH_PHONE = _all.where(_member.c.phone == bindparam("phone")).order_by(_member.c.id)
_BY_ID = _all.where(_in_room, _this)
_NAMED = _all.where(_in_room, _member.c.spelled == bindparam("spelled"))
_NAMES_LIKE = select(_member.c.spelled).where(
    _in_room,
    _member.c.spelled.startswith(bindparam("start"), escape="/"),
    _member.c.address != bindparam("besides"),
)
_MATCHING = (
    _present.where(_member.c.spelled.contains(bindparam("part"), escape="/"))
    .order_by(~_waits, *_in_line)
    .limit(bindparam("most"))
)
_WAITING = _present.where(_waits).order_by(*_in_line).limit(bindparam("most"))
_LINE = select(*_in_line).where(_in_room, _member.c.here, _waits).order_by(*_in_line)
_AHEAD = select(func.count()).where(
    _in_room,
    _member.c.here,
    _member.c.waiting_since <= bindparam("since"),
    (_member.c.waiting_since < bindparam("since")) | (_member.c.id < bindparam("key")),
)
_LEADERS = (
    _present.where(_member.c.points > 0)
    .order_by(_member.c.points.desc(), _member.c.id)
    .limit(bindparam("most"))
)
_ON_POINTS = select(func.count()).select_from(
    _present.where(_member.c.points >= bindparam("least")).subquery()
)
_HEADS = select(
    func.count(),
    func.count().filter(_member.c.billed),
    func.count().filter(_waits),
).where(_in_room, _member.c.here)
_LANGUAGES = select(_member.c.language).where(_in_room, _member.c.here).distinct()
_CHANGE = update(_member).where(_this)
_CLEAR_POINTS = update(_member).where(_in_room, _member.c.points != 0).values(points=0)
_DROP_VOTE = delete(_vote).where(_vote.c.member == bindparam("key"))
_DROP = delete(_member).where(_this)
_DROP_ALL = (
    delete(_vote).where(_vote.c.room == bindparam("code")),
    delete(_member).where(_in_room),
)


@dataclass(slots=True)
class Heads:
    size: int
    billed: int
    waiting: int


def add(db: Connection, **columns: Any) -> Member:
    return Member(id=db.execute(_ADD, columns).scalar_one(), **columns)


def at(db: Connection, code: str, address: str) -> Member | None:
    return next(iter(_read(db, _AT, code=code, address=address)), None)


def with_phone(db: Connection, phone: str) -> list[Member]:
    """In any room."""
    return _read(db, _WITH_PHONE, phone=phone) if phone else []


def by_id(db: Connection, code: str, key: int) -> Member | None:
    is_an_id = 0 < key < 2**62
    return next(iter(_read(db, _BY_ID, code=code, key=key)), None) if is_an_id else None


def named(db: Connection, code: str, spelled: str) -> Member | None:
    return next(iter(_read(db, _NAMED, code=code, spelled=spelled)), None)


def names_like(db: Connection, code: str, start: str, besides: str) -> list[str]:
    values = {"code": code, "start": _literally(start), "besides": besides}
    return list(db.scalars(_NAMES_LIKE, values))


def matching(db: Connection, code: str, part: str, most: int) -> list[Member]:
    """Those who wait come first, in their order."""
    return _read(db, _MATCHING, code=code, part=_literally(part), most=most)


def waiting(db: Connection, code: str, most: int) -> list[Member]:
    return _read(db, _WAITING, code=code, most=most)


def place_in_line(db: Connection, member: Member) -> int | None:
    """From 1."""
    if member.waiting_since is None:
        return None
    values = {"code": member.room, "since": member.waiting_since, "key": member.id}
    ahead: int = db.execute(_AHEAD, values).scalar_one()
    return ahead + 1


def places(db: Connection, code: str) -> dict[tuple[float, int], int]:
    """Everyone's, by when they began to wait and their id."""
    rows = db.execute(_LINE, {"code": code})
    return {(since, key): place for place, (since, key) in enumerate(rows, 1)}


def leaders(db: Connection, code: str, most: int) -> list[Member]:
    return _read(db, _LEADERS, code=code, most=most)


def count_with(db: Connection, code: str, least: int) -> int:
    """How many of those present have at least so many points."""
    return int(db.execute(_ON_POINTS, {"code": code, "least": least}).scalar_one())


def heads(db: Connection, code: str) -> Heads:
    return Heads(*db.execute(_HEADS, {"code": code}).one())


def languages(db: Connection, code: str) -> list[str]:
    return sorted(db.scalars(_LANGUAGES, {"code": code}))


def change(db: Connection, member: Member, **columns: Any) -> None:
    changes = {name: new for name, new in columns.items() if getattr(member, name) != new}
    if changes:
        db.execute(_CHANGE, {"key": member.id, **changes})
        for name, new in changes.items():
            setattr(member, name, new)
    if changes.get("here") is False:
        db.execute(_DROP_VOTE, {"key": member.id})


def clear_points(db: Connection, code: str) -> None:
    db.execute(_CLEAR_POINTS, {"code": code})


def drop(db: Connection, member: Member) -> None:
    for statement in (_DROP_VOTE, _DROP):
        db.execute(statement, {"key": member.id})


def drop_all(db: Connection, code: str) -> None:
    for statement in _DROP_ALL:
        db.execute(statement, {"code": code})


def _read(db: Connection, statement: Select[Any], **values: Any) -> list[Member]:
    return list(starmap(Member, db.execute(statement, values)))


def _literally(words: str) -> str:
    return words.replace("/", "//").replace("%", "/%").replace("_", "/_")
