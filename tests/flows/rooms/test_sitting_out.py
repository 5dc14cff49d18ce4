"""What a guest who is away is still told, by text and on a call."""

import pytest

from tests.support.caller import Caller

BOT = "A bot plays for you meanwhile."


@pytest.mark.parametrize(("game", "has_a_bot"), [("apres", True), ("apples", False)])
def test_a_texter_is_told_of_any_bot_and_of_the_end(rig, game, has_a_bot):
    rig.open_room(game=game)
    rig.join(5)
    rig.text("Ana", "DEAL")
    [reply] = rig.text("Ben", "AWAY")
    assert (BOT in reply.body) == has_a_bot
    rig.text("Cy", "STOP")
    told = {rig.name_of(text.to): text.body for text in rig.text("Ana", "FINISH")}
    assert "Game over" in told["Ben"]
    assert "Cy" not in told


def test_someone_who_sat_out_the_whole_game_is_sent_nothing(rig):
    rig.open_room()
    rig.join(4)
    rig.text("Ben", "AWAY")
    before = rig.texts_to("Ben")
    for words in ("DEAL", "FINISH"):
        rig.text("Ana", words)
    assert rig.texts_to("Ben") == before


def test_whoever_misses_two_turns_is_told_of_the_bot_and_a_caller_hears_the_end(rig):
    rig.open_room(game="apres", timer=30)
    rig.join(2)
    rose = Caller(rig, "Rose").join()
    rig.text("Ana", "DEAL")
    while not rig.seat("Rose")["away"]:
        if "Ana" in rig.waiting():
            rig.text("Ana", str(min(rig.menu_of("Ana"))))
        rose.listen(5)
    rose.listen(20)
    assert BOT in rose.heard(0)
    rose.listen(60)
    assert any(BOT in text for text in rig.texts_to("Ben"))
    mark = len(rose.log)
    rig.text("Ana", "FINISH")
    rose.listen(30)
    assert "Game over" in rose.heard(mark)
