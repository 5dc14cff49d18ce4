"""The protocol that every game follows, and all that the rest of Partyline knows about one."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar, cast, final

from flows.documents import Document
from flows.games.ask import SPECTATOR, Answer, Ask, View
from flows.games.commands import GameCommand
from flows.games.options import Options
from flows.games.party import Colour, Deal, GuestCardKind, Party
from flows.games.reveal import Reveal
from flows.games.rulebook import Rule
from flows.games.words import Words
from flows.wording.message import NOTHING, Phrase, msg, stacked
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english

_NOTHING_TO_CHOOSE = msg("There's nothing for you to choose right now.")
_A_BOTS_WORDS = "Beep"


@dataclass(slots=True)
class Stage:
    """What a game is waiting for. A new key starts a new clock, and `advance` ends the stage.

    - `ask`: answers, for `length` times the room's timer.
    - `review`: the host's approval of written answers. The room pauses if its timer runs out.
    - `sending`: every prompt to have left, and then `length` seconds at the room's pace.
    - `fixed`: `length` seconds, whatever the timer and the pace.
    - `crowd`: the crowd to have had a fair time with its poll, times `length`. Past 1, the round
      turns on it, and so a slow room gives it the whole timer.
    - `show`: `length` seconds at the room's pace, while the TV shows something.
    - `break`: a show that ends a round. Every round after the first starts as one ends.
    - `over`: nothing.
    """

    key: str
    kind: Literal["ask", "review", "sending", "fixed", "crowd", "show", "break", "over"]
    length: float = 1
    # For the TV, after the names of those awaited: "play a card". Of a `Forms`, it shows the form
    # for their channels. In a stage that awaits no one, the whole cue.
    cue: Phrase = NOTHING
    # The TV's "go", for those who can be told it at once and for nothing.
    signal: Phrase | None = None
    # In a break: the second by which the TV has told all, after which the next texts may leave.
    told_by: float | None = None
    # Its Asks are shown and not sent: while a TV is watching, no clock waits for a text.
    is_on_the_tv: bool = False
    # Its Asks are for written answers.
    is_written: bool = False
    # Once this is set, at most so many seconds are left. A slow room ignores it.
    hurry: float | None = None


class State(Document):
    """All that is stored of a game."""

    # Secret. All of a game's randomness comes from it.
    seed: str

    def chance(self, purpose: str) -> Random:
        """Random numbers that are the same whenever this game asks for this purpose."""
        return Random(f"{self.seed}:{purpose}")

    def erase(self, stand_ins: Mapping[str, str], guest_pack: str, others: Container[int]) -> None:
        """Replace what one guest wrote, for `forget`. A game that keeps no such words has none.

        `guest_pack` has the same cards in the same places as the one dealt, but for theirs.
        `others` has the seats of everyone else in the room.
        """

    def cards_seen(self) -> list[int]:
        """What the room should remember for its next deal of this game, as `Deal.seen`."""
        return []


class _Scored(Protocol):
    round: int
    points: dict[int, int]


S = TypeVar("S", bound=State)
O = TypeVar("O", bound=Options)  # noqa: E741
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, O, V]):
    """Rules over a serialisable state. The same state and inputs always give the same result.

    Methods change `state` in place and do no I/O. One that raises `Refusal` changes nothing.

    A game shows its state through `view` and `table`. Its `Words` and its bots are given a view.
    The secrecy audit compares those two, with `stage` and the numbers that the driver asks for.
    """

    # As its entry point is named, and as `POST /rooms` takes it.
    name: ClassVar[str]
    title: ClassVar[Phrase]
    blurb: ClassVar[Phrase]
    # Who it suits and how long it takes, for the home page.
    suits: ClassVar[Phrase] = NOTHING
    head_counts: ClassVar[range]
    # Default seconds to answer.
    timer: ClassVar[int] = 60
    uses_decks: ClassVar[bool] = False
    # Whether players hold cards. Only then do Partyline's own words speak of them.
    deals_cards: ClassVar[bool] = False
    guest_cards: ClassVar[Mapping[Colour, GuestCardKind]] = {}
    # Whether someone judges or deals first, whom the host may choose.
    has_a_first_player: ClassVar[bool] = True
    # True of a `WritingGame`, whose guests are shown commands with a slash.
    takes_written_answers: ClassVar[bool] = False
    # Whether a newcomer is dealt in. If not, they may take over a seat that a bot is playing.
    deals_in_newcomers: ClassVar[bool] = False
    has_polls: ClassVar[bool] = False
    # Whether a big table plays much longer, so that its host is offered a time limit.
    slows_with_size: ClassVar[bool] = False
    # Whether a choice stays secret while others have yet to make theirs. The audit checks that.
    has_secret_choices: ClassVar[bool] = True
    # Every word that one of its Asks may offer as an Extra.
    extra_words: ClassVar[frozenset[str]] = frozenset()
    # The option that says when it ends, which a slow room may lower in mid-game.
    target_option: ClassVar[str] = ""
    # Rows that it adds to the command table.
    commands: ClassVar[tuple[GameCommand, ...]] = ()
    state_type: type[S]
    options_type: type[O] = cast("type[O]", Options)
    words_type: type[Words[V]]

    def __init__(self, state: S, party: Party) -> None:
        self.state = state
        self.party = party

    @classmethod
    @abstractmethod
    def deal(cls, options: O, deal: Deal, party: Party) -> Self:
        """Start a game for the present seats, whose count is in `head_counts`, or refuse."""

    @classmethod
    def rules(cls, options: O, house_values: Mapping[str, Any]) -> list[Rule]:
        """The game in a few words, then a rule for each option in force."""
        return [Rule(cls.blurb)]

    @classmethod
    def topics(cls, options: O, house_values: Mapping[str, Any]) -> list[Rule]:
        """Every rule that RULES can be asked for by name, in force or not."""
        return []

    @classmethod
    def check_head_count(cls, options: O, heads: int) -> None:
        """Refuse a count that is in `head_counts`, but does not suit these options."""

    @classmethod
    def check_house_values(cls, house_values: Mapping[str, Any]) -> None:
        """Raise `ValueError` for an owner's malformed overrides, so that the server stops."""

    @classmethod
    def wants_a_crowd(cls, options: O) -> bool:
        """Whether these options make no sense in a room that allows none."""
        return False

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        """The fields of `table` that outside programs may read before the deal."""
        return {}

    @property
    def round(self) -> int:
        """Counts from 1. By default it is the state's field `round`."""
        return int(cast("_Scored", self.state).round)

    @property
    def turn(self) -> int:
        """Changes at each point where play may stop for a budget, before anyone is asked again."""
        return self.round

    @abstractmethod
    def stage(self) -> Stage:
        """What the game is waiting for now."""

    @abstractmethod
    def view(self, seat: int) -> V:
        """All that this seat may see. It may be any seat, dealt in or not, or `SPECTATOR`."""

    def owing(self) -> list[int]:
        """The seats whose Ask is owed. This runs for every input: override it to skip the menus.

        Those in `party.answered` owe nothing.
        """
        seats = (seat for seat in self.party.players if seat not in self.party.answered)
        return [seat for seat in seats if (ask := self.ask(seat)) and ask.owed]

    @abstractmethod
    def apply(self, seat: int, answer: Answer) -> None:
        """Make the move for an answer that passed `Ask.check`."""

    @staticmethod
    def choose(ask: Ask, view: V, chance: Random) -> Answer:
        """A bot's answer to this view's Ask. It is given no state, and so cannot cheat."""
        if ask.writing:
            return Answer(text=in_english(ask.writing.stock or _A_BOTS_WORDS))
        return Answer(chance.choice(ask.options).number)

    @staticmethod
    def carelessness(view: V) -> float:
        """How often an easy bot answers this view's Ask at random."""
        return 0.5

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

    def lower_target(self, target: int) -> None:
        """Take this value of the `target_option`, or refuse. A game that has one defines this."""
        raise NotImplementedError

    def adjust(self, seat: int, points: int) -> None:
        """Add the host's correction to a seat's score. Override this if you override `scores`."""
        scores = cast("_Scored", self.state).points
        scores[seat] = scores.get(seat, 0) + points

    def scores(self) -> Mapping[int, int]:
        """The total of every seat that is dealt in. By default it is the state's field `points`."""
        return cast("_Scored", self.state).points

    def winners(self) -> Sequence[int]:
        """Empty until the stage is `over`. Then, by default, the leaders of those who stayed."""
        if self.stage().kind != "over":
            return []
        players, scores = self.party.players, self.scores()
        stayed = [seat for seat in scores if not (players[seat].gone or players[seat].removed)]
        best = max((scores[seat] for seat in stayed), default=0)
        return [seat for seat in stayed if scores[seat] == best]

    def hear_the_crowd(self, tally: Mapping[int, int]) -> None:
        """End a `crowd` stage, given the votes by number."""
        self.advance()

    def table(self) -> dict[str, Any]:
        """What everyone may see, as JSON and messages, built by naming what is public.

        The plain TV and phone draw these two fields. A game with views of its own may replace them.
        """
        public = self.words(SPECTATOR)
        return {"on_table": public.on_table(), "news": public.news()}

    def revealed(self) -> Sequence[Reveal]:
        """What to add to the room's past rounds. It is asked at each stage, and after a correction.

        By default that is what the plain TV shows. In a daily room, any that have a `prompt` at a
        `break` are the morning's results, in place of `Words.note`.
        """
        public = self.words(SPECTATOR)
        news = stacked(public.on_table(), public.news())
        return [Reveal(self.round, news=news, part=self.stage().key)]

    def reshuffle(self, seat: int, chance: Random) -> None:
        """For the secrecy audit: change at random all that this seat, or `SPECTATOR`, may not know.

        The audit then requires that the seat's view and the table are as they were.
        """

    def secrets(self, seat: int) -> Iterable[str]:
        """For the secrecy audit: words that this seat, or `SPECTATOR`, must not be told now.

        It finds those that `reshuffle` cannot, such as words that are looked up in a file.
        """
        return ()

    def places(self) -> Mapping[str, Sequence[str]]:
        """Every card by name, under where it is: `hand:<seat>`, `deck`, `discards` and so on.

        The audit requires that no card is lost or doubled. Nothing else calls this.
        """
        return {}

    # The rest are made from views, and no game may override them.

    @final
    def words(self, seat: int) -> Words[V]:
        return self.words_type(self.view(seat), self.party)

    @final
    def ask(self, seat: int) -> Ask | None:
        return self.words(seat).ask()

    @final
    def answer(self, seat: int, answer: Answer) -> Phrase:
        """Apply an answer that passed `Ask.check`, and return its receipt."""
        before = self.words(seat)
        self.apply(seat, answer)
        return before.receipt(answer)

    @final
    def bot(self, seat: int) -> Answer:
        words = self.words(seat)
        ask = words.ask()
        if ask is None:
            raise Refusal(_NOTHING_TO_CHOOSE)
        chance = self.state.chance(f"{self.round}:bot:{ask.key}:{len(ask.options)}")
        # A bot that stands in for a person does its best.
        is_easy = self.party.bot_skill == "easy" and self.party.players[seat].bot
        if is_easy and ask.options and chance.random() < self.carelessness(words.view):
            return Answer(chance.choice(ask.options).number)
        return self.choose(ask, words.view, chance)

    @final
    def judge(self) -> int | None:
        return self.words(SPECTATOR).judge()

    @final
    def poll(self) -> Ask | None:
        return self.words(SPECTATOR).poll()

    @final
    def right_guess(self) -> int | None:
        return self.words(SPECTATOR).right_guess()


AnyGame = Game[Any, Any, Any]
