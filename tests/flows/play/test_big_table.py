"""A big table keeps moving."""

import pytest

from tests.flows.crowd.guests import Page, full, to_the_ballot
from tests.support.caller import Caller
from tests.support.rig import NAMES

OFFER = "Big table! To end in about 20 minutes, text SET minutes 20."


@pytest.fixture
def revealing(make_rig):
    """Twenty texters and a TV, as the first card is about to turn over."""
    rig = make_rig(partyline_pace=1)
    rig.open_room()
    rig.join(20)
    rig.table(watch=True)
    to_the_ballot(rig)
    return rig


def test_a_pick_during_the_reveal_is_shown_as_soon_as_every_card_has_been(revealing):
    rig = revealing
    stage = rig.table()["stage"]
    assert (stage["ends_at"] - stage["started_at"], len(rig.menu_of("Ana"))) == (15, 19)
    rig.wait(3)
    rig.text("Ana", "7")
    rig.wait(11.9)
    assert (rig.table()["step"], rig.table()["result"], rig.waiting()) == ("reveal", None, [])
    rig.wait(0.2)
    assert (rig.table()["step"], rig.table()["result"]["number"]) == ("winner", 7)


def test_a_judge_who_waits_has_the_whole_time_and_one_ballot(revealing):
    rig = revealing
    assert rig.wait(15) == []
    table = rig.table()
    assert (table["step"], table["stage"]["ends_at"] - rig.now) == ("judge", 180)


def test_a_pick_stands_if_its_judge_then_sits_out(revealing):
    revealing.text("Ana", "7")
    revealing.text("Ana", "AWAY")
    revealing.wait(15)
    assert (revealing.table()["judge"], revealing.table()["result"]["number"]) == ("Ana", 7)


@pytest.mark.parametrize(
    ("heads", "fields", "is_offered"),
    [
        (11, {}, True),
        (10, {}, False),
        (11, {"minutes": 30}, False),
        (11, {"game": "punchline"}, False),
    ],
)
def test_a_limit_is_offered_past_ten_players(rig, heads, fields, is_offered):
    rig.open_room(**fields)
    rig.join(heads)
    assert (rig.table()["advice"] == OFFER) == is_offered
    rig.text("Ana", "DEAL")
    assert any(OFFER in text for text in rig.texts_to("Ana")) == is_offered
    assert not any(OFFER in text for text in rig.texts_to("Ben"))


def test_a_browser_host_has_a_button_for_it(rig):
    rig.open_room()
    host = Page(rig, "Wendy")
    rig.join(10)
    [offer] = (each for each in host.view["offers"] if each["label"] == "Limit to 20 minutes")
    host.send(offer["command"], words=offer["words"])
    host.send("DEAL")
    assert rig.table()["ends_by"] == rig.now + 20 * 60
    assert offer not in host.view["offers"]


def test_a_calling_host_has_a_key_for_it(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    for name in NAMES[:10]:
        rig.text(name, f"{rig.code} {name}")
    for key in (0, 5, 98):
        rose.press(key)
    assert "after 20 minutes" in rig.table()["rules"][-1]["text"]


def test_think_alike_is_suggested_to_a_full_table_with_a_crowd(rig):
    full(rig, fans=0)
    assert rig.table()["advice"] == ""
    rig.text("Vic", f"{rig.code} Vic")
    suggestion = "In Think Alike, the crowd can play too: it seats 200."
    assert rig.table()["advice"] == suggestion
    assert any(suggestion in text.body for text in rig.text("Ana", "DEAL"))
