"""Dealing, partners, the tally and the end of the game."""

from collections import Counter

import pytest

from flows.games.ask import Answer
from flows.games.party import Player
from flows.wording.message import sentences
from flows.wording.refusal import Refusal
from tests.flows.games.apres.table import (
    ANA,
    BEN,
    CY,
    DEE,
    dealt,
    end_day,
    laid_out,
    menu,
    play,
    random_play,
    say,
)
from tests.support.rendering import narrated, texted, written


def census(game):
    return Counter(card for cards in game.places().values() for card in cards)


def played(*days, **options):
    game = dealt(days[0].count("/") + 1, **options)
    for rows in days:
        end_day(game, rows).advance()
    return game


@pytest.mark.parametrize(("players", "cards"), [(2, 70), (5, 70), (6, 140), (10, 140)])
def test_a_sixth_player_brings_a_second_deck(players, cards):
    game = dealt(players)
    assert census(game).total() == cards
    assert {len(game.places()[f"hand:{seat}"]) for seat in game.scores()} == {12}


@pytest.mark.parametrize("players", [2, 5, 10])
def test_no_card_is_lost_or_made_in_a_game_thick_with_specials(players):
    counts = {"green": 0, "blue": 0, "season_pass": 9, "yard_sale": 5, "trail_map": 4}
    game = dealt(players, house={"counts": counts | {"black": 10}}, off_piste=["Goofy: reverse"])
    start = census(game)
    for _ in random_play(game):
        assert census(game) == start
    assert census(game) == start
    assert {len(row) for day in game.table()["days"] for row in day["rows"].values()} == {12}


def test_the_deal_moves_left_and_kept_apres_cards_stay_out():
    game = dealt(3, first=CY)
    assert game.table()["dealer"] == "Cy"
    end_day(game, "X X / X / G")
    assert (game.round, game.stage().kind) == (1, "break")
    game.advance()
    assert (game.round, game.table()["dealer"]) == (2, "Ana")
    assert (game.table()["kept"], census(game)["Après"]) == ({"Cy": 0, "Ana": 2, "Ben": 1}, 6)


def test_only_holders_are_asked_for_a_partner_and_silence_means_anyone():
    game = end_day(dealt(4), "S / G / S / S S")
    assert game.owing() == [ANA, CY, DEE]
    assert menu(game, ANA) == ["21 Anyone", "22 Nobody", "23 Only Cy", "24 Only Dee"]
    game.advance()
    assert game.scores() == {ANA: 3, BEN: 1, CY: 3, DEE: 6}


def test_a_sole_holder_is_not_asked():
    game = end_day(dealt(), "S S / G")
    assert (game.stage().kind, game.scores()[ANA]) == ("break", -6)


@pytest.mark.parametrize(
    ("answers", "scores"),
    [
        ((21, 21, 21), [3, 4, -1]),
        ((22, 21, 21), [-3, 4, 5]),
        ((24, 21, 21), [3, -2, 5]),
        ((23, 24, 23), [-3, -2, -1]),
    ],
)
def test_partners_must_accept_each_other_and_earlier_cards_come_first(answers, scores):
    game = end_day(dealt(3), "S / G S / G G S")
    for seat, answer in enumerate(answers, 1):
        say(game, seat, answer)
    assert list(game.scores().values()) == scores


def test_the_tally_is_itemised():
    game = end_day(dealt(), "P D L D L L K S A X B G / G G B Y L M K S X X D B")
    game.advance()
    table = game.table()
    (day,) = table["days"]
    assert day["scores"] == table["today"] == {"Ana": 39, "Ben": 8}
    assert day["tally"]["Ana"] == {
        "runs": 13,
        "boost": 14,
        "streaks": 4,
        "partners": 3,
        "big_air": 5,
    }
    assert day["partners"] == [["Ana", "Ben"]]
    assert table["points"]["Ana"] == [0, 0, 1, 21, 1, 2, 3, 3, 0, 0, 2, 1]


def row_of(points, apres=0):
    return "K " * (points // 3) + "G " * (points % 3) + "X " * apres


def test_a_tie_goes_to_the_best_single_day():
    days = [(20, 30, 24), (25, 22, 24), (15, 15, 19)]
    apres = [(3, 1, 1), (0, 0, 0), (0, 0, 0)]
    game = played(*("/".join(map(row_of, *day)) for day in zip(days, apres, strict=True)))
    table = game.table()
    assert (game.scores(), game.winners()) == ({ANA: 67, BEN: 67, CY: 67}, [BEN])
    assert table["apres_bonus"] == {"Ana": 7, "Ben": 0, "Cy": 0}
    assert table["tie"] == {"kind": "best_day", "best_days": {"Ana": 25, "Ben": 30, "Cy": 24}}
    assert table["recap"]["totals"]["Ana"] == [20, 45, 60]
    assert [day["score"] for day in table["recap"]["best_days"]] == [30, 25, 24]
    award = {"title": "Lodge Legend", "name": "Ana", "detail": "3 Après cards kept"}
    assert written.data(table["recap"]["awards"]) == [award]


def test_a_dead_heat_calls_a_ski_race_and_shares_the_win():
    game = played("K / K / G", days=1)
    assert (game.winners(), game.table()["tie"]["kind"]) == ([ANA, BEN], "ski_race")
    assert "ski race" in narrated(game)[-1]


def test_the_apres_bonus_waits_for_the_end_and_scores_may_be_negative():
    game = end_day(dealt(days=1), "X / S")
    assert (game.scores(), game.winners()) == ({ANA: 0, BEN: -3}, [])
    game.advance()
    assert (game.scores(), game.winners()) == ({ANA: 7, BEN: -10}, [ANA])


def test_finishing_early_scores_the_rows_as_they_stand():
    game = play(laid_out("P K S / A X S", deck="G B K"), "Z / Y")
    start = census(game)
    game.finish()
    assert (game.scores(), game.stage().kind) == ({ANA: 0, BEN: 15}, "over")
    assert (census(game), game.owing()) == (start, [])


@pytest.mark.parametrize("next_day", [False, True])
def test_finishing_between_days_counts_each_day_once(next_day):
    game = end_day(dealt(), "K / G")
    if next_day:
        game.advance()
    game.finish()
    game.finish()
    assert (game.scores(), len(game.table()["days"])) == ({ANA: 3, BEN: 1}, 1)


def test_the_hosts_correction_counts_even_after_the_end():
    game = played("K / G", days=1)
    game.adjust(BEN, 5)
    assert (game.winners(), game.table()["adjustments"]) == ([BEN], {"Ben": 5})


def test_a_newcomer_has_no_part_until_they_take_over_a_seat():
    game = dealt()
    game.party.players = {**game.party.players, CY: Player("Cy")}
    assert (game.ask(CY), CY in game.scores()) == (None, False)
    assert "next game" in texted(sentences(game.words(CY).situation(), game.words(CY).holding()))
    assert "Ana" in texted(game.words(CY).standings())
    with pytest.raises(Refusal):
        game.adjust(CY, 1)
    with pytest.raises(Refusal):
        game.answer(CY, Answer(1))
    game.party.players = {ANA: Player("Ana", present=False), BEN: Player("Cy")}
    assert (list(game.table()["rows"]), game.owing()) == (["Ana", "Cy"], [ANA, BEN])


def test_the_state_stays_small():
    game = dealt(4)
    assert max(len(game.state.model_dump_json()) for _ in random_play(game)) < 2000
