from itertools import permutations

import pytest

from flows.rooms import pausing
from flows.rooms.state import Room


@pytest.mark.parametrize("order", list(permutations(["few", "host", "budget"])))
def test_the_strongest_pause_stands_until_its_own_cause_has_passed(order):
    room = Room(code="KXQZ", dial_code="123456")
    for reason in order:
        pausing.pause(room, reason)
    pausing.end(room, "few")
    pausing.resume(room)
    assert room.paused == "budget"
    pausing.end(room, "budget")
    assert room.paused == ""
