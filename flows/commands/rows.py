"""What a row of the command table holds, and the decorator that adds one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from flows.channels.channel import Menu
from flows.commands.guest import Guest, Role
from flows.wording.message import Phrase, Typed, Wording, msg

# On a call, this key of the menu opens the host's options.
HOSTS_KEY = 5


class Request(NamedTuple):
    """A command as it was given, by any channel."""

    word: str
    words: str = ""
    # It was read from a guest's own words, and so is always confirmed.
    is_loose: bool = False
    # Whom it is about, where a button or a key has said. Otherwise `words` start with their name.
    seat: int | None = None
    member: int | None = None
    # For SET, as `POST /rooms` takes them.
    settings: Mapping[str, Any] | None = None


class Box(NamedTuple):
    """Where a page asks for a command's words. A call listens for them."""

    label: Phrase
    verb: Phrase
    longest: int
    value: str = ""


class Confirm(NamedTuple):
    """What a page asks first. A call asks too, if there is a `spoken` offer for its key."""

    title: Phrase
    words: Phrase
    verb: Phrase
    spoken: Phrase | None = None


class Offer(NamedTuple):
    """One way to give a command without typing it."""

    # On a page.
    button: Wording | None = None
    # In a call's menu, and the keys that reach it from there.
    spoken: Wording | None = None
    keys: tuple[int, ...] = ()
    # In MENU, where that is not the command's `usage`.
    typed: Wording | None = None
    # These go into the Request.
    words: str = ""
    seat: int | None = None
    box: Box | None = None
    confirm: Confirm | None = None
    # It leads to further offers. A page shows those at once; a call asks the question first.
    choices: tuple["Offer", ...] = ()
    question: Phrase | None = None
    # It is the step that moves the room on, and so gets the large button.
    is_main: bool = False
    is_chosen: bool = False


def always(*_: object) -> bool:
    return True


Run = Callable[[Guest, Request], Phrase | Menu]


@dataclass(frozen=True, slots=True)
class Command:
    """Use it as a decorator, on the function that acts and returns the reply, or refuses."""

    word: str
    who: Role
    # What it does, in Markdown, for the manual.
    help: str
    # How it is typed, for the manual, where more than its word is needed.
    examples: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    # What follows the word, as MENU shows it. With none, nothing may follow.
    takes: Phrase | str | None = None
    # It raises a Refusal if the command cannot be done now. It is then neither offered nor run.
    check: Callable[[Guest], object] = lambda _: None
    # Whether it would be of any use now. If not it is not offered, but is still taken.
    is_useful: Callable[[Guest], object] = lambda _: True
    offers: Offer | Callable[[Guest], Iterable[Offer]] = Offer()  # noqa: RUF009
    # For a command about another guest: its offer for that one, if it has one.
    offer_on: Callable[[Guest, Guest], Offer | None] | None = None
    # What to ask a guest who may have meant it. It raises a Refusal if the words do not fit.
    question: Callable[[Guest, Request], Phrase] | None = None
    # Whether this would cost someone something. If so, a guest's own words are asked about first.
    harms: Callable[[Guest, Request], object] = lambda *_: False
    # It cannot be undone, so it is asked about unless a whole text plainly says to do it.
    is_final: bool = False
    # What shows that it worked. A page then needs no notice; with a TV, a texter needs no reply.
    shown_by: Literal["reply", "page", "table"] = "reply"
    # It changes nothing, so a member of the crowd need not wait for the room's lock.
    only_reads: bool = False
    # What it does for a guest who is away. "returns" brings them back, and "departs" does not.
    # "stays" brings them back unless they chose to sit out.
    presence: Literal["returns", "stays", "departs"] = "stays"

    def __call__(self, run: Run) -> Run:
        ROWS.append(Row(self, run))
        return run

    @property
    def usage(self) -> Phrase:
        typed = Typed(self.word)
        return msg("{command} {words}", command=typed, words=self.takes) if self.takes else typed


class Row(NamedTuple):
    command: Command
    run: Run


ROWS: list[Row] = []
