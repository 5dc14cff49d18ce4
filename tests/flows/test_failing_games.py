"""A game that raises, or that is no longer installed, harms nothing else."""

import pytest

from flows.games.registry import GAMES
from host.runtime.upgrading import republish_tables
from models import rooms
from tests.flows.crowd.guests import Page
from tests.flows.games.standoff import Standoff, StandoffWords
from tests.flows.test_forgetting import forget, left_of
from tests.host.console.hosts import Host
from tests.support.caller import Caller

UNDONE = "The game had a fault, so that last step didn't count."
STOPPED = "This game has stopped with a fault. The host can text GAME to choose another."
GONE = "This game is no longer installed."


@pytest.fixture
def rig(rig, monkeypatch):
    monkeypatch.setitem(GAMES, Standoff.name, Standoff)
    rig.runtime.sets_games_aside = True
    return rig


def deal(rig, heads=3):
    host = Host(rig, game="standoff", timer=30)
    rig.join(heads)
    rig.text("Ana", "deal")
    return host


def told(rig, sent):
    return {rig.name_of(text.to): text.body for text in sent}


def stored_game(rig):
    return rig.runtime.look(lambda context: rooms.load(context.db, rig.code, lock=False).game)


def boom(*_):
    raise KeyError("boom")


def raise_on_three(monkeypatch):
    apply = Standoff.apply

    def faulty(game, seat, answer):
        apply(game, seat, answer)
        if answer.number == 3:
            boom()

    monkeypatch.setattr(Standoff, "apply", faulty)


@pytest.mark.both_databases
def test_a_move_that_raises_is_rolled_back_and_play_goes_on(rig, monkeypatch, caplog):
    deal(rig)
    raise_on_three(monkeypatch)
    before, deadline = stored_game(rig), rig.table()["stage"]["ends_at"]
    rig.wait(5)
    assert told(rig, rig.text("Ben", "3")) == dict.fromkeys(("Ana", "Ben", "Cy"), UNDONE)
    assert told(rig, rig.text("Ben", "3")) == {"Ben": UNDONE}
    assert stored_game(rig) == before
    assert rig.table()["stage"]["ends_at"] == deadline
    assert "KeyError: 'boom'" in caplog.text
    rig.text("Ben", "2")
    assert rig.waiting() == ["Ana", "Cy"]


def test_so_it_is_in_a_browser_and_on_a_call(rig, monkeypatch):
    rig.open_room(game="standoff", timer=0)
    page, rose = Page(rig, "Wendy"), Caller(rig, "Rose").join()
    page.send("DEAL")
    raise_on_three(monkeypatch)
    refused = page.send("PLAY", ask=page.view["me"]["ask"]["key"], number=3)
    assert (refused.status_code, refused.json["error"]) == (400, UNDONE)
    rose.listen_for_menu()
    mark = len(rose.log)
    rose.press(3)
    rose.listen_for_menu()
    assert UNDONE in rose.heard(mark)
    rose.press(1)
    assert rig.waiting() == ["Wendy"]


def test_stop_is_honoured_though_the_game_raises_on_it(rig, monkeypatch):
    deal(rig)
    monkeypatch.setattr(Standoff, "reseat", boom)
    assert told(rig, rig.text("Cy", "STOP")) == {"Ana": STOPPED, "Ben": STOPPED}
    assert rig.text("Cy", "hello") == []


def test_a_deadline_that_raises_stops_the_game_once_and_the_host_can_try_again(rig, monkeypatch):
    deal(rig)
    rig.text("Ben", "2")
    with monkeypatch.context() as broken:
        broken.setattr(Standoff, "advance", boom)
        assert [text.body for text in rig.wait(3600)].count(STOPPED) == 3
        assert rig.table()["pause_reason"] == "game"
    assert set(told(rig, rig.text("Ana", "resume"))) == {"Ana", "Cy"}
    rig.wait(30)
    assert rig.seat("Ben")["score"] == 2


def test_a_game_that_never_waits_is_stopped(rig, monkeypatch):
    deal(rig)
    monkeypatch.setattr("flows.play.driver._MOST_STEPS", 50)
    monkeypatch.setattr(Standoff, "finish", lambda game: None)
    rig.wait(30)
    assert STOPPED in [text.body for text in rig.text("Ana", "skip")]


def test_a_page_whose_view_raises_says_that_the_game_has_stopped(rig, monkeypatch):
    deal(rig)
    page = Page(rig, "Wendy")
    monkeypatch.setattr(StandoffWords, "for_a_phone", boom)
    assert page.view["table"]["cue"].startswith("This game has stopped")


def test_a_deal_that_raises_leaves_the_lobby_as_it_was(rig, monkeypatch):
    monkeypatch.setattr(Standoff, "deal", boom)
    deal(rig)
    assert (rig.texts_to("Ana")[-1], rig.table()["phase"]) == (UNDONE, "lobby")


@pytest.mark.both_databases
def test_a_room_whose_game_is_gone_says_so_and_goes_on_whole_when_it_is_back(rig, monkeypatch):
    host = deal(rig, 4)
    rig.text("Ben", "2")
    before = stored_game(rig)
    with monkeypatch.context() as uninstalled:
        uninstalled.delitem(GAMES, "standoff")
        republish_tables(rig.runtime, rig.timers)
        assert rig.table()["cue"].startswith(GONE)
        assert rig.wait(3600) == []
        for body in ("1", "hello", "?", "rules", "deal", "resume", "skip", "points Ben 1"):
            [reply] = rig.text("Ana", body)
            assert GONE in reply.body, body
        assert GONE in rig.text("Eli", f"{rig.code} Eli")[0].body
        assert GONE in Caller(rig, "Rose").dial().press(rig.opened["dial_code"])
        assert GONE in host.room()["cue"]
        assert rig.text("Dee", "STOP") == []
        assert stored_game(rig) == before
    assert "Pick a stone" in rig.text("Ana", "back")[-1].body
    for name in ("Ana", "Cy"):
        rig.text(name, "1")
    assert (rig.table()["round"], rig.seat("Dee")["away"]) == (2, True)
    assert rig.texts_to("Dee")[-1].startswith("Pick a stone")
    assert rig.seat("Ben")["score"] == 2


@pytest.mark.parametrize("first", [[], ["finish"]])
def test_it_can_switch_to_another_game(rig, monkeypatch, first):
    deal(rig)
    monkeypatch.delitem(GAMES, "standoff")
    for body in (*first, "game apples", "deal"):
        rig.text("Ana", body)
    assert (rig.table()["game"], rig.waiting()) == ("apples", ["Ben", "Cy"])


def test_forget_erases_a_game_that_is_not_there_to_erase_its_answers(rig, monkeypatch):
    rig.open_room(game="think_alike")
    rig.text(rig.join(3)[0], "deal")
    rig.text("Cy", "Delphinium")
    monkeypatch.delitem(GAMES, "think_alike")
    forget(rig, "Cy")
    assert left_of(rig, "Delphinium") == []
