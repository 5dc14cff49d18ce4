"""A room's settings for Après."""

import re
import unicodedata
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    field_validator,
    model_validator,
)

from flows.games.apres.cards import Effect, HomeMade, is_standard
from partyline import Choice, Options, Refusal, Setting, fold, msg, one_of, term

NAME_LENGTH = 16
TEXT_LENGTH = 80
VALUES = {"points": range(-20, 21), "run": range(-20, 21), "multiply": range(11)}

_AS_TYPED = {
    "points": term("an effect, as it is typed", "points"),
    "run": term("an effect, as it is typed", "run"),
    "multiply": term("an effect, as it is typed", "multiply"),
    "reverse": term("an effect, as it is typed", "reverse"),
    "none": term("an effect, as it is typed", "none"),
}
_EXAMPLE = msg("Avalanche: {effect} -3", effect=_AS_TYPED["points"])
_SHORT_FORM = re.compile(
    r"(?P<name>[^:]+):\s*(?P<effect>points|run|multiply|reverse|none)"
    r"(?:\s*x?(?P<value>[+-]?[0-9]{1,6}))?\s*(?:[,:]\s*(?P<text>.*)|\.)?",
    re.IGNORECASE,
)


class OffPiste(BaseModel):
    """A home-made card: its fields, or "Avalanche: points -3, Buried to the waist"."""

    model_config = ConfigDict(extra="forbid")

    name: StrictStr
    text: StrictStr = ""
    effect: Effect = "none"
    value: StrictInt | None = None

    @model_validator(mode="before")
    @classmethod
    def _read_short_form(cls, card: Any) -> Any:
        if not isinstance(card, str):
            return card
        match = _SHORT_FORM.fullmatch(" ".join(card.split()))
        if match is None:
            form = msg("Give a name, a colon and an effect ({effects}), such as {example}.")
            raise Refusal(form.given(effects=one_of(_AS_TYPED.values()), example=_EXAMPLE))
        return {
            "name": match["name"],
            "text": match["text"] or "",
            "effect": match["effect"].lower(),
            "value": int(match["value"]) if match["value"] else None,
        }

    @field_validator("name")
    @classmethod
    def _clean_name(cls, name: str) -> str:
        name = unicodedata.normalize("NFC", name).replace("’", "'").strip()
        plain = all(unicodedata.category(char)[0] in "LMN" or char in " '-&!?" for char in name)
        if not (plain and len(name) <= NAME_LENGTH and any(map(str.isalpha, name))):
            form = msg(
                "A name is one line of up to {most} letters, digits and spaces, with at least one "
                "letter."
            )
            raise Refusal(form.given(most=NAME_LENGTH))
        if is_standard(name):
            raise Refusal(msg("A card can't have that name: another card has it."))
        return " ".join(name.split())

    @field_validator("text")
    @classmethod
    def _clean_text(cls, text: str) -> str:
        text = " ".join(text.split())
        if len(text) > TEXT_LENGTH or not text.replace("\u200d", "").isprintable():
            form = msg("A card's text is one line of up to {most} characters.", most=TEXT_LENGTH)
            raise Refusal(form)
        return text

    @model_validator(mode="after")
    def _value_suits_effect(self) -> Self:
        allowed, effect = VALUES.get(self.effect), _AS_TYPED[self.effect]
        if allowed is None:
            if self.value:
                raise Refusal(msg("The effect {effect} takes no value.", effect=effect))
        elif self.value is None or self.value not in allowed:
            needs = msg("The effect {effect} needs a value from {least} to {most}.")
            raise Refusal(needs.given(effect=effect, least=allowed[0], most=allowed[-1]))
        return self


_DAYS = (
    Choice(3, msg("Three days"), msg("The full game."), ("three", "full", "long")),
    Choice(1, msg("One day"), msg("A house rule: a third as long."), ("one", "quick", "short")),
)
_EFFECTS = (
    Choice("points", msg("Flat points"), msg("Scores its value, from -20 to 20.")),
    Choice("run", msg("A Run"), msg("A Run worth its value, from -20 to 20.")),
    Choice("multiply", msg("Multiply"), msg("Multiplies the next Run by its value, 0 to 10.")),
    Choice("reverse", msg("Reverse"), msg("Reverses the passing for the rest of the day.")),
    Choice("none", msg("No effect"), msg("The table settles it and the host adjusts points.")),
)


class ApresOptions(Options):
    days: Annotated[
        StrictInt,
        Setting(
            "one",
            msg("Ski days"),
            msg("How many rounds of twelve cards to play."),
            _DAYS,
            ("day", "rounds"),
        ),
    ] = 3
    dry_names: Annotated[
        StrictBool,
        Setting(
            "flag",
            msg("Dry names"),
            msg("Call cards 9 and 10 Lift Cocoa and High Five, for all ages and wary carriers."),
            aliases=("dry",),
        ),
    ] = False
    off_piste: Annotated[
        list[OffPiste],
        Setting(
            "cards",
            msg("Go Off-Piste"),
            msg("Add up to two cards of your own, such as {example}.", example=_EXAMPLE),
            _EFFECTS,
            ("piste",),
        ),
    ] = Field(default_factory=list)

    @field_validator("days")
    @classmethod
    def _one_or_three(cls, days: int) -> int:
        if days not in (choice.value for choice in _DAYS):
            raise ValueError(days)
        return days

    @field_validator("off_piste")
    @classmethod
    def _two_different(cls, cards: list[OffPiste]) -> list[OffPiste]:
        if len(cards) > 2:
            raise Refusal(msg("A game takes at most two cards of your own."))
        if len({fold(card.name) for card in cards}) < len(cards):
            raise Refusal(msg("The two cards need different names."))
        return cards

    @property
    def home_made(self) -> tuple[HomeMade, ...]:
        return tuple(HomeMade(c.name, c.text, c.effect, c.value or 0) for c in self.off_piste)
