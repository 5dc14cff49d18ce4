"""One input's transaction: what flows are given, and what they hand back to the host."""

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from flows.channels import sms
from flows.games.ask import Line
from flows.policy import Policy
from flows.rooms.state import channel_of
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


class Reply(NamedTuple):
    """Words for a guest: a finished text, or speech for a caller."""

    address: str
    line: str
    room: str | None
    body: str
    # The prompt that this carries or chases.
    ask_key: str | None = None
    # May ride on the next text to the same guest, where that saves a segment.
    brief: bool = False


@dataclass(slots=True)
class Context:
    db: Connection
    now: float
    policy: Policy
    rng: Random
    sessions: dict[str, "Session"] = field(default_factory=dict)
    replies: list[Reply] = field(default_factory=list)
    # Filled by `finalize`: tables that changed, and when its rooms are next due.
    shown: list[Shown] = field(default_factory=list)
    due: list[float] = field(default_factory=list)

    def answer(self, inbound: Inbound, words: str) -> None:
        """Reply to someone outside any room."""
        is_call = channel_of(inbound.address) == "call"
        body = words if is_call else sms.plain(Line(words))
        self.replies.append(Reply(inbound.address, inbound.line, None, body))
