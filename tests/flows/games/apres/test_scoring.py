from functools import cache
from itertools import combinations_with_replacement, permutations
from random import Random

import pytest

from flows.games.apres.best_order import best_order, reordered
from flows.games.apres.cards import SHOTSKI
from flows.games.apres.pairing import partners
from flows.games.apres.scoring import most_and_fewest, score
from flows.games.apres.tally import tally_day
from tests.flows.games.apres.table import by_seat, cards_with, kinds

STANDARD = cards_with()
ROWS = {
    "G B K": 6,
    "D": 0,
    "D G D": 1,
    "D L M D": 8,
    "D D D": 7,
    "D D D D": 14,
    "P K G": 10,
    "P L M B": 7,
    "K P": 3,
    "P D D": 21,
    "D P D K": 10,
    "P D K": 3,
    "P D P D": 21,
    "P P K B": 11,
    "D D P D D": 28,
    "D P D D": 7,
    "D P K D": 9,
    "L G L": 3,
    "L L P L L L": 15,
    "L L L L L L G L": 2,
    "L L D L": 4,
    "L L L L L L L": 0,
}


@pytest.mark.parametrize(("row", "points"), ROWS.items())
def test_a_row_scores_as_it_stands(row, points):
    scored = score(kinds(row), STANDARD)
    assert scored.total == points == scored.runs + scored.boost + scored.streaks


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("S S G / S B / K", [1, 5, 3]),
        ("A A G / A A B / A K / G", [1, 2, 3, -4]),
        ("P D L D L L K S A X B G / G G B Y L M K S X X D B", [39, 8]),
        ("S S / S S", [6, 6]),
        ("S S / G", [-6, 1]),
        ("S S / S / S", [6, 3, 3]),
    ],
)
def test_a_table_of_willing_partners_is_tallied(rows, points):
    rows = by_seat(rows)
    day = tally_day(rows, dict.fromkeys(rows, rows.keys()), STANDARD)
    assert [sum(tally) for tally in day.tallies.values()] == points


@pytest.mark.parametrize(
    ("counts", "bonus"),
    [([2, 1, 0], [5, 0, -5]), ([2, 2, 0], [0, 0, -5]), ([1, 0, 0], [5, 0, 0]), ([1, 1], [0, 0])],
)
def test_most_and_fewest_are_judged_apart(counts, bonus):
    assert list(most_and_fewest(dict(enumerate(counts)), 5).values()) == bonus


@pytest.mark.parametrize(
    ("row", "marks"),
    [
        ("P P K P", ("lit", "void", "lit", "waiting")),
        ("P D P D", ("lit", "lit", "void", "lit")),
        ("P D K D D", ("void", "void", "", "paired", "paired")),
        ("P D", ("waiting", "waiting")),
        ("L L L L L L G L", (*["spilled"] * 6, "", "")),
    ],
)
def test_each_card_is_marked_with_what_became_of_it(row, marks):
    assert score(kinds(row), STANDARD).marks == marks


@pytest.mark.parametrize(
    ("effect", "row", "points"),
    [
        (("points", -3), "P L O L K", 9),
        (("run", 5), "P O", 15),
        (("run", 5), "L D O D L", 7),
        (("multiply", 2), "O D D", 14),
        (("multiply", 2), "O P K", 6),
        (("multiply", 0), "O K G", 1),
        (("none", 0), "D O D", 7),
    ],
)
def test_an_off_piste_card_scores_by_its_effect(effect, row, points):
    assert score(kinds(row), cards_with(effect)).total == points


def assert_best(row, cards):
    order = best_order(row, cards)
    assert sorted(order) == list(range(1, len(row) + 1))
    best = max(score(other, cards).total for other in set(permutations(row)))
    assert score(reordered(row, order), cards).total == best, (row, cards)


def test_the_best_order_matches_brute_force_on_every_short_row():
    for length in range(1, 6):
        for row in combinations_with_replacement(kinds("G K D P L M"), length):
            assert_best(row, STANDARD)


def test_the_best_order_matches_brute_force_with_odd_totals_and_off_piste_cards():
    rng = Random(1)
    effects = [("run", -4), ("run", 0), ("run", 9), ("points", -3)]
    effects += [("multiply", times) for times in (0, 1, 2, 5)]
    for _ in range(300):
        cards = cards_with(*rng.choices(effects, k=2), totals=tuple(rng.choices(range(20), k=5)))
        assert_best(rng.choices(kinds("G K D D P L L O O Q Q"), k=rng.randint(2, 6)), cards)


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("L L L L L L L L L G D M", 26),
        ("L L L L L L L L L L L G", 16),
        ("L L L L L L M", 0),
        ("D G D K D P B P D P D M", 54),
    ],
)
def test_the_best_order_of_a_long_row(row, points):
    row = kinds(row)
    assert score(reordered(row, best_order(row, STANDARD)), STANDARD).total == points


@pytest.mark.parametrize(
    ("row", "best"),
    [("D L L P M", "M P D L L"), ("G K P P P M", "M P K P G P"), ("G L L L L L", "L L L L L G")],
)
def test_of_equal_orders_the_best_leaves_the_row_ready_for_more(row, best):
    assert reordered(kinds(row), best_order(kinds(row), STANDARD)) == kinds(best)


def best_pairing(owners, accepts):
    """Which cards are partnered, by trying every way: the most cards, then the earliest."""

    @cache
    def best(free):
        if not free:
            return ()
        first, *rest = free
        ways = [best(tuple(rest))]
        for other in rest:
            a, b = owners[first], owners[other]
            if a != b and b in accepts[a] and a in accepts[b]:
                others = best(tuple(card for card in rest if card != other))
                ways.append(tuple(sorted((first, other, *others))))
        return min(ways, key=lambda way: (-len(way), way))

    return best(tuple(range(len(owners))))


def test_shotski_pairs_match_brute_force():
    rng = Random(2)
    for _ in range(1500):
        seats = range(rng.randint(2, 8))
        owners = rng.choices(seats, k=rng.randint(2, 10))
        rows = {seat: [SHOTSKI if owner == seat else 1 for owner in owners] for seat in seats}
        accepts = {s: set(rng.sample(seats, rng.choice([1, 2, len(seats) - 1]))) for s in seats}
        pairs = partners(rows, accepts)
        assert all(a != b and a in accepts[b] and b in accepts[a] for a, b in pairs)
        expected = sorted(owners[card] for card in best_pairing(owners, accepts))
        assert sorted(seat for pair in pairs for seat in pair) == expected
