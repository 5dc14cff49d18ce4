"""What an input leaves behind."""

import gc
import weakref

from flows.rooms.session import Session


def test_a_room_is_freed_as_its_input_ends(rig):
    rig.open_room()
    rig.join(4)
    rig.text("Ana", "DEAL")
    gc.disable()
    try:
        room = rig.runtime.run(lambda context: weakref.ref(Session.find(context, rig.code).room))
        assert room() is None
    finally:
        gc.enable()
