"""Picks, each special card, and each meeting of specials."""

from copy import deepcopy

import pytest

from flows.games.ask import Answer
from tests.flows.games.apres.table import (
    ANA,
    BEN,
    CY,
    dealt,
    kinds,
    laid_out,
    menu,
    play,
    reveal,
    rows_of,
    say,
    skip_shows,
)
from tests.support.rendering import narrated, prompt_text, written


def test_picks_stay_hidden_and_replaceable_until_the_last_is_in():
    game = laid_out(" / ")
    game.state.hands[ANA][:2] = kinds("K P")
    key, table = game.ask(ANA).key, game.table()
    assert say(game, ANA, "K") == "You played Black."
    assert say(game, ANA, "P") == "You played Pow."
    ask = game.ask(ANA)
    assert (ask.key, ask.owed, ask.chosen) == (key, False, Answer(5))
    assert (game.table(), game.owing()) == (table, [BEN])
    say(game, BEN, "G")
    assert (rows_of(game), game.stage().kind, game.ask(ANA)) == ("P / G", "show", None)
    assert narrated(game) == ["Ana played a Pow. Ben played a Green."]


def test_hands_pass_to_the_left():
    game = laid_out(" / / ")
    game.state.hands[ANA][-1:] = kinds("X")
    play(game, "G / G / G")
    assert menu(game, BEN) == ["1 Green (ten)", "12 Après"]


def test_a_reversing_card_turns_this_very_pass_and_two_cancel():
    game = laid_out(" / / ", off_piste=["Goofy: reverse"])
    game.state.hands[ANA][-1:] = kinds("X")
    play(game, "O / G / G")
    assert "12 Après" in menu(game, CY)
    assert prompt_text(game.ask(CY)).startswith("Hands now pass right.")
    play(game, "O / O / G")
    assert "12 Après" in menu(game, BEN)
    assert game.table()["passing"] == "right"


def test_the_deadline_chooses_only_for_those_who_owe():
    game = laid_out(" / ")
    game.state.hands = {seat: kinds("G K") for seat in (ANA, BEN)}
    say(game, ANA, "G")
    game.advance()
    assert rows_of(game) == "G / K"


def test_the_twelfth_card_plays_itself_and_still_fires():
    game = laid_out("A " * 10 + "/" + " A" * 10)
    game.state.hands[ANA][-1:] = kinds("Y")
    play(game, "B / K")
    assert rows_of(game) == "A " * 10 + "B Y /" + " A" * 10 + " K G"
    assert game.stage().kind == "break"


def test_a_yard_sale_with_one_target_takes_one_card_of_a_set_played_this_turn():
    game = reveal(laid_out("P D / P D"), "Y / D")
    game.advance()
    assert narrated(game) == ["Ana stole Ben's Double Black."]
    skip_shows(game)
    assert (rows_of(game), game.scores()) == ("P D D / P D Y", {ANA: 21, BEN: 0})
    assert prompt_text(game.ask(BEN)).startswith("Robbed! Ana stole your Double Black.")


def test_a_steal_can_join_two_streaks_and_spill_them():
    game = play(laid_out("M M M M B / L L L G L"), "M / L")
    play(skip_shows(game), "Y / L")
    assert game.scores() == {ANA: 3, BEN: 0}
    steal, spill = game.table()["events"]
    assert (steal["name"], steal["victim"], steal["positions"]) == ("Ana", "Ben", [4, 7])
    assert (spill["kind"], spill["name"], spill["positions"]) == (
        "spill",
        "Ben",
        [1, 2, 3, 5, 6, 7],
    )


def test_a_steal_takes_the_rightmost_run():
    game = play(laid_out("A G / D K"), "Y / D")
    assert (rows_of(game), game.scores()) == ("A G D / D K Y", {ANA: 1, BEN: 3})


def test_a_thief_must_choose_among_rivals_with_a_run():
    game = play(laid_out("K / B / A / K"), "Y / L / A / G")
    assert (game.owing(), game.ask(BEN)) == ([ANA], None)
    assert menu(game, ANA) == ["21 Ben's Blue", "22 Dee's Green"]
    assert say(game, ANA, 21) == "You stole Ben's Blue."
    assert (rows_of(game), game.stage().kind) == ("K B / Y L / A A / K G", "show")


def test_a_yard_sale_with_no_target_stays_and_never_fires_again():
    game = play(laid_out("K / L"), "Y / L")
    assert prompt_text(game.ask(ANA)).startswith("There was no Run to steal.")
    assert rows_of(play(game, "A / K")) == "K Y A / L L K"


def test_yard_sales_go_clockwise_from_the_dealer_and_see_each_others_work():
    assert rows_of(play(laid_out("G / K", first=ANA), "Y / Y")) == "G Y / Y K"
    assert rows_of(play(laid_out("G / K", first=BEN), "Y / Y")) == "Y G / K Y"


def test_a_season_pass_is_a_private_draw_that_takes_the_passs_place():
    game = play(laid_out("P / G", deck="K B K A"), "Z / G")
    assert (menu(game, ANA), game.ask(BEN)) == (["2 Blue", "3 Black (two)"], None)
    assert written.data(game.table())["rows"]["Ana"] == ["Pow", "Season Pass"]
    say(game, ANA, "K")
    assert rows_of(game) == "P K / G G"
    assert sorted(game.places()["discards"]) == ["Black", "Blue", "Season Pass"]
    assert game.places()["deck"] == ["Big Air"]


def test_season_passes_draw_from_the_dealer_and_are_revealed_together():
    game = play(laid_out(" / ", deck="G B K L S A", first=BEN), "Z / Z")
    assert menu(game, BEN) == ["1 Green", "2 Blue", "3 Black"]
    say(game, BEN, "K")
    assert rows_of(game) == "Z / Z"
    say(game, ANA, "L")
    assert rows_of(game) == "L / K"


def test_a_pass_waits_for_an_earlier_passs_rejects_when_the_deck_is_short():
    game = play(laid_out(" / ", deck="G B K L"), "Z / Z")
    assert game.owing() == [ANA]
    say(game, ANA, "K")
    assert (rows_of(game), menu(game, BEN)) == ("Z / Z", ["1 Green", "2 Blue", "9 Lift Beer"])
    say(game, BEN, "B")
    assert rows_of(game) == "K / B"


def test_a_pass_takes_what_there_is_and_with_nothing_stays_in_the_row():
    game = play(laid_out(" / ", deck="K"), "Z / Z")
    assert (rows_of(game), game.scores()) == ("K / Z", {ANA: 3, BEN: 0})
    assert prompt_text(game.ask(ANA)).startswith("Your Season Pass became a Black.")
    assert prompt_text(game.ask(BEN)).startswith("There was no card to draw.")


def test_five_players_run_the_deck_dry_and_draw_from_the_rejects():
    game = dealt(5, house={"counts": {"green": 4, "apres": 6}}, days=1)
    spare = game.places()["deck"]
    assert len(spare) == 4
    play(game, "Z / Z / L / L / L")
    game.advance()
    assert len(game.places()["drawn:2"]) == 3
    assert game.places()["deck"] == []


def test_the_order_of_stored_keys_does_not_change_a_remade_deck():
    game = play(laid_out(" / / ", deck="G B K L S A", first=BEN), "Z / Z / Z")
    copy = deepcopy(game)
    copy.state.draws = dict(reversed(copy.state.draws.items()))
    game.advance()
    copy.advance()
    assert copy.state == game.state


def test_a_drawn_pass_draws_again():
    game = play(laid_out(" / ", deck="Z G G K B B"), "Z / G")
    say(game, ANA, "Z")
    assert menu(skip_shows(game), ANA) == ["2 Blue (two)", "3 Black"]
    say(game, ANA, "K")
    assert rows_of(game) == "K / G"


def test_a_drawn_map_fires_at_once_before_any_yard_sale():
    game = play(laid_out("K G / A A", deck="M G G"), "Z / Y")
    say(game, ANA, "M")
    say(skip_shows(game), ANA, (2, 1))
    assert rows_of(skip_shows(game)) == "G Y M / A A K"


def test_a_drawn_yard_sale_takes_its_clockwise_place_in_the_queue():
    game = play(laid_out("G / K", deck="Y A A"), "Z / Y")
    say(game, ANA, "Y")
    assert rows_of(skip_shows(game)) == "G Y / Y K"


def test_a_map_offers_the_best_order_with_its_points():
    game = play(laid_out("D G D P / G G G G"), "M / G")
    assert menu(game, ANA) == ["21 Best order: 22", "22 Keep: 1"]
    assert "1 Double Black, 2 Green, 3 Double Black, 4 Pow, 5 Trail Map" in prompt_text(
        game.ask(ANA)
    )
    assert written.data(game.ask(ANA).orderable[-2:]) == ["Pow", "Trail Map"]
    assert say(game, ANA, 21) == "New row, 22 points: Map, Pow, Dbl (two), Green."
    assert game.table()["events"][0]["positions"] == [5, 4, 1, 3, 2]


def test_cards_left_out_of_an_order_follow_as_they_were():
    game = play(laid_out("G B K P / G G G G"), "M / G")
    say(game, ANA, (4, 3))
    assert rows_of(game).startswith("P K G B M /")


def test_a_map_fires_once_even_if_it_stays_last():
    game = play(laid_out("K P / G G"), "M / G")
    assert say(game, ANA, 22) == "You kept your row as it is."
    assert (rows_of(game), skip_shows(game).table()["step"]) == ("K P M / G G G", "pick")


def test_a_map_with_nothing_to_reorder_costs_no_prompt():
    assert play(laid_out(" / "), "M / G").table()["step"] == "pick"


def test_two_maps_choose_at_once_and_may_change_their_minds():
    game = play(laid_out("K P / B P"), "M / M")
    say(game, ANA, 22)
    say(game, ANA, (2, 1))
    assert (game.ask(ANA).chosen, rows_of(game)) == (Answer(order=(2, 1, 3)), "K P M / B P M")
    say(game, BEN, 21)
    assert game.scores() == {ANA: 9, BEN: 6}


def test_a_map_can_hide_a_run_from_a_yard_sale():
    game = play(laid_out("A A / G K"), "Y / M")
    say(game, BEN, (2, 1))
    assert rows_of(skip_shows(game)) == "A A G / K Y M"


def test_maps_then_passes_then_sales_whatever_the_seating():
    game = reveal(laid_out("A A / A A / L G", deck="K L L"), "Y / Z / M")
    steps = []
    for seat, choice in ((CY, 22), (BEN, "K"), (ANA, 21)):
        steps.append(game.table()["step"])
        steps.append(skip_shows(game).table()["step"])
        assert game.owing() == [seat]
        say(game, seat, choice)
    assert steps == ["reveal", "map", "reorder", "pass", "drawn", "sale"]
    assert rows_of(game) == "A A K / A A Y / L G M"


@pytest.mark.parametrize(
    ("row", "is_asked"),
    [("G", False), ("G G G", False), ("A X K", False), ("P G", True), ("G B", True), ("L S", True)],
)
def test_a_map_asks_only_where_the_order_can_matter(row, is_asked):
    rival = " ".join("A" * len(row.split()))
    game = play(laid_out(f"{row} / {rival}"), "M / G")
    assert (game.table()["step"] == "map") == is_asked
    assert ("nothing to reorder" in written(game.ask(ANA).headline)) != is_asked
