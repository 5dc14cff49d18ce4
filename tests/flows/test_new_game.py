"""A game that the host has never heard of plays on every channel once it is registered."""

import pytest

from flows.games.registry import GAMES
from tests.flows.games.standoff import Standoff
from tests.support.caller import Caller
from tests.support.rig import menu


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(GAMES, Standoff.name, Standoff)


def test_it_plays_by_text_call_and_browser(rig):
    rig.open_room(receipts="off")
    rig.join(1)
    rig.text("Ana", "game standoff")
    assert rig.text("Ana", "set rounds 3")[0].body == "Rounds: 3."
    rose, thread = Caller(rig, "Rose").join(), f"/play/{rig.code}/messages"
    rig.client.post(thread, json={"body": "Wendy"})
    rig.text("Ana", "deal")

    for _ in range(3):
        assert rig.texts_to("Ana")[-1] == "Pick a stone:\n1 Pebble\n2 Rock\n3 Boulder"
        assert menu(rig.client.get(thread).json["messages"][-1]["body"]) == rig.menu_of("Ana")
        rose.listen_for_menu()
        rig.text("Ana", "boulder")
        rig.client.post(thread, json={"body": "3"})
        rose.choose("Rock")
        rig.settle()

    assert rig.table()["winners"] == ["Rose"]
    assert rig.texts_to("Ana")[-1].startswith("Game over! Rose wins with 6.")
    rose.listen_for("Game over! You win with 6")
    assert "Rose scored." in rose.transcript()
    assert rig.client.get(f"/tv/{rig.code}").status_code == 200


def test_it_gets_bots_deadlines_and_a_place_on_the_home_page(rig):
    rig.open_room(game="standoff", rounds=1, bots=1)
    rig.join(1)
    rig.text("Ana", "deal")
    rig.wait(30)
    assert rig.table()["winners"] == ["Dotty Bot"]
    assert "Standoff" in rig.client.get("/").text
