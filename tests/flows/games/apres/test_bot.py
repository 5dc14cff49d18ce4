from random import Random

import pytest

from flows.games.apres.game import Apres
from tests.benchmarks.apres import bot_against_random
from tests.flows.games.apres.table import ANA, dealt, end_day, kinds, laid_out, play, random_play
from tests.support.rendering import written


@pytest.mark.parametrize(
    ("rows", "hand", "choice"),
    [
        ("P D / G G", "K D L", "D"),
        ("P / G", "G B K", "K"),
        ("L L L L / G G G G", "K L", "L"),
        ("L L L L L / G G G G G", "G L", "G"),
        ("G G G / P D D", "K Y", "Y"),
        ("D G D P / G G G G", "K M", "M"),
        ("G " * 10 + "/ A" + " G" * 9, "B A", "A"),
    ],
)
def test_the_bot_takes_the_plainly_better_card(rows, hand, choice):
    game = laid_out(rows)
    game.state.hands[ANA] = kinds(hand)
    assert [game.bot(ANA).number] == kinds(choice)


def test_the_bot_steals_the_run_that_completes_its_set():
    game = play(laid_out("D / K / D"), "Y / L / L")
    assert written(game.ask(ANA).option(game.bot(ANA).number).label) == "Cy's Double Black"


def test_the_bot_partners_anyone_since_it_also_answers_for_the_silent():
    assert end_day(dealt(), "S / S").bot(ANA).number == 21


def test_the_bot_sees_nothing_hidden_and_changes_nothing():
    game, rng, steps = dealt(4, house={"counts": {"season_pass": 8}}), Random(3), set()
    for seat, ask in random_play(game):
        before, other = game.state.model_dump(), game.state.model_copy(deep=True)
        other.seed, other.position, other.remade, other.rejected = "other", 0, [], []
        for secrets in (other.hands, other.draws):
            for rival in secrets.keys() - {seat}:
                secrets[rival] = rng.choices(range(1, 13), k=len(secrets[rival]))
        other.choices, other.face_down = {}, {}
        answer = game.bot(seat)
        ask.check(answer)
        assert Apres(other, game.party).bot(seat) == answer
        assert game.state.model_dump() == before
        steps.add(other.step)
    assert steps == {"pick", "map", "pass", "sale", "partners"}


def test_the_bot_beats_random_play():
    assert bot_against_random(games=40)["win_rate"] >= 0.85
