"""A guest with a new number is asked whether they are Mia, and the host moves the seat."""

import pytest

from flows import forgetting
from flows.channels.whatsapp import WHATSAPP
from tests.flows.crowd.guests import Page
from tests.support.caller import Caller
from tests.support.rig import menu
from tests.support.whatsapp import ON_WHATSAPP, Chats

ASKED = "who was already here, on a new phone?"


def family(rig, **fields):
    rig.open_room(**{"timer": 8 * 3600, "time_zone": "UTC"} | fields)
    for name in ("Ana", "Mia", "José"):
        rig.text(name, f"{rig.code} {name}")
    rig.text("Ana", "DEAL")


def said(rig, texts, name):
    return "\n".join(each.body for each in texts if each.to == rig.phone(name))


def names(rig):
    return [seat["name"] for seat in rig.table()["seats"]]


def stored(rig):
    return rig.peek(lambda session: session.room.model_dump_json())


def claim(rig, name="Mia"):
    assert ASKED in said(rig, rig.text("New", f"{rig.code} {name}"), "New")
    return rig.text("New", "yes")


def test_the_seat_and_its_hand_move_and_the_old_number_hears_no_more(rig):
    family(rig)
    hand = rig.menu_of("Mia")
    asked = claim(rig)
    assert "Is Mia 2 really Mia" in said(rig, asked, "Ana")
    assert not menu(said(rig, asked, "New"))
    assert "Only the host" in said(rig, rig.text("New", "SEAT Mia"), "New")
    moved = rig.text("Ana", "SEAT Mia")
    assert said(rig, moved, "Mia") == "Mia's seat was given to another phone."
    assert (names(rig), rig.menu_of("New")) == (["Ana", "Mia", "José"], hand)
    assert rig.phone("Mia") not in stored(rig)
    assert "to join a game" in said(rig, rig.text("Mia", "HAND"), "Mia")
    rig.text("New", "1")
    assert rig.waiting() == ["José"]


def test_a_hand_that_has_yet_to_leave_never_reaches_the_old_number(rig):
    family(rig)
    claim(rig)
    rig.sending = False
    rig.text("Mia", "HAND")
    rig.text("Ana", "SEAT Mia")
    rig.sending = True
    assert not menu(said(rig, rig.settle(), "Mia"))


def test_the_name_may_come_later_and_without_its_accent(rig):
    family(rig)
    rig.text("New", rig.code)
    assert f"the José {ASKED}" in said(rig, rig.text("New", "Jose"), "New")
    rig.text("New", "👍")
    rig.text("Ana", "SEAT Jose")
    assert names(rig) == ["Ana", "Mia", "José"]


@pytest.mark.parametrize("then", [["no"], ["yes", "LEAVE"]])
def test_a_seat_that_no_one_is_asking_for_stays(rig, then):
    family(rig)
    for body in (f"{rig.code} Mia", *then):
        rig.text("New", body)
    assert "No phone has asked" in said(rig, rig.text("Ana", "SEAT Mia"), "Ana")


def test_a_refusal_is_passed_on(rig):
    family(rig)
    claim(rig)
    assert "was refused" in said(rig, rig.text("Ana", "SEAT Mia no"), "New")
    assert names(rig)[-1] == "Mia 2"


@pytest.mark.parametrize("who", ["Mia", "New"])
def test_an_opt_out_stays_with_its_number(rig, who):
    family(rig)
    claim(rig)
    rig.text(who, "STOP")
    moved = rig.text("Ana", "SEAT Mia")
    assert said(rig, moved, who) == ""
    assert rig.seat("Mia")["away"] == (who == "New")


def test_a_forgotten_number_leaves_no_request_behind(rig):
    family(rig)
    claim(rig)
    rig.runtime.run(lambda context: forgetting.forget(context, rig.phone("New")))
    assert rig.phone("New") not in stored(rig)


def test_the_host_has_a_day_to_keep_their_own_seat(rig):
    family(rig)
    asked = claim(rig, "Ana")
    assert all("really Ana" in said(rig, asked, name) for name in ("Ana", "Mia"))
    assert "Only the host" in said(rig, rig.text("New", "SEAT Ana"), "New")
    assert "a day to object" in said(rig, rig.text("Mia", "SEAT Ana"), "Mia")
    rig.wait(25 * 3600)
    rig.text("Mia", "SEAT Ana")
    assert "Host:" in said(rig, rig.text("New", "MENU"), "New")


def test_at_a_party_only_the_namesake_of_someone_away_is_asked(rig):
    family(rig, timer=0)
    assert ASKED not in said(rig, rig.text("Other", f"{rig.code} José"), "Other")
    rig.text("Mia", "AWAY")
    assert ASKED in said(rig, rig.text("New", f"{rig.code} Mia"), "New")


def test_in_a_daily_game_of_written_answers_the_yes_is_no_answer(rig):
    family(rig, game="think_alike", daily=True)
    claim(rig)
    rig.text("Ana", "SEAT Mia")
    assert names(rig) == ["Ana", "Mia", "José"]


def test_by_whatsapp(make_rig):
    chats = Chats(rig := make_rig(**ON_WHATSAPP))
    family(rig)
    assert ASKED in chats.send("New", f"{rig.code} Mia")[0].body
    chats.send("New", "yes")
    rig.text("Ana", "SEAT Mia")
    assert rig.channel("Mia") is WHATSAPP


def test_by_browser(rig):
    family(rig)
    page = Page(rig, "Mia")
    assert "I'm Mia, on a new phone" in [each["label"] for each in page.view["offers"]]
    page.send("RECLAIM")
    rig.text("Ana", "SEAT Mia")
    assert page.view["me"]["name"] == "Mia"
    assert rig.phone("Mia") not in stored(rig)


def test_by_a_call_that_has_since_ended(rig):
    family(rig)
    mia = Caller(rig, "Mia", "+15555550177").join()
    assert "If you're the Mia who was already here" in mia.heard()
    mia.press("0")
    mia.choose("already here")
    mia.hang_up()
    rig.text("Ana", "SEAT Mia")
    assert names(rig) == ["Ana", "Mia", "José"]
    assert "back in your seat, Mia." in mia.come_back().heard()
