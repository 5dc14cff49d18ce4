"""Quick Pick and Quick Pick for Four."""

import pytest

from flows.wording.refusal import Refusal
from host.authoring.audits import every_word, shown_to_all
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    EVE,
    FAY,
    arrive,
    choose,
    deal,
    hand,
    leave,
    menu,
    play,
    rounds,
    step,
)
from tests.support.rendering import headlines, narrated, texted


def test_quick_pick_closes_on_the_last_player_who_keeps_their_hand():
    game = deal("quick_pick", heads=5)
    before = hand(game, CY)
    play(game, EVE)
    assert game.ask(EVE) is None
    play(game, BEN, DEE)
    assert (step(game), len(game.table()["ballot"]), hand(game, CY)) == ("reveal", 3, before)
    assert [texted(note)[:9] for seat in range(5) if (note := game.words(seat).note())] == [
        "Too slow!"
    ]
    assert game.words(CY).note()
    game.advance()
    game.advance()
    assert CY in game.owing()


def test_at_a_deadline_all_that_came_are_judged():
    game = deal("quick_pick", heads=6)
    played = play(game, BEN, CY)
    game.advance()
    assert sorted(game.table()["ballot"]) == sorted(played.values())


def test_quick_pick_rests_below_five_and_a_newcomer_shuts_no_one_out():
    game = deal("quick_pick", heads=5)
    play(game, BEN, CY)
    leave(game, EVE)
    arrive(game, 9)
    assert game.owing() == [DEE]
    leave(game, 9)
    rounds(game, DEE)
    assert game.table()["race"] == ""


def test_with_both_quick_picks_the_head_count_decides_each_round():
    game = deal("quick_pick", "quick_pick_four", heads=5)
    races = []
    for seat in (EVE, DEE, CY):
        races.append(game.table()["race"])
        game.advance()
        leave(game, seat)
        game.advance()
    assert races == ["quick_pick", "quick_pick_four", ""]


@pytest.mark.parametrize(("variant", "heads"), [("quick_pick", 5), ("quick_pick_four", 4)])
def test_under_a_tv_hands_go_out_before_the_green_card(variant, heads):
    game = deal(variant, heads=heads, watched=True, receipts=True)
    (prompt,), key = game.places()["prompt"], game.ask(BEN).key
    assert game.stage().kind == "sending"
    shown = [(game.view(seat), every_word(game, seat)) for seat in (ANA, BEN)]
    assert prompt not in repr([shown_to_all(game), shown]).lower()
    with pytest.raises(Refusal, match="Wait"):
        play(game, BEN)
    game.advance()
    assert (game.table()["prompt"], game.ask(BEN).key, game.ask(BEN).hold) == ([prompt], key, None)
    assert narrated(game) == [f"Play for {prompt}. Go!"]


def test_with_no_tv_the_green_card_is_in_the_text():
    game = deal("quick_pick", heads=5)
    (prompt,) = game.table()["prompt"]
    assert all(prompt.upper() in headline for headline in headlines(game.ask(BEN)))


def test_bots_wait_for_every_person_who_is_present():
    game = deal("quick_pick", heads=6, bots=[DEE, EVE, FAY])
    play(game, BEN)
    assert all(game.ask(bot).hold for bot in (DEE, EVE, FAY))
    leave(game, CY, gone=False)
    assert not any(game.ask(bot).hold for bot in (DEE, EVE, FAY))


def test_held_bots_play_at_the_deadline():
    game = deal("quick_pick", heads=5, bots=[CY, DEE, EVE])
    game.advance()
    assert (step(game), len(game.table()["ballot"])) == ("reveal", 3)


def test_held_bots_fill_only_four_places():
    game = deal("quick_pick_four", "vote", bots=[CY, DEE])
    play(game, ANA, ANA)
    game.advance()
    assert len(game.table()["ballot"]) == 4


def test_quick_pick_for_four_judges_the_first_four_cards():
    game = deal("quick_pick_four")
    key = game.ask(BEN).key
    play(game, BEN)
    ask = game.ask(BEN)
    assert (ask.key, ask.owed, ask.chosen) == (key, False, None)
    assert (list(menu(game, BEN)), game.owing()) == ([2, 3, 4, 5, 6, 7], [CY, DEE])
    play(game, BEN)
    assert game.ask(BEN) is None
    play(game, CY, CY)
    assert (step(game), len(game.table()["ballot"]), len(hand(game, DEE))) == ("reveal", 4, 7)


@pytest.mark.parametrize("second_card", [True, False])
def test_eight_seconds_remain_once_all_three_have_played(second_card):
    game = deal("quick_pick_four")
    play(game, BEN, CY, DEE)
    assert (game.stage().kind, game.stage().length, game.owing()) == ("fixed", 8, [])
    play(game, CY) if second_card else game.advance()
    assert (step(game), len(game.table()["ballot"])) == ("reveal", 3 + second_card)


def test_there_is_no_last_call_once_a_player_has_left():
    game = deal("quick_pick_four")
    play(game, BEN, CY)
    leave(game, DEE)
    assert step(game) == "reveal"


def test_one_stake_covers_both_cards():
    game = deal("quick_pick_four", "big_apples")
    rounds(game, DEE, ANA)
    play(game, ANA, DEE, bets=[ANA, DEE])
    second = play(game, DEE, BEN)[DEE]
    game.advance()
    choose(game, CY, second)
    assert (game.scores()[DEE], game.scores()[ANA]) == (3, 0)
