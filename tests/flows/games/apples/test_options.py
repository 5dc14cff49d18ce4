"""Choosing variants, and having them explained or refused."""

from typing import get_args

import pytest

from flows.games.apples.game import Apples
from flows.games.apples.options import HOUSE_RULES, VARIANTS, ApplesOptions, HouseRule, Variant
from flows.games.rulebook import named
from flows.wording.gsm import is_gsm
from flows.wording.refusal import Refusal
from tests.flows.games.apples.table import deal
from tests.support.rendering import written


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("target", value) for value in ("5", True, 5.0, 0, 51)),
        *(("variants", value) for value in ("crab", ["pears"], None)),
        ("house_rules", ["crab"]),
        ("double_target", "yes"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_by_its_field(field, value):
    with pytest.raises(Refusal, match=f"^{field}: Give "):
        ApplesOptions.checked({field: value})


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"target": 5, "variants": ["sudden_death"]}, "target, variants: .* each set the target"),
        ({"target": 5, "variants": ["shrinking_hand"]}, "each set the target"),
        ({"variants": ["shrinking_hand", "sudden_death"]}, "variants: .* each set the target"),
        ({"target": 5, "double_target": True, "variants": ["two_for_one"]}, "each set the target"),
        ({"double_target": True, "variants": ["two_for_one", "sudden_death"]}, "each set the"),
        ({"double_target": True}, "double_target: .* only with 2-for-1"),
        ({"house_rules": ["vote", "winner_judges"]}, "house_rules: .* no judge"),
    ],
)
def test_choices_that_cannot_work_together_are_refused_with_the_reason(options, reason):
    with pytest.raises(Refusal, match=reason):
        ApplesOptions.checked(options)


@pytest.mark.parametrize(
    ("variants", "heads", "reason"),
    [
        (["quick_pick"], 4, "5 or more players, and there are 4"),
        (["quick_pick_four"], 5, "exactly 4 players, and there are 5"),
        (["quick_pick", "quick_pick_four"], 3, "4 or more players, and there are 3"),
    ],
)
def test_a_variant_that_the_head_count_rules_out_is_refused_at_the_deal(variants, heads, reason):
    with pytest.raises(Refusal, match=reason):
        deal(*variants, heads=heads)


def test_every_switch_is_offered_and_explained_in_one_plain_line():
    offered = (*VARIANTS, *HOUSE_RULES)
    assert [choice.value for choice in offered] == [*get_args(Variant), *get_args(HouseRule)]
    for choice in offered:
        field = "variants" if choice in VARIANTS else "house_rules"
        _, rule = Apples.rules(ApplesOptions(**{field: [choice.value] * 2}), {})
        assert is_gsm(written(rule.wording))
        assert not written(rule.wording)[0].isdigit()
        for topic in (choice.value, written(choice.label), *choice.aliases):
            assert named(Apples.topics(ApplesOptions(), {}), topic, written) == [rule]


def test_with_turnovers_the_rules_swap_their_colours():
    rules = Apples.rules(ApplesOptions(variants=["turnovers", "big_apples"]), {})
    game, bets, turnovers = (written(rule.text) for rule in rules)
    assert game.startswith("Play the green card that best fits the red one.")
    assert "stake a red card" in bets
    assert "Hold five green cards" in turnovers
