"""One input's transaction: what flows are given, and what they hand back to the host."""

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from flows.channels.channel import Rendered, Reply
from flows.channels.whatsapp import Tap
from flows.policy import Policy
from flows.wording.language import ENGLISH, Language
from flows.wording.message import Phrase
from flows.wording.writer import Writer
from models.screens import Shown

if TYPE_CHECKING:
    from flows.rooms.session import Session


class Inbound(NamedTuple):
    """Words from a guest, by any channel."""

    address: str
    body: str
    # Which of our numbers was texted.
    line: str = ""
    # The one room that this sender may join, where the channel already knows it.
    room: str = ""
    # The carrier's word that Twilio took this for, and has answered itself.
    keyword: str = ""
    # The name by which the sender goes in their app.
    profile: str = ""
    # The row that was tapped, whose number is then the body.
    tap: Tap | None = None
    # It only opened the channel, as a sandbox's join phrase does, and has no body.
    is_knock: bool = False
    # It holds a picture, a recording, a sticker or a place, none of which we read.
    has_media: bool = False
    # The code of the sender's language, where the channel or their words have shown it.
    language: str = ""


@dataclass(slots=True)
class Context:
    db: Connection
    now: float
    policy: Policy
    rng: Random
    # The rooms whose games raised when this input was last run, and are set aside for this run.
    failed: frozenset[str] = frozenset()
    # They raised again on being brought back, and so are to stay aside.
    gives_up: bool = False
    # The rooms that are locked, and the codes of all that have been read.
    sessions: dict[str, "Session"] = field(default_factory=dict)
    loaded: set[str] = field(default_factory=set)
    # The phone whose text or call this is. Quiet hours hold back no reply to it.
    prompted_by: str = ""
    # Of whoever's input this is; and its code, if they have asked for it in this very input.
    language: Language = ENGLISH
    asked_for: str = ""
    replies: list[Reply] = field(default_factory=list)
    # Filled by `finalize`: the replies in words, tables that changed, and when rooms are next due.
    outgoing: list[tuple[Reply, Rendered]] = field(default_factory=list)
    shown: list[Shown] = field(default_factory=list)
    due: list[float] = field(default_factory=list)
    # Rooms whose crowds have new counts.
    counted: set[str] = field(default_factory=set)

    @property
    def writer(self) -> Writer:
        """For the names by which they may know things."""
        return Writer(self.language)

    def answer(self, inbound: Inbound, wording: Phrase) -> None:
        """Reply to someone outside any room."""
        self.replies.append(Reply(inbound.address, inbound.line, None, wording, self.language))
