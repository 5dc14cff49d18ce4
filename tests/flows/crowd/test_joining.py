"""Getting into the crowd, out of it, and from it to a seat."""

from urllib.parse import urlsplit

import pytest

from flows import forgetting, retention
from flows.crowd import membership
from flows.wording.gsm import segments
from models import spending
from tests.flows.crowd.guests import Page, crowd, full, roll, seated, to_the_ballot, watching
from tests.support.caller import Caller
from tests.support.whatsapp import ON_WHATSAPP, Chats


def test_whoever_finds_the_table_full_joins_by_any_channel(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    full(rig, fans=1)
    Chats(rig).join("Wes")
    assert Page(rig, "Xia").view["crowd"]["place"] == 3
    assert "in the crowd" in Caller(rig, "Rose").dial().press(rig.opened["dial_code"])
    assert list(roll(rig)) == ["Vic", "Wes", "Xia", "Fan 4"]
    assert (crowd(rig)["size"], len(rig.table()["seats"])) == (4, 10)


@pytest.mark.parametrize("game", ["apples", "apres"])
@pytest.mark.parametrize("words", ["", "CROWD", "W" * 16, f"CROWD {'W' * 16}"])
def test_a_welcome_is_one_segment(rig, game, words):
    rig.open_room(game=game)
    rig.join(20 if game == "apples" else 10)
    [welcome] = rig.text("Vic", f"{rig.code} {words}")
    assert "in the crowd" in welcome.body
    assert welcome.body.endswith("STOP to opt out.")
    assert segments(welcome.body) == 1


@pytest.mark.parametrize(
    "body",
    [
        "{} CROWD Vic Lee",
        "{} Vic Lee, crowd",
        "crowd {} Vic Lee",
        "{} audience, I'm Vic Lee",
    ],
)
def test_the_word_may_stand_anywhere_beside_the_code(rig, body):
    watching(rig, fans=0)
    rig.text("Vic", body.format(rig.code))
    assert list(roll(rig)) == ["Vic Lee"]


def test_a_seated_guest_stands_up_and_sits_down_again(rig):
    watching(rig, fans=0)
    rig.text("Ben", "RED Wet Llamas")
    rig.text("Ben", "crowd")
    assert (seated(rig), list(roll(rig))) == (["Ana", "Cy", "Dee"], ["Ben"])
    rig.text("Ben", "SEAT")
    assert (seated(rig), roll(rig)) == (["Ana", "Ben", "Cy", "Dee"], {})
    assert "A seat has opened" in rig.texts_to("Ben")[-1]
    assert rig.table()["guest_cards"] == 1


def test_a_texter_gets_nothing_more_unless_they_ask(rig):
    watching(rig, fans=0)
    rig.text("Vic", f"{rig.code} CROWD")
    assert (
        rig.text("Vic", "I'm Vic") == rig.text("Vic", "this is fun") == rig.text("Vic", "2") == []
    )
    ballot = to_the_ballot(rig)
    assert (list(roll(rig)), len(rig.texts_to("Vic"))) == (["Vic"], 1)
    rig.text("Vic", "?")
    assert list(rig.menu_of("Vic").values()) == ballot
    for words, answer in (("score", "Scores:"), ("HELP", "STOP to opt"), ("rules", "crowd point")):
        assert answer in rig.text("Vic", words)[0].body


def test_names_pass_the_filter_and_are_each_their_own(rig):
    watching(rig, fans=1)
    for phone, name in (("Wes", "vic"), ("Xia", "Ana"), ("Yan", "Shithead"), ("Zed", "100%_")):
        rig.text(phone, f"{rig.code} CROWD")
        rig.text(phone, f"NAME {name}")
    assert list(roll(rig)) == ["Vic", "vic 2", "Ana 2", "Fan 4", "100%_"]


def test_a_seat_goes_to_the_longest_waiting_who_wants_one(rig):
    full(rig, fans=3)
    rig.text("Vic", "CROWD")
    rig.text("Ana", "LOCK")
    rig.text("Ben", "LEAVE")
    assert (seated(rig)[-1], list(roll(rig))) == ("Wes", ["Xia", "Vic"])
    assert "locked" in rig.text("Yan", f"{rig.code} Yan")[0].body
    rig.text("Ben", rig.code)
    assert list(roll(rig)) == ["Xia", "Ben", "Vic"]


def test_a_leavers_seat_is_theirs_until_the_game_ends(rig):
    full(rig, fans=1)
    rig.text("Ana", "DEAL")
    rig.text("Ben", "LEAVE")
    rig.text("Cy", "LEAVE")
    rig.text("Wes", f"{rig.code} Wes")
    rig.text("Cy", rig.code)
    assert (list(roll(rig)), "Cy" in seated(rig)) == (["Vic", "Wes"], True)
    rig.text("Ana", "FINISH")
    assert (list(roll(rig)), seated(rig)[-1]) == (["Wes"], "Vic")


def test_rotating_seats_the_crowd_and_keeps_the_host(rig):
    full(rig, fans=2)
    page = Page(rig, "Pat")
    rig.text("Ana", "DEAL")
    assert "between games" in rig.text("Ana", "ROTATE")[0].body
    rig.text("Jo", "AWAY")
    rig.text("Ana", "FINISH")
    rig.text("Ana", "ROTATE")
    assert seated(rig) == ["Ana", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Vic", "Wes", "Pat"]
    assert list(roll(rig)) == ["Ben", "Cy", "Jo"]
    assert all("in line for a seat" in rig.texts_to(name)[-1] for name in roll(rig))
    assert "A seat has opened" in rig.texts_to("Vic")[-1]
    assert (page.view["me"]["name"], page.view["crowd"]) == ("Pat", None)
    assert "number 2 in line" in rig.text("Cy", "?")[0].body
    rig.text("Ana", "DEAL")
    assert "Vic" in rig.waiting()


def test_the_host_sees_renames_and_removes(rig):
    watching(rig, fans=3)
    assert "3 are in the crowd: Vic, Wes, Xia." in rig.text("Ana", "MEMBERS")[0].body
    rig.text("Ana", "RENAME Wes to Wesley")
    rig.text("Ana", "KICK vic")
    assert "removed" in rig.text("Vic", f"{rig.code} CROWD")[0].body
    rig.client.get(urlsplit(rig.opened["host_url"]).path)
    [xia] = rig.client.get(f"/host/{rig.code}/members.json?find=xi").json["members"]
    rig.client.post(f"/host/{rig.code}/orders", json={"word": "KICK", "member": xia["id"]})
    assert (list(roll(rig)), crowd(rig)["size"]) == (["Wesley"], 1)
    assert Page(rig, "Pat").http.get(f"/play/{rig.code}/members").status_code == 403


def test_with_the_crowd_off_a_full_room_says_so(rig):
    full(rig)
    rig.text("Ana", "SET crowd off")
    assert (roll(rig), crowd(rig)["size"]) == ({}, 0)
    assert "full" in rig.text("Xia", f"{rig.code} Xia")[0].body


def test_past_the_cap_the_door_says_why(rig, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    full(rig)
    page = Page(rig, "Pat")
    assert page.joined.json["error"] == page.view["door"]["barred"]
    assert "crowd is full, at 2" in page.joined.json["error"]


def test_stop_takes_a_member_out_of_line_and_start_puts_them_back(rig):
    full(rig)
    rig.text("Vic", "STOP")
    assert (crowd(rig)["size"], rig.text("Vic", "?")) == (1, [])
    rig.text("Ben", "LEAVE")
    assert seated(rig)[-1] == "Wes"
    assert "number 1 in line" in rig.text("Vic", "START")[0].body


def test_one_phone_is_one_member_in_one_room(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    watching(rig, fans=1)
    first = rig.code
    Chats(rig).send("Vic", f"{first} crowd")
    assert crowd(rig)["size"] == 1
    rig.text("Vic", f"{rig.open_room()} Vic")
    assert (seated(rig), rig.table(first)["crowd"]["size"]) == (["Vic"], 0)


def test_forgetting_and_retention_leave_nothing(rig):
    watching(rig)
    to_the_ballot(rig)
    for name in ("Vic", "Wes", "Ana"):
        rig.text(name, "1")
    assert rig.runtime.run(lambda context: forgetting.forget(context, rig.phone("Vic")))
    assert "Vic" not in str(rig.table())
    rig.text("Ana", "FINISH")
    rig.now += 2 * 86_400
    rig.runtime.run(lambda context: retention.close_if_expired(context, rig.code))
    with rig.runtime.database.reading() as db:
        for table in ("member", "vote", "crowd", "outbox", "contact"):
            assert db.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0
        assert spending.totals(db, rig.code) == {}


def test_a_caller_listens_votes_and_takes_a_seat(rig):
    rig.open_room(timer=0)
    rig.join(20)
    rose = Caller(rig, "Rose").dial()
    rose.press(rig.opened["dial_code"])
    ballot = to_the_ballot(rig)
    assert list(rose.listen_for_menu().values()) == ballot
    assert f"You voted for {ballot[11]}" in rose.press("12")
    rig.text("Ana", "12")
    assert roll(rig) == {"Fan 1": 1}
    rig.text("Ana", "KICK Ben")
    rose.listen_for("A seat has opened")
    rose.say("Rose")
    assert (seated(rig)[-1], roll(rig)) == ("Rose", {})
    rig.text("Vic", f"{rig.code} Vic")
    rose.press("0")
    rose.choose("join the crowd")
    rose.listen_for("in the crowd, as Rose")
    assert "number 1 in line" in rose.press("#")
    rose.hang_up()
    assert (seated(rig)[-1], crowd(rig)["size"]) == ("Vic", 0)


def test_three_hundred_browsers_behind_one_address_all_get_in(rig):
    rig.open_room()
    for number in range(300):
        answer = rig.app.test_client().post(f"/play/{rig.code}/messages", json={"body": "Sam"})
        assert answer.json["name"] == f"Sam {number + 1}".removesuffix(" 1")
    assert crowd(rig)["size"] == 280
