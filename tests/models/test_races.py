"""Things that happen in the same instant, on threads of their own."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from host.runtime.timers import Timers
from tests.support.rig import LINE, PUBLIC_URL, menu, signed

pytestmark = pytest.mark.both_databases


def together(*acts):
    gate = threading.Barrier(len(acts))
    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(lambda act: (gate.wait(), act())[1], acts))


def texting(rig, name, body, sid=None):
    form = {"MessageSid": sid or f"SM{name}", "From": rig.phone(name), "To": LINE, "Body": body}
    headers = signed(f"{PUBLIC_URL}/sms", form)
    return lambda: rig.app.test_client().post("/sms", data=form, headers=headers).status_code


def dealt(rig, count):
    rig.open_room(receipts="off")
    names = rig.join(count)
    rig.text("Ana", "deal")
    return names[1:]


def test_a_webhook_repeated_at_the_same_moment_counts_once(rig):
    rig.open_room()
    rig.join(1)
    assert together(*[texting(rig, "Ana", "bot")] * 6) == [200] * 6
    assert len(rig.table()["seats"]) == 2


def test_ten_answers_at_once_each_count_and_close_the_round_once(rig):
    players = dealt(rig, 11)
    assert together(*(texting(rig, name, "2") for name in players)) == [200] * 10
    [ballot] = rig.settle()
    assert sorted(menu(ballot.body).values()) == sorted(rig.menu_of(name)[2] for name in players)


def test_the_last_answer_racing_the_deadline_closes_the_round_once(rig):
    *early, last = dealt(rig, 5)
    for name in early:
        rig.text(name, "1")
    rig.wait(89)
    rig.now += 1
    together(texting(rig, last, "1"), rig.timers.work)
    texts = rig.settle()
    [ballot] = [text for text in texts if menu(text.body)]
    was_late = any("didn't count" in text.body for text in texts)
    assert len(menu(ballot.body)) == (3 if was_late else 4)
    assert rig.waiting() == ["Ana"]


def test_a_deadline_that_many_processes_see_fires_once(rig):
    rig.open_room(game="apres", receipts="off")
    rig.join(2)
    rig.text("Ana", "deal")
    timers = [Timers(rig.runtime) for _ in range(4)]
    rig.now += 40
    together(*(each.work for each in timers))
    assert [text.body[:12] for text in rig.settle()] == ["Still there?"] * 2
    rig.now += 20
    together(*(each.work for each in timers))
    assert [len(row) for row in rig.table()["rows"].values()] == [1, 1]


def test_two_guests_swapping_rooms_both_arrive(rig):
    codes = {}
    for name in ("Ana", "Ben"):
        codes[name] = rig.open_room()
        rig.text(name, f"{rig.code} {name}")
    wishes = {"Ana": codes["Ben"], "Ben": codes["Ana"]}
    for name, code in wishes.items():
        rig.text(name, code)
    assert together(*(texting(rig, name, code) for name, code in wishes.items())) == [200, 200]
    for name, code in wishes.items():
        assert [seat["name"] for seat in rig.table(code)["seats"]] == [name]


def test_rooms_on_one_number_keep_apart(rig):
    rooms = {rig.open_room(): [f"{letter}{n}" for n in range(3)] for letter in "ABC"}
    joins = [partial(texting, rig, n, f"{code} {n}") for code, each in rooms.items() for n in each]
    assert set(together(*(join() for join in joins))) == {200}
    for code, names in rooms.items():
        assert sorted(seat["name"] for seat in rig.table(code)["seats"]) == names
