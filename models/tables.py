"""Every stored table. Times are seconds since the epoch; money is millionths of a US dollar."""

from dataclasses import dataclass
from typing import Any, NamedTuple, get_type_hints

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    String,
    Table,
    Text,
    text,
)
from sqlmodel import Field, SQLModel

# SQLite numbers rows itself only for a plain INTEGER key.
_RowId = BigInteger().with_variant(Integer, "sqlite")
_GIVEN = {"autoincrement": False}
_COLUMN_TYPES = {str: String, int: Integer, bool: Boolean}


def _table_for(record: type, *special: Column[Any], **options: Any) -> Table:
    """The table of a plain class whose rows are passed around. A SQLModel is far slower to make."""
    given = {column.name: column for column in special}
    columns = (
        given[name] if name in given else Column(name, _COLUMN_TYPES[hint], nullable=False)
        for name, hint in get_type_hints(record).items()
    )
    return Table(record.__name__.lower(), SQLModel.metadata, *columns, **options)


class Room(SQLModel, table=True):
    """A room's private state. The other columns repeat what must be found without parsing it."""

    __table_args__ = (
        Index(
            "ix_room_sending",
            "code",
            sqlite_where=text("sending_since IS NOT NULL"),
            postgresql_where=text("sending_since IS NOT NULL"),
        ),
    )

    code: str = Field(primary_key=True)
    dial_code: str = Field(unique=True)
    # A hash of the secret in the host's link.
    host_key: str
    state: str = Field(sa_type=Text)
    game: str | None = Field(sa_type=Text)
    # The packs that the game was dealt from, which must be kept.
    pack: str | None
    guest_pack: str | None
    # The keys of the prompts that are still worth sending, with spaces between.
    asks: str = Field(sa_type=Text)
    due_at: float | None = Field(sa_type=Double, index=True)
    # Set while the room is also due as soon as the sender is done with its prompts; 0 is at once.
    sending_since: float | None = Field(sa_type=Double)
    opened_at: float = Field(sa_type=Double)
    touched_at: float = Field(sa_type=Double)
    texters: int = Field(sa_column_kwargs={"server_default": "0"})
    whatsapp_guests: int = Field(sa_column_kwargs={"server_default": "0"})
    # In US dollars, where the owner has given this room a budget of its own.
    budget: float | None = Field(sa_type=Double)
    # It is erased so many seconds after its last use.
    keep_for: int = Field(sa_column_kwargs={"server_default": "1209600"})
    # In a kept room, its spend counts from this time.
    budget_from: float | None = Field(sa_type=Double)


class PastRound(SQLModel, table=True):
    """What one round revealed, or one part of a round."""

    __tablename__ = "past_round"

    room: str = Field(primary_key=True)
    game: int = Field(primary_key=True)
    round: int = Field(primary_key=True)
    part: str = Field(primary_key=True)
    # Gives the order of a room's rows.
    place: int
    at: float = Field(sa_type=Double)
    body: str = Field(sa_type=Text)


class Screen(SQLModel, table=True):
    """A room's public table, kept apart so that the TV's code never reads a secret."""

    code: str = Field(primary_key=True)
    version: int
    body: str = Field(sa_type=Text)
    # At a large table, the version at which players' phones last had news.
    phones_version: int | None = None
    watched_at: float = Field(sa_type=Double)


class Contact(SQLModel, table=True):
    """A phone, browser or call that has reached us."""

    address: str = Field(primary_key=True)
    # Where to look for its seat. The room has the last word.
    room: str | None
    opted_out: bool
    heard: int
    heard_at: float = Field(sa_type=Double)
    # Unreadable texts in a row.
    muddles: int
    # A move to another room that awaits confirming.
    pending: str
    # The key of the last prompt that may have reached this phone.
    opened: str
    # Texts sent with no gap long enough to reset Twilio's loop guard, and when the last one left.
    streak: int
    texted_at: float = Field(sa_type=Double)
    # The latest text that did not arrive, until a later one does.
    missed: int | None = Field(sa_type=BigInteger)
    # Twilio has said that this number cannot take texts.
    landline: bool | None
    # It was last known to be in its room's crowd, or to have been turned away from it.
    in_crowd: bool | None
    # The code of the language that it last asked for, or wrote in at a door.
    language: str | None


class Crowd(SQLModel, table=True):
    """What a vote must know and change, so that it never touches its room."""

    code: str = Field(primary_key=True)
    # Members who are here, and how many of them have voted in the latest poll.
    size: int
    voted: int
    # Goes up whenever either of those changes.
    beat: int
    # The table's version when members' pages last had something new to show.
    moment: int
    # The latest poll's key, and its highest number. That is 0 once it has closed.
    poll: str
    options: int


@dataclass(slots=True)
class Member:
    """Someone in a room's crowd."""

    id: int
    room: str
    address: str
    # As a seat has them.
    phone: str
    line: str
    name: str
    # The name as a text spells it, which no one else in the room may share.
    spelled: str
    naming: bool
    billed: bool
    # False while opted out, or shut out by a budget.
    here: bool
    # When they asked for a seat; null if they want none.
    waiting_since: float | None
    points: int
    # Always a code, so that answering them needs nothing of their room.
    language: str


_member = _table_for(
    Member,
    Column("id", _RowId, primary_key=True),
    Column("waiting_since", Double),
    sqlite_autoincrement=True,
)
Index("ix_member_address", _member.c.room, _member.c.address, unique=True)
Index("ix_member_phone", _member.c.phone)
Index("ix_member_waiting", _member.c.room, _member.c.here, _member.c.waiting_since)


class Vote(SQLModel, table=True):
    """A member's latest vote."""

    member: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs=_GIVEN)
    room: str = Field(index=True)
    poll: str
    number: int


class OptOut(SQLModel, table=True):
    """A keyed hash of a number that opted out. It outlives everything else about that number."""

    digest: str = Field(primary_key=True)


class Erasure(SQLModel, table=True):
    """A keyed hash of a number that was erased, so that restoring a backup can erase it again."""

    digest: str = Field(primary_key=True)
    at: float = Field(sa_type=Double)


class Trace(SQLModel, table=True):
    """A name, a card or an address of one guest's in a room, kept so that `forget` can find it."""

    room: str = Field(primary_key=True)
    # Their number or, if they have shown none, their address.
    guest: str = Field(primary_key=True, index=True)
    kind: str = Field(primary_key=True)
    value: str = Field(primary_key=True)


class Receipt(SQLModel, table=True):
    """A webhook that has been counted."""

    sid: str = Field(primary_key=True)
    at: float = Field(sa_type=Double, index=True)


def _while_open(name: str, *columns: str) -> Index:
    is_open = text("due_at IS NOT NULL")
    return Index(name, *columns, sqlite_where=is_open, postgresql_where=is_open)


class Outbox(SQLModel, table=True):
    """A text to send, and what became of it."""

    __table_args__ = (
        Index("ix_outbox_room", "room", "queued_at"),
        _while_open("ix_outbox_open", "due_at"),
        _while_open("ix_outbox_line", "line", "kind", "due_at"),
        _while_open("ix_outbox_phone", "address"),
        {"sqlite_autoincrement": True},
    )

    id: int | None = Field(default=None, primary_key=True, sa_type=_RowId)
    address: str
    line: str
    room: str | None
    body: str = Field(sa_type=Text)
    segments: int
    # The prompt that this text carries or chases. It is dropped once the room no longer asks that.
    ask_key: str | None
    status: str
    attempts: int
    queued_at: float = Field(sa_type=Double)
    # When the sender should next look at it, which is a lease's end while it is claimed. Null once
    # the sender is done with it.
    due_at: float | None = Field(sa_type=Double)
    # When its latest attempt ended, or it was dropped untried.
    attempted_at: float | None = Field(sa_type=Double)
    sid: str | None
    error: int | None
    # How many times these words have been sent again after Twilio took them, or may have.
    repeats: int = Field(sa_column_kwargs={"server_default": "0"})
    kind: str = Field(sa_column_kwargs={"server_default": "reply"})
    # Twilio may have taken an earlier attempt.
    in_doubt: bool | None
    # A list to tap, as JSON. The body is whole without it, and a repeat leaves it out.
    layout: str | None = Field(sa_type=Text)
    # It is part of a turn under way, so its first attempt may go a little past a budget.
    finishes_turn: bool | None


class Line(SQLModel, table=True):
    """One of our numbers, and when its send rate next allows a text."""

    number: str = Field(primary_key=True)
    free_at: float = Field(sa_type=Double)


class Message(SQLModel, table=True):
    """An entry in a browser phone's thread, or one waiting for a caller to hear it."""

    __table_args__ = (Index("ix_message_address", "address", "id"), {"sqlite_autoincrement": True})

    id: int | None = Field(default=None, primary_key=True, sa_type=_RowId)
    address: str
    room: str | None = Field(index=True)
    inbound: bool
    body: str = Field(sa_type=Text)
    # A browser's menu or buttons, as its page draws them.
    layout: dict[str, Any] | None = Field(sa_column=Column(JSON(none_as_null=True)))
    at: float = Field(sa_type=Double)


class Call(SQLModel, table=True):
    """A phone call. The other columns repeat what must be found without parsing its state."""

    address: str = Field(primary_key=True)
    # The caller ID; empty if it was withheld.
    phone: str = Field(index=True)
    room: str | None = Field(index=True)
    state: str = Field(sa_type=Text)
    started_at: float = Field(sa_type=Double)
    # Unless it is heard from by then, the call has dropped. Null once it has let its seat go.
    live_until: float | None = Field(sa_type=Double)


@dataclass(slots=True)
class Ring:
    """A caller's request to be rung on their turn in one room."""

    room: str
    phone: str
    # Their number as it came, and which of ours they called.
    number: str
    line: str
    # They have pressed a key on the first ring.
    is_confirmed: bool = False
    # The key of their latest question, how often they have been rung for it, and when last.
    turn: str = ""
    times: int = 0
    rung_at: float = 0
    not_before: float = 0
    due_at: float | None = None


_table_for(
    Ring,
    Column("room", String, primary_key=True),
    Column("phone", String, primary_key=True),
    Column("rung_at", Double, nullable=False),
    Column("not_before", Double, nullable=False),
    Column("due_at", Double, index=True),
)


class Spend(SQLModel, table=True):
    """A running total of billed units for a room's code or a day's date."""

    scope: str = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    # A day's total is spread over several rows, so that rooms do not queue for one lock.
    shard: int = Field(primary_key=True)
    units: int = Field(sa_type=BigInteger)
    cost: int = Field(sa_type=BigInteger)
    # The part of the cost that crowds have spent.
    by_crowd: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})


class Strike(SQLModel, table=True):
    """How often something limited has happened in a window of time."""

    key: str = Field(primary_key=True)
    count: int
    until: float = Field(sa_type=Double)


class Pack(SQLModel, table=True):
    """Cards as JSON. A pack never changes, so editing a deck cannot disturb a game."""

    id: str = Field(primary_key=True)
    body: str = Field(sa_type=Text)
    used_at: float = Field(sa_type=Double)


class Deck(NamedTuple):
    """A name for a pack."""

    key: str
    name: str
    pack: str
    # The same without the cards that trip the filter.
    safe_pack: str
    red: int
    green: int
    filtered: int
    allow_filtered: bool


_table_for(Deck, Column("key", String, primary_key=True))


class Fact(SQLModel, table=True):
    """A single value that the whole server shares."""

    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)


class Notice(SQLModel, table=True):
    """Something that the host's page shows for a while."""

    kind: str = Field(primary_key=True)
    # Empty if it is for every room.
    room: str = Field(primary_key=True)
    detail: str = Field(primary_key=True)
    until: float = Field(sa_type=Double)


def core(model: type) -> Table:
    """A model's Core table. Statements built once on these cost a third of the ORM's."""
    return SQLModel.metadata.tables[getattr(model, "__tablename__", model.__name__.lower())]
