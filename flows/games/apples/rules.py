"""The chosen switches, resolved into the few values that the rest of the game reads."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from flows.games.apples.options import COLOURS, HOUSE_RULES, VARIANTS, ApplesOptions, help_for
from partyline import Colour, Refusal, Rule, msg, sentences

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
    # There is no judge.
    vote: bool
    crowd_judges: bool
    winner_judges: bool
    swap: bool
    write_in: bool

    def race(self, heads: int) -> Race:
        if self.quick_pick and heads >= 5:
            return "quick_pick"
        return "quick_pick_four" if self.quick_pick_four and heads == 4 else ""

    def check_head_count(self, heads: int) -> None:
        if self.race(heads) or not (self.quick_pick or self.quick_pick_four):
            return
        if not self.quick_pick_four:
            need = msg("Quick Pick needs 5 or more players, and there are {heads}.")
        elif not self.quick_pick:
            need = msg("Quick Pick for Four needs exactly 4 players, and there are {heads}.")
        else:
            need = msg("The Quick Picks need 4 or more players, and there are {heads}.")
        change = msg("Change the players or the variants.")
        raise Refusal(sentences(need.given(heads=heads), change))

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
        vote="vote" in switches or "crowd_judges" in switches,
        crowd_judges="crowd_judges" in switches,
        winner_judges="winner_judges" in switches,
        swap="swap" in switches,
        write_in="write_in" in switches,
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


def in_force(options: ApplesOptions) -> list[Rule]:
    rules, every = resolve(options.switches), topics(options)
    fit = (
        msg("Play the {hand} card that LEAST fits the {prompt} one.")
        if rules.least
        else msg("Play the {hand} card that best fits the {prompt} one.")
    ).given(hand=COLOURS[rules.hand_colour], prompt=COLOURS[rules.prompt_colour])
    pick = msg("A vote picks the winner.") if rules.vote else msg("The judge picks the winner.")
    found = [Rule(sentences(fit, pick))]
    found += [rule for switch, rule in every.items() if switch in options.switches]
    if options.target is not None:
        found.append(Rule(msg("the first to {cards} wins.", cards=options.target), msg("Target")))
    if options.double_target:
        found.append(Rule(msg("it takes twice the usual cards to win."), msg("Double target")))
    return found


def topics(options: ApplesOptions) -> dict[str, Rule]:
    """A rule for each switch."""
    texts, found = help_for(resolve(options.switches).prompt_colour), {}
    for choice in (*VARIANTS, *HOUSE_RULES):
        switch = str(choice.value)
        # In a text, a line that starts with a digit would pass for a menu's option.
        title = msg("Two-for-one") if switch == "two_for_one" else choice.label
        names = (switch, choice.label, *choice.aliases)
        found[switch] = Rule(texts[switch], title, variant=True, names=names, key=switch)
    return found
