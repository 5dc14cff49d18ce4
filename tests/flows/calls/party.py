"""Whole games for callers and texters together."""

from random import Random

from flows.play import prompts
from tests.support.caller import Caller, pass_time


def deal_to_a_caller(rig, texters=2, **fields):
    """Ana hosts and judges by text, and Rose is hearing her first hand."""
    rig.open_room(**fields)
    names = rig.join(texters)
    rose = Caller(rig, "Rose").join()
    rig.text("Ana", "deal")
    rose.listen_for(r"press \d+\.")
    return rose, names


def ask_of(rig, name):
    """The Ask that this seat has, from the room's private state."""

    def find(session):
        return prompts.ask_of(session, next(s for s in session.room.seats if s.name == name))

    return rig.peek(find)


def texters_answer(rig, names):
    for name in names:
        if name in rig.waiting():
            rig.text(name, str(min(rig.menu_of(name))))


def play(rig, callers, texters=(), *, choose=None, until=None, seed=1):
    """Answer every prompt, from what each player was told alone, until the game is over."""
    rng = Random(seed)
    choose = choose or (lambda caller: caller.press(rng.choice(list(caller.menu))))
    for _ in range(2000):
        if rig.table()["phase"] == "over" or (until and until()):
            return
        texters_answer(rig, texters)
        waiting = rig.waiting()
        asked = [each for each in callers if each.menu and each.name in waiting]
        if asked:
            choose(asked[0])
        else:
            assert all(each.on_the_line for each in callers), callers[0].transcript()
            pass_time(rig, max(min(each.due_at for each in callers) - rig.now, 0) + 0.001)
    raise AssertionError(f"The game does not end:\n{callers[0].transcript()}")
