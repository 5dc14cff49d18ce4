"""How a game describes its settings, so that JSON, SET and the host's page all offer them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict


@dataclass(frozen=True, slots=True)
class Choice:
    """One value of a setting."""

    value: str | int
    label: str
    help: str = ""
    # Everyday spellings for SET, besides the value and the label.
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Setting:
    """One field of `POST /rooms`.

    A `flag` is true or false; a `number` is whole, or null for the default; `one` takes one of
    `choices`; `many` takes a list of them; `cards` takes a list of home-made cards, whose effects
    are the `choices`.
    """

    field: str
    kind: Literal["flag", "number", "one", "many", "cards"]
    label: str
    help: str
    choices: tuple[Choice, ...] = ()
    aliases: tuple[str, ...] = ()


class Options(BaseModel):
    """A game's settings. Every field has a default; a validator's message names its field."""

    model_config = ConfigDict(extra="forbid")

    settings: ClassVar[tuple[Setting, ...]] = ()
