"""Apples to Apples when players fall silent, leave, return and arrive."""

import pytest

from flows.wording.refusal import Refusal
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    EVE,
    arrive,
    choose,
    deal,
    hand,
    leave,
    menu,
    play,
    rounds,
    step,
    to_judging,
    win,
)


def judges(game, count):
    names = []
    for _ in range(count):
        names.append(game.table()["judge"])
        rounds(game, game.owing()[0])
    return names


def test_a_silent_player_sits_the_round_out_and_keeps_their_hand():
    game = deal()
    before = hand(game, DEE)
    play(game, BEN, CY)
    game.advance()
    assert len(game.table()["ballot"]) == 2
    assert hand(game, DEE) == before


def test_with_fewer_than_two_cards_the_round_is_void_and_the_card_goes_back():
    game = deal()
    before = menu(game, CY)
    play(game, CY)
    game.advance()
    assert (step(game), game.stage().kind, game.table()["ballot"]) == ("void", "break", [])
    game.advance()
    assert (game.table()["judge"], menu(game, CY)) == ("Ben", before)


@pytest.mark.parametrize("gone", [True, False])
def test_play_moves_on_when_the_only_awaited_player_goes(gone):
    game = deal(heads=5)
    play(game, BEN, CY, DEE)
    leave(game, EVE, gone=gone)
    assert (step(game), len(game.table()["ballot"])) == ("reveal", 3)


def test_a_table_that_falls_to_three_gets_a_card_from_the_deck():
    game = deal()
    play(game, BEN, CY)
    leave(game, DEE)
    assert (len(game.table()["ballot"]), game.table()["deck_card"]) == (3, True)


def test_a_silent_judge_gives_way_to_a_vote_without_ones_own_card():
    game = deal()
    played = to_judging(game)
    ballot = menu(game, ANA)
    game.advance()
    assert (step(game), game.owing(), game.ask(ANA)) == ("vote", [BEN, CY, DEE], None)
    assert menu(game, BEN) == {n: card for n, card in ballot.items() if card != played[BEN]}
    with pytest.raises(Refusal):
        choose(game, BEN, played[BEN])
    choose(game, BEN, played[CY])
    choose(game, BEN, played[DEE])
    choose(game, CY, played[DEE])
    assert game.table()["result"] is None
    choose(game, DEE, played[BEN])
    result = game.table()["result"]
    votes = dict(zip(ballot.values(), result["votes"], strict=True))
    assert (result["winner"], votes) == ("Dee", {played[BEN]: 1, played[CY]: 0, played[DEE]: 2})


@pytest.mark.parametrize("outcome", ["tie", "no_votes"])
def test_a_tied_or_empty_vote_gives_no_point(outcome):
    game = deal()
    played = to_judging(game)
    game.advance()
    if outcome == "tie":
        choose(game, BEN, played[CY])
        choose(game, CY, played[BEN])
    game.advance()
    assert (game.table()["result"]["outcome"], set(game.scores().values())) == (outcome, {0})


def test_a_vote_does_not_wait_for_a_player_who_missed_the_round():
    game = deal(heads=5)
    play(game, BEN, CY, DEE)
    for _ in range(3):
        game.advance()
    assert (step(game), game.owing()) == ("vote", [BEN, CY, DEE])


@pytest.mark.parametrize("moment", ["play", "reveal", "judge"])
def test_the_players_vote_when_the_judge_leaves(moment):
    game = deal()
    for now in ("play", "reveal", "judge"):
        if now == moment:
            leave(game, ANA)
        if now == "play":
            play(game, BEN, CY, DEE)
        elif now == "reveal":
            game.advance()
    assert (step(game), game.owing()) == ("vote", [BEN, CY, DEE])


def test_a_judge_who_is_back_in_time_still_judges():
    game = deal()
    leave(game, ANA, gone=False)
    play(game, BEN, CY, DEE)
    arrive(game, ANA)
    game.advance()
    assert game.owing() == [ANA]


def test_coming_and_going_during_judging_leaves_the_ballot_alone():
    game = deal()
    played = to_judging(game)
    before = game.ask(ANA)
    arrive(game, 9)
    leave(game, CY)
    assert (game.ask(ANA), game.ask(9)) == (before, None)
    choose(game, ANA, played[CY])
    game.advance()
    assert (game.owing(), len(hand(game, 9))) == ([ANA, DEE, 9], 7)
    arrive(game, CY)
    assert game.scores()[CY] == 1


def test_the_judges_turn_neither_repeats_nor_skips():
    game = deal(heads=5, target=20)
    assert judges(game, 2) == ["Ana", "Ben"]
    leave(game, ANA, DEE)
    arrive(game, 9)
    assert judges(game, 5) == ["Cy", "Eve", "Guest 9", "Ben", "Cy"]


def test_a_newcomer_plays_before_judging():
    game = deal(first=DEE)
    arrive(game, 9)
    assert judges(game, 6) == ["Dee", "Ana", "Ben", "Cy", "Dee", "Guest 9"]


def test_someone_dealt_into_the_round_gets_their_ask_back():
    game = deal()
    before = game.ask(BEN)
    leave(game, BEN, gone=False)
    assert (game.ask(BEN), game.owing()) == (None, [CY, DEE])
    arrive(game, BEN)
    assert game.ask(BEN) == before


def test_a_leaver_keeps_a_winning_point_but_must_be_back_to_take_the_game():
    game = deal(heads=5, target=1)
    played = to_judging(game)
    leave(game, EVE)
    choose(game, ANA, played[EVE])
    game.advance()
    assert (step(game), game.scores()[EVE]) == ("play", 1)
    arrive(game, EVE)
    game.advance()
    game.advance()
    assert game.winners() == [EVE]


def test_a_short_handed_table_closes_nothing_and_goes_on_when_they_return():
    game = deal(heads=3)
    play(game, BEN)
    leave(game, CY)
    game.advance()
    assert (game.short_handed(), step(game)) == (True, "play")
    arrive(game, CY)
    to_judging(game)
    leave(game, ANA)
    assert step(game) == "judge"
    arrive(game, ANA)
    assert game.owing() == [ANA]


def test_a_short_handed_table_catches_up_when_newcomers_fill_it():
    game = deal(heads=3)
    leave(game, BEN, CY)
    arrive(game, 8, 9)
    assert (game.short_handed(), step(game)) == (False, "void")
    game.advance()
    assert (game.table()["judge"], game.owing()) == ("Guest 8", [ANA, 9])


def test_a_game_already_won_ends_however_many_walk_away():
    game = deal(target=1)
    win(game, BEN)
    leave(game, BEN, CY, DEE)
    assert not game.short_handed()
    game.advance()
    assert game.winners() == [BEN]
