"""The blank card, as a rule of the game."""

import pytest

from flows.wording.refusal import Refusal
from host.authoring.parties import census, reloaded
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    choose,
    deal,
    hand,
    leave,
    play,
    rounds,
    send,
    step,
    to_judging,
    write,
)


@pytest.mark.parametrize("switches", [(), ("turnovers",), ("shrinking_hand", "potpourri")])
def test_a_write_in_can_win_costs_no_card_and_is_once_a_game(switches):
    game = deal("write_in", *switches)
    held, cards = hand(game, CY), census(game)
    assert write(game, CY, "Jo's Chili") == "You played Jo's Chili."
    to_judging(game)
    game = reloaded(game)
    choose(game, ANA, "Jo's Chili")
    assert (game.scores()[CY], hand(game, CY), census(game)) == (1, held, cards)
    game.advance()
    assert game.ask(DEE).blank == ("green" if "turnovers" in switches else "red")
    with pytest.raises(Refusal):
        write(game, CY, "Another")
    game.finish()
    assert game.table()["recap"]["pairs"][0]["card"] == "Jo's Chili"
    assert deal("write_in", *switches, previous=game).ask(CY).blank


def test_there_is_none_without_the_rule_or_on_a_ballot():
    with pytest.raises(Refusal):
        write(deal(), BEN, "Chili")
    game = deal("write_in")
    to_judging(game)
    with pytest.raises(Refusal):
        write(game, ANA, "Chili")


def test_one_that_is_replaced_is_not_spent():
    game = deal("write_in")
    write(game, CY, "First")
    write(game, DEE, "First")
    write(game, DEE, "Second")
    card = play(game, CY)[CY]
    to_judging(game)
    assert {card, "Second"} < set(game.table()["ballot"])
    assert "First" not in game.state.model_dump_json()
    choose(game, ANA, card)
    game.advance()
    assert [bool(game.ask(seat).blank) for seat in (CY, DEE)] == [True, False]


def test_nor_is_one_in_a_void_round():
    game = deal("write_in")
    write(game, CY, "Chili")
    game.advance()
    assert step(game) == "void"
    game.advance()
    assert game.ask(CY).blank


def test_it_withdraws_a_bet():
    game = deal("write_in", "big_apples")
    rounds(game, CY)
    send(game, CY, 1, "BET")
    assert write(game, CY, "Chili") == "You played Chili. Your bet is off."


def test_in_a_race_it_is_final_and_may_be_one_of_two_cards():
    game = deal("write_in", "quick_pick_four")
    write(game, BEN, "Chili")
    with pytest.raises(Refusal):
        write(game, BEN, "Soup")
    second = play(game, BEN, CY, DEE)[BEN]
    assert {"Chili", second} < set(game.table()["ballot"])


def test_it_stays_on_the_ballot_when_its_author_leaves_and_a_bot_judge_likes_it():
    game = deal("write_in", heads=5, bots=[ANA])
    write(game, CY, "Chili")
    leave(game, CY)
    to_judging(game)
    assert game.table()["ballot"][game.bot(ANA).number - 1] == "Chili"
