"""A room's settings and an owner's house values."""

import pytest

from flows.games.apres.game import Apres
from flows.games.apres.options import ApresOptions
from flows.wording.refusal import Refusal
from tests.flows.games.apres.table import ANA, dealt, laid_out
from tests.support.rendering import written


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Avalanche: points -3", ("Avalanche", "", "points", -3)),
        (" Bluebird :Multiply x2", ("Bluebird", "", "multiply", 2)),
        ("Glades: run +4.", ("Glades", "", "run", 4)),
        ("Goofy: reverse", ("Goofy", "", "reverse", 0)),
        ("Ski Patrol: none, Swap seats, all", ("Ski Patrol", "Swap seats, all", "none", 0)),
    ],
)
def test_an_off_piste_card_can_be_given_in_a_line_and_survives_storage(text, card):
    stored = ApresOptions(off_piste=[text]).model_dump(mode="json")
    assert ApresOptions.model_validate(stored).home_made == (card,)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("days", days) for days in (2, 0, True, "3", 3.0, None)),
        *(("dry_names", flag) for flag in ("yes", 1)),
        ("off_piste", "Avalanche: none"),
        ("off_piste", ["A: none", "B: none", "C: none"]),
        ("off_piste", ["Moguls: none", "moguls: run 1"]),
        *(
            ("off_piste", [card])
            for card in (
                7,
                "Avalanche",
                "Avalanche: pionts 3",
                "Avalanche: points",
                "Avalanche: points 21",
                "Avalanche: multiply -1",
                "Avalanche: reverse 2",
                {"name": "Ice", "effect": "run", "value": True},
                {"name": "Ice", "effect": "explode"},
                {"name": "Ice", "colour": "red"},
                {"name": "Ice", "text": "x" * 81},
                {"name": "Ice", "text": "ring\x07"},
            )
        ),
        *(
            ("off_piste", [{"name": name}])
            for name in (
                "",
                "21",
                "x" * 17,
                "Two\nlines",
                "<b>",
                "apres",
                "High Five",
                "Map",
            )
        ),
    ],
)
def test_a_bad_setting_is_refused_under_its_field(field, value):
    with pytest.raises(Refusal, match=f"^{field}: "):
        ApresOptions.checked({field: value})


def test_every_field_is_described():
    assert [setting.field for setting in ApresOptions.settings()] == list(ApresOptions.model_fields)


def test_off_piste_cards_join_each_deck_as_13_and_14():
    game = dealt(6, off_piste=["Avalanche: points -3", "Goofy: reverse, Switch!"])
    cards = [card for place in game.places().values() for card in place]
    assert (len(cards), cards.count("Goofy")) == (144, 2)
    assert written.data(game.table())["legend"][12:] == [
        {
            "number": 13,
            "kind": "off_piste",
            "name": "Avalanche",
            "also": "",
            "help": "Scores -3 points",
        },
        {
            "number": 14,
            "kind": "off_piste",
            "name": "Goofy",
            "also": "",
            "help": "Reverses the passing",
        },
    ]


def test_overrides_may_be_partial_and_are_fixed_at_the_deal():
    house = {"counts": {"pow": 0}, "lift_beer_totals": [1, 4, 9, 16, 25]}
    cards = [card for place in dealt(house=house).places().values() for card in place]
    assert (cards.count("Pow"), cards.count("Green")) == (0, 10)
    game = laid_out("L L L / G G G", house=house)
    house["lift_beer_totals"][2] = 0
    assert game.scores()[ANA] == 9


@pytest.mark.parametrize(
    ("house", "named"),
    [
        ({"count": {}}, "count"),
        ({"counts": [1]}, "counts"),
        ({"counts": {"purple": 1}}, "counts.purple"),
        *(({"counts": {"pow": bad}}, "counts.pow") for bad in (-1, 100, "4", True, 1.5)),
        *(({"lift_beer_totals": bad}, "lift_beer_totals") for bad in ([1], "12345", [1.0] * 5)),
    ],
)
def test_malformed_house_values_are_refused_by_name(house, named):
    with pytest.raises(ValueError, match=named):
        Apres.check_house_values(house)


def test_a_deck_that_could_not_deal_the_last_day_is_refused():
    house = {"counts": {"green": 5}}
    with pytest.raises(Refusal, match="day 3 needs 60 cards and may have only 59"):
        dealt(5, house=house)
    assert dealt(5, house=house, days=1).owing()
    assert dealt(5, house={"counts": {"green": 6}}).owing()
