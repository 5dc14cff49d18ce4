"""The room's `bot_skill` reaches either game, however it is set."""

import pytest

from tests.benchmarks.apres import bot_against_random
from tests.host.console.hosts import Host
from tests.support.rig import OWNER


def skill_in_play(rig):
    return rig.peek(lambda session: session.playing.party.bot_skill)


@pytest.mark.parametrize("game", ["apples", "apres"])
@pytest.mark.parametrize(("fields", "skill"), [({}, "sharp"), ({"bot_skill": "easy"}, "easy")])
def test_it_is_a_field_of_the_room(rig, game, fields, skill):
    rig.open_room(game=game, bots=2, **fields)
    rig.join(1)
    rig.text("Ana", "deal")
    assert skill_in_play(rig) == skill


def test_another_value_is_refused_by_name(rig):
    response = rig.client.post("/rooms", json={"bot_skill": "genius"}, headers=OWNER)
    assert response.status_code == 400
    assert "bot_skill" in response.json["error"]


@pytest.mark.parametrize("words", ["bot_skill easy", "bot skill easy", "easy", "bots easy"])
def test_the_host_may_change_it_in_mid_game_by_text_or_on_their_page(rig, words):
    host = Host(rig, bots=2)
    rig.join(1)
    rig.text("Ana", "deal")
    rig.text("Ana", f"set {words}")
    assert skill_in_play(rig) == "easy"
    form = host.room()["form"]
    assert "bot_skill" in [setting["field"] for setting in form["common"]]
    assert form["values"]["bot_skill"] == "easy"
    assert host.post("/settings", bot_skill="sharp").status_code == 200
    assert skill_in_play(rig) == "sharp"


def test_the_easy_apres_bot_loses_some_games_to_random_play():
    assert 0.5 < bot_against_random(games=40, skill="easy")["win_rate"] < 0.9
