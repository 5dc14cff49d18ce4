"""The phone and the host's page leave time to read, and say why."""

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.test_hand import SMALLEST
from tests.browser.test_writing import Room, answer, offline
from tests.browser.visits import button, check, visiting
from tests.support.live import Live, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """So slow that each result stays until the host sends SKIP."""
    folder = tmp_path_factory.mktemp("why")
    with Live(folder, partyline_pace=100, partyline_rate_limits="off") as live:
        yield live


def skip_to(room, host, step):
    while room.table["step"] != step:
        host.send("SKIP")


def test_a_result_and_its_losing_cards_stay_until_the_guest_moves_on(browser, server):
    room = Room(server, "apples")
    ana, ben, dee = room.seat("Ana", "Ben", "Dee")
    with (
        holding(browser, server, room.code, "Cy", SMALLEST) as hand,
        holding(browser, server, room.code, size=SMALLEST) as fan,
    ):
        fan.page.locator(".watch").click()
        fan.join("Vic")
        ana.send("DEAL")
        for judge, others, label in (
            (ana, (ben, dee), "Next round"),
            (ben, (ana, dee), "Final scores"),
        ):
            hand.play()
            for phone in others:
                phone.send("1")
            skip_to(room, ana, "judge")
            ballot = room.table["ballot"]
            expect(fan.page.get_by_role("timer")).to_be_visible()
            judge.send("1")
            skip_to(room, ana, "winner")
            for each in (hand, fan):
                expect(each.page.locator(".winning")).to_be_visible()
            ana.send("SKIP" if judge is ana else "FINISH")
            for each in (hand, fan):
                expect(each.kept_result).to_have_text(label)
                each.page.clock.set_fixed_time(2**31)
                each.page.reload()
                expect(each.page.locator(".winning .title")).to_have_text(ballot[:1])
                expect(each.page.locator(".losing .title")).to_have_text(ballot[1:])
                check(each.page)
                each.move_on()
                each.page.reload()
                expect(each.page.locator(".prompts, .crowns")).to_be_attached()
                expect(each.kept_result).to_have_count(0)


def test_a_race_is_not_held_up_by_the_last_result(browser, server):
    room = Room(server, "apples", variants=["quick_pick"])
    ana, ben, dee, eli = room.seat("Ana", "Ben", "Dee", "Eli")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        ana.send("DEAL")
        for phone in (ben, dee, eli):
            phone.send("1")
        skip_to(room, ana, "judge")
        ana.send("1")
        expect(hand.page.locator(".winning")).to_be_visible()
        ana.send("SKIP")
        expect(hand.options).to_have_count(7)
        expect(hand.page.locator(".earlier .winning")).to_be_attached()


def test_a_split_crowd_has_two_favourites(browser, server):
    room = Room(server, "apples")
    ana, *players = room.seat("Ana", "Ben", "Dee")
    fans = room.seat("CROWD Vic", "CROWD Wes")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        ana.send("DEAL")
        hand.play()
        answer(players, "1", "1")
        skip_to(room, ana, "judge")
        answer([*fans, ana], "2", "3", "1")
        titles = hand.page.locator("figcaption b")
        expect(titles).to_have_text(["The winner", "Joint favourite", "Joint favourite"])
        check(hand.page)


def test_a_guest_who_sits_out_is_told_of_the_bot_and_sees_the_end(browser, server):
    room = Room(server, "apres")
    [ana] = room.seat("Ana")
    with holding(browser, server, room.code, "Ben", SMALLEST) as hand:
        ana.send("DEAL")
        hand.open("Sit out")
        expect(hand.page.locator(".notice")).to_contain_text("A bot plays for you")
        ana.send("FINISH")
        expect(hand.page.locator(".verdict")).to_be_visible()
        expect(hand.main).to_have_text("I'm back")
        check(hand.page)


def test_a_seat_request_is_in_sight_and_both_browsers_are_told_what_came_of_it(browser, server):
    room = Room(server, "apples")
    with (
        holding(browser, server, room.code, "Ana", SMALLEST) as ana,
        holding(browser, server, room.code, "Ben", SMALLEST) as old,
        holding(browser, server, room.code, size=SMALLEST) as new,
        visiting(browser, server, room.link, SMALLEST) as host,
    ):
        room.seat("Cy")
        button(ana.page, "Settings").wait_for()
        ana.page.locator("[data-command=DEAL]").click()
        ana.page.locator(".cards .card").last.scroll_into_view_if_needed()
        host.locator("footer").scroll_into_view_if_needed()

        def ask():
            button(new.page, "I was already playing").click()
            new.page.locator("li", has_text="Ben").get_by_role("button").click()
            for page in (ana.page, host):
                expect(button(page, "Give the seat back")).to_be_in_viewport(ratio=1)

        ask()
        check(ana.page)
        button(ana.page, "No").click()
        expect(new.page.locator(".notice")).to_contain_text("request for Ben's seat was refused")
        check(new.page)
        ask()
        button(host, "Give the seat back").click()
        expect(new.options).to_have_count(7)
        expect(new.page.locator(".claim")).to_have_count(0)
        old.page.reload()
        expect(old.page.locator(".notice")).to_contain_text("Ben's seat was given to another phone")
        button(old.page, "OK").click()
        expect(old.page.get_by_label("Your name")).to_be_visible()


def test_talk_covers_no_card_and_the_menu_says_when_cards_can_be_written(browser, server):
    room = Room(server, "apples")
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        page.clock.set_fixed_time(0)
        ana.send("DEAL")
        for phone in (ana, ben):
            phone.send("SAY This is quite a long remark, of two lines or so")
        expect(page.locator(".remark")).to_have_count(2)
        hand.options.last.scroll_into_view_if_needed()
        card = hand.options.last.bounding_box()
        assert card["y"] + card["height"] <= page.locator("#news").bounding_box()["y"]
        check(page)
        hand.open()
        dimmed = button(page, "Write a red card")
        expect(dimmed).to_be_disabled()
        expect(dimmed).to_have_accessible_description("Cards can be added between games.")
        check(page)


def test_back_closes_the_menu_and_then_leaves(browser, server):
    room = Room(server, "apples")
    with visiting(browser, server, "/privacy", SMALLEST) as page:
        page.goto(f"{server.url}/play/{room.code}")
        page.locator("#box").fill("Ana")
        page.keyboard.press("Enter")
        menu = page.locator("[data-tab=menu]")
        menu.click()
        button(page, "How to play").click()
        page.evaluate("history.back()")
        menu.click()
        page.keyboard.press("Escape")
        page.evaluate("history.back()")
        expect(page).to_have_url(f"{server.url}/privacy")


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_the_newer_of_two_offline_picks_counts(browser, server, is_reloaded):
    room = Room(server, "apples")
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy") as hand:
        ana.send("DEAL")
        ben.send("1")
        expect(hand.options).to_have_count(7)
        older, newer = hand.options.locator(".title").all_text_contents()[:2]
        with offline(hand.page):
            for place in (0, 1):
                hand.options.nth(place).press("Enter")
                hand.is_ready.press("Enter")
            expect(hand.page.locator(".chosen .title")).to_have_text(newer)
            if is_reloaded:
                hand.page.reload()
        ballot = eventually(lambda: hand.page.wait_for_timeout(50) or room.table["ballot"])
        assert (older in ballot, newer in ballot) == (False, True)
        expect(hand.page.locator("#fault")).to_be_empty()
        hand.page.faults[:] = [each for each in hand.page.faults if "ERR_FAILED" not in each]


def test_the_crowd_is_told_why_an_empty_chair_is_not_free(browser, server):
    room = Room(server, "apres")
    ana, ben, *_ = room.seat(*(f"P{n}" for n in range(10)))
    with holding(browser, server, room.code, "Vic", SMALLEST) as fan:
        ana.send("DEAL")
        expect(fan.page.locator(".ski-row")).to_have_count(10)
        ben.send("LEAVE")
        line = fan.page.locator(".in-line")
        expect(line).to_contain_text("P1 left, but can come back to their seat")
        expect(line).not_to_contain_text("is yours")
        check(fan.page)


def test_changing_the_timers_unit_keeps_a_saved_time_and_applies_to_a_typed_one(browser, server):
    room = Room(server, "apples", timer=90)
    with visiting(browser, server, room.link, SMALLEST) as page:
        box, unit, saved = page.get_by_label("Time to answer"), page.get_by_label("Unit"), []
        page.on("request", lambda sent: sent.post_data and saved.append(sent.post_data_json))
        unit.select_option(label="minutes")
        expect(box).to_have_value("1.5")
        box.fill("8")
        page.keyboard.press("Tab")
        with page.expect_response("**/settings"):
            unit.select_option(label="hours")
        box.fill("2")
        page.keyboard.press("Tab")
        with page.expect_response("**/settings"):
            page.keyboard.press("Tab")
        assert saved == [{"timer": 28_800}, {"timer": 7200}]


def test_the_hosts_page_says_which_browser_it_needs(browser, server):
    with visiting(browser, server, Room(server, "apples").link, SMALLEST) as page:
        warning = page.get_by_text("needs Safari 15.4")
        expect(warning).to_be_hidden()
        page.add_init_script("delete window.HTMLDialogElement")
        page.reload()
        expect(warning).to_be_visible()
        warning.get_by_role("link").click()
        expect(page.get_by_label("Your name")).to_be_visible()
        expect(page.get_by_text("too old")).to_be_hidden()
