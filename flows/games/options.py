"""Settings, each described once, on its field. JSON, SET and the pages all follow from that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from flows.wording import times
from flows.wording.message import NOTHING, Phrase, Wording, msg, one_of
from flows.wording.refusal import Refusal


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    """One value of a setting."""

    value: str | int
    label: Wording
    help: Phrase = NOTHING
    # Everyday spellings for SET, besides the value and the label.
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """Annotates one field of `POST /rooms`.

    A `flag` is true or false; a `number` is whole, as are `seconds`; a `zone` is a time zone or
    empty; `one` takes one of `choices`; `many` takes a list of them; `cards` takes a list of
    home-made cards, whose effects are the `choices`.
    """

    kind: Literal["flag", "number", "seconds", "zone", "one", "many", "cards"]
    label: Phrase
    help: Phrase
    choices: tuple[Choice, ...] = ()
    aliases: tuple[str, ...] = ()
    # Whether it must stay as it is during a game, and whether only games with decks have it.
    fixed: bool = True
    needs_decks: bool = False
    # What an empty box means, for a number that does not then follow the game.
    when_blank: Phrase | None = None
    # A number's bounds. The field's own `ge` and `le` will do as well.
    least: int | None = None
    most: int | None = None
    # `Options.settings` fills these from the field.
    field: str = ""
    default: Any = None

    def allows(self, number: int) -> bool:
        least, most = self.least, self.most
        return (least is None or least <= number) and (most is None or number <= most)

    @property
    def expects(self) -> Phrase:
        """What to say of a value that does not fit."""
        values = one_of(choice.value for choice in self.choices)
        match self.kind:
            case "flag":
                return msg("Give true or false.")
            case "seconds":
                between = msg("Give whole seconds from 0 to {most}, which is {time}.")
                return between.given(most=self.most or 0, time=times.exactly(self.most or 0))
            case "zone":
                return msg("Give a time zone or its city, such as {zone}.", zone="America/Chicago")
            case "number" if self.least is not None and self.most is not None:
                between = msg("Give a whole number from {least} to {most}.")
                return between.given(least=self.least, most=self.most)
            case "number":
                return msg("Give a whole number, {least} or more.", least=self.least or 0)
            case "one":
                return msg("Choose {values}.", values=values)
            case "many" if self.choices:
                return msg("Give a list that holds any of {values}.", values=values)
            case "many":
                return msg("Give a list of names.")
            case "cards":
                return msg(
                    "Give a list of cards, each with a name, and perhaps a text, a whole-number "
                    "value and an effect: {values}.",
                    values=values,
                )


class Options(BaseModel):
    """Every field has a default and is annotated with a `Setting`. Validators raise `Refusal`."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    @cache
    def settings(cls) -> tuple[Setting, ...]:
        found = []
        for name, field in cls.model_fields.items():
            bounds = {
                bound: getattr(each, end)
                for bound, end in (("least", "ge"), ("most", "le"))
                for each in field.metadata
                if hasattr(each, end)
            }
            default = field.get_default(call_default_factory=True)
            found += [
                replace(each, field=name, default=default, **bounds)
                for each in field.metadata
                if isinstance(each, Setting)
            ]
        return tuple(found)

    @model_validator(mode="after")
    def _is_within_bounds(self) -> Self:
        for setting in self.settings():
            if isinstance(value := getattr(self, setting.field), int) and not setting.allows(value):
                raise Refusal(setting.expects, field=setting.field)
        return self

    @classmethod
    def checked(cls, fields: Mapping[str, Any]) -> Self:
        """These values of its own fields; or a refusal that names the first at fault."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
        if isinstance(refusal := fault.get("ctx", {}).get("error"), Refusal):
            raise Refusal(refusal.reason, field=refusal.fields or str(fault["loc"][0]))
        setting = next(each for each in cls.settings() if each.field == fault["loc"][0])
        raise Refusal(setting.expects, field=setting.field)
