"""What a host may choose, and which choices cannot work together."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, field_validator, model_validator

from partyline import (
    WRITE,
    Choice,
    Colour,
    Forms,
    Message,
    Options,
    Phrase,
    Refusal,
    Setting,
    Typed,
    all_of,
    msg,
    one_of,
    sentences,
    term,
)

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
HouseRule = Literal["vote", "winner_judges", "swap", "write_in", "crowd_judges"]

BET, SWAP = "BET", "SWAP"
COLOURS: dict[Colour, Message] = {
    "red": term("a card's colour", "red"),
    "green": term("a card's colour", "green"),
}


def help_for(prompt: Colour) -> dict[str, Phrase]:
    """What each choice does, when the cards to be won are of this colour."""
    won = COLOURS[prompt]
    takes_all = msg("A winning bet takes every stake.")
    typed = msg("Add {word} to your number to stake a {colour} card.", word=Typed(BET), colour=won)
    bet = msg("Bet to stake a {colour} card.", colour=won)
    stake = Forms(typed, bet, bet)
    swap = msg("Once a game, you may trade your whole hand before you play.")
    return {
        "crab": msg("The card that fits LEAST wins."),
        "potpourri": msg("Play before the {colour} card is turned up.", colour=won),
        "two_for_one": msg("One red card must fit two green cards, and wins both.")
        if prompt == "green"
        else msg("One green card must fit two red cards, and wins both."),
        "big_apples": sentences(stake, takes_all),
        "quick_pick": msg(
            "With five or more players, the slowest is left out of the round. Plays are final."
        ),
        "quick_pick_four": msg(
            "With four players, play one or two cards, one at a time. The first four are judged."
        ),
        "turnovers": msg("Hold five green cards, and play them to win red ones."),
        "shrinking_hand": msg(
            "Each {colour} card you win takes a place in your hand. Fill the hand to win.",
            colour=won,
        ),
        "sudden_death": msg("The first to 3 wins."),
        "vote": msg("There is no judge. All play, then vote for a card that is not their own."),
        "winner_judges": msg("Whoever wins a round judges the next."),
        "swap": Forms(
            msg("Once a game, {word} trades your whole hand before you play.", word=Typed(SWAP)),
            swap,
            swap,
        ),
        "crowd_judges": msg("There is no judge. All play, and the crowd's favourite wins."),
        "write_in": Forms(
            msg(
                "Once a game, {word} and your own words plays them as your card.", word=Typed(WRITE)
            ),
            spoken=msg("Once a game, you may play an answer of your own."),
            tapped=msg("Once a game, you may play an answer of your own."),
        ),
    }


def _choice(value: Variant | HouseRule, label: Phrase, *aliases: str) -> Choice:
    return Choice(value, label, help_for("green")[value], aliases)


VARIANTS = (
    _choice("crab", msg("Crab Apples"), "crab apple", "least"),
    _choice("potpourri", msg("Apple Potpourri"), "pot pourri", "blind"),
    _choice("two_for_one", msg("2-for-1"), "241", "2-for-1 apples"),
    _choice("big_apples", msg("Big Apples"), "big apple", "big", "bet", "bets", "betting"),
    _choice("quick_pick", msg("Quick Pick"), "quick", "quick pick apples"),
    _choice(
        "quick_pick_four", msg("Quick Pick for Four"), "quick pick 4", "quick pick for 4", "quick 4"
    ),
    _choice("turnovers", msg("Apple Turnovers"), "turnover", "apple turnover"),
    _choice("shrinking_hand", msg("Shrinking hand"), "shrinking", "shrink"),
    _choice("sudden_death", msg("Sudden death"), "sudden"),
)
HOUSE_RULES = (
    _choice("vote", msg("Everyone votes"), "votes", "voting", "no judge"),
    _choice("winner_judges", msg("Winner judges"), "winner judge", "winner"),
    _choice("swap", msg("Swap a hand"), "swaps", "swapping", "mulligan"),
    _choice("write_in", msg("Write-ins"), "write", "writing", "blank", "blanks", "blank cards"),
    _choice("crowd_judges", msg("The crowd judges"), "crowd judge", "audience judges"),
)


def _one_of(house_rules: list[str]) -> Phrase:
    return one_of(each.label for each in HOUSE_RULES if each.value in house_rules)


class ApplesOptions(Options):
    variants: Annotated[
        list[Variant],
        Setting("many", msg("Variants"), msg("Mix any of them."), VARIANTS, ("variant",)),
    ] = Field(default_factory=list, strict=True)
    house_rules: Annotated[
        list[HouseRule],
        Setting(
            "many",
            msg("House rules"),
            msg("Changes that are not in the box."),
            HOUSE_RULES,
            ("house rule", "house"),
        ),
    ] = Field(default_factory=list, strict=True)
    target: Annotated[
        int | None,
        Setting(
            "number",
            msg("Cards to win"),
            msg("From 1 to 50. Left empty, it follows the number of players."),
            aliases=("goal", "points", "first to"),
        ),
    ] = Field(None, strict=True, ge=1, le=50)
    double_target: Annotated[
        StrictBool,
        Setting(
            "flag",
            msg("Double the target"),
            msg("With 2-for-1, it takes twice as many cards to win."),
            aliases=("double", "doubled"),
        ),
    ] = False

    @field_validator("variants", "house_rules")
    @classmethod
    def _each_once(cls, chosen: list[str]) -> list[str]:
        return list(dict.fromkeys(chosen))

    @model_validator(mode="after")
    def _work_together(self) -> Self:
        setters = [
            (field, words)
            for field, words, chosen in (
                ("target", msg("a target of {cards}", cards=self.target or 0), self.target),
                ("double_target", msg("doubling"), self.double_target),
                ("variants", msg("sudden death"), "sudden_death" in self.variants),
                ("variants", msg("the shrinking hand"), "shrinking_hand" in self.variants),
            )
            if chosen
        ]
        if len(setters) > 1:
            clash = all_of(words for _, words in setters)
            raise Refusal(
                msg("Choose just one: {choices} each set the target.", choices=clash),
                field=list(dict.fromkeys(field for field, _ in setters)),
            )
        if self.double_target and "two_for_one" not in self.variants:
            raise Refusal(msg("The target doubles only with 2-for-1."), field="double_target")
        if "vote" in self.house_rules and "winner_judges" in self.house_rules:
            no_judge = msg(
                "When everyone votes there is no judge for a winner to be. Choose {values}.",
                values=_one_of(["vote", "winner_judges"]),
            )
            raise Refusal(no_judge, field="house_rules")
        rivals = [each for each in ("vote", "winner_judges") if each in self.house_rules]
        if rivals and "crowd_judges" in self.house_rules:
            both = msg("These disagree on who picks the winner. Choose {values}.")
            raise Refusal(
                both.given(values=_one_of([*rivals, "crowd_judges"])), field="house_rules"
            )
        return self

    @property
    def switches(self) -> tuple[str, ...]:
        return (*self.variants, *self.house_rules)
