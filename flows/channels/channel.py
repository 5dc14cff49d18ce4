"""What every channel is: the things it can do, and how it renders a reply."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from flows.games.ask import Ask
from flows.wording.gsm import segments
from flows.wording.language import Language
from flows.wording.message import Message, Phrase
from models.spending import Kind


class Menu(NamedTuple):
    key: str
    ask: Ask
    # Goes above it in the same text.
    lead: Phrase | None = None


class Reply(NamedTuple):
    """Something for a guest, not yet in words."""

    address: str
    # Which of our numbers it leaves from.
    line: str
    room: str | None
    content: Phrase | Menu
    language: Language
    # The prompt that this carries or chases.
    ask_key: str | None = None
    # May ride on the next text to the same guest, where that saves a segment.
    brief: bool = False
    # Confirms an opt-out, and so goes to a phone that gets nothing else.
    farewell: bool = False
    # A page of cards shows this in its own way, and so need not repeat the words.
    drawn: bool = False
    # When quiet hours end, for a text that must wait until then.
    not_before: float = 0
    # It waits for every table's texts, and is paid for from the crowd's share of a budget.
    to_crowd: bool = False
    # These two may go a little past a budget: a part of a turn under way, and word of the pause.
    finishes_turn: bool = False
    is_budget_notice: bool = False
    # Its reader may owe a written answer, so its commands are shown with a slash.
    slashes: bool = False
    # It and the next reply to the same guest are one text, even where that saves nothing.
    leads_on: bool = False


class Rendered(NamedTuple):
    body: str
    # What a page or an app draws besides, or in place of, the body.
    layout: dict[str, Any] | None = None


@dataclass(frozen=True, eq=False)
class Channel(ABC):
    """Other code asks what a channel can do, and never which one it is."""

    label: Message
    # Starts the address of everyone whom it reaches.
    prefix: str
    # The owner pays for it.
    billed: bool = False
    # Replies leave through the outbox, each at a cost, and may be late. Otherwise they are fetched.
    queued: bool = False
    # A character outside GSM-7 costs more, so words are respelled and counted in segments.
    gsm_only: bool = False
    # Carriers police what it says, and require their notices.
    filtered: bool = False
    # What a first message must say besides who sent it.
    small_print: Message | None = None
    # It goes by the phone network: its number takes calls too, and Twilio answers a bare STOP.
    cellular: bool = False
    # What a message from a guest is charged as, and one to a guest.
    charged_in: Kind = "in"
    charged_out: Kind = "out"
    # A guest can be reached for this many seconds after their last message.
    window: float = math.inf
    # Options and remedies are buttons.
    tappable: bool = False
    # It is heard: the table is narrated, and the channel reads out menus at its own pace.
    spoken: bool = False
    # A page plays the part of the phone. Its guest is told all that a real one would be, so the
    # fields above are the real channel's. But nothing goes through Twilio, and nothing is charged.
    simulated: bool = False

    @property
    def costs_money(self) -> bool:
        return self.billed and not self.simulated

    @property
    def uses_the_outbox(self) -> bool:
        return self.queued and not self.simulated

    @property
    def is_read_on_a_page(self) -> bool:
        """Which must be woken to fetch a reply."""
        return self.tappable or (self.simulated and self.queued)

    @abstractmethod
    def render(
        self, content: Phrase | Menu, language: Language, slashes: bool = False
    ) -> Rendered: ...

    def phone_of(self, address: str) -> str:
        """The number that an address proves, as it is spelled there; empty if it proves none."""
        return ""

    def cost(self, content: Phrase | Menu, language: Language) -> int:
        """In segments, where length is billed."""
        return segments(self.render(content, language).body) if self.gsm_only else 0

    def units(self, body: str) -> int:
        """How many it is billed as, and how much of its number's rate it takes."""
        return segments(body) if self.gsm_only else 1

    def may_ride(self, reply: Reply) -> bool:
        """Whether this may be joined to the next reply for the same guest."""
        return reply.brief

    def joined(self, first: Rendered, second: Rendered) -> Rendered | None:
        """The two as one, if that is cheaper."""
        both = f"{first.body} {second.body}"
        saves = self.gsm_only and segments(both) < segments(first.body) + segments(second.body)
        return Rendered(both) if saves else None


def as_prose(text: str) -> str:
    """Only an option's line may start with a digit, whatever guests and cards are called."""
    return "\n".join(f"- {each}" if each[:1].isdigit() else each for each in text.splitlines())


def as_menu(options: Iterable[tuple[int, str]]) -> str:
    return "".join(f"\n{number} {label}" for number, label in options)
