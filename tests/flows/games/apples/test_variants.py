"""Each variant and house rule of Apples to Apples, alone and together."""

import pytest

from flows.games.ask import Answer
from flows.wording.refusal import Refusal
from host.authoring.audits import every_word, shown_to_all
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    EVE,
    choose,
    deal,
    hand,
    leave,
    menu,
    play,
    rounds,
    send,
    step,
    to_judging,
    win,
)
from tests.support.rendering import headlines, narrated, spoken, written


def everything_said(game):
    shown = [(game.view(seat), every_word(game, seat)) for seat in game.party.players]
    return repr([shown_to_all(game), shown]).lower()


def words(game, seat):
    return [extra.word for extra in game.ask(seat).extras]


@pytest.mark.parametrize("others", [(), ("potpourri",), ("quick_pick_four",), ("turnovers",)])
def test_crab_says_least_in_every_prompt(others):
    game = deal("crab", *others, watched=True)
    asks = []
    while step(game) != "void":
        asks += [game.ask(seat) for seat in game.owing()]
        if step(game) == "play" and game.owing():
            play(game, *game.owing())
        else:
            game.advance()
    assert len({ask.key for ask in asks}) == 7
    assert all("LEAST" in headline for ask in asks for headline in headlines(ask))
    assert all("Least" in spoken(ask.headline) for ask in asks)


@pytest.mark.parametrize("others", [(), ("two_for_one",), ("quick_pick",)])
def test_potpourri_hides_the_green_card_until_play_closes(others):
    game = deal("potpourri", *others, heads=5, watched=True, receipts=True)
    prompts = game.places()["prompt"]
    while step(game) != "reveal":
        assert not any(prompt in everything_said(game) for prompt in prompts)
        game.advance() if step(game) == "dealing" else play(game, game.owing()[0])
    assert game.table()["prompt"] == prompts
    assert prompts[0] in narrated(game)[-1]


@pytest.mark.parametrize(("double", "target"), [(False, 8), (True, 16)])
def test_two_for_one_wins_both_cards(double, target):
    game = deal("two_for_one", double_target=double)
    first, second = game.table()["prompt"]
    assert headlines(game.ask(BEN))[-1] == f"{first} + {second}:".upper()
    win(game, BEN)
    assert (game.scores()[BEN], game.table()["target"]) == (2, target)


def test_passing_the_target_wins_and_sudden_death_sets_it_to_three():
    game = deal("two_for_one", "sudden_death")
    rounds(game, DEE, DEE)
    assert (game.table()["target"], game.scores()[DEE], game.winners()) == (3, 4, [DEE])


def with_winnings(*switches, **settings):
    """Ana, Dee and Eve have each won a round, and Cy judges the last of three."""
    game = deal("big_apples", *switches, heads=5, first=EVE, **settings)
    rounds(game, ANA, DEE, EVE)
    return game


def test_only_a_seat_that_holds_a_green_card_may_bet():
    game = with_winnings()
    assert (words(game, ANA), words(game, BEN)) == (["BET"], [])
    assert "BET" in headlines(game.ask(ANA))[0]
    with pytest.raises(Refusal):
        send(game, BEN, 1, "BET")


@pytest.mark.parametrize(
    ("winner", "bets", "scores", "to_bottom"),
    [
        (ANA, [ANA, DEE, EVE], [4, 0, 0, 0, 0], 0),
        (BEN, [ANA, DEE], [0, 1, 0, 0, 1], 2),
        (BEN, [ANA], [1, 1, 0, 1, 1], 0),
        (ANA, [ANA], [2, 0, 0, 1, 1], 0),
    ],
)
def test_stakes_go_to_a_winning_bettor_or_under_the_deck(winner, bets, scores, to_bottom):
    game = with_winnings()
    stakes = [game.places()[f"won:{seat}"][0] for seat in bets]
    win(game, winner, bets)
    assert list(game.scores().values()) == scores
    assert sum(card in stakes for card in game.places()["deck"][-2:]) == to_bottom


def test_a_void_rounds_stakes_go_back():
    game = with_winnings()
    before = game.scores()
    to_judging(game, bets=[ANA, DEE])
    assert game.table()["bets"] == ["Ana", "Dee"]
    game.advance()
    game.advance()
    assert (step(game), game.scores()) == ("void", before)


def test_a_new_number_without_bet_withdraws_the_stake():
    game = with_winnings()
    send(game, ANA, 2, "BET")
    assert game.ask(ANA).chosen == Answer(2, "BET")
    assert send(game, ANA, 3).endswith("Your bet is off.")
    assert game.table()["bets"] == []


def test_stakes_count_towards_the_target_in_the_same_round():
    game = with_winnings(target=3)
    win(game, ANA, bets=[ANA, DEE])
    game.advance()
    assert game.winners() == [ANA]
    assert game.table()["recap"]["scores"][DEE]["scores"] == [0, 1, 1, 0]


def test_with_two_for_one_the_stake_is_one_card_and_the_prize_two():
    game = with_winnings("two_for_one")
    win(game, ANA, bets=[ANA, DEE])
    assert (game.scores()[ANA], game.scores()[DEE], game.table()["result"]["points"]) == (5, 1, 3)


def test_turnovers_swaps_the_colours():
    game = deal("turnovers", "big_apples")
    assert "red" in game.table()["prompt"][0]
    rounds(game, CY)
    assert ["green" in card for card in hand(game, CY)] == [True] * 5
    assert written(game.ask(CY).extras[0].label) == "Bet a red card on it"
    assert (game.table()["prompt_colour"], game.table()["target"]) == ("red", 8)


@pytest.mark.parametrize(("others", "size"), [((), 7), (("turnovers",), 5)])
def test_a_shrinking_hand_is_won_by_filling_it(others, size):
    game = deal("shrinking_hand", *others, heads=10)
    for score in range(size):
        assert (len(menu(game, 9)), game.owing()[-1]) == (size - score, 9)
        rounds(game, 9)
    assert game.winners() == [9]


def test_a_shrinking_hand_and_its_winnings_always_add_up():
    game = with_winnings("shrinking_hand", "two_for_one")
    win(game, ANA, bets=[ANA, DEE])
    game.advance()
    assert [len(hand(game, seat)) for seat in range(5)] == [2, 7, 7, 6, 5]
    assert list(game.scores().values()) == [5, 0, 0, 1, 2]


def test_when_everyone_votes_everyone_plays_and_no_one_judges():
    game = deal("vote")
    played = to_judging(game)
    assert (game.table()["judge"], step(game), len(played)) == (None, "vote", 4)
    for seat in (ANA, BEN, CY):
        choose(game, seat, played[DEE])
    leave(game, DEE, gone=False)
    assert game.scores()[DEE] == 1


def test_the_winner_judges_next_or_else_the_turn_moves_left():
    game = deal("winner_judges", heads=5)
    rounds(game, DEE)
    assert game.table()["judge"] == "Dee"
    win(game, BEN)
    leave(game, BEN)
    game.advance()
    assert game.table()["judge"] == "Eve"


def test_swap_trades_a_whole_hand_once_a_game_under_a_new_key():
    game = deal("swap", pack="x:35:40")
    before, key = hand(game, CY), game.ask(CY).key
    send(game, CY, word="SWAP")
    assert len(set(hand(game, CY)) - set(before)) == 7
    assert (game.ask(CY).key != key, game.ask(CY).owed) == (True, True)
    rounds(game, CY)
    assert (words(game, CY), words(game, DEE)) == ([], ["SWAP"])
    play(game, DEE)
    assert words(game, DEE) == []


def test_swap_is_not_offered_when_the_deck_could_not_fill_a_hand():
    assert words(deal("swap", pack="x:34:40"), BEN) == []


def test_the_table_never_says_who_played_a_losing_card():
    tables = set()
    for owners in ({CY: 0, DEE: 1}, {CY: 1, DEE: 0}):
        game = deal()
        played = to_judging(game)
        ballot = game.state.round.ballot
        losing = [place for place, entry in enumerate(ballot) if entry.seat != BEN]
        for seat, which in owners.items():
            ballot[losing[which]] = ballot[losing[which]]._replace(seat=seat)
        choose(game, ANA, played[BEN])
        game.finish()
        tables.add(written.json([game.table(), narrated(game)]))
    assert len(tables) == 1
