"""The built-in deck for children, whose name no other deck may take."""

import re

import pytest

from flows.decks import builtin
from flows.decks.importing import card_fault
from flows.wording import gsm
from flows.wording.profanity import is_risky
from tests.host.console.hosts import Host, Phone
from tests.support.rig import OWNER

KIDS = builtin.pack("kids")
CARDS = KIDS.red + KIDS.green


def dealt(rig, decks):
    rig.open_room(decks=decks)
    rig.join(3)
    rig.text("Ana", "deal")
    return set(rig.menu_of("Ben").values())


def test_it_is_large_enough_and_no_name_repeats():
    assert len(KIDS.red) >= 250
    assert len(KIDS.green) >= 80
    assert len({card.name.casefold() for card in CARDS}) == len(CARDS)


def test_its_words_and_lines_are_short():
    assert [card for card in CARDS if re.search(r"\w{13}", " ".join(card))] == []
    assert [card for card in CARDS if len(card.name) > 16 or not 0 < len(card.text) <= 60] == []


def test_every_card_can_be_texted_as_it_is():
    for colour in ("red", "green"):
        for card in KIDS.of(colour):
            assert not card_fault(card, colour), card
            assert not is_risky(" ".join(card)), card
            assert gsm.for_sms(card.name) == card.name


def test_a_room_plays_it_by_name(rig):
    assert dealt(rig, ["Kids"]) < {card.name for card in KIDS.red}


@pytest.mark.parametrize("name", [*builtin.NAMES, "Kids", " KIDS\t", "Ki\u200bds", "kid\u017f"])
@pytest.mark.parametrize("replace", [False, True])
def test_no_deck_is_saved_under_a_built_in_name(rig, name, replace):
    host = Host(rig)
    Phone(rig, "Ana").send("RED Uncle Bob")
    before = host.decks()
    response = host.post("/decks/keep", OWNER, name=name, replace=replace)
    assert "cannot be changed" in response.json["error"]
    assert host.decks() == before


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_built_in_deck_cannot_be_removed(rig, name):
    response = Host(rig).post("/decks/remove", OWNER, name=name)
    assert "cannot be changed" in response.json["error"]
