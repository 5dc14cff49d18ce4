"""The base game of Apples to Apples, and what it says."""

from collections import Counter
from itertools import permutations

import pytest

from flows.games.ask import Answer
from flows.games.party import Card, Pack, Player
from flows.wording.message import sentences
from host.authoring.parties import synthetic_pack
from tests.flows.games.apples.table import (
    ANA,
    BEN,
    CY,
    DEE,
    arrive,
    choose,
    deal,
    hand,
    menu,
    play,
    rounds,
    send,
    step,
    to_judging,
    win,
)
from tests.support.rendering import headlines, narrated, spoken, texted, written

REDS = synthetic_pack("x:60:60").red
GREENS = synthetic_pack("x:60:60").green


@pytest.mark.parametrize(
    ("heads", "target"), [(3, 8), (4, 8), (5, 7), (6, 6), (7, 5), (8, 4), (20, 4)]
)
def test_the_target_follows_the_head_count_at_the_deal(heads, target):
    game = deal(heads=heads)
    arrive(game, 30)
    assert game.table()["target"] == target


def test_everyone_holds_seven_and_all_but_the_chosen_judge_play():
    game = deal(first=CY)
    assert [len(hand(game, seat)) for seat in range(4)] == [7] * 4
    assert game.table()["judge"] == "Cy"
    assert game.owing() == [ANA, BEN, DEE]


def test_a_round_runs_through_its_stages_and_scores_at_the_break():
    game = deal()
    played = play(game, BEN, CY)
    assert (game.table()["ballot"], game.table()["face_down"]) == ([], 2)
    played |= play(game, DEE)
    assert (game.stage().kind, game.stage().length) == ("show", 8.5)
    assert sorted(game.table()["ballot"]) == sorted(played.values())
    game.advance()
    assert (game.stage().kind, game.stage().length, game.owing()) == ("ask", 2, [ANA])
    assert choose(game, ANA, played[CY]) == f"You picked {played[CY]}."
    assert (game.stage().kind, game.scores()[CY]) == ("break", 1)
    assert game.table()["result"]["winner"] == "Cy"
    game.advance()
    table = game.table()
    assert (game.round, table["judge"], table["last_winner"]) == (2, "Ben", "Cy")
    assert (table["ballot"], table["result"]) == ([], None)
    assert set(played.values()) <= set(game.places()["discards"])


def test_a_held_card_keeps_its_number_and_a_new_one_takes_the_free_number():
    game = deal()
    before = menu(game, CY)
    send(game, CY, 4)
    rounds(game, BEN)
    after = menu(game, CY)
    assert [number for number in before if before[number] != after[number]] == [4]


def test_a_second_number_replaces_the_first_under_the_same_key():
    game = deal()
    first, cards = game.ask(BEN), menu(game, BEN)
    send(game, BEN, 1)
    assert send(game, BEN, 5) == f"You played {cards[5]}."
    ask = game.ask(BEN)
    assert (ask.key, ask.owed, ask.chosen) == (first.key, False, Answer(5))
    play(game, CY, DEE)
    assert cards[5] in game.table()["ballot"]
    assert cards[1] in hand(game, BEN)


def test_a_cards_place_on_the_ballot_is_independent_of_when_it_was_played():
    ballots = set()
    for order in permutations([BEN, CY, DEE]):
        game = deal()
        play(game, *order)
        ballots.add(tuple(game.table()["ballot"]))
    assert len(ballots) == 1


def test_a_seats_card_lands_anywhere_on_the_ballot():
    places = Counter()
    for seed in range(150):
        game = deal(seed=str(seed))
        played = play(game, BEN, CY, DEE)
        places[game.table()["ballot"].index(played[BEN])] += 1
    assert all(35 <= places[place] <= 65 for place in range(3))


def test_with_three_players_a_card_from_the_deck_may_win_and_no_one_scores():
    game = deal(heads=3)
    played = to_judging(game)
    (stranger,) = set(game.table()["ballot"]) - set(played.values())
    choose(game, ANA, stranger)
    assert set(game.scores().values()) == {0}
    assert (game.table()["result"]["outcome"], game.table()["last_winner"]) == ("deck", None)
    game.advance()
    assert headlines(game.ask(CY))[0].startswith(f"The deck won with {stranger}.")


def test_the_game_ends_after_the_break_that_reaches_the_target():
    game = deal(target=2)
    rounds(game, DEE)
    win(game, DEE)
    assert (game.stage().kind, game.winners()) == ("break", [])
    assert "recap" not in game.table()
    game.advance()
    assert (game.stage().kind, game.winners()) == ("over", [DEE])


def test_finish_shares_a_tie():
    game = deal()
    rounds(game, CY, DEE)
    game.finish()
    assert game.winners() == [CY, DEE]


def test_a_correction_wins_at_the_end_of_the_round_and_can_be_taken_back():
    game = deal(target=3)
    game.adjust(CY, 3)
    assert step(game) == "play"
    win(game, BEN)
    game.adjust(CY, -1)
    game.advance()
    assert game.round == 2
    game.adjust(CY, 1)
    rounds(game, DEE)
    assert game.winners() == [CY]
    game.adjust(BEN, 4)
    assert game.winners() == [BEN]


def test_the_recap_holds_the_pairs_the_scores_and_awards():
    game = deal(target=3)
    prompt = game.table()["prompt"]
    card = win(game, DEE)[DEE]
    game.advance()
    game.adjust(BEN, 1)
    rounds(game, DEE, DEE)
    recap = written.data(game.table())["recap"]
    first = {"round": 1, "prompt": prompt, "card": card, "winner": "Dee", "judge": "Ana"}
    assert recap["pairs"][0] == first
    assert [series["scores"] for series in recap["scores"]] == [
        [0, 0, 0],
        [0, 1, 1],
        [0, 0, 0],
        [1, 2, 3],
    ]
    assert {"title": "On a roll", "name": "Dee", "detail": "Won 3 rounds running"} in recap[
        "awards"
    ]


def test_the_table_marks_cards_that_are_about_the_judge():
    reds = tuple(Card(f"{'My' if n % 2 else 'Mystery'} Hat {n}", "Jaunty") for n in range(80))
    game = deal(heads=10, cards=Pack(reds, GREENS))
    to_judging(game)
    marks = {(f["name"].split()[0], f["about_judge"]) for f in game.table()["ballot_cards"]}
    assert marks == {("My", True), ("Mystery", False)}


def test_the_result_rides_on_the_next_hand_and_headlines_shorten_in_order():
    game = deal(cards=Pack(REDS, (Card("Sticky"),) * 40))
    card = win(game, CY)[CY]
    game.advance()
    assert headlines(game.ask(CY))[0] == "You won! 1 of 8. Ben judges STICKY. Text a number:"
    assert headlines(game.ask(DEE)) == (
        f"Cy won with {card}. Ben judges STICKY. Text a number:",
        f"Cy won with {card}. Ben judges STICKY:",
        "Cy won. Ben judges STICKY:",
        "Ben judges STICKY. Text a number:",
        "Ben judges STICKY:",
        "STICKY:",
    )
    assert spoken(game.ask(DEE).headline) == "Ben judges Sticky."
    to_judging(game)
    assert headlines(game.ask(BEN))[-1] == "Judge STICKY:"


@pytest.mark.parametrize(
    ("prompt", "shortest", "said"),
    [
        ("Blasé à fond", "Blasé à fond:", "Ana judges Blasé à fond."),
        ("I never leave _.", '"I never leave _.":', "Ana judges I never leave blank."),
        ("1984", "- 1984:", "Ana judges 1984."),
    ],
)
def test_a_prompt_is_shouted_only_where_that_is_harmless(prompt, shortest, said):
    ask = deal(cards=Pack(REDS, (Card(prompt),) * 40)).ask(BEN)
    assert (headlines(ask)[-1], spoken(ask.headline)) == (shortest, said)


def test_a_name_that_starts_with_a_digit_never_starts_a_line():
    game = deal(receipts=True)
    game.party.players[CY] = Player("2 Tall")
    rounds(game, CY, CY)
    said = [texted(game.words(CY).note()), *headlines(game.ask(BEN))]
    to_judging(game)
    said.append(texted(game.words(BEN).situation()))
    assert not any(line[0].isdigit() for line in said)


def test_the_judge_alone_has_a_note_as_a_round_opens():
    game = deal(receipts=True)
    rounds(game, BEN)
    told = [(seat, texted(note)[:26]) for seat in range(4) if (note := game.words(seat).note())]
    assert told == [(BEN, "You won! 1 of 8. You judge")]


def test_callers_hear_the_cards_and_only_the_winners_name():
    game = deal()
    played = play(game, *game.owing())
    [revealed] = narrated(game)
    game.advance()
    assert narrated(game) == []
    choose(game, ANA, played[CY])
    [result] = narrated(game)
    assert all(card in revealed for card in played.values())
    assert result == f"The winner is {played[CY]}. Cy played it, and has 1 of 8."
    assert not any(name in revealed for name in ("Ben", "Cy", "Dee"))


def test_a_seat_with_nothing_to_do_is_told_why_and_shown_its_cards():
    game = deal()
    arrive(game, 9)
    assert texted(sentences(game.words(ANA).situation(), game.words(ANA).holding())).startswith(
        "You judge"
    )
    assert all(
        card in texted(sentences(game.words(ANA).situation(), game.words(ANA).holding()))
        for card in hand(game, ANA)
    )
    assert (
        texted(sentences(game.words(9).situation(), game.words(9).holding()))
        == "You'll be dealt in next round."
    )
