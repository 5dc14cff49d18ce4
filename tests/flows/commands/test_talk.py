"""Table talk on the channels that the dialogues do not cover."""

from flows.wording.gsm import segments
from tests.flows.calls.party import deal_to_a_caller
from tests.host.console.hosts import Host, Phone
from tests.support.caller import Caller


def test_browser_phones_see_it_as_typed_and_a_texting_judge_in_one_segment(rig):
    rig.open_room()
    rig.join(2)
    wendy, zoe = Phone(rig, "Wendy"), Phone(rig, "Zoë")
    rig.text("Ana", "deal")
    words = "寿司が一番です" * 17
    wendy.send(f"SAY {words}")
    assert zoe.read()["messages"][-1]["body"] == f'Wendy says: "{words}"'
    assert rig.texts_to("Ana")[-1].startswith("Wendy says: ")
    assert segments(rig.texts_to("Ana")[-1]) == 1
    assert "120 characters at most" in zoe.send("SAY " + "a" * 121)["messages"][-1]["body"]


def test_a_player_may_lobby_again_next_round_but_not_under_a_risky_name(rig):
    rig.open_room(timer=0, rude_filter=False)
    rig.join(4)
    rig.text("Ana", "deal")
    rig.text("Dee", "name Vodka Dee")
    for judge in ("Ana", "Ben"):
        for name in ("Cy", "Cy", "Dee"):
            rig.text(name, "say mine")
        assert [text for text in rig.texts_to(judge) if "says" in text] == ['Cy says: "mine"']
        for _ in range(2):
            for name in rig.waiting():
                rig.text(name.split()[-1], "1")


def test_a_caller_can_say_something_and_a_judge_on_a_call_hears_it(rig):
    rig.open_room(timer=0)
    judge = Caller(rig, "Rose").join()
    rig.join(2)
    ivy = Caller(rig, "Ivy").join()
    judge.press("1")
    ivy.listen_for_menu()
    ivy.press("0")
    ivy.choose("say something")
    assert "You said: Mine is the best." in ivy.say("Mine is the best.")
    judge.listen_for("Ivy says: Mine is the best")
    assert rig.table()["talk"][-1]["text"] == "Mine is the best."


def test_the_host_turns_it_off_from_their_page(rig):
    host, ana = Host(rig), Phone(rig, "Ana")
    ana.send("say hello")
    host.post("/settings", table_talk=False)
    ana.send("say again")
    assert "SAY" not in ana.send("menu")["messages"][-1]["body"]
    assert rig.table()["talk"] == []


def test_a_caller_hears_of_a_late_arrival_at_once(rig):
    rose, _ = deal_to_a_caller(rig, timer=0)
    rose.press("1")
    rig.text("Eli", f"{rig.code} Eli")
    rose.listen_for("Eli is here", within=15)


def test_a_browser_guest_is_helped_and_never_silenced(rig):
    Host(rig)
    Phone(rig, "Ana")
    ben = Phone(rig, "Ben")
    replies = [ben.send("blah")["messages"][-1] for _ in range(6)]
    assert all(reply["from"] == "partyline" for reply in replies)
    assert ["I can't read that" in reply["body"] for reply in replies] == [False] * 2 + [True] * 4
