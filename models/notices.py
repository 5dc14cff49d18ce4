"""Things that the owner or a host should know of for a while."""

from sqlalchemy import Connection, bindparam, select

from models import tables, upserts

_notice = tables.core(tables.Notice)

_PUT = upserts.replacing(_notice, "until")
_CURRENT = (
    select(_notice.c.detail)
    .where(
        _notice.c.kind == bindparam("kind"),
        _notice.c.room.in_(["", bindparam("room")]),
        _notice.c.until > bindparam("now"),
    )
    .order_by(_notice.c.until.desc())
)


def put(db: Connection, kind: str, detail: str, until: float, room: str = "") -> None:
    """With no room, it is for every room."""
    values = {"kind": kind, "room": room, "detail": detail, "until": until}
    db.execute(_PUT[db.dialect.name], values)


def current(db: Connection, kind: str, now: float, room: str = "") -> list[str]:
    """The details of this kind, latest first."""
    return list(dict.fromkeys(db.scalars(_CURRENT, {"kind": kind, "room": room, "now": now})))
