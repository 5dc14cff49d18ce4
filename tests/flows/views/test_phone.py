"""What the browser phone is told besides its thread."""

from tests.host.console.hosts import Host, Phone
from tests.support.rig import menu


def test_the_quick_replies_follow_the_game(rig):
    Host(rig)
    ana = Phone(rig)
    assert (ana.read()["naming"], ana.read()["words"]) == (True, [])
    assert ana.send("Ana")["words"] == ["BOT", "RED", "GREEN", "RULES", "MENU"]
    ben = Phone(rig, "Ben")
    assert ana.send("BOT")["words"][0] == "DEAL"
    assert ben.read()["words"] == ["RED", "GREEN", "RULES", "MENU"]
    assert ana.send("DEAL")["words"] == ["HAND", "SCORE", "RULES", "MENU"]
    assert ana.send("PAUSE")["words"][0] == "RESUME"
    assert ben.read()["ask"] is None
    assert ben.send("AWAY")["words"] == ["BACK"]
    assert ben.send("STOP")["words"] == ["START"]
    ben.send("START")
    assert ana.send("FINISH")["words"][0] == "AGAIN"


def test_a_refused_name_is_asked_for_again(rig):
    Host(rig)
    thread = Phone(rig).send("shit")
    assert (thread["naming"], thread["words"]) == (True, [])


def test_the_open_menu_gives_its_numbers_its_extras_and_the_choice_that_stands(rig):
    host = Host(rig, variants=["big_apples"], house_rules=["swap"])
    ana, ben, cy = (Phone(rig, name) for name in ("Ana", "Ben", "Cy"))
    host.order("DEAL")
    card = menu(cy.read()["messages"][-1]["body"])[1]
    cy.send("1")
    ben.send("1")
    ana.send(card)
    thread = cy.read()
    assert thread["ask"]["numbers"] == list(menu(thread["messages"][-1]["body"]))
    assert [extra["word"] for extra in thread["ask"]["extras"]] == ["BET"]
    assert thread["words"][0] == "SWAP"
    ask = cy.send("3 BET", ask=thread["ask"]["key"])["ask"]
    assert (ask["owed"], ask["chosen"]) == (False, {"number": 3, "word": "BET"})
    assert ben.read()["ask"] is None


def test_a_tap_that_arrives_late_does_not_answer_the_next_menu(rig):
    Host(rig, bots=3)
    ana = Phone(rig, "Ana")
    ballot = ana.send("DEAL")["ask"]["key"]
    hand = ana.send("1", ask=ballot)["ask"]
    late = ana.send("1", ask=ballot)
    assert late["ask"] == hand
    assert hand["owed"]
    assert "didn't count" in late["messages"][-1]["body"]
