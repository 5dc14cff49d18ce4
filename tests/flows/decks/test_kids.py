"""The built-in deck for children, and an owner's deck of the same name."""

import re

import pytest

from flows.decks import builtin, library
from flows.decks.importing import card_fault
from flows.games.party import Card, Pack
from flows.wording import gsm
from flows.wording.profanity import is_risky
from tests.host.console.hosts import Host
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


def test_an_owners_deck_of_that_name_wins_until_it_is_removed(rig):
    own = Pack(*(tuple(Card(f"{word} {n}") for n in range(40)) for word in ("Toy", "Mood")))
    rig.runtime.run(lambda context: library.add(context.db, "Kids", own))
    assert dealt(rig, ["kids"]) < {card.name for card in own.red}
    host = Host(rig, decks=["kids"])
    assert list(host.decks()) == ["builtin", "Kids"]
    assert host.room()["form"]["values"]["decks"] == ["Kids"]
    assert host.post("/decks/remove", OWNER, name="kids").status_code == 200
    assert host.decks()["kids"]["red"] == len(KIDS.red)


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_built_in_deck_cannot_be_removed(rig, name):
    response = Host(rig).post("/decks/remove", OWNER, name=name)
    assert "cannot be changed" in response.json["error"]
