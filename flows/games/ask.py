"""A decision that a game puts to one seat, and all else that the seat may see."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from flows.games.party import Colour
from flows.wording.message import NOTHING, Phrase, Typed, Wording, msg, one_of, sentences
from flows.wording.names import is_visible
from flows.wording.refusal import Refusal

# Leads an answer of one's own.
WRITE = "WRITE"
# In place of a seat's id, for someone who has none.
SPECTATOR = -1
_NO_BLANK = msg(
    "You can't {word} now: it plays a card once a game, if write-ins are on. Choose {numbers}."
)


@dataclass(slots=True)
class Option:
    """One choice. Its number, from 1 to 99, is what a guest texts or presses."""

    number: int
    label: Wording
    # What it means or does, for a medium with room to say so.
    description: Wording = NOTHING
    # What a guest may type or say in place of the number, where that is not the whole label:
    # "Green" for "Green x2".
    name: Wording | None = None
    # The key of the `Rule` that teaches it.
    topic: str = ""

    @property
    def called(self) -> Wording:
        """In a sentence. A card that is held twice is still one card."""
        return self.name if self.topic and self.name else self.label


@dataclass(slots=True)
class Extra:
    """A word that goes with an option (`3 BET`) or stands in place of one (`SWAP`)."""

    word: str
    label: Phrase
    with_option: bool


@dataclass(slots=True)
class Writing:
    """What makes an Ask one for a guest's own words. Such an Ask has no options."""

    # In characters.
    longest: int
    # Offered to a caller who cannot be understood.
    stock: Wording | None = None
    # Guests have just been voting by number, so a lone digit is taken for a late vote.
    follows_a_vote: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """An option's number, an order of positions, an extra's word, or a number with a word.

    A written answer is a text alone. On a blank card it is the word WRITE, with a text.
    """

    number: int | None = None
    word: str = ""
    order: tuple[int, ...] = ()
    text: str = ""
    # The code of the language that its writer plays in.
    language: str = field(default="", compare=False)


@dataclass(slots=True)
class Ask:
    """A decision open to one seat: at once the menu, the buttons and the validator."""

    # Unique to this decision within a game. A new key sends a new prompt; the same key never does.
    # An owed Ask keeps its key when another seat answers, unless the stage changes.
    key: str
    # The words above the menu. Of `Forms`, a text takes the fullest that costs least.
    headline: Phrase
    options: tuple[Option, ...] = ()
    # False once the seat has answered. While the Ask remains, a further answer is taken.
    owed: bool = True
    # The answer that stands, where a further one would replace it. An Ask that is not owed and has
    # none offers an optional further move, such as a second Quick Pick card.
    chosen: Answer | None = None
    # Why an answer must wait for now. People are told this, and bots hold back.
    hold: Phrase | None = None
    # Why a number that is on the TV is not among this seat's options: "That one is yours."
    barred: Mapping[int, Phrase] = field(default_factory=dict)
    extras: tuple[Extra, ...] = ()
    # Where an order of one's own is an answer: what is ordered, from position 1.
    orderable: tuple[Wording, ...] = ()
    # Where words of one's own are an answer: the colour of the card that they go on.
    blank: Colour | None = None
    writing: Writing | None = None
    # The answer settles the round, and cannot be taken back.
    is_final: bool = False
    # Speed counts, so even a lone option must be chosen.
    is_race: bool = False
    # While receipts are on, the game's next note confirms the answer, and no receipt is paid for.
    confirmed_later: bool = False

    @property
    def has_one_outcome(self) -> bool:
        has_more = self.extras or self.orderable or self.blank
        return len(self.options) == 1 and not (has_more or self.is_race)

    def option(self, number: int | None) -> Option | None:
        return next((option for option in self.options if option.number == number), None)

    def check(self, answer: Answer) -> None:
        """Refuse an answer that this Ask does not offer."""
        if self.hold:
            raise Refusal(self.hold)
        if self.writing:
            _check_words(answer.text, self.writing)
            return
        if answer.word == WRITE:
            if self.blank:
                return
            raise Refusal(_NO_BLANK.given(word=Typed(WRITE), numbers=self.numbers))
        extra = next((extra for extra in self.extras if extra.word == answer.word), None)
        if answer.word and extra is None:
            no = msg("You can't {word} now. Choose {numbers}.", word=Typed(answer.word))
            raise Refusal(no.given(numbers=self.numbers))
        if answer.order and self.orderable:
            count = len(self.orderable)
            if len(set(answer.order) & set(range(1, count + 1))) != len(answer.order):
                raise Refusal(
                    msg("Give positions from 1 to {last}, each once at most.", last=count)
                )
        elif (extra is None or extra.with_option) and self.option(answer.number) is None:
            why = self.barred.get(answer.number or 0, msg("That's not an option."))
            raise Refusal(sentences(why, msg("Choose {numbers}.", numbers=self.numbers)))

    @property
    def numbers(self) -> Phrase:
        """The legal numbers in few words: "1 to 7", or "1, 4 or 9"."""
        numbers = [option.number for option in self.options]
        if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)):
            return msg("{first} to {last}", first=numbers[0], last=numbers[-1])
        return one_of(numbers)


def _check_words(text: str, writing: Writing) -> None:
    if len(text) > writing.longest:
        long = msg("An answer is {most} characters at most, and that is {length}. Try again.")
        raise Refusal(long.given(most=writing.longest, length=len(text)))
    if writing.follows_a_vote and len(text) == 1 and text.isdecimal():
        raise Refusal(msg("That looks like a late vote. To answer with a number, spell it out."))
    if not is_visible(text):
        raise Refusal(msg("An answer needs a word, a number or an emoji. Try again."))


@dataclass(slots=True)
class View:
    """All that one seat may see. Its words, its Ask and its bot's choices are made from this alone.

    A game adds its own fields, as plain data that is copied out of the state. A view is built for
    every seat at every stage, so copy only, and leave any working out to whoever reads it.
    """

    # A seat's id, or `SPECTATOR`.
    seat: int
