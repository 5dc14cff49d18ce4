import pytest

from flows.games.ask import Answer
from flows.games.punchline.game import Punchline
from flows.games.punchline.state import CONTENT
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from host.authoring.parties import change_seat
from tests.flows.games.writing.table import ODD, dealt, scores, table, write

A, B, C, D, E, F, G, H = ODD


def punchline(heads, **given):
    return dealt(Punchline, heads, **{"watched": True} | given)


def ballot(game, seat):
    return {in_english(each.label): each.number for each in game.ask(seat).options}


def vote(game, *answers):
    """By seat, from 0."""
    for seat, text in enumerate(answers):
        if text:
            game.answer(seat, Answer(ballot(game, seat)[text]))


def heats(game):
    return [set(heat.seats) for heat in game.state.heats]


def to_the_next_round(game):
    number = game.round
    while game.round == number and game.stage().kind != "over":
        game.advance()


@pytest.mark.parametrize(
    ("heads", "sizes", "rounds"),
    [
        (3, [3], 6),
        (5, [5], 6),
        (6, [3, 3], 4),
        (9, [4, 5], 4),
        (11, [3, 4, 4], 3),
        (20, [5] * 4, 3),
    ],
)
def test_the_fewest_even_heats_each_have_their_own_set_up(heads, sizes, rounds):
    game = punchline(heads)
    assert sorted(map(len, heats(game))) == sizes
    assert set().union(*heats(game)) == set(range(heads))
    assert len({heat.set_up for heat in game.state.heats}) == len(sizes)
    assert game.state.rounds == rounds


def test_heats_change_each_round_and_the_crowded_go_to_a_smaller_one():
    game = punchline(13, rounds=10)
    for _ in range(9):
        before = heats(game)
        to_the_next_round(game)
        assert not any(heat in before for heat in heats(game))
        assert max(before, key=len).isdisjoint(max(heats(game), key=len))


def test_each_vote_is_a_point_and_two_in_the_last_round():
    game = punchline(3, rounds=2)
    for total in ([2, 1, 0], [6, 3, 0]):
        write(game, A, B, C)
        vote(game, B, A, A)
        assert scores(game) == total
        game.advance()
    assert game.winners() == [0]
    assert [each["answer"] for each in table(game)["recap"]["best"]] == [A, A]


def test_the_table_has_the_set_up_and_ballot_only_while_a_heat_is_on_show():
    game = punchline(3)
    assert (table(game)["prompt"], table(game)["ballot"]) == (None, [])
    write(game, A, B, C)
    assert table(game)["prompt"]
    assert (sorted(table(game)["ballot"]), table(game)["results"]) == ([A, B, C], [])
    vote(game, B, A, A)
    game.advance()
    assert (table(game)["prompt"], table(game)["ballot"]) == (None, [])
    assert table(game)["results"] == [
        {"answer": A, "names": ["Ana"], "votes": 2},
        {"answer": B, "names": ["Ben"], "votes": 1},
        {"answer": C, "names": ["Cy"], "votes": 0},
    ]


def test_the_ballots_order_says_nothing_of_its_authors():
    orders = set()
    for seed in range(40):
        game = punchline(3, seed=str(seed))
        write(game, A, B, C)
        orders.add(tuple(table(game)["ballot"]))
    assert len(orders) == 6


def test_with_a_tv_everyone_votes_on_each_heat_in_turn_in_a_third_of_the_time():
    game = punchline(8)
    write(game, *ODD)
    for heat in heats(game):
        assert (game.owing(), game.stage().length) == (list(range(8)), 1 / 3)
        for seat in range(8):
            assert set(ballot(game, seat)) == {ODD[each] for each in heat - {seat}}
        game.advance()
        game.advance()
    assert game.round == 2


@pytest.mark.parametrize("room", [{"watched": False}, {"is_slow": True}], ids=str)
def test_with_no_tv_or_in_a_slow_room_each_player_gets_the_next_heats_ballot(room):
    game = punchline(8, **room)
    write(game, *ODD)
    for own, other in (heats(game), heats(game)[::-1]):
        assert all(set(ballot(game, seat)) == {ODD[each] for each in other} for seat in own)
    assert game.stage().length == (1 / 3 if game.party.watched else 1 / 2)
    game.advance()
    assert game.stage().kind == "break"


def test_the_same_answer_appears_once_and_each_author_gets_its_points():
    game = punchline(4)
    write(game, A, f"{A.upper()}!", B, C)
    assert set(ballot(game, 0)) == set(ballot(game, 1)) == {B, C}
    vote(game, B, B, A, A)
    assert scores(game) == [2, 2, 2, 0]


def test_a_thin_ballot_is_filled_with_stock_answers_that_score_for_no_one():
    game = punchline(3)
    write(game, A, None, None)
    stock = set(table(game)["ballot"]) - {A}
    assert len(stock) == 2
    assert stock < set(CONTENT.answers(game.state.heats[0].set_up))
    vote(game, min(stock), min(stock), A)
    assert scores(game) == [1, 0, 0]
    assert table(game)["results"][0] == {"answer": min(stock), "names": [], "votes": 2}


def test_a_newcomer_votes_at_once_and_writes_from_the_next_round():
    game = punchline(3)
    change_seat(game, 3)
    assert game.ask(3) is None
    write(game, A, B, C)
    assert set(ballot(game, 3)) == {A, B, C}
    to_the_next_round(game)
    assert game.ask(3).writing


@pytest.mark.parametrize(("people", "counted"), [(2, 5), (3, 3)])
def test_bots_votes_count_only_while_fewer_than_three_people_vote(people, counted):
    game = punchline(5, bots=range(people, 5))
    write(game, *ODD[:people], *(game.bot(seat).text for seat in range(people, 5)))
    assert len(table(game)["ballot"]) == 5
    for seat in range(5):
        game.answer(seat, game.bot(seat))
    assert sum(each["votes"] for each in table(game)["results"]) == counted


@pytest.mark.parametrize(("members", "bonus"), [(0, 0), (1, 1), (9, 1), (10, 2), (500, 5)])
def test_the_crowds_favourite_gets_a_vote_for_each_five_members(members, bonus):
    game = punchline(3, has_crowd=True)
    write(game, A, B, C)
    number = ballot(game, 0)[C]
    vote(game, B, A, A)
    game.hear_the_crowd({number: members})
    assert scores(game) == [2, 1, bonus]


def test_a_struck_answer_leaves_the_ballot_and_only_its_voters_vote_again():
    game = punchline(4)
    write(game, A, B, C, D)
    vote(game, B, A, A)
    game.strike(0, ballot(game, 1)[A])
    assert sorted(table(game)["ballot"]) == sorted([B, C, D])
    assert game.owing() == [1, 2, 3]


def test_an_answer_that_is_struck_after_its_result_loses_its_points():
    game = punchline(3)
    write(game, A, B, C)
    number = ballot(game, 1)[A]
    vote(game, B, A, A)
    game.strike(0, number)
    game.finish()
    assert scores(game) == [0, 1, 0]
    assert A not in str(table(game))


def test_a_stored_decks_questions_and_blanks_serve_and_bots_answer_with_a_red_card():
    fit = [*(f"Why {n}?" for n in range(4)), *(f"Beware of _ {n}" for n in range(4))]
    game = punchline(3, bots=[2], decks=["ours"], deck=[*fit, "Soggy", "Brave"], rounds=8)
    used = []
    while game.stage().kind != "over":
        used.append(game.state.heats[0].set_up.text)
        assert game.bot(2).text in ODD
        to_the_next_round(game)
    assert sorted(used) == sorted(fit)


def test_a_deck_of_adjectives_falls_back_on_the_built_in_set_ups():
    game = punchline(3, decks=["ours"], deck=["Soggy", "Brave"])
    assert game.state.heats[0].set_up.is_built_in


def test_the_kids_deck_has_only_set_ups_that_suit_children_and_repeats_none():
    game, used = punchline(20, decks=["kids"], rounds=10), []
    while game.stage().kind != "over":
        used += [heat.set_up.text for heat in game.state.heats]
        to_the_next_round(game)
    assert len(set(used)) == 40
    assert all(CONTENT.entries[text].is_for_kids for text in used)


@pytest.mark.parametrize("rounds", [0, 11])
def test_rounds_are_from_1_to_10(rounds):
    with pytest.raises(Refusal):
        punchline(3, rounds=rounds)
