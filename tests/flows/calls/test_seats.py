"""Whose seat a call may take: codes, caller ID, PINs, and erasing it all."""

import re

import pytest
from sqlalchemy import select
from sqlmodel import SQLModel

from flows import forgetting, retention
from flows.channels.sms import SMS
from flows.rooms import lifetime
from host.runtime.sweeper import Sweeper
from tests.flows.calls.party import deal_to_a_caller
from tests.support.caller import Caller


def names(rig):
    return [seat["name"] for seat in rig.table()["seats"]]


def pin_of(caller):
    return re.search(r"PIN[^0-9]+(\d, \d, \d, \d)", caller.heard())[1].replace(", ", "")


def at_the_pin(rig, number="anonymous"):
    caller = Caller(rig, "Someone", number).dial()
    caller.press(rig.opened["dial_code"])
    caller.press("2")
    return caller


def everything(rig):
    with rig.runtime.database.reading() as db:
        return str([db.execute(select(table)).all() for table in SQLModel.metadata.sorted_tables])


def test_a_caller_who_skips_their_name_is_caller_1_until_renamed(rig):
    rig.open_room()
    rig.join(1)
    rose = Caller(rig, "Rose").dial()
    assert "wasn't six digits" in rose.press("12#")
    assert "say your first name" in rose.press(rig.opened["dial_code"] + "#")
    assert "We'll call you Caller 1" in rose.press("1")
    rig.text("Ana", "rename Caller 1 Rose")
    assert names(rig) == ["Ana", "Rose"]


@pytest.mark.parametrize(
    "number", ["anonymous", "", "Restricted", "+266696687", "+7378742833", "+86282452253"]
)
def test_withheld_callers_are_told_apart_and_return_by_pin(rig, number):
    rig.open_room()
    rose, walt = Caller(rig, "Rose", number).join(), Caller(rig, "Walt", number).join()
    rose.hang_up()
    assert [seat["away"] for seat in rig.table()["seats"]] == [True, False]
    assert "another call" in at_the_pin(rig, number).press(pin_of(walt))
    assert "back in your seat, Rose" in at_the_pin(rig, number).press(pin_of(rose))
    assert [seat["away"] for seat in rig.table()["seats"]] == [False, False]


def test_the_same_number_never_takes_over_a_live_call(rig):
    rose, _ = deal_to_a_caller(rig, timer=0)
    hand = rose.menu
    forger = Caller(rig, "Forger", rose.number).dial()
    assert "already on a call" in forger.press(rig.opened["dial_code"])
    forger.listen(200)
    assert not forger.on_the_line
    assert hand[1] not in forger.heard()
    assert f"You played {hand[1]}" in rose.press("1")


def test_a_caller_waiting_quietly_stays_live(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    for _ in range(20):
        rose.listen(7)
        rig.runtime.run(retention.erase_stale)
        assert not rig.seat("Rose")["away"]


def test_a_seat_comes_free_although_the_hang_up_was_never_reported(rig):
    rose, _ = deal_to_a_caller(rig, timer=0)
    hand = rose.menu
    rose.hang_up(callback=False)
    again = Caller(rig, "Rose").dial()
    assert "hold on" in again.press(rig.opened["dial_code"])
    again.listen_for("If this is Rose")
    assert "back in your seat" in again.press("1")
    assert again.listen_for_menu() == hand

    rose.hang_up()
    assert not rig.seat("Rose")["away"]


def test_a_call_that_vanishes_does_not_hold_up_a_room_with_no_timer(rig):
    sweeper = Sweeper(rig.runtime)
    rose, _ = deal_to_a_caller(rig, 3, timer=0)
    rig.text("Ben", "1")
    rig.text("Cy", "1")
    rose.hang_up(callback=False)
    rig.wait(600)
    sweeper.work()
    assert rig.waiting() == ["Ana"]


def test_a_returning_caller_may_key_another_rooms_code(rig):
    first = rig.open_room()
    rose = Caller(rig, "Rose").join()
    rose.hang_up()
    rig.open_room()
    rose.join()
    assert names(rig) == ["Rose"]
    assert rig.table(first)["seats"][0]["away"]


def test_a_texter_moves_to_a_call_only_by_pin_and_back_by_text(rig):
    rig.open_room(timer=0)
    rig.join(4)
    rig.text("Ana", "deal")
    hand = rig.menu_of("Ben")
    ben = Caller(rig, "Ben").dial()
    assert "key in your four-digit PIN" in ben.press(rig.opened["dial_code"])
    assert "isn't right" in ben.press("0000")
    assert rig.channel("Ben") is SMS
    ben.press(re.search(r"\d{4}", rig.texts_to("Ben")[-1])[0])
    assert ben.listen_for_menu().keys() == hand.keys()

    texts = len(rig.texts_to("Ben"))
    ben.hang_up()
    assert rig.seat("Ben")["away"]
    assert len(rig.texts_to("Ben")) == texts
    assert "PIN" in ben.dial().press(rig.opened["dial_code"])
    rig.text("Ben", "back")
    assert (rig.channel("Ben"), rig.seat("Ben")["away"]) == (SMS, False)
    assert hand[1] in rig.texts_to("Ben")[-1]


def test_a_texters_pin_works_from_a_landline_and_a_text_ends_that_call(rig):
    rig.open_room()
    rig.join(1)
    [text] = rig.text("Ana", "PIN")
    landline = at_the_pin(rig, rig.phone("Landline"))
    assert "back in your seat, Ana" in landline.press(re.search(r"PIN: (\d+)", text.body)[1])
    rig.text("Ana", "score")
    landline.listen_for("moved off this call")
    assert not rig.seat("Ana")["away"]
    assert rig.texts_to("Landline") == []


def test_a_texter_who_gets_no_pin_can_still_play_as_a_newcomer(rig):
    rig.open_room()
    rig.join(2)
    rig.text("Ben", "STOP")
    sent = len(rig.sent)
    ben = Caller(rig, "Ben").dial()
    ben.press(rig.opened["dial_code"])
    ben.listen_for("new player")
    ben.press("1")
    ben.say("Benny")
    assert names(rig) == ["Ana", "Ben", "Benny"]
    assert len(rig.sent) == sent


def test_forged_calls_cannot_flood_a_texter_with_pins(rig):
    rig.open_room()
    rig.join(1)
    for _ in range(5):
        Caller(rig, "Ana").dial().press(rig.opened["dial_code"])
    assert sum("PIN" in text for text in rig.texts_to("Ana")) == 2


@pytest.mark.parametrize("number", ["anonymous", "+15555550199"])
def test_wrong_codes_are_limited_across_redials_for_a_while(rig, number):
    rig.open_room()
    pest = Caller(rig, "Pest", number)
    for guess in range(10):
        if not pest.on_the_line:
            pest.dial()
        assert "no game has the code 0, 0" in pest.press(f"{guess:06}")
    assert pest.heard().count("Goodbye") == 3
    assert "too many wrong tries" in pest.dial().press(rig.opened["dial_code"])
    Caller(rig, "Rose").join().hang_up()
    rig.wait(900)
    pest.join()
    assert names(rig) == ["Rose", "Pest"]


def test_wrong_pins_are_limited_whatever_the_caller_id_but_bar_no_one_else(rig):
    rig.open_room()
    rig.join(1)
    rose = Caller(rig, "Rose", "anonymous").join()
    rose.hang_up()

    def guess(number):
        pest = at_the_pin(rig, number)
        words = pest.press("0000")
        pest.hang_up()
        return "isn't right" in words

    assert [guess("anonymous") for _ in range(6)] == [True] * 5 + [False]
    assert [guess(f"+155555503{n:02}") for n in range(16)] == [True] * 15 + [False]
    assert "too many" in at_the_pin(rig, rig.phone("Pest")).press(pin_of(rose))

    ana = Caller(rig, "Ana").dial()
    ana.press(rig.opened["dial_code"])
    assert "your seat, Ana" in ana.press(re.search(r"\d{4}", rig.texts_to("Ana")[-1])[0])
    ana.hang_up()
    Caller(rig, "Walt", "anonymous").join().hang_up()
    rig.wait(900)
    assert "your seat, Rose" in at_the_pin(rig).press(pin_of(rose))


def test_a_removed_caller_is_told_and_cannot_come_back(rig):
    rose, _ = deal_to_a_caller(rig, 3)
    rig.text("Ana", "kick Rose")
    rose.listen_for("removed you.*Goodbye")
    assert "removed you" in rose.dial().press(rig.opened["dial_code"])
    assert not rose.on_the_line


@pytest.mark.both_databases
def test_forget_erases_every_call_from_a_number(rig):
    rose, _ = deal_to_a_caller(rig, 3)
    rose.hang_up()
    rose.dial().listen_for_menu()
    assert rig.runtime.run(lambda context: forgetting.forget(context, rose.number))
    assert rose.number not in everything(rig)
    assert "Rose" not in everything(rig)
    rose.listen_for("Goodbye")


@pytest.mark.both_databases
def test_calls_are_erased_with_their_room_or_when_stale(rig):
    sweeper = Sweeper(rig.runtime)
    rose, _ = deal_to_a_caller(rig, timer=0)
    rose.hang_up(callback=False)
    Caller(rig, "Stranger").dial().hang_up(callback=False)
    assert everything(rig).count("'call:") >= 2
    rig.now += lifetime.UNFINISHED_DAYS * lifetime.DAY + 60
    sweeper.work()
    assert not re.search(r"call:|\+1555", everything(rig))
