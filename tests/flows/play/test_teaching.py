"""Learning Après with no TV and no manual."""

import re
from random import Random

from flows.games.apres.cards import FACES
from tests.flows.calls.party import deal_to_a_caller, play
from tests.flows.limits.test_cost import play_out
from tests.host.console.hosts import Phone
from tests.support.rendering import written
from tests.support.rig import menu

NAMES = [written(face.name) for face in FACES.values()]


def test_a_texter_is_taught_each_card_once_by_the_time_that_they_hold_it(rig):
    rig.open_room(game="apres", receipts="off", off_piste=["Avalanche: points -3"])
    names = rig.join(3)
    rig.text("Ana", "deal")
    play_out(rig, Random(1))
    for name in names:
        goal, *_ = texts = [text for text in rig.texts_to(name) if menu(text)]
        assert all(words in goal for words in ("Most points wins", "RULES ALL", "Text a number"))
        taught = []
        for text in texts:
            lessons = re.findall(r"^(\D+?): (?!keep a card)", text, re.MULTILINE)
            taught += [each for each in lessons if each in (*NAMES, "Avalanche")]
            held = {label.split(" (")[0] for n, label in menu(text).items() if n < 21}
            assert held <= set(taught)
        assert len(taught) == len(set(taught))


def test_a_browser_guest_is_given_the_goal(rig):
    rig.open_room(game="apres", bots=1)
    thread = Phone(rig, "Ana").send("deal")["messages"]
    assert "Most points wins" in thread[-2]["body"]
    assert "RULES ALL" in thread[-2]["body"]


def test_a_caller_is_told_what_a_run_is_with_time_to_hear_it(rig):
    rose, _ = deal_to_a_caller(rig, game="apres")
    assert "A Run is a ski trail" in rose.heard()
    assert all(card.split()[-1].rstrip("s") in rose.heard() for card in rose.menu.values())
    rose.listen(45)
    assert "Rose" in rig.waiting()
    assert rig.table()["days"] == []
    assert rig.table()["rows"]["Rose"] == []


def test_a_caller_hears_their_own_move_once_and_their_day_item_by_item(rig):
    rose, texters = deal_to_a_caller(rig, game="apres", days=1, timer=0)
    play(rig, [rose], texters)
    rose.listen(30)
    heard = rose.heard()
    assert heard.count("You played") >= 9
    assert not re.search(r"Rose[^.]* played|Rose stole|Rose reordered|Rose's Season", heard)
    assert heard.count("Your last card, ") == 1
    assert re.search(r"You scored .* on day 1: .* for ", heard)
