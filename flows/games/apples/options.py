"""What a host may choose, and which choices cannot work together."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StrictBool, field_validator, model_validator

from flows.games.ask import listed
from flows.games.options import Choice, Options, Setting

Variant = Literal[
    "crab",
    "potpourri",
    "two_for_one",
    "big_apples",
    "quick_pick",
    "quick_pick_four",
    "turnovers",
    "shrinking_hand",
    "sudden_death",
]
HouseRule = Literal["vote", "winner_judges", "swap"]

VARIANTS = (
    Choice("crab", "Crab Apples", "The card that fits LEAST wins.", ("crab apple", "least")),
    Choice(
        "potpourri",
        "Apple Potpourri",
        "Play before the green card is turned up.",
        ("pot pourri", "blind"),
    ),
    Choice(
        "two_for_one",
        "2-for-1",
        "One red card must fit two green cards, and wins both.",
        ("2 for 1", "2for1", "241", "two for one", "two-for-one", "2-for-1 apples"),
    ),
    Choice(
        "big_apples",
        "Big Apples",
        "Add BET to your number to stake a green card. A winning bet takes every stake.",
        ("big apple", "big", "bet", "bets", "betting"),
    ),
    Choice(
        "quick_pick",
        "Quick Pick",
        "With five or more players, the slowest is left out of the round. Plays are final.",
        ("quickpick", "quick", "quick pick apples"),
    ),
    Choice(
        "quick_pick_four",
        "Quick Pick for Four",
        "With four players, play one or two cards, one at a time. The first four are judged.",
        ("quick pick 4", "quick pick for 4", "quick pick four", "quickpick4", "quick 4"),
    ),
    Choice(
        "turnovers",
        "Apple Turnovers",
        "Hold five green cards, and play them to win red ones.",
        ("turnover", "apple turnover"),
    ),
    Choice(
        "shrinking_hand",
        "Shrinking hand",
        "Each green card you win takes a place in your hand. Fill the hand to win.",
        ("shrinking", "shrink"),
    ),
    Choice("sudden_death", "Sudden death", "The first to 3 wins.", ("sudden",)),
)

HOUSE_RULES = (
    Choice(
        "vote",
        "Everyone votes",
        "There is no judge. All play, then vote for a card that is not their own.",
        ("votes", "voting", "no judge"),
    ),
    Choice(
        "winner_judges",
        "Winner judges",
        "Whoever wins a round judges the next.",
        ("winner judge", "winner"),
    ),
    Choice(
        "swap",
        "Swap a hand",
        "Once a game, SWAP trades your whole hand before you play.",
        ("swaps", "swapping", "mulligan"),
    ),
)


class ApplesOptions(Options):
    variants: list[Variant] = Field(default_factory=list, strict=True)
    house_rules: list[HouseRule] = Field(default_factory=list, strict=True)
    target: Annotated[int, Field(strict=True, ge=1, le=50)] | None = None
    double_target: StrictBool = False

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("variants", "many", "Variants", "Mix any of them.", VARIANTS, ("variant",)),
        Setting(
            "house_rules",
            "many",
            "House rules",
            "Changes that are not in the box.",
            HOUSE_RULES,
            ("house rule", "house"),
        ),
        Setting(
            "target",
            "number",
            "Cards to win",
            "From 1 to 50. Left empty, it follows the number of players.",
            aliases=("goal", "points", "first to"),
        ),
        Setting(
            "double_target",
            "flag",
            "Double the target",
            "With 2-for-1, it takes twice as many cards to win.",
            aliases=("double", "doubled", "double target"),
        ),
    )

    @field_validator("variants", "house_rules")
    @classmethod
    def _each_once(cls, chosen: list[str]) -> list[str]:
        return list(dict.fromkeys(chosen))

    @model_validator(mode="after")
    def _work_together(self) -> Self:
        setters = [
            (field, words)
            for field, words, chosen in (
                ("target", f"a target of {self.target}", self.target is not None),
                ("double_target", "doubling", self.double_target),
                ("variants", "sudden death", "sudden_death" in self.variants),
                ("variants", "the shrinking hand", "shrinking_hand" in self.variants),
            )
            if chosen
        ]
        if len(setters) > 1:
            fields = ", ".join(dict.fromkeys(field for field, _ in setters))
            clash = listed([words for _, words in setters])
            raise ValueError(f"{fields}: {clash} each set the target. Choose one.")
        if self.double_target and "two_for_one" not in self.variants:
            raise ValueError("double_target: the target doubles only with 2-for-1 (two_for_one).")
        if "vote" in self.house_rules and "winner_judges" in self.house_rules:
            raise ValueError(
                "house_rules: when everyone votes there is no judge for a winner to be. "
                "Choose vote or winner_judges."
            )
        return self

    @property
    def switches(self) -> tuple[str, ...]:
        return (*self.variants, *self.house_rules)
