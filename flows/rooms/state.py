"""What is stored of a room: its seats, settings and clock."""

from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from flows.channels.channel import Channel
from flows.channels.registry import channel_of, phone_of
from flows.documents import Document, Upgrade
from flows.games.party import Colour
from flows.rooms import bans
from flows.rooms.prompt import Prompting
from flows.rooms.setup_fields import Setup
from flows.rooms.upgrades import from_format_1, from_format_2
from flows.wording.times import DAY

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# A kept room has its whole budget again after so many days.
BUDGET_DAYS = 30

Pause = Literal["", "host", "few", "idle", "review", "game", "budget"]
Undelivered = Literal["", "not_arriving", "delayed", "landline", "lapsed", "unjoined"]
_GONE = ("left", "kicked")


class Seat(BaseModel):
    id: int
    name: str
    # Where this seat is reached now; a bot has none.
    address: str = ""
    # Their canonical number, if they have shown one, and which of ours they texted. Only a seat
    # with a line has ever texted, so only such a seat is ever texted.
    phone: str = ""
    line: str = ""
    # The address that they last texted from, as it came.
    texted_from: str = ""
    # Lets a call take up this seat.
    pin: str = ""
    # The code of their own language. With none, they follow the room's.
    language: str = ""
    status: Literal["here", "away", "left", "kicked"] = "here"
    # They are away by their own choice, and so stay away until they ask to come back.
    is_sitting_out: bool = False
    # It was left for the crowd, so its chair is not kept.
    stood_up: bool = False
    opted_out: bool = False
    # Why texts are not arriving.
    undelivered: Undelivered = ""
    # Joined by text while the budget allowed no reply, and so has not been told how to opt out.
    unwelcomed: bool = False
    # Still to give a name; still to say whether to take over a bot's seat.
    naming: bool = False
    joined_at: float = 0
    # A host who plays by message has yet to hear that they have joined.
    is_unannounced: bool = False
    offered: bool = False
    # Deadlines missed in a row.
    misses: int = 0
    # Prompts in a row that did not arrive. These are no fault of the guest's.
    lost_prompts: int = 0
    # They have asked for or missed a question that was only on the TV, and so are texted them.
    wants_copies: bool = False
    prompt: Prompting = Field(default_factory=Prompting)
    # The keys of the rules that they have been taught, each with the game in which it was.
    taught: dict[str, int] = Field(default_factory=dict)
    # The game and round in which their table talk last reached a judge.
    lobbied: str = ""
    # The browser or number that says that this seat is its own, and when it said so.
    claimed_by: str = ""
    claimed_at: float = 0
    # The time zone that they have named, if any.
    zone: str = ""
    # The address that they last sent an SMS from, and our line that it came to.
    by_text: tuple[str, str] | None = None
    # The end of the last WhatsApp window that they were warned of.
    warned_of: float = 0
    knows_it_is_kept: bool = False
    # In a daily room: what they have yet to be told. It goes in their first morning from
    # `news_from`, or with 0 as soon as it is day. None means that no text is owed.
    news: list[str] = Field(default_factory=list)
    news_from: float | None = None
    # The news in their last morning text, in case that never leaves.
    news_queued: list[str] = Field(default_factory=list)
    # Which of `news` is the last round's answers.
    results_place: int | None = None
    # The browsers that were last refused it and last lost it, until they have read that.
    refused_to: str = ""
    taken_from: str = ""

    @property
    def bot(self) -> bool:
        return not self.address

    @property
    def channel(self) -> Channel:
        return channel_of(self.address)

    @property
    def known_by(self) -> str:
        """Their number or, if they have shown none, their address."""
        return self.phone or self.address

    @property
    def text_address(self) -> str:
        """Where a seat that has a line is sent messages, even while it is on a call."""
        return self.texted_from or channel_of(self.line).prefix + self.phone

    @property
    def here(self) -> bool:
        return self.status == "here"

    @property
    def gone(self) -> bool:
        return self.status in _GONE


class Clock(BaseModel):
    """The timing of the game's current stage."""

    stage: str
    queued_at: float
    # None while prompts are still waiting to be texted.
    started_at: float | None
    bots_at: float
    # A break lasts at least until then, to reset Twilio's loop guard.
    rest_until: float = 0
    # It ends this many seconds before the TV's show of it does.
    head_start: float = 0
    nudged: bool = False
    # Seconds added for a caller to hear a lesson.
    extra: int = 0
    # When the game first asked for a hurry.
    hurried_at: float | None = None
    # When prompts were last seen waiting, and when Twilio was first seen to keep refusing one.
    held_at: float = 0
    refused_at: float | None = None
    # In a slow room, the seats whose reminders have been seen to.
    reminded: list[int] = Field(default_factory=list)
    # In a daily room, when this stage's day closes.
    closes_at: float | None = None


class GuestCard(BaseModel):
    colour: Colour
    name: str
    seat: int
    game: str


class Remark(BaseModel):
    """Table talk; or with no text, word that this seat has left."""

    seat: int
    text: str
    at: float


class UnreadRemark(BaseModel):
    """Table talk in a slow room, and the seats that it has yet to reach."""

    seat: int
    text: str
    readers: list[int]


class Winner(BaseModel):
    # Their seat goes once they have left, and their wins stay.
    name: str = ""
    wins: int = 0


class Season(BaseModel):
    games: int = 0
    # By seat.
    winners: dict[int, Winner] = Field(default_factory=dict)
    # The seats that have been credited with the last game.
    latest: list[int] = Field(default_factory=list)


class Crowd(BaseModel):
    """All that the room itself keeps of its crowd, whose members and votes are rows."""

    is_there: bool = False
    # It may have members who are not here.
    has_rows: bool = False
    # How many have ever joined.
    joined: int = 0
    # The key of the poll in the crowd's row, its round, and whether it is open.
    poll: str = ""
    round: int = 0
    is_open: bool = False
    is_scored: bool = False
    # The folded names of the latest poll's cards, so that a late vote is known for one.
    cards: list[str] = Field(default_factory=list)
    # When its time began to run, which is once every card is on show.
    asked_at: float | None = None
    # Someone pays for a member, whose texts or whose call will be slower.
    is_slow: bool = False
    leaders: list[tuple[str, int]] = Field(default_factory=list)
    # How many more have the same points as the last of those.
    more_tied: int = 0
    # What members' pages were last woken for.
    seen: str = ""
    most_billed: int = 50
    # The ids of members for whom the last deal had no seat. They come first in line.
    next_up: list[int] = Field(default_factory=list)
    # The codes of its members' languages.
    languages: list[str] = Field(default_factory=list)


class Room(Document):
    upgrades: ClassVar[tuple[Upgrade, ...]] = (from_format_1, from_format_2)

    code: str
    dial_code: str
    setup: Setup = Field(default_factory=Setup)
    # In order of joining.
    seats: list[Seat] = Field(default_factory=list)
    last_seat_id: int = 0
    # As `bans` hashes them.
    banned: list[str] = Field(default_factory=list)
    locked: bool = False
    # It was opened by "Try it now".
    is_trial: bool = False
    # What the owner who opened it by text is still to be asked.
    undecided: list[str] = Field(default_factory=list)
    # When the host is to hear of the latest joins.
    announce_at: float | None = None
    host: int | None = None
    # The host who is away, and for whom `host` is standing in.
    absent_host: int | None = None
    # Who judges or deals first in the next game, if the host has said; and who did in the last.
    first: int | None = None
    last_first: int | None = None
    guest_cards: list[GuestCard] = Field(default_factory=list)
    # The colour and name of each card that the host has struck from this room's decks.
    vetoed: list[tuple[Colour, str]] = Field(default_factory=list)
    # By game: what `State.cards_seen` gave when it was last played.
    seen: dict[str, list[int]] = Field(default_factory=dict)
    # The latest table talk.
    talk: list[Remark] = Field(default_factory=list)
    unread_talk: list[UnreadRemark] = Field(default_factory=list)

    phase: Literal["lobby", "playing", "over"] = "lobby"
    paused: Pause = ""
    # In a slow room, the pause that its guests know of.
    told_pause: Pause = ""
    season: Season = Field(default_factory=Season)
    # When the last game ended.
    ended_at: float = 0
    # A hash of the past rounds that were last stored, and how many have been.
    recorded: str = ""
    recordings: int = 0
    # The seats that had not left when the last game ended.
    finishers: list[int] = Field(default_factory=list)
    # How many games have been dealt, and the name of the one whose state is stored.
    games: int = 0
    dealt: str = ""
    # Why a stand-in has the game's place. And the game and stage in which it last had a fault.
    set_aside: Literal["", "missing", "failed"] = ""
    failed_in: str = ""
    # The game in play holds cards that must not be texted.
    risky: bool = False
    clock: Clock | None = None
    # The turn at which the budget was last checked.
    turn: int = 0
    watched: bool = False
    # Some text of this room's has been waiting for a while.
    backed_up: bool = False
    # Whether any person has been asked anything this round, and whether any has answered.
    asked: bool = False
    heard: bool = False
    # In a daily room: when the last day was due to close, and the days in a row with no answer.
    closed_at: float = 0
    silent_days: int = 0

    # Under a time limit: when it runs out, and since when a pause has been putting that off.
    ends_by: float | None = None
    stopped_at: float | None = None
    # The round at whose start the host wants the time to run out.
    last_round: int | None = None
    crowd: Crowd = Field(default_factory=Crowd)

    # Goes up when the ways of joining change, so that a TV fetches them again.
    invitation: int = 0

    # In US dollars, where the owner has raised it.
    budget: float | None = None
    # In a kept room, its spend counts from this time.
    budget_from: float | None = None
    # The public table's version, and a hash to tell when it changes.
    version: int = 0
    shown: str = ""
    # At a large table: what phones were last woken for, and the version that they were woken with.
    phones_saw: str = ""
    phones_version: int = 0

    def seat(self, seat_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def is_hosts_seat(self, seat: Seat) -> bool:
        """True of a host who is away, and of whoever stands in for them."""
        return seat.id in (self.host, self.absent_host)

    def ban(self, *addresses: str) -> None:
        self.banned = sorted({*self.banned, *bans.digests(self.dial_code, *addresses)})

    def has_banned(self, *addresses: str) -> bool:
        """Whether any of these addresses or phone numbers was removed by the host."""
        found = self.banned and bans.digests(self.dial_code, *addresses).intersection(self.banned)
        return bool(found)

    def add_remark(self, seat: Seat, text: str, now: float) -> None:
        """The TV shows each in turn, so a few may be waiting."""
        self.talk = [*self.talk[-5:], Remark(seat=seat.id, text=text, at=now)]

    def seat_at(self, address: str) -> Seat | None:
        """The seat reached at this address, or else one that this phone holds in another way."""
        phone = phone_of(address) or address
        mine = [seat for seat in self.seats if address == seat.address or phone == seat.phone]
        return min(mine, key=lambda seat: seat.address != address, default=None)

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of those that are read here, the room's own first."""
        own = (seat.language for seat in self.seats if seat.language and not seat.gone)
        return tuple(dict.fromkeys((self.setup.language, *own, *self.crowd.languages)))

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.status not in _GONE]

    @property
    def budget_renews_at(self) -> float | None:
        return None if self.budget_from is None else self.budget_from + BUDGET_DAYS * DAY

    def budget_renews_after(self, now: float) -> float | None:
        """Later than `budget_renews_at`, if that has passed with no input."""
        if self.budget_from is None:
            return None
        period = BUDGET_DAYS * DAY
        return self.budget_from + (max(now - self.budget_from, 0) // period + 1) * period

    @property
    def guests(self) -> list[Seat]:
        """The humans who have a seat, present or away."""
        return [seat for seat in self.seats if seat.status not in _GONE and seat.address]

    @property
    def people(self) -> list[Seat]:
        """The humans who are present."""
        return [seat for seat in self.seats if seat.status == "here" and seat.address]
