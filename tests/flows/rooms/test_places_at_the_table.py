"""Who plays, who waits, who sits out and who hosts, as guests come and go."""

import pytest

from tests.flows.crowd.guests import Page, roll, seated, watching
from tests.host.console.hosts import Host
from tests.support.caller import Caller
from tests.support.rig import NAMES


@pytest.mark.parametrize("has_a_crowd", [True, False])
def test_a_deal_seats_ten_of_fourteen_and_the_next_brings_the_rest_in(rig, has_a_crowd):
    rig.open_room(timer=0, crowd=has_a_crowd)
    names = [*NAMES[:10], "Kay", "Lev", "Moe", "Nan"]
    for name in names:
        rig.text(name, f"{rig.code} {name}")
    rig.text("Ana", "game apres")
    assert "DEAL" in rig.table()["cue"]
    rig.text("Ana", "deal")
    assert (rig.waiting(), list(roll(rig))) == (names[:10], names[10:])
    assert any("Kay, Lev, Moe and Nan are in line" in each for each in rig.texts_to("Ana"))
    assert all("in line for the next game" in rig.texts_to(name)[-1] for name in names[10:])

    rig.text("Ana", "finish")
    rig.text("Ana", "again")
    assert (rig.waiting(), list(roll(rig))) == (["Ana", *names[5:]], names[1:5])
    assert rig.menu_of("Nan")
    rig.text("Ana", "finish")
    rig.text("Ana", "game apples")
    assert (sorted(seated(rig)), roll(rig)) == (sorted(names), {})


def test_the_host_of_too_large_a_table_has_a_button_to_deal(rig):
    host = Host(rig, bots=2)
    rig.join(11)
    host.order("GAME", "apres")
    assert [each["command"] for each in host.room()["offers"] if "is_main" in each] == ["DEAL"]
    assert f"{NAMES[10]} is in line for the next game." in host.order("DEAL")["told"]
    assert rig.waiting() == list(NAMES[:10])


@pytest.mark.parametrize(
    "question", ["RULES Shotski", "what does a shotski do", "pow?", "rules all"]
)
def test_the_crowd_is_told_what_a_seat_is_about_a_card(rig, question):
    watching(rig, game="apres", timer=0)
    rig.text("Ana", "deal")
    [to_a_seat], [to_the_crowd] = rig.text("Ben", question), rig.text("Vic", question)
    assert to_the_crowd.body == to_a_seat.body.partition(" To choose it")[0]


@pytest.mark.parametrize(
    "body", ["SAY hello", "NAME Benny", "score", "?", "hand", "rules", "menu", "go", "resume"]
)
def test_a_guest_who_sits_out_stays_out(rig, body):
    rig.open_room(timer=0)
    rig.join(5)
    rig.text("Ana", "deal")
    rig.text("Ben", "away")
    assert rig.text("Ben", body)
    assert rig.table()["seats"][1]["away"]
    rig.text("Ben", "back")
    assert not rig.table()["seats"][1]["away"]


def test_the_crowds_chatter_is_not_paid_for(rig):
    watching(rig, timer=0)
    rig.text("Ana", "deal")
    assert rig.text("Vic", "what is love") + rig.text("Vic", "who is Ben?") == []


def test_a_deal_keeps_an_absent_hosts_seat_and_owes_none_to_a_guest_who_is_away(rig):
    rig.open_room(timer=0)
    names = rig.join(12)
    for name, body in [("Ana", "away"), ("Cy", "away"), ("Ben", "game apres")]:
        rig.text(name, body)
    rig.text("Max", f"{rig.code} Max")
    rig.text("Ben", "game apples")
    rig.text("Ben", "game apres")
    rig.text("Ben", "deal")
    assert list(roll(rig)) == ["Cy", names[11], "Max"]
    assert any(f"so {names[11]} and Max are in line" in each for each in rig.texts_to("Ben"))
    for name, body in [("Ben", "finish"), ("Ana", "back"), ("Ana", "again")]:
        rig.text(name, body)
    assert (rig.table()["host"], "Cy" in roll(rig), "Max" in rig.waiting()) == ("Ana", True, True)


def test_a_browser_that_sits_out_stays_out(rig):
    rig.open_room()
    page = Page(rig, "Ana")
    for command in ("AWAY", "SAY", "NAME"):
        assert page.send(command, words="Zed").json["me"]["away"]


def test_a_host_who_sits_out_is_the_host_again_unless_the_role_was_handed_on(rig):
    rig.open_room()
    rig.join(3)
    hosts = []
    for name, body in [("Ana", "away"), ("Ben", "away"), ("Ben", "back"), ("Ana", "back")]:
        rig.text(name, body)
        hosts.append(rig.table()["host"])
    assert hosts == ["Ben", "Cy", "Cy", "Ana"]
    assert "no longer the host: Ana is" in rig.texts_to("Cy")[-1]
    for name, body in [("Ana", "away"), ("Ben", "host Cy"), ("Ana", "back")]:
        rig.text(name, body)
    assert rig.table()["host"] == "Cy"


def paused_with_a_move_on_its_way(rig, **fields):
    rig.open_room(timer=0, **fields)
    rig.join(3)
    page = Page(rig, "Wendy")
    rig.text("Ana", "deal")
    key = page.view["me"]["ask"]["key"]
    rig.text("Ana", "pause")
    return page, key


def test_a_move_that_arrives_in_a_pause_counts_when_play_goes_on(rig):
    page, key = paused_with_a_move_on_its_way(rig)
    assert page.send("PLAY", ask=key, number=99).status_code == 400
    assert "is kept" in page.send("PLAY", ask=key, number=2).json["notices"][-1]["body"]
    rig.restart()
    assert "Wendy" in rig.waiting()
    rig.text("Ana", "resume")
    assert (rig.waiting(), page.view["me"]["ask"]["chosen"]["number"]) == (["Ben", "Cy"], 2)


def test_a_kept_move_does_not_reach_a_later_game(rig):
    page, key = paused_with_a_move_on_its_way(rig, game="apres")
    page.send("PLAY", ask=key, number=page_option(rig))
    rig.text("Ana", "finish")
    rig.text("Ana", "again")
    assert "Wendy" in rig.waiting()


def page_option(rig):
    return rig.peek(lambda session: session.game.ask(session.room.seats[3].id).options[0].number)


@pytest.mark.parametrize("channel", ["browser", "text", "call"])
def test_any_other_player_can_give_the_host_their_seat_back(rig, channel):
    rig.open_room()
    Page(rig, "Ana")
    if channel == "browser":
        ben = Page(rig, "Ben")
    elif channel == "text":
        rig.text("Ben", f"{rig.code} Ben")
    else:
        ben = Caller(rig, "Ben").join()
    new = Page(rig, "Ana")
    assert "any other player" in new.send("CLAIM", seat=1).json["claimed"]["words"]
    assert new.send("SEAT", seat=1).status_code == 400

    if channel == "browser":
        [request] = ben.view["seat_requests"]
        ben.send("SEAT", seat=request["id"])
    elif channel == "text":
        assert "SEAT Ana" in rig.texts_to("Ben")[-1]
        rig.text("Ben", "seat Ana")
    else:
        for keys in ("0", "5", "10"):
            ben.press(keys)
    assert (new.view["me"]["name"], rig.table()["host"], seated(rig)) == (
        "Ana",
        "Ana",
        ["Ana", "Ben"],
    )


def test_that_holds_for_a_host_who_is_away(rig):
    rig.open_room()
    ana, _, cy = (Page(rig, name) for name in ("Ana", "Ben", "Cy"))
    ana.send("AWAY")
    new = Page(rig, "", "CLAIM")
    assert "any other player" in new.send("CLAIM", seat=1).json["claimed"]["words"]
    cy.send("SEAT", seat=1)
    assert (new.view["me"]["name"], rig.table()["host"]) == ("Ana", "Ana")


def test_a_second_browser_cannot_take_the_hand_of_a_host_who_is_there(rig):
    rig.open_room(timer=0)
    ana, ben, _, _ = (Page(rig, name) for name in ("Ana", "Ben", "Cy", "Dee"))
    ana.send("DEAL")
    second = Page(rig, "", "CLAIM")
    second.send("CLAIM", seat=1)
    assert "a minute to object" in ben.send("SEAT", seat=1).text
    assert [each["id"] for each in ana.view["seat_requests"]] == [1]
    rig.wait(5)
    ana.send("SAY", words="hello")
    rig.wait(60)
    assert "still in use" in ben.send("SEAT", seat=1).text
    assert ana.view["me"]["name"] == "Ana"


def test_in_a_game_the_hosts_seat_is_given_back_after_a_silent_minute(rig):
    rig.open_room(timer=0)
    ana, ben, _, _ = (Page(rig, name) for name in ("Ana", "Ben", "Cy", "Dee"))
    ana.send("DEAL")
    new = Page(rig, "", "CLAIM")
    new.send("CLAIM", seat=1)
    rig.wait(59)
    assert ben.send("SEAT", seat=1).status_code == 400
    rig.wait(1)
    ben.send("SEAT", seat=1)
    assert new.view["me"]["name"] == "Ana"


def test_only_the_host_can_give_back_anyone_elses_seat(rig):
    rig.open_room()
    _, ben, _ = (Page(rig, name) for name in ("Ana", "Ben", "Cy"))
    new = Page(rig, "", "CLAIM")
    assert new.send("CLAIM", seat=3).json["claimed"]["title"] == "Ask the host"
    assert (ben.view["seat_requests"], ben.send("SEAT", seat=3).status_code) == ([], 400)


def test_a_guest_who_is_removed_from_apres_leaves_a_bots_seat(rig):
    rig.open_room(game="apres", days=1, timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    rig.text("Ana", "points Ben 500")
    assert rig.text("Ana", "kick Ben")[-1].body == "Ben is out."
    shown = rig.table()["seats"][1]
    assert (shown["name"], shown["bot"], shown["away"]) == ("Dotty Bot", True, False)
    while rig.table()["phase"] == "playing":
        assert "Ben" not in str(rig.table())
        for name in set(rig.waiting()) - {"Dotty Bot"}:
            rig.text(name, str(min(rig.menu_of(name))))
        rig.wait(5)
    table = rig.table()
    assert "Ben" not in str(table)
    assert "Dotty Bot" not in str([table["winners"], table["recap"]["awards"]])
    assert "removed" in rig.text("Ben", rig.code)[0].body
    rig.text("Ana", "kick Cy")
    assert "Cy" not in str(rig.table())
