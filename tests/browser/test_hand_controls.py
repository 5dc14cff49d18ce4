"""The browser phone's door, its menu and the host's controls."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.visits import PHONE, button, check, expect_refusal, open_row, person, visiting
from tests.support.live import Live


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    with Live(folder, partyline_pace=0, partyline_rate_limits="off") as live:
        yield live


def seated(server, *names, **fields):
    room = server.open_room(timer=0, **fields)
    return room, *server.guests(room["code"], *names)


def names(server, code):
    return [seat["name"] for seat in server.table(code)["seats"]]


def test_a_locked_full_or_finished_room_says_so_first_and_opens_by_itself(browser, server):
    room, ana, ben, *_ = seated(server, *(f"P{n}" for n in range(10)), game="apres", crowd=False)
    ana.send("LOCK")
    with holding(browser, server, room["code"]) as hand:
        page, title = hand.page, hand.page.locator("h2")
        expect(title).to_have_text("The room is locked")
        expect(page.get_by_role("link", name="Join another room")).to_be_visible()
        check(page)
        ana.send("UNLOCK")
        expect(title).to_have_text("The table is full")
        expect(page.locator("#box")).to_have_count(0)
        ben.send("LEAVE")
        expect(page.get_by_label("Your name")).to_be_visible()
        ana.send("DEAL")
        ana.send("FINISH")
        expect(title).to_have_text("This game is over")
        button(page, "Join the next game").click()
        hand.join("Zed")


def test_typing_is_taken_as_typed_and_stays_in_its_box_if_refused(browser, server):
    room, _ = seated(server, "Ana")
    code = room["code"]
    with holding(browser, server, code) as hand:
        page = hand.page
        with expect_refusal(page):
            hand.type("Shithead")
        expect(page.locator("#fault")).to_contain_text("Try another name")
        expect(page.locator("#box")).to_have_value("Shithead")
        hand.join("cancel")
        hand.open("Write a red card")
        with expect_refusal(page):
            hand.type("cancel")
        expect(page.locator("#box")).to_have_value("cancel")
        check(page)
        page.keyboard.press("Escape")
        hand.open("Write a green card")
        hand.type("Stop texting me")
        expect(page.locator("#news")).to_contain_text("Added the green card Stop texting me")
        assert names(server, code) == ["Ana", "cancel"]
        hand.open("Change name")
        hand.type("Hi I'm <i>Zoë")
        expect(page.locator("h1")).to_have_text("Hi I'm <i>Zoë")
        hand.open("Say something")
        hand.type("hello <i>all</i>")
        expect(page.locator(".remark")).to_have_text("Hi I'm <i>Zoë hello <i>all</i>")
        assert not server.table(code)["seats"][1]["away"]
        expect(page.locator("body")).not_to_contain_text(re.compile("STOP|rates"))


def test_a_guest_sits_out_leaves_and_comes_back(browser, server):
    room, _ = seated(server, "Ana", game="apres")
    with holding(browser, server, room["code"], "Ben") as hand:
        hand.open("How to play")
        expect(hand.page.locator(".rules li", has_text="Trail Map")).to_be_visible()
        hand.page.keyboard.press("Escape")
        hand.open("Sit out")
        expect(hand.main).to_have_text("I'm back")
        hand.press_main()
        hand.open("Leave")
        hand.press_main()
        assert names(server, room["code"]) == ["Ana"]
        expect(hand.main).to_have_text("Come back as Ben")
        hand.press_main()
        assert names(server, room["code"]) == ["Ana", "Ben"]


def test_the_host_runs_the_room_from_their_phone(browser, server):
    code = server.open_room(timer=0, game="apres")["code"]
    with holding(browser, server, code, "Ana") as hand:
        page, ben = hand.page, server.phone(code)
        button(page, "Apples to Apples").click()
        expect(page.locator("#status")).to_contain_text("needs 3 players and has 1")
        for words in ("Ben", "RED Soup", "GREEN Soup"):
            ben.send(words)
        hand.open("Add a bot")
        hand.open("Settings")
        page.get_by_label("Crab Apples").check()
        with expect_refusal(page):
            page.get_by_label("Double").click()
        expect(page.locator(".setting .fault:not(:empty)")).to_be_visible()
        check(page)
        page.keyboard.press("Escape")
        hand.open("Guests' cards")
        button(page, "Veto Soup").last.click()
        expect(page.locator(".slip small")).to_have_text(["red, by Ben"])
        check(page)
        page.keyboard.press("Escape")
        hand.open("Players")
        hand.act_on("Ben", "Goes first")
        expect(person(page, "Ben").locator(".hint")).to_contain_text("Goes first")
        hand.act_on("Ben", "Rename")
        hand.type("Benny")
        hand.open()
        expect(button(page, "Go first in turn")).to_be_visible()
        page.keyboard.press("Escape")
        hand.press_main()
        assert (server.table(code)["judge"], server.table(code)["least"]) == ("Benny", True)

        hand.open("Pause")
        expect(hand.main).to_have_text("Resume")
        hand.press_main()
        hand.open("Skip the wait")
        expect(page.locator(".banner")).to_be_visible()
        hand.open("Players")
        hand.act_on("Benny", "Add a point")
        expect(person(page, "Benny").locator(".score")).to_have_text("1")
        check(page)
        page.keyboard.press("Escape")
        hand.open("Lock the room", "Finish the game")
        hand.press_main()
        expect(page.locator(".verdict h2")).to_have_text("Benny wins!")
        for name, label in (("Dotty Bot", "Remove"), ("Benny", "Make host")):
            hand.open("Players")
            with hand.answered():
                hand.act_on(name, label)
        table = server.table(code)
        assert (table["host"], table["locked"], len(table["seats"])) == ("Benny", True, 2)


def test_a_guest_who_lost_their_cookie_gets_their_seat_back_with_one_tap(browser, server):
    room, ana, ben, _ = seated(server, "Ana", "Ben", "Cy")
    code, link = room["code"], urlsplit(room["host_url"]).path
    for words in ("DEAL", "POINTS Ben 2"):
        ana.send(words)
    with holding(browser, server, code) as hand, visiting(browser, server, link, PHONE) as host:
        page = hand.page
        page.locator("#box").fill("ben")
        page.keyboard.press("Enter")
        expect(hand.main).to_have_text("Yes, that's my seat")
        hand.press_main()
        expect(page.locator("h2")).to_have_text("Ask the host")
        expect(hand.options).to_have_count(0)
        expect(button(host, "Give the seat back")).to_be_visible()
        check(host)
        button(host, "Give the seat back").click()
        expect(hand.options).to_have_count(7)
        expect(page.locator(".points-won")).to_have_text("2 pts")
        assert names(server, code) == ["Ana", "Ben", "Cy"]
        assert ben.http.get(ben.url).json()["name"] is None


def test_a_host_who_lost_their_cookie_gets_their_seat_back_from_any_player(browser, server):
    room, ana = seated(server, "Ana")
    code = room["code"]
    with holding(browser, server, code, "Ben") as ben, holding(browser, server, code) as hand:
        page = hand.page
        page.locator("#box").fill("Ana")
        page.keyboard.press("Enter")
        expect(hand.main).to_have_text("Yes, that's my seat")
        hand.press_main()
        expect(page.locator("h2")).to_have_text("Ask another player")
        expect(page.locator(".notice")).to_contain_text("any other player can give the seat back")
        expect(ben.page.locator(".claim p")).to_have_text("A new phone says that it is Ana.")
        check(ben.page)
        button(ben.page, "Give the seat back").press("Enter")
        expect(page.locator("h1")).to_have_text("Ana")
        expect(button(page, "Settings")).to_be_visible()
        expect(ben.page.locator(".claim")).to_have_count(0)
        assert (server.table(code)["host"], names(server, code)) == ("Ana", ["Ana", "Ben"])
        assert ana.http.get(ana.url).json()["name"] is None


def test_the_hosts_phone_and_page_offer_the_same_for_a_player(browser, server):
    room = server.open_room(timer=0, bots=1)
    code, link = room["code"], urlsplit(room["host_url"]).path
    with (
        holding(browser, server, code, "Ana") as hand,
        visiting(browser, server, link, PHONE) as host,
    ):

        def both_offer(*labels):
            hand.open("Players")
            for page in (hand.page, host):
                expect(open_row(page, "Ben").locator("[data-command]")).to_have_text(labels)
            hand.page.keyboard.press("Escape")

        server.phone(code).send("Ben")
        both_offer("Goes first", "Rename", "Make host", "Remove")
        hand.press_main()
        both_offer("Add a point", "Take a point away", "Rename", "Make host", "Remove")


def test_a_game_with_no_view_of_its_own_is_played_from_its_ask(browser, server):
    room, ana, _ = seated(server, "Ana", "Ben")
    with holding(browser, server, room["code"], "Cy") as hand:
        page = hand.page

        def hide_the_views(route):
            html = route.fetch().text()
            route.fulfill(
                body=re.sub("data-views='.*'", "data-views='[]'", html), content_type="text/html"
            )

        page.route(page.url, hide_the_views)
        page.reload()
        ana.send("DEAL")
        expect(page.locator("button.option small")).to_have_count(7)
        check(page)
        hand.play()
        expect(page.locator(".option.chosen")).to_be_visible()


@pytest.mark.parametrize("path", ["/play/{}", "/play/{}/texts", "/tv/{}"])
def test_a_browser_that_is_too_old_says_so(browser, server, path):
    with visiting(browser, server, path.format(server.open_room()["code"]), PHONE) as page:
        warning = page.get_by_text("This browser is too old")
        expect(warning).to_be_hidden()
        unreadable = {"body": "new syntax here", "content_type": "text/javascript"}
        page.route("**/words.js", lambda route: route.fulfill(**unreadable))
        page.reload()
        expect(warning).to_be_visible()
        page.unroute_all()
        page.add_init_script("delete Promise.any")
        page.reload()
        expect(warning).to_be_visible()
        expect(warning).to_contain_text("HDMI cable" if "tv" in path else "Update it")
        page.faults.clear()
