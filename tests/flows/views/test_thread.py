"""What the page of texts is told besides its messages."""

from tests.host.console.hosts import Host, Phone


def test_a_refused_name_is_asked_for_again(rig):
    Host(rig)
    assert Phone(rig).read()["naming"]
    assert Phone(rig).send("shit")["naming"]
    assert not Phone(rig).send("Ana")["naming"]


def test_a_number_that_arrives_late_does_not_answer_the_next_menu(rig):
    Host(rig, bots=3)
    ana = Phone(rig, "Ana")
    ballot = ana.send("DEAL")["ask"]
    hand = ana.send("1", ask=ballot)["ask"]
    late = ana.send("1", ask=ballot)
    assert (late["ask"], late["owes"]) == (hand, "choice")
    assert "didn't count" in late["messages"][-1]["body"]
    assert ana.send("PAUSE")["ask"] is None


def test_a_guest_is_greeted_as_they_spell_their_name_with_no_carriers_notice(rig):
    Host(rig)
    welcome = Phone(rig).send("María")["messages"][-1]["body"]
    assert welcome.startswith("Partyline: you're the host, María. Text DEAL")
    assert "STOP" not in welcome
    assert "Maria. Cards come soon." in rig.text("M", f"{rig.code} Ána María")[0].body
