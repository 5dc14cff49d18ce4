"""A reaction quotes one of our texts, and may reach us in parts that each look like a reply."""

import pytest

from flows.texting import automatic
from tests.support.rig import menu

REACTIONS = ("Liked “{}”", "Gefällt „{}“", "赞了“{}”", 'Le gusta "{}"', "„{}“ gefällt mir")


def parts(text, length=67):
    return [text[start : start + length] for start in range(0, len(text), length)]


def react_to_every_hand(rig, game):
    """Returns who was awaited before and after."""
    rig.open_room(game=game, timer=0, receipts="off")
    rig.join(4)
    rig.text("Ana", "deal")
    before = rig.waiting()
    for name in before:
        hand = next(filter(menu, rig.texts_to(name)))
        # Each shift moves the cuts, as another judge's name or another green card would.
        for shift in range(16):
            reaction = REACTIONS[shift % len(REACTIONS)].format(hand)
            for part in parts("x" * shift + " " + reaction, 67 - shift % 2):
                rig.text(name, part)
    return before, rig.waiting()


@pytest.mark.parametrize("game", ["apples", "apres"])
def test_no_part_of_a_reaction_to_a_hand_is_a_move(make_rig, game):
    before, after = react_to_every_hand(make_rig(partyline_rate_limits=False), game)
    assert before == after


def test_some_would_be_if_parts_were_not_known(make_rig, monkeypatch):
    monkeypatch.setattr(automatic, "is_automatic", lambda *_: False)
    monkeypatch.setattr(automatic, "is_an_echo", lambda *_: False)
    before, after = react_to_every_hand(make_rig(partyline_rate_limits=False), "apples")
    assert before != after


def test_no_part_of_a_reaction_to_the_welcome_names_or_opts_out_a_guest(make_rig):
    rig = make_rig(partyline_rate_limits=False)
    rig.open_room()
    [welcome] = rig.text("Ana", rig.code)
    for shift in range(45):
        for part in parts("x" * shift + " " + REACTIONS[shift % 3].format(welcome.body)):
            rig.text("Ana", part)
            assert [(s["name"], s["away"]) for s in rig.table()["seats"]] == [("Guest 1", False)], (
                part
            )
