"""What a game asks and says, in a form that every channel can render."""

from collections.abc import Sequence
from dataclasses import dataclass

from flows.wording.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Line:
    """Something said: as a text shows it, and as a caller hears it where that differs."""

    text: str
    spoken: str = ""

    @property
    def speech(self) -> str:
        return self.spoken or self.text


@dataclass(frozen=True, slots=True)
class Option:
    """One line of a menu."""

    number: int
    label: str
    spoken: str = ""
    # What a guest may type or say in place of the number, where that is not the whole label:
    # "Green" for "Green x2".
    name: str = ""


@dataclass(frozen=True, slots=True)
class Extra:
    """A word that goes with an option (`3 BET`) or stands in place of one (`SWAP`)."""

    word: str
    # Completes "To ..., press": "bet a green card on it".
    purpose: str
    with_option: bool


@dataclass(frozen=True, slots=True)
class Answer:
    """An option's number, an order of positions, an extra's word, or a number with a word."""

    number: int | None = None
    word: str = ""
    order: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    """A decision open to one seat: at once the menu, the validator and the bot's input."""

    # Unique to this decision within a game. A new key sends a new prompt; the same key never does.
    # An owed Ask keeps its key until its seat answers or the stage changes.
    key: str
    # The words above the menu, fullest first. A text takes the first of the cheapest.
    headlines: tuple[str, ...]
    # The same for the ear, without the menu and without "text a number".
    spoken: str
    options: tuple[Option, ...]
    # False once the seat has answered. While the Ask remains, a further answer is taken.
    owed: bool = True
    # The answer that stands, where a further one would replace it. An Ask that is not owed and has
    # none offers an optional further move, such as a second Quick Pick card.
    chosen: Answer | None = None
    # Why an answer must wait for now. People are told this, and bots hold back.
    hold: str = ""
    extras: tuple[Extra, ...] = ()
    # Where an order of one's own is an answer: what is ordered, as spoken, from position 1.
    orderable: tuple[str, ...] = ()

    def option(self, number: int | None) -> Option | None:
        return next((option for option in self.options if option.number == number), None)

    def check(self, answer: Answer) -> None:
        """Refuse an answer that this Ask does not offer."""
        if self.hold:
            raise Refusal(self.hold)
        extra = next((extra for extra in self.extras if extra.word == answer.word), None)
        if answer.word and extra is None:
            raise Refusal(f"You can't {answer.word} now. Choose {self.choices}.")
        if answer.order and self.orderable:
            count = len(self.orderable)
            if len(set(answer.order) & set(range(1, count + 1))) != len(answer.order):
                raise Refusal(f"Give positions from 1 to {count}, each once at most.")
        elif (extra is None or extra.with_option) and self.option(answer.number) is None:
            raise Refusal(f"That's not an option. Choose {self.choices}.")

    @property
    def choices(self) -> str:
        """The legal numbers in few words: "1 to 7", or "1, 4 or 9"."""
        numbers = [option.number for option in self.options]
        if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)):
            return f"{numbers[0]} to {numbers[-1]}"
        return listed([str(number) for number in numbers], "or")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Join as a sentence does: "Ana, Ben and Cy"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if abs(count) == 1 else 's'}"
