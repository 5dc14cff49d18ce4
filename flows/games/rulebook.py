"""How a game explains itself."""

from dataclasses import dataclass
from typing import Self

from flows.wording.message import CardText, Phrase, Wording, msg
from flows.wording.names import fold
from flows.wording.writer import Writer

# What people add to a card's name: "Greens", "Pow card", "Black run".
_ENDINGS = ("", "s", "es", "card", "cards", "run")


@dataclass(slots=True)
class Rule:
    """One thing that RULES tells. The first of a game's is its goal."""

    text: Phrase
    title: Wording | None = None
    # The TV keeps a variant's title on show.
    variant: bool = False
    # What a guest may call it after RULES, besides its title.
    names: tuple[Wording, ...] = ()
    # The same in a few words, taught once. The first such rule is the goal.
    brief: Phrase | None = None
    # What code knows it by.
    key: str = ""
    # A card that this round is played on.
    is_prompt: bool = False

    @classmethod
    def of_card(cls, title: Wording, text: Wording, name: Wording | None = None) -> Self:
        is_blank = not (text.text if isinstance(text, CardText) else text)
        about = msg("it means what you make of it.") if is_blank else msg("{text}.", text=text)
        return cls(about, title, names=(name,) if name else ())

    @property
    def wording(self) -> Phrase:
        if self.title is None:
            return self.text
        return msg("{title}: {text}", title=self.title, text=self.text)


def named(rules: list[Rule], topic: str, write: Writer) -> list[Rule]:
    """The first rule that goes by this name, if any does."""
    known = {
        fold(write(name)): rule
        for rule in rules[::-1]
        for name in (rule.title, *rule.names)
        if name
    }
    wanted = (fold(topic).removesuffix(ending) for ending in _ENDINGS)
    return [known[name] for name in wanted if name in known][:1]
