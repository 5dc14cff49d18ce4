"""The room field `minutes`."""

import pytest

from tests.flows.crowd.guests import to_the_ballot, watching
from tests.support.rig import OWNER


def play_a_round(rig, after):
    to_the_ballot(rig)
    rig.wait(after)
    rig.text(rig.table()["judge"], "1")
    return rig.table()["phase"]


def test_the_round_in_which_time_runs_out_is_the_last(rig):
    watching(rig, fans=0, minutes=10, timer=0)
    assert play_a_round(rig, after=599) == "playing"
    assert play_a_round(rig, after=2) == "over"
    table = rig.table()
    best = max(seat["score"] for seat in table["seats"])
    assert table["winners"] == [seat["name"] for seat in table["seats"] if seat["score"] == best]
    assert play_a_round(rig, after=1) == "playing"


def test_a_pause_stops_the_time(rig):
    watching(rig, fans=0, timer=0)
    assert "30" in rig.text("Ana", "SET minutes 30")[0].body
    rig.text("Ana", "DEAL")
    rig.text("Ana", "PAUSE")
    rig.wait(3600)
    rig.text("Ana", "RESUME")
    assert rig.table()["ends_by"] == rig.now + 1800
    assert play_a_round(rig, after=1799) == "playing"


@pytest.mark.parametrize("minutes", [0, 1.5, "10", True])
def test_anything_but_whole_minutes_is_refused(rig, minutes):
    answer = rig.client.post("/rooms", json={"minutes": minutes}, headers=OWNER)
    assert (answer.status_code, "minutes" in answer.json["error"]) == (400, True)
