"""The protocol that every game follows, and all that the rest of Partyline knows about one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import BaseModel

from flows.games.ask import Answer, Ask, Line
from flows.games.options import Options
from flows.games.party import Deal, Party


@dataclass(frozen=True, slots=True)
class Stage:
    """What a game is waiting for. A new key starts a new clock, and `advance` ends the stage.

    - `ask`: answers, for `length` times the room's timer.
    - `sending`: every prompt to have had one attempt.
    - `fixed`: `length` seconds, whatever the timer and the pace.
    - `show`: `length` seconds at the room's pace, while the TV shows something.
    - `break`: a show that ends a round. Every round after the first starts as one ends.
    - `over`: nothing.
    """

    key: str
    kind: Literal["ask", "sending", "fixed", "show", "break", "over"]
    length: float = 1
    # For the TV, after the names of those awaited: "text a card's number". In a stage that awaits
    # no one, the whole line.
    cue: str = ""


class State(BaseModel):
    """All that is stored of a game. When its shape changes, raise `format` and convert."""

    format: Literal[1] = 1


S = TypeVar("S", bound=State)
O = TypeVar("O", bound=Options)  # noqa: E741


class Game(ABC, Generic[S, O]):
    """Rules over a serialisable state. The same state and inputs always give the same result.

    Methods change `state` in place and do no I/O. One that raises `Refusal` changes nothing.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    head_counts: ClassVar[range]
    # Default seconds to answer.
    timer: ClassVar[int]
    uses_decks: ClassVar[bool] = False
    # Whether a newcomer is dealt in. If not, they may take over a seat that a bot is playing.
    deals_in_newcomers: ClassVar[bool] = False
    # Every word that one of its Asks may offer as an Extra.
    words: ClassVar[frozenset[str]] = frozenset()
    state_type: type[S]
    options_type: type[O]

    def __init__(self, state: S, party: Party) -> None:
        self.state = state
        self.party = party

    @classmethod
    @abstractmethod
    def deal(cls, options: O, deal: Deal, party: Party) -> Self:
        """Start a game for the present seats, whose count is in `head_counts`, or refuse."""

    @classmethod
    @abstractmethod
    def rules(cls, options: O, house_values: Mapping[str, Any], topic: str = "") -> list[Line]:
        """The game in one line, then a line for each option in force.

        With a topic, such as a card's name, the lines about that alone; none if it is unknown.
        """

    @classmethod
    def check_house_values(cls, house_values: Mapping[str, Any]) -> None:
        """Refuse an owner's overrides that are malformed, so that the server does not start."""

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        """The fields of `table` that outside programs may read before the deal."""
        return {}

    @property
    @abstractmethod
    def round(self) -> int:
        """Counts from 1."""

    @property
    def turn(self) -> int:
        """Changes at each point where play may stop for a budget, before anyone is asked again."""
        return self.round

    @abstractmethod
    def stage(self) -> Stage: ...

    @abstractmethod
    def ask(self, seat: int) -> Ask | None:
        """What this seat may decide now. Any seat may be passed, dealt in or not."""

    def owing(self) -> list[int]:
        """The seats whose Ask is owed. This runs for every input: override it to skip the menus."""
        return [seat for seat in self.party.players if (ask := self.ask(seat)) and ask.owed]

    @abstractmethod
    def answer(self, seat: int, answer: Answer) -> Line:
        """Apply an answer that passed `Ask.check`, and return its receipt: "You played Llamas."."""

    @abstractmethod
    def bot(self, seat: int) -> Answer:
        """Choose an answer to this seat's Ask from what the seat may see. Changes nothing."""

    @abstractmethod
    def advance(self) -> None:
        """End the current stage: its deadline has passed, or the host skipped it."""

    def reseat(self) -> None:
        """Catch up with `party.players`, after someone joined, left, went away or came back."""

    def short_handed(self) -> bool:
        """Whether too few are present to go on. The room then pauses and nothing advances."""
        return False

    @abstractmethod
    def finish(self) -> None:
        """End now, in any stage, in favour of the leaders."""

    @abstractmethod
    def adjust(self, seat: int, points: int) -> None:
        """Add the host's correction to a seat's score."""

    @abstractmethod
    def scores(self) -> Mapping[int, int]:
        """The total so far of every seat that has been dealt in."""

    @abstractmethod
    def winners(self) -> Sequence[int]:
        """Empty until the stage is `over`."""

    def standings(self, seat: int) -> Line:
        """The reply to SCORE."""
        ranked = sorted(self.scores().items(), key=lambda entry: -entry[1])
        scores = ", ".join(f"{self.party.name(who)} {score}" for who, score in ranked)
        return Line(f"Scores: {scores}.")

    @abstractmethod
    def idle(self, seat: int) -> Line:
        """The reply to HAND from a seat with no Ask: what is going on, and any cards it holds."""

    @abstractmethod
    def table(self) -> dict[str, Any]:
        """What everyone may see, as JSON, built by naming what is public. Seats appear by name."""

    @abstractmethod
    def places(self) -> Mapping[str, Sequence[str]]:
        """Every card by name, under where it is: `hand:<seat>`, `deck`, `discards` and so on.

        This is for audits, since it may be slow and holds secrets.
        """


AnyGame = Game[Any, Any]
