"""How bots choose in Apples to Apples."""

import pytest

from flows.games.party import Card, Pack
from tests.flows.games.apples.table import ANA, BEN, CY, DEE, EVE, deal, menu, rounds


@pytest.mark.parametrize("switches", [(), ("big_apples", "swap"), ("vote", "two_for_one")])
def test_bots_alone_play_to_a_winner_and_never_swap(switches):
    game, words = deal(*switches, heads=5, bots=range(5)), set()
    for _ in range(2000):
        if owing := game.owing():
            answer = game.bot(owing[0])
            game.ask(owing[0]).check(answer)
            game.answer(owing[0], answer)
            words.add(answer.word)
        elif not game.winners():
            game.advance()
    assert game.scores()[game.winners()[0]] >= 7
    assert words == ({"", "BET"} if "big_apples" in switches else {""})


def test_a_bot_bets_only_from_behind():
    bettors = set()
    for seed in range(20):
        game = deal("big_apples", heads=5, first=EVE, seed=str(seed))
        rounds(game, ANA, DEE, DEE)
        bettors |= {seat for seat in game.owing() if game.bot(seat).word}
    assert bettors == {ANA}


@pytest.mark.parametrize(("switches", "share"), [((), range(42, 61)), (("crab",), range(19))])
def test_a_bot_leans_towards_a_card_that_suits_the_prompt(switches, share):
    reds = tuple(Card(f"Jam {n}", "So sticky") if n % 2 else Card(f"Owl {n}") for n in range(40))
    picks = []
    for seed in range(20):
        game = deal(*switches, cards=Pack(reds, (Card("Sticky"),) * 30), seed=str(seed))
        picks += [menu(game, seat)[game.bot(seat).number] for seat in (BEN, CY, DEE)]
    assert sum(pick.startswith("Jam") for pick in picks) in share
