"""A clock runs only for someone who was asked."""

from statistics import mean

import pytest
from sqlalchemy import text

from flows import commands
from flows.commands import Guest, Request
from flows.rooms.session import Session
from host.runtime.sweeper import Sweeper
from tests.host.console.hosts import Host, Phone
from tests.host.delivery.post import (
    NO_CONNECTION,
    THROTTLED,
    Calls,
    charged,
    last_to,
    refusal,
    report,
    seat_four,
)
from tests.support.rig import NAMES, menu

TOO_SOON = "That came before your new cards, so it didn't count. Pick again."


def misses(rig, code=None):
    return rig.peek(lambda session: sum(seat.misses for seat in session.room.seats), code)


def cut_off(rig, answer):
    def fail(form):
        if isinstance(answer, Exception):
            raise answer
        return answer

    rig.fault = fail


def test_eight_rooms_of_ten_on_one_number_lose_no_turn(make_rig):
    rig = make_rig(partyline_send_rate=1, partyline_pace=1)
    codes = []
    for room in range(8):
        codes.append(rig.open_room())
        for name in NAMES[:10]:
            rig.text(f"{room} {name}", f"{rig.code} {name}")
    calls = Calls(rig)
    for room in range(8):
        rig.text(f"{room} Ana", "deal")
    rig.wait(30)
    assert all(rig.table(code)["backed_up"] for code in codes)
    rig.wait(180)
    hands = {
        name: at for (name, at), f in zip(calls.made, calls.forms, strict=True) if menu(f["Body"])
    }
    assert len(hands) == 72
    rig.wait(max(hands.values()) + 80 - 210)
    assert [misses(rig, code) for code in codes] == [0] * 8
    assert {rig.table(code)["round"] for code in codes} == {1}


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "answer", [THROTTLED, refusal(20503, 503), NO_CONNECTION, refusal(20003, 401)]
)
def test_an_outage_from_the_deal_is_waited_out(rig, answer):
    host = Host(rig, timer=90, receipts="off")
    rig.join(4)
    cut_off(rig, answer)
    rig.text("Ana", "deal")
    rig.wait(600)
    assert (rig.table()["backed_up"], rig.table()["stage"]["ends_at"]) == (True, None)
    assert "backed up" in host.room()["alerts"][0]
    cut_off(rig, None)
    assert sum(len(menu(each.body)) == 7 for each in rig.wait(60)) == 3
    assert charged(rig, rig.code) <= 16
    assert (rig.table()["backed_up"], host.room()["alerts"]) == (False, [])
    for name in ("Ben", "Cy", "Dee"):
        rig.text(name, "1")
    assert (rig.waiting(), misses(rig)) == (["Ana"], 0)


def test_an_outage_that_begins_amid_late_hands_is_not_blamed_on_one_phone(rig):
    seat_four(rig, timer=90)
    rig.sending = False
    rig.text("Ana", "deal")
    rig.now += 100
    rig.sending = True
    Calls(rig, Dee=[THROTTLED] * 99, Ana=[THROTTLED] * 99)
    rig.wait(600)
    assert rig.waiting() == ["Ben", "Cy", "Dee"]


def test_a_judge_is_waited_for_through_an_outage_and_then_gets_their_whole_time(rig):
    seat_four(rig, timer=90)
    rig.text("Ana", "deal")
    cut_off(rig, THROTTLED)
    for name in ("Ben", "Cy", "Dee"):
        rig.text(name, "1")
    rig.wait(900)
    cut_off(rig, None)
    while not rig.wait(1):
        pass
    rig.wait(178)
    assert (rig.waiting(), misses(rig)) == (["Ana"], 0)
    rig.wait(3)
    assert misses(rig) == 1


def test_one_phone_that_is_always_refused_stalls_no_one_and_is_not_blamed(rig):
    seat_four(rig, timer=90)
    Calls(rig, Dee=[THROTTLED] * 99)
    rig.text("Ana", "deal")
    for name in ("Ben", "Cy"):
        rig.text(name, "1")
    told, ballot = (each.body for each in rig.wait(240))
    assert told == "Texts to Dee are delayed, so the game is waiting. SKIP goes on without them."
    assert (len(menu(ballot)), misses(rig)) == (2, 0)


@pytest.mark.parametrize("fields", [{"variants": ["quick_pick"]}, {"game": "apres"}])
@pytest.mark.parametrize("has_browser_host", [True, False])
def test_such_a_phone_stalls_no_kind_of_room_and_is_set_away_at_last(rig, fields, has_browser_host):
    rig.open_room(timer=60, receipts="off", bots=3, **fields)
    wendy = has_browser_host and Phone(rig, "Wendy")
    rig.join(2)
    Calls(rig, Ben=[THROTTLED] * 999)
    wendy.send("deal") if wendy else rig.text("Ana", "deal")
    for _ in range(100):
        rig.wait(15)
        if "Ana" in rig.waiting():
            rig.text("Ana", str(min(rig.menu_of("Ana"))))
        if "Wendy" in rig.waiting():
            wendy.send(
                str(
                    min(
                        next(
                            filter(None, (menu(m["body"]) for m in wendy.read()["messages"][::-1]))
                        )
                    )
                )
            )
        if rig.seat("Ben")["away"]:
            break
    assert (rig.seat("Ben")["away"], misses(rig)) == (True, 0)


def test_a_prompt_that_never_came_is_no_miss_even_once_its_text_is_erased(rig):
    sweeper = Sweeper(rig.runtime)
    seat_four(rig, timer=86_400)
    rig.text("Ana", "deal")
    Calls(rig, Ana=[refusal(30005)])
    for name in ("Ben", "Cy", "Dee"):
        rig.text(name, "1")
    # The judge's day is up, and the sweeper comes just before the timers do.
    rig.wait(86_399)
    rig.now += 60
    sweeper.work()
    rig.settle()
    assert (rig.table()["step"], misses(rig)) == ("vote", 0)


def test_a_room_of_mostly_browsers_does_not_wait_out_an_outage(rig):
    rig.open_room(timer=90, receipts="off")
    wendy, *players = (Phone(rig, name) for name in ("Wendy", "Xavier"))
    rig.join(1)
    players.append(Phone(rig, "Yan"))
    cut_off(rig, THROTTLED)
    wendy.send("deal")
    for player in players:
        player.send("1")
    rig.wait(180)
    assert (rig.waiting(), misses(rig)) == (["Wendy"], 0)


@pytest.mark.both_databases
def test_a_number_sent_while_the_hand_is_refused_does_not_count(rig):
    seat_four(rig)
    Calls(rig, Ben=[THROTTLED])
    rig.text("Ana", "deal")
    rig.text("Ben", "3")
    hand, told = rig.wait(5)
    assert (len(menu(hand.body)), told.body, rig.waiting()) == (7, TOO_SOON, ["Ben", "Cy", "Dee"])
    rig.text("Ben", "3")
    assert rig.waiting() == ["Cy", "Dee"]


@pytest.mark.both_databases
@pytest.mark.parametrize("by_callback", [False, True])
def test_a_number_for_a_hand_that_never_came_brings_the_hand(rig, by_callback):
    seat_four(rig)
    Calls(rig, Ben=[] if by_callback else [refusal(29999)])
    rig.text("Ana", "deal")
    if by_callback:
        report(rig, last_to(rig, "Ben"), "undelivered", 30007)
    told, hand = rig.text("Ben", "3")
    assert (told.body, len(menu(hand.body)), len(rig.waiting())) == (TOO_SOON, 7, 3)


@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["a copy is refused", "it was in doubt", "it arrived after all"])
def test_a_hand_that_may_have_come_still_takes_its_answer(rig, how):
    seat_four(rig)
    Calls(rig, Ben=[refusal(20500, 500), *[THROTTLED] * 9] if how == "it was in doubt" else [])
    rig.text("Ana", "deal")
    if how == "a copy is refused":
        Calls(rig, Ben=[THROTTLED] * 9)
        rig.text("Ben", "hand")
    if how == "it arrived after all":
        for status in ("undelivered", "delivered"):
            report(rig, last_to(rig, "Ben"), status, 30007)
    rig.wait(15)
    rig.text("Ben", "3")
    assert rig.waiting() == ["Cy", "Dee"]


def test_a_hand_in_doubt_takes_its_answer_though_its_repeat_is_undelivered(rig):
    seat_four(rig)
    Calls(rig, Ben=[refusal(20500, 500)])
    rig.text("Ana", "deal")
    report(rig, rig.wait(15)[0].form, "undelivered", 30007)
    rig.text("Ben", "3")
    assert rig.waiting() == ["Cy", "Dee"]


def test_asking_for_a_hand_again_buys_no_time(rig):
    seat_four(rig, timer=90)
    rig.text("Ana", "deal")
    rig.wait(80)
    rig.text("Ben", "hand")
    rig.wait(10)
    assert misses(rig) == 3


def test_a_guest_who_asks_for_their_hand_in_an_outage_is_waited_for(rig):
    seat_four(rig, timer=90)
    rig.text("Ana", "deal")
    cut_off(rig, THROTTLED)
    rig.text("Ben", "hand")
    rig.wait(300)
    cut_off(rig, None)
    rig.wait(60)
    assert (rig.waiting(), misses(rig)) == (["Ben", "Cy", "Dee"], 0)


def test_prompts_that_do_not_arrive_are_no_misses_but_three_set_a_seat_away(rig):
    rig.open_room(game="apres", timer=60, receipts="off")
    rig.join(2)
    calls = Calls(rig, Ben=[refusal(30005)] * 9)
    rig.text("Ana", "deal")
    for _ in range(3):
        assert not rig.seat("Ben")["away"]
        while "Ana" in rig.waiting():
            rig.text("Ana", str(min(rig.menu_of("Ana"))))
        rig.wait(60)
    assert (rig.seat("Ben")["away"], misses(rig), len(calls.times("Ben"))) == (True, 0, 3)


@pytest.mark.parametrize(("down", "up", "nudged", "ends"), [(20, 100, 160, 190), (65, 85, 90, 120)])
def test_an_answer_that_found_us_down_is_asked_for_again(rig, down, up, nudged, ends):
    seat_four(rig, timer=90)
    rig.text("Ana", "deal")
    start = rig.now
    rig.wait(down)
    rig.now = start + up
    rig.restart()
    # Another input may reach the room before the timers do.
    rig.text("Ana", "score")
    calls = Calls(rig)
    rig.wait(ends - up - 1)
    assert (calls.times("Ben"), misses(rig)) == ([nudged - up], 0)
    rig.wait(1)
    assert misses(rig) == 3


def test_no_guest_keeps_getting_their_hand_last(make_rig):
    rig = make_rig(partyline_send_rate=1)
    rig.open_room(timer=0, receipts="off", house_rules=["vote"], target=9)
    names = rig.join(20)
    rig.wait(60)
    rig.text("Ana", "deal")
    places = {name: [] for name in names}
    for _ in range(8):
        rig.wait(60)
        with rig.runtime.database.reading() as db:
            query = "SELECT address FROM outbox WHERE ask_key LIKE :key ORDER BY attempted_at"
            phones = db.scalars(text(query), {"key": f"%.{rig.table()['round']}:hand:%"}).all()
        for place, phone in enumerate(phones):
            places[rig.name_of(phone)].append(place)
        rig.runtime.run(
            lambda context: commands.run(Guest(Session.find(context, rig.code)), Request("SKIP"))
        )
    assert all(len(each) == 8 and 7.5 <= mean(each) <= 11.5 for each in places.values()), places
