"""The chosen switches, resolved into the few values that the rest of the game reads."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from flows.games.apples.options import HOUSE_RULES, VARIANTS, ApplesOptions
from flows.games.ask import Line
from flows.games.options import Choice
from flows.games.party import Colour
from flows.wording.refusal import Refusal

# How a round's play closes: when all have played, on all but one, or on four cards.
Race = Literal["", "quick_pick", "quick_pick_four"]

FEWEST_PLAYERS = 3
MOST_PLAYERS = 20


@dataclass(frozen=True, slots=True)
class Rules:
    hand_colour: Colour
    prompt_colour: Colour
    hand_size: int
    prompts: int
    least: bool
    blind: bool
    bets: bool
    shrinking: bool
    quick_pick: bool
    quick_pick_four: bool
    vote: bool
    winner_judges: bool
    swap: bool

    def race(self, heads: int) -> Race:
        if self.quick_pick and heads >= 5:
            return "quick_pick"
        return "quick_pick_four" if self.quick_pick_four and heads == 4 else ""

    def check_head_count(self, heads: int) -> None:
        if self.race(heads) or not (self.quick_pick or self.quick_pick_four):
            return
        if not self.quick_pick_four:
            need = "Quick Pick needs 5 or more players"
        elif not self.quick_pick:
            need = "Quick Pick for Four needs exactly 4 players"
        else:
            need = "The Quick Picks need 4 or more players"
        raise Refusal(f"{need}, and there are {heads}. Change the players or the variants.")

    def cards_needed(self, heads: int, target: int) -> dict[Colour, int]:
        """Enough for full hands, and for a last round with everyone one short of the target."""
        return {
            self.hand_colour: heads * self.hand_size + (heads == FEWEST_PLAYERS),
            self.prompt_colour: heads * (target - 1) + self.prompts,
        }


@lru_cache(maxsize=256)
def resolve(switches: tuple[str, ...]) -> Rules:
    turned = "turnovers" in switches
    return Rules(
        hand_colour="green" if turned else "red",
        prompt_colour="red" if turned else "green",
        hand_size=5 if turned else 7,
        prompts=2 if "two_for_one" in switches else 1,
        least="crab" in switches,
        blind="potpourri" in switches,
        bets="big_apples" in switches,
        shrinking="shrinking_hand" in switches,
        quick_pick="quick_pick" in switches,
        quick_pick_four="quick_pick_four" in switches,
        vote="vote" in switches,
        winner_judges="winner_judges" in switches,
        swap="swap" in switches,
    )


def target_for(options: ApplesOptions, heads: int) -> int:
    rules = resolve(options.switches)
    if options.target is not None:
        return options.target
    if "sudden_death" in options.variants:
        return 3
    if rules.shrinking:
        return rules.hand_size
    usual = min(8, max(4, 12 - heads))
    return usual * 2 if options.double_target else usual


def explain(options: ApplesOptions, topic: str = "") -> list[Line]:
    """The game in a line and a line for each choice in force, or the line for one topic."""
    rules = resolve(options.switches)
    choices = (*VARIANTS, *HOUSE_RULES)
    if topic:
        return [_line(choice, rules) for choice in choices if _plain(topic) in _names(choice)]
    fits = "LEAST" if rules.least else "best"
    chooser = "A vote" if rules.vote else "The judge"
    lines = [
        Line(
            f"Play the {rules.hand_colour} card that {fits} fits the {rules.prompt_colour} one. "
            f"{chooser} picks the winner."
        ),
        *(_line(choice, rules) for choice in choices if choice.value in options.switches),
    ]
    if options.target is not None:
        lines.append(Line(f"Target: the first to {options.target} wins."))
    if options.double_target:
        lines.append(Line("Double target: it takes twice the usual cards to win."))
    return lines


def _line(choice: Choice, rules: Rules) -> Line:
    words = choice.help
    if choice.value != "turnovers":
        colours = {"red": rules.hand_colour, "green": rules.prompt_colour}
        words = re.sub(r"\b(red|green)\b", lambda found: colours[found[0]], words)
    # In a text, a line that starts with a digit is a menu's option.
    label = "Two-for-one" if choice.value == "two_for_one" else choice.label
    return Line(f"{label}: {words}")


def _names(choice: Choice) -> set[str]:
    return {_plain(name) for name in (str(choice.value), choice.label, *choice.aliases)}


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
