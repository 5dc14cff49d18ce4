from collections import Counter

import pytest

from flows.games.ask import Answer
from flows.games.think_alike.game import ThinkAlike
from flows.games.think_alike.state import CONTENT
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from host.authoring.parties import change_seat, reloaded
from tests.flows.games.writing.table import ODD, dealt, scores, table, write

A, B, C, D, E, F, G, H = ODD


def alike(heads, **given):
    return dealt(ThinkAlike, heads, **given)


def to_round(game, number):
    while game.round < number:
        game.advance()
    return game


def questions(game):
    """Each round's, with no one answering."""
    asked = []
    while game.stage().kind != "over":
        asked.append(game.state.question)
        game.advance()
        game.advance()
    return asked


@pytest.mark.parametrize(
    ("answers", "points"),
    [
        ((A, A, A, B, B, C), [3, 3, 3, 1, 1, 0]),
        ((A, A, B, B, C), [3, 3, 3, 3, 0]),
        ((A, B, C), [0, 0, 0]),
        ((A, None, A), [3, 0, 3]),
        ((None, None, None), [0, 0, 0]),
    ],
)
def test_the_largest_groups_get_three_and_any_other_match_one(answers, points):
    game = alike(len(answers))
    write(game, *answers)
    assert scores(game) == points


def test_the_table_has_the_question_and_then_every_group_largest_first():
    game = alike(4)
    for seat, text in enumerate([B, A, A]):
        game.answer(seat, Answer(text=text))
    assert table(game)["groups"] == []
    assert table(game)["prompt"] == game.state.question.text
    game.answer(3, Answer(text=A.lower()))
    groups = [{"answer": A, "names": ["Ben", "Cy", "Dee"]}, {"answer": B, "names": ["Ana"]}]
    assert table(game)["groups"] == groups
    assert table(to_round(game, 2))["groups"] == groups


@pytest.mark.parametrize("heads", [3, 20, 200])
def test_the_show_has_two_oddities_and_five_groups_in_twenty_seconds(heads):
    game = alike(heads)
    # Groups of every size, among answers of their own.
    write(
        game, *(ODD[seat.bit_length() - 1] if seat % 4 else f"No. {seat}" for seat in range(heads))
    )
    shown = table(game)
    sizes = [len(shown["groups"][place]["names"]) for place in shown["reveal"]["show"]]
    assert sizes == sorted(sizes)
    assert sizes[-1] == len(shown["groups"][0]["names"])
    assert sizes.count(1) == 2
    assert len(sizes) <= 7
    assert game.stage().length <= 20


@pytest.mark.parametrize(
    ("heads", "rounds"), [(2, [2, 4, 6, 8]), (3, [4, 8]), (20, [4, 8]), (21, [])]
)
def test_which_questions_are_about_a_player(heads, rounds):
    asked = questions(alike(heads))
    assert [at for at, each in enumerate(asked, 1) if each.about is not None] == rounds


def test_each_person_is_asked_about_before_anyone_is_twice_and_no_bot_ever():
    asked = questions(alike(4, bots=[3], rounds=24))
    assert Counter(each.about for each in asked) == {None: 18, 0: 2, 1: 2, 2: 2}


@pytest.mark.parametrize(("matches", "own"), [(0, 0), (2, 2), (5, 3)])
def test_matching_the_player_gets_three_and_they_get_one_each_up_to_three(matches, own):
    game = to_round(alike(8), 4)
    about = game.state.question.about
    others = [seat for seat in range(8) if seat != about]
    write(game, *(A if seat in (about, *others[:matches]) else B for seat in range(8)))
    expected = {about: own} | {seat: 3 * (seat in others[:matches]) for seat in others}
    assert game.scores() == expected


def test_a_round_about_a_silent_player_is_scored_as_any_other():
    game = to_round(alike(3), 4)
    write(game, *(None if seat == game.state.question.about else A for seat in range(3)))
    assert sorted(scores(game)) == [0, 3, 3]


def test_two_players_share_a_point_for_each_match_and_a_third_waits():
    game = alike(2, rounds=3)
    change_seat(game, 2)
    for answers in ((A, A), (A, B), (B, B)):
        assert game.ask(2) is None
        write(game, *answers)
        game.advance()
    assert scores(game) == [2, 2, None]
    assert table(game)["recap"]["verdict"] == "You thought alike on 2 of 3."


def test_a_third_stands_in_while_one_of_the_two_is_away():
    game = alike(2)
    change_seat(game, 2)
    change_seat(game, 1, present=False)
    assert game.owing() == [0, 2]


def test_a_newcomer_plays_the_current_question_and_a_leaver_keeps_their_points():
    game = alike(3)
    change_seat(game, 3)
    write(game, A, B, C, A)
    change_seat(game, 0, present=False, gone=True)
    assert scores(to_round(game, 2)) == [3, 0, 0, 3]


def test_the_points_follow_a_merge_and_its_undoing_until_the_next_result():
    game = alike(5)
    write(game, A, A, D, B, C)
    game.merge(2, 3)
    assert scores(game) == [3, 3, 3, 3, 0]
    game = reloaded(to_round(game, 2))
    game.merge(2, 4)
    assert scores(game) == [1, 1, 3, 3, 3]
    game.undo()
    assert scores(game) == [3, 3, 3, 3, 0]
    write(game, A, B, C, D, E)
    with pytest.raises(Refusal):
        game.undo()


def test_a_struck_answer_leaves_the_table_and_its_points_go_to_the_next_largest():
    game = alike(5)
    write(game, A, A, A, B, B)
    game.strike(0, 1)
    assert scores(game) == [0, 0, 0, 3, 3]
    game.finish()
    assert A not in str(table(game))


def test_a_tie_is_shared_and_the_recap_names_the_closest_two_and_the_loner():
    game = alike(4, rounds=2)
    for answers in ((A, A, A, B), (A, A, B, C)):
        write(game, *answers)
        game.advance()
    assert game.winners() == [0, 1]
    awards = [(each["name"], each["detail"]) for each in table(game)["recap"]["awards"]]
    assert awards == [
        ("Ana", "Matched Ben 2 times"),
        ("Ben", "Matched Ana 2 times"),
        ("Dee", "Stood alone 2 times"),
    ]


def test_a_bot_gives_a_likely_answer_and_more_often_a_likelier_one():
    places = Counter()
    for seed in range(150):
        game = alike(3, bots=[2], seed=str(seed))
        places[list(CONTENT.answers(game.state.question)).index(game.bot(2).text)] += 1
    assert places[0] > places[2] > places[7]


def test_a_guests_question_comes_first_and_a_bot_sits_it_out():
    game = alike(3, bots=[2], own=["Name a noisy relative"])
    assert in_english(game.words(0).question) == "Name a noisy relative"
    assert game.owing() == [0, 1]


def test_a_room_sees_no_question_twice_until_all_are_used():
    general = [text for text, entry in CONTENT.entries.items() if not entry.names_a_player]
    asked, seen = [], ()
    while len(asked) <= len(general):
        game = alike(21, rounds=30, seed=str(len(asked)), seen=seen)
        asked += [each.text for each in questions(game)]
        seen = game.state.cards_seen()
    assert sorted(asked[: len(general)]) == sorted(general)


def test_the_kids_deck_has_only_questions_that_suit_children():
    asked = questions(alike(2, rounds=30, decks=["kids"]))
    assert all(CONTENT.entries[each.text].is_for_kids for each in asked)


@pytest.mark.parametrize(
    ("heads", "answered", "hurry"), [(20, 19, None), (30, 26, None), (30, 27, 10)]
)
def test_a_large_room_is_hurried_once_nine_in_ten_have_answered(heads, answered, hurry):
    game = alike(heads)
    for seat in range(answered):
        game.answer(seat, Answer(text=A))
    assert game.stage().hurry == hurry


@pytest.mark.parametrize("rounds", [0, 31, "8", 2.5])
def test_rounds_are_from_1_to_30(rounds):
    with pytest.raises(Refusal):
        alike(3, rounds=rounds)
