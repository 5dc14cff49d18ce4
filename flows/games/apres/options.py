"""A room's settings for Après."""

import re
import unicodedata
from typing import Any, ClassVar, Self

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

from flows.games.apres.cards import Effect, HomeMade, folded, kind_named
from flows.games.options import Choice, Options, Setting

NAME_LENGTH = 16
TEXT_LENGTH = 80
VALUES = {"points": range(-20, 21), "run": range(-20, 21), "multiply": range(11)}

# Games import nothing else of ours, so a test holds this to the list in flows.carrier.
CARRIER_WORDS = frozenset(
    {"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"}
    | {"start", "yes", "unstop", "help", "info"}
)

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
            raise ValueError(
                "off_piste takes a name, a colon and an effect (points, run, multiply, reverse "
                "or none), such as Avalanche: points -3"
            )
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
            raise ValueError(
                f"off_piste names are one line of up to {NAME_LENGTH} letters, digits and spaces, "
                "with at least one letter"
            )
        if folded(name) in CARRIER_WORDS:
            raise ValueError("off_piste can't use that name: phone carriers reserve the word")
        if kind_named(name):
            raise ValueError("off_piste can't use that name: another card has it")
        return " ".join(name.split())

    @field_validator("text")
    @classmethod
    def _clean_text(cls, text: str) -> str:
        text = " ".join(text.split())
        if len(text) > TEXT_LENGTH or not text.replace("\u200d", "").isprintable():
            raise ValueError(f"off_piste text is one line of up to {TEXT_LENGTH} characters")
        return text

    @model_validator(mode="after")
    def _value_suits_effect(self) -> Self:
        allowed = VALUES.get(self.effect)
        if allowed is None:
            if self.value:
                raise ValueError(f"off_piste effect {self.effect} takes no value")
        elif self.value is None or self.value not in allowed:
            raise ValueError(
                f"off_piste effect {self.effect} needs a value from {allowed[0]} to {allowed[-1]}"
            )
        return self


class ApresOptions(Options):
    days: StrictInt = 3
    dry_names: StrictBool = False
    off_piste: list[OffPiste] = Field(default_factory=list)

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting(
            "days",
            "one",
            "Ski days",
            "How many rounds of twelve cards to play.",
            choices=(
                Choice(3, "Three days", "The full game.", ("three", "full", "long")),
                Choice(1, "One day", "A house rule: a third as long.", ("one", "quick", "short")),
            ),
            aliases=("day", "rounds"),
        ),
        Setting(
            "dry_names",
            "flag",
            "Dry names",
            "Call cards 9 and 10 Lift Cocoa and High Five, for all ages and wary carriers.",
            aliases=("dry",),
        ),
        Setting(
            "off_piste",
            "cards",
            "Go Off-Piste",
            "Add up to two cards of your own, such as Avalanche: points -3.",
            choices=(
                Choice("points", "Flat points", "Scores its value, from -20 to 20."),
                Choice("run", "A Run", "A Run worth its value, from -20 to 20."),
                Choice("multiply", "Multiply", "Multiplies the next Run by its value, 0 to 10."),
                Choice("reverse", "Reverse", "Reverses the passing for the rest of the day."),
                Choice("none", "No effect", "The table settles it and the host adjusts points."),
            ),
            aliases=("offpiste", "piste"),
        ),
    )

    @field_validator("days")
    @classmethod
    def _one_or_three(cls, days: int) -> int:
        if days not in (1, 3):
            raise ValueError("days must be 1 or 3")
        return days

    @field_validator("off_piste")
    @classmethod
    def _two_different(cls, cards: list[OffPiste]) -> list[OffPiste]:
        if len(cards) > 2:
            raise ValueError("off_piste takes at most two cards")
        if len({folded(card.name) for card in cards}) < len(cards):
            raise ValueError("off_piste cards need different names")
        return cards

    @property
    def home_made(self) -> tuple[HomeMade, ...]:
        return tuple(HomeMade(c.name, c.text, c.effect, c.value or 0) for c in self.off_piste)
