"""The menu behind zero, for a guest and for a host."""

from flows import commands
from flows.commands import Guest, Request
from flows.rooms.session import Session
from tests.flows.calls.party import ask_of, deal_to_a_caller
from tests.support.caller import Caller
from tests.support.rendering import written


def through_menu(caller, *lines):
    caller.press("0")
    for line in lines:
        caller.choose(line)
    return caller.words


def host_on_a_call(rig, **fields):
    rig.open_room(**fields)
    rose = Caller(rig, "Rose").join()
    rig.join(3)
    rose.listen(20)
    return rose


def test_a_guest_hears_scores_and_rules_and_is_then_asked_again(rig):
    rose, _ = deal_to_a_caller(rig, timer=0, variants=["big_apples"])
    hand = rose.menu
    assert "Scores: Ana 0, Ben 0, Rose 0" in through_menu(rose, "scores")
    assert "Big Apples: Bet to stake" in through_menu(rose, "rules")
    assert ", ".join(rig.opened["dial_code"]) in through_menu(rose, "code")
    assert rose.listen_for_menu() == hand
    assert "host" not in rose.press("0")
    assert "isn't on the menu" in rose.press("4")
    assert ask_of(rig, "Rose").owed


def test_an_apres_player_hears_what_their_cards_do(rig):
    rose, _ = deal_to_a_caller(rig, game="apres")
    rules = through_menu(rose, "about your cards")
    assert all(f"{written(option.name)}: " in rules for option in ask_of(rig, "Rose").options)


def test_a_caller_leaves_and_may_come_back_with_the_code(rig):
    rose, _ = deal_to_a_caller(rig, 3)
    assert through_menu(rose, "leave").endswith("Goodbye!")
    assert "Rose" not in [seat["name"] for seat in rig.table()["seats"]]
    rose.dial().press(rig.opened["dial_code"])
    assert "back in your seat" in rose.press("1")


def test_a_caller_alone_is_told_how_to_fill_the_table_and_deal(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    assert "add a computer player, press 2" in rose.listen_for("press 1 to start")
    assert rose.press("1").endswith("Wait for 2 more players.")
    rose.press("2")
    rose.press("2", interrupt=True)
    rose.press("1")
    rose.listen_for("Pick the winner")


def test_a_host_sets_up_a_game_by_keypad(rig):
    rose = host_on_a_call(rig)
    assert through_menu(rose, "other options", "change the game", "Après").startswith(
        "The game is Après."
    )
    through_menu(rose, "other options", "change the game", "Apples")
    through_menu(rose, "other options", "goes first", "Ben")
    through_menu(rose, "other options", "keep newcomers out")
    through_menu(rose, "other options", "say their choices")
    through_menu(rose, "other options", "remove", "Cy", "To remove Cy")
    through_menu(rose, "To start a game")
    table = rig.table()
    assert (table["game"], table["judge"], table["locked"]) == ("apples", "Ben", True)
    assert [seat["name"] for seat in table["seats"]] == ["Rose", "Ana", "Ben"]
    assert "say your choice" in rose.listen_for("Ben judges")
    assert "is locked" in Caller(rig, "Walt").dial().press(rig.opened["dial_code"])


def test_a_host_runs_a_game_by_keypad(rig):
    rose = host_on_a_call(rig, timer=0)
    rose.press("1")
    through_menu(rose, "pause")
    assert rig.table()["paused"]
    rose.listen_for("To go on, press 1")
    rose.press("1")
    through_menu(rose, "other options", "move play on")
    assert rig.table()["round"] == 2
    through_menu(rose, "other options", "correct a score", "Ben", "add a point")
    through_menu(rose, "other options", "end the game", "end the game now")
    assert rig.table()["winners"] == ["Ben"]
    through_menu(rose, "other options", "someone else", "Ana")
    assert rig.table()["host"] == "Ana"


def test_a_host_who_has_lost_the_chair_cannot_use_an_open_menu(rig):
    rose = host_on_a_call(rig)
    rose.press("0")
    rig.runtime.run(
        lambda context: commands.run(Guest(Session.find(context, rig.code)), Request("HOST", "Ana"))
    )
    assert "Only the host" in rose.choose("To start a game")
    assert rig.table()["phase"] == "lobby"
