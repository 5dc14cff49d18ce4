"""What the browser phone is told besides its thread."""

from tests.host.console.hosts import Host, Phone
from tests.support.rig import menu


def commands(thread):
    return [button["command"] for button in thread["commands"]]


def test_the_quick_replies_follow_the_game(rig):
    Host(rig)
    ana = Phone(rig)
    assert (ana.read()["naming"], commands(ana.read())) == (True, [])
    assert commands(ana.send("Ana")) == ["BOT", "RED", "GREEN", "SAY", "RULES", "MENU"]
    ben = Phone(rig, "Ben")
    assert commands(ana.send("BOT"))[0] == "DEAL"
    assert commands(ben.read()) == ["RED", "GREEN", "SAY", "RULES", "MENU"]
    assert commands(ana.send("DEAL")) == ["HAND", "SAY", "SCORE", "RULES", "MENU"]
    assert commands(ana.send("PAUSE"))[0] == "RESUME"
    assert ben.read()["ask"] is None
    assert commands(ben.send("AWAY")) == ["BACK"]
    assert commands(ben.send("STOP")) == ["START"]
    ben.send("START")
    assert commands(ana.send("FINISH"))[0] == "AGAIN"


def test_a_refused_name_is_asked_for_again(rig):
    Host(rig)
    thread = Phone(rig).send("shit")
    assert (thread["naming"], commands(thread)) == (True, [])


def test_the_open_menu_gives_its_numbers_its_extras_and_the_choice_that_stands(rig):
    host = Host(rig, variants=["big_apples"], house_rules=["swap"])
    ana, ben, cy = (Phone(rig, name) for name in ("Ana", "Ben", "Cy"))
    host.order("DEAL")
    card = menu(cy.read()["messages"][-1]["body"])[1]
    cy.send("1")
    ben.send("1")
    ana.send(card)
    thread = cy.read()
    options = thread["ask"]["options"]
    assert {each["number"]: each["label"] for each in options} == menu(
        thread["messages"][-1]["body"]
    )
    assert all(each["description"] for each in options)
    assert thread["messages"][-1]["menu"]["key"] == thread["ask"]["key"]
    strong = [span["text"] for span in thread["ask"]["headline"] if span["strong"]]
    assert strong == [rig.table()["prompt"][0].upper()]
    assert [extra["word"] for extra in thread["ask"]["extras"]] == ["BET"]
    assert commands(thread)[0] == "SWAP"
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


def test_a_guest_is_greeted_as_they_spell_their_name_with_a_button_and_no_carriers_notice(rig):
    Host(rig)
    welcome = Phone(rig).send("María")["messages"][-1]
    assert welcome["body"] == "Partyline: you're the host, María."
    assert [button["command"] for button in welcome["remedies"]] == ["DEAL", "MENU"]
    assert "Maria. Cards come soon." in rig.text("M", f"{rig.code} Ána María")[0].body
