"""How a game explains itself."""

from dataclasses import dataclass

from flows.wording.message import Phrase, Wording, msg
from flows.wording.names import fold
from flows.wording.writer import Writer

# What people add to a card's name: "Greens", "Pow card", "Black run".
_ENDINGS = ("", "s", "es", "card", "cards", "run")


@dataclass(slots=True)
class Rule:
    text: Phrase
    title: Wording | None = None
    # The TV keeps a variant's title on show.
    variant: bool = False
    # What a guest may call it after RULES, besides its title.
    names: tuple[Wording, ...] = ()

    @property
    def wording(self) -> Phrase:
        if self.title is None:
            return self.text
        return msg("{title}: {text}", title=self.title, text=self.text)


def named(rules: list[Rule], topic: str, write: Writer) -> list[Rule]:
    """The rule that goes by this name, if any does."""
    known = {
        fold(write(name)): rule for rule in rules for name in (rule.title, *rule.names) if name
    }
    wanted = (fold(topic).removesuffix(ending) for ending in _ENDINGS)
    return [known[name] for name in wanted if name in known][:1]
