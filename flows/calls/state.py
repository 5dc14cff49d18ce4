"""What is stored of a call, and what passes between it and Twilio."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, Field, SkipValidation

from flows.calls.phrases import TIPS, Tip
from flows.channels.registry import channel_of
from flows.documents import Document, Upgrade
from flows.wording.message import (
    Phrase,
    Wording,
    msg,
)

# Seconds of listening between looks at the table.
LAP = 2
# Seconds to wait for an answer before asking again.
PATIENCE = 8

# Messages until the call is saved, and from then on the speech that they became.
Words = SkipValidation[list[Any]]
Step = Literal[
    "dialling",
    "ring",
    "back",
    "code",
    "new",
    "pin",
    "name",
    "table",
    "menu",
    "talk",
    "write",
    "language",
    "ended",
]


class Heard(NamedTuple):
    """What came back after a prompt. With no keys and no words, it was silence."""

    keys: str = ""
    words: str = ""
    confidence: float | None = None
    # Which prompt this answers, and how many quiet laps have followed it.
    turn: int = 0
    lap: int = 0


@dataclass(frozen=True, slots=True)
class Action:
    """What a key in a menu does: open a page, give a command, or take some other step."""

    kind: Literal[
        "main", "hosts", "open", "run", "listen", "dictate", "read back", "write", "rings"
    ]
    # A command and its words. For a write-in, the Ask's key and the card. For rings, on or off.
    word: str = ""
    words: str = ""
    seat: int | None = None


# A page of a menu. By key: what is said, and what it does.
Entries = dict[int, tuple[Wording, Action]]


class Prompt(BaseModel):
    """Words to say, and how to listen during and after them."""

    words: Words = Field(default_factory=list)
    wait: int = LAP
    # The answer is complete at this many keys, or after a gap of so many seconds.
    keys: int = 1
    gap: int = LAP
    # The numbers on offer.
    numbers: list[int] = Field(default_factory=list)
    # Recognise speech too, which is billed.
    listen: bool = False
    hints: list[str] = Field(default_factory=list)
    # The recogniser is to mask no word, since the room's own filter will say what is wrong.
    is_verbatim: bool = False
    # `busy` turns a call down unanswered, which costs nothing.
    ending: Literal["", "goodbye", "busy"] = ""
    turn: int = 0
    lap: int = 0
    # The code of its language, and of any words that are in another; and the key that changes it.
    language: str = ""
    foreign: dict[str, str] = Field(default_factory=dict)
    language_key: str = ""


def choice(words: Iterable[Wording], numbers: Iterable[int], wait: int = PATIENCE) -> Prompt:
    """A prompt that answers on the first key, unless a number on offer needs two."""
    numbers = sorted(numbers)
    keys = len(str(max(numbers, default=0)))
    return Prompt(words=list(words), wait=wait, keys=keys, numbers=numbers)


def goodbye(*words: Wording) -> Prompt:
    return Prompt(words=[*words, msg("Goodbye!")], ending="goodbye")


class Placed(BaseModel):
    """What a call has if we placed it."""

    # The first for its request, and so perhaps to someone who never asked.
    is_first: bool
    # Which of the number's rings for the day it took.
    slot: str


def _from_format_1(call: dict[str, Any]) -> None:
    """A tip was known by its sentence."""
    names = {
        "To hear it again, press star. For more, press zero.": "repeat",
        "You can still change your mind, by pressing another number.": "change",
        "For the rules, press zero.": "rules",
        "For the rules and the host's options, press zero.": "hosting",
        "You can also say your choice.": "speech",
    }
    call["tips"] = [names[tip] for tip in call["tips"]]


def _from_format_2(call: dict[str, Any]) -> None:
    """A menu's actions were strings. A caller who was in one goes back to the table."""
    del call["page"], call["actions"]
    if call["step"] in ("menu", "talk", "write"):
        call["step"], call["told"] = "table", ""
    if call.get("step_before") == "menu":
        call["step_before"] = "table"


class Call(Document):
    upgrades: ClassVar[tuple[Upgrade, ...]] = (_from_format_1, _from_format_2)

    address: str
    # The caller ID; empty if it was withheld.
    phone: str
    # The same as it came, and which of our numbers is at this end.
    number: str = ""
    line: str = ""
    placed: Placed | None = None
    started_at: float
    # Minutes charged so far, and how many of those are the day's alone, until a room is joined.
    minutes: int = 0
    door_minutes: int = 0
    room: str | None = None
    seated: bool = False
    in_crowd: bool = False
    step: Step = "code"
    # The code of the language that the caller chose, and where the list of languages leads back to.
    language: str = ""
    step_before: Step = "code"
    # The last prompt, which a repeated webhook is given again.
    prompt: Prompt = Field(default_factory=Prompt)
    # A first key that may be the start of a longer number.
    held: str = ""
    # Times that the present question has been put, and wrong codes and PINs on this call.
    tries: int = 0
    wrong: int = 0

    # What the caller believes their keys are answering, and the scene last described to them.
    about: str = ""
    told: str = ""
    # Half-made answers: an extra's word that awaits its option, or an order being built.
    extra: str = ""
    order: list[int] | None = None
    # What each number does in the menu that was read out, and the action that opened it.
    page: Action = Action("main")
    actions: dict[int, Action] = Field(default_factory=dict)

    # The id of the last queued message that was fetched, and what has yet to be said.
    read_to: int = 0
    unsaid: Words = Field(default_factory=list)
    # The latest news; whether the last prompt carries it; and whether that is its second reading.
    news: Words = Field(default_factory=list)
    telling: bool = False
    retold: bool = False
    # Things said only once: tips, the seats introduced, and the round that has been explained.
    tips: list[Tip] = Field(default_factory=list)
    met: list[int] = Field(default_factory=list)
    round: str = ""
    # The room's phase, when this call first saw it, and whether a hang-up has been announced.
    phase: str = ""
    phase_at: float = 0
    warned: bool = False

    @property
    def costs_money(self) -> bool:
        """A call from a browser is free."""
        return channel_of(self.address).costs_money

    def tip(self, name: Tip) -> list[Phrase]:
        """Its words, unless this call has had them."""
        if not name or name in self.tips:
            return []
        self.tips.append(name)
        return [TIPS[name]]
