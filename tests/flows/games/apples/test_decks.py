"""Decks large, small, carried over and home-made."""

from collections import Counter
from random import Random

import pytest

from flows.games.apples import piles
from flows.wording.refusal import Refusal
from host.authoring.audits import check_asks
from host.authoring.parties import census
from host.authoring.random_play import moves
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    EVE,
    FAY,
    arrive,
    deal,
    hand,
    leave,
    rounds,
    win,
)


def held(game, seats):
    return [card for seat in seats for card in hand(game, seat)]


@pytest.mark.parametrize("size", [1, 2, 3, 16, 17, 64, 65, 749])
def test_a_shuffle_holds_every_card_once(size):
    assert sorted(piles.shuffled_at("key", n, size) for n in range(size)) == list(range(size))


def test_any_card_is_as_likely_as_another_to_come_first():
    firsts = Counter(piles.shuffled_at(str(key), 0, 10) for key in range(3000))
    assert all(240 < firsts[card] < 360 for card in range(10))


def test_a_huge_deck_costs_no_more_state_or_shuffling_than_its_draws(monkeypatch):
    looked_up, shuffled_at = [], piles.shuffled_at
    monkeypatch.setattr(piles, "shuffled_at", lambda *at: looked_up.append(at) or shuffled_at(*at))
    game = deal(heads=6, pack="x:40000:10000")
    rounds(game, FAY, FAY, FAY)
    assert len(looked_up) == 6 * 7 + 3 * 5 + 4
    stored = game.state.model_dump_json()
    assert len(stored) < 1500
    assert "xred" not in stored


@pytest.mark.parametrize(
    ("switches", "heads", "pack", "reason"),
    [
        ((), 4, "x:27:29", r"needs 28 red cards \(the decks have 27\)\."),
        ((), 4, "x:28:28", r"needs 29 green cards \(the decks have 28\)\."),
        ((), 3, "x:21:0", "22 red cards .* and 22 green cards"),
        (("turnovers",), 4, "x:28:19", "20 green cards .* and 29 red cards"),
    ],
)
def test_decks_too_small_are_refused_with_the_number_needed(switches, heads, pack, reason):
    with pytest.raises(Refusal, match=reason):
        deal(*switches, heads=heads, pack=pack)


def test_an_empty_deck_is_remade_from_its_discards():
    game = deal(pack="x:31:29")
    first = win(game, BEN)
    game.advance()
    second = win(game, CY)
    game.advance()
    spent = {*first.values(), *second.values()}
    assert len(spent & set(held(game, range(4)))) == 3
    assert set(census(game).values()) == {1}


@pytest.mark.parametrize("switches", [(), ("turnovers",), ("two_for_one", "big_apples", "swap")])
def test_newcomers_who_exhaust_the_smallest_decks_still_get_a_whole_game(switches):
    pack = "x:7:16" if "turnovers" in switches else "x:22:8"
    game = deal(*switches, heads=3, target=3, pack=pack)
    cards = census(game)
    arrive(game, *range(3, 12))
    for move in moves(game, Random(1)):
        move(game)
        assert census(game) == cards
        check_asks(game)
    assert game.scores()[game.winners()[0]] >= 3


def test_a_newcomer_to_an_empty_deck_takes_a_leavers_cards_first():
    game = deal(pack="x:28:29")
    leave(game, DEE)
    arrive(game, 9)
    rounds(game, BEN)
    assert [len(hand(game, seat)) for seat in (ANA, BEN, CY, DEE, 9)] == [7, 7, 7, 0, 7]


def test_another_game_deals_the_unseen_cards_first():
    last = deal(pack="x:70:40", target=2)
    rounds(last, DEE, DEE)
    unseen = set(last.places()["deck"])
    game = deal(pack="x:70:40", target=2, seed="another", previous=last)
    assert {*held(game, range(4)), *game.table()["prompt"]} <= unseen
    third = deal(pack="x:70:40", target=2, seed="a third", previous=game)
    reds = {card for card in game.places()["deck"] if "red" in card}
    assert reds < set(held(third, range(4)))
    assert census(third) == census(last)


def test_another_game_with_other_decks_starts_afresh():
    last = deal(pack="x:200:120")
    assert deal(pack="y:40:40", previous=last).state == deal(pack="y:40:40").state


@pytest.mark.parametrize(("switches", "colour"), [((), "red"), (("turnovers",), "green")])
def test_guests_cards_reach_people_first_and_lead_the_prompts(switches, colour):
    game = deal(*switches, heads=5, bots=[EVE], pack="x:700:200", guests="guest:3:3")
    for seat in (BEN, CY, DEE):
        assert sum(card.startswith(f"guest{colour}") for card in hand(game, seat)) == 1
    for _ in range(3):
        assert game.table()["prompt"][0].startswith("guest")
        rounds(game, EVE)


def test_guests_cards_that_do_not_fit_the_first_hands_are_drawn_next():
    game = deal(guests="guest:15:0")
    assert sum("guest" in card for card in held(game, range(4))) == 12
    rounds(game, BEN)
    assert not any("guest" in card for card in game.places()["deck"])


def test_a_game_can_be_played_on_guests_cards_alone():
    game = deal(pack="x:0:0", guests="guest:29:9", target=3)
    rounds(game, DEE, DEE, DEE)
    assert (game.winners(), set(census(game).values())) == ([DEE], {1})


def test_in_another_game_only_unseen_guests_cards_come_early():
    last = deal(guests="guest:1:2", target=1)
    (seen,) = last.table()["prompt"]
    last.finish()
    game = deal(guests="guest:1:2", previous=last)
    assert game.table()["prompt"] == list({"guestgreen0", "guestgreen1"} - {seen})
    assert "guestred0" in held(game, range(4))
    renewed = deal(guests="new:0:1", previous=last)
    assert renewed.table()["prompt"] == ["newgreen0"]
    assert set(census(renewed).values()) == {1}
