"""What is stored of a call, and what passes between it and the line."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

# Seconds of listening between looks at the table.
LAP = 2
# Seconds to wait for an answer before asking again.
PATIENCE = 8

Step = Literal["back", "code", "new", "pin", "name", "table", "menu", "ended"]


class Heard(NamedTuple):
    """What came back after a prompt. With no keys and no words, it was silence."""

    keys: str = ""
    words: str = ""
    confidence: float | None = None
    # Which prompt this answers, and how many quiet laps have followed it.
    turn: int = 0
    lap: int = 0


class Prompt(BaseModel):
    """Words to say, and how to listen during and after them."""

    words: list[str] = Field(default_factory=list)
    wait: int = LAP
    # The answer is complete at this many keys, or after a gap of so many seconds.
    keys: int = 1
    gap: int = LAP
    # The numbers on offer.
    numbers: list[int] = Field(default_factory=list)
    # Recognise speech too, which is billed.
    listen: bool = False
    hints: list[str] = Field(default_factory=list)
    # `busy` turns a call down unanswered, which costs nothing.
    ending: Literal["", "goodbye", "busy"] = ""
    turn: int = 0
    lap: int = 0


def choice(words: Iterable[str], numbers: Iterable[int], wait: int = PATIENCE) -> Prompt:
    """A prompt that answers on the first key, unless a number on offer needs two."""
    numbers = sorted(numbers)
    keys = len(str(max(numbers, default=0)))
    return Prompt(words=list(words), wait=wait, keys=keys, numbers=numbers)


def goodbye(*words: str) -> Prompt:
    return Prompt(words=[*words, "Goodbye!"], ending="goodbye")


class Call(BaseModel):
    format: Literal[1] = 1
    address: str
    # The caller ID; empty if it was withheld.
    phone: str
    started_at: float
    # Minutes charged so far.
    minutes: int = 0
    room: str | None = None
    seated: bool = False
    step: Step = "code"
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
    # The key of an Ask that they have been read and have not answered.
    owed: str = ""
    # Half-made answers: an extra's word that awaits its option, or an order being built.
    extra: str = ""
    order: list[int] | None = None
    # What each number does in the menu that was read out, and that menu's name.
    page: str = ""
    actions: dict[int, str] = Field(default_factory=dict)

    # The id of the last queued message that was fetched, and what has yet to be said.
    read_to: int = 0
    unsaid: list[str] = Field(default_factory=list)
    # The latest news; whether the last prompt carries it; and whether that is its second reading.
    news: list[str] = Field(default_factory=list)
    telling: bool = False
    retold: bool = False
    # Things said only once: tips, the seats introduced, and the round that has been explained.
    tips: list[str] = Field(default_factory=list)
    met: list[int] = Field(default_factory=list)
    round: str = ""
    # The room's phase, when this call first saw it, and whether a hang-up has been announced.
    phase: str = ""
    phase_at: float = 0
    warned: bool = False

    def tip(self, words: str) -> list[str]:
        """These words, unless this call has had them."""
        if words in self.tips:
            return []
        self.tips.append(words)
        return [words]
