"""The browser phone's cards: choosing, looking, and whole games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.visits import LONGEST_NAME, button, check, seat_two
from tests.support.live import Live, eventually

SMALLEST, TABLET = {"width": 320, "height": 568}, {"width": 820, "height": 1180}
SEAT = re.compile("/seat")
# What came after Safari 14.0, and what a phone on the Wi-Fi lacks.
AS_SAFARI_14 = """
    for (const kind of [Array, String]) delete kind.prototype.at;
    for (const name of ["findLast", "findLastIndex", "toSorted", "toReversed", "with"]) {
        delete Array.prototype[name];
    }
    delete Object.hasOwn; delete Object.groupBy; delete Intl.ListFormat; delete Intl.Segmenter;
    delete window.structuredClone; delete window.AudioContext; delete AbortSignal.timeout;
    delete HTMLDialogElement.prototype.showModal; delete HTMLFormElement.prototype.requestSubmit;
    delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand")
    with Live(folder, partyline_pace=0, partyline_rate_limits="off") as live:
        yield live


def waiting(server, code):
    return [seat["name"] for seat in server.table(code)["seats"] if seat["waiting"]]


def test_looking_plays_nothing_and_a_choice_is_marked_and_can_change(browser, server):
    code, ana, _ = seat_two(server)
    with holding(browser, server, code, LONGEST_NAME, SMALLEST) as hand:
        page, cards = hand.page, hand.options
        ana.send("DEAL")
        expect(cards.locator(".quip")).to_have_count(7)
        [green] = server.table(code)["prompt_cards"]
        expect(page.locator(".prompts")).to_have_text(f"{green['name']} {green['text']}")
        cards.nth(0).click()
        cards.nth(1).dblclick()
        expect(cards.nth(1)).to_have_attribute("aria-pressed", "true")
        assert LONGEST_NAME in waiting(server, code)
        check(page)
        with hand.answered():
            hand.main.click()
        expect(cards.nth(1).locator(".mark")).to_have_text("Your choice")
        expect(hand.main).to_have_text("Tap another to change")
        expect(page.locator("#status")).to_have_text("Waiting for <b>Ben</b>.")
        hand.play(cards.nth(3))
        page.reload()
        expect(page.locator(".chosen")).to_have_attribute("data-option", "4")
        assert "Text" not in page.locator("main").text_content()
        page.get_by_role("link", name="See it as texts").click()
        expect(page.locator("#thread .you").last).to_have_text("You: 4")
        page.get_by_role("link", name="Buttons").click()
        expect(page.locator(".chosen")).to_be_visible()


def test_the_blank_card_is_played_to_a_bot_judge_who_says_why_it_picked(browser, server):
    code = server.open_room(bots=2, timer=0, house_rules=["write_in"])["code"]
    ana = server.phone(code)
    ana.send("Ana")
    with holding(browser, server, code, "Ben", SMALLEST) as hand:
        page, blank = hand.page, hand.page.locator("[data-sheet=blank]")
        ana.send("JUDGE Dotty")
        ana.send("DEAL")
        expect(page.locator(".temperament")).to_have_text("Dotty Bot takes things literally.")
        blank.press("Enter")
        check(page)
        hand.type("<b>Mondays</b>")
        expect(page.locator(".wrote")).to_have_text("You wrote: <b>Mondays</b>")
        expect(blank.locator(".mark")).to_have_text("Your choice")
        check(page)
        ana.send("1")
        expect(page.locator(".banner")).to_contain_text("Dotty Bot says:")
        expect(hand.options).to_have_count(7)
        expect(blank).to_have_count(0)
        check(page)


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({"target": 2, "variants": ["two_for_one", "crab"]}, TABLET),
        ({"game": "apres", "days": 1}, SMALLEST),
    ],
    ids=["apples", "apres"],
)
def test_a_whole_game_by_keyboard_with_no_tv_on_safari_14s_features(browser, server, fields, size):
    code = server.open_room(bots=2, **fields)["code"]
    with holding(browser, server, code, size=size) as hand:
        page = hand.page
        page.add_init_script(AS_SAFARI_14)
        page.reload()
        expect(page.get_by_label("Your name")).to_be_focused()
        check(page)
        hand.join("María")
        check(page)

        def tab_to(selector):
            for _ in range(40):
                if page.evaluate("s => document.activeElement.matches(s)", selector):
                    return
                page.keyboard.press("Tab")
            raise AssertionError(f"Tab never reaches {selector}")

        over, checked = page.locator(".crowns"), set()
        while not over.count():
            if hand.kept_result.count():
                tab_to(".main")
                page.keyboard.press("Enter")
                continue
            if hand.options.count():
                if (step := server.table(code)["step"]) not in checked:
                    checked.add(step)
                    check(page)
                    expect(page.get_by_role("timer")).to_be_visible()
                tab_to("[data-option]")
                page.keyboard.press("Space")
            tab_to(".main")
            with hand.answered():
                page.keyboard.press("Enter")
            expect(over.or_(hand.is_my_turn).or_(hand.kept_result).first).to_be_attached()
        table = server.table(code)
        expect(over.locator(".avatar")).to_have_count(len(table["winners"]))
        best = max(seat["score"] for seat in table["seats"])
        expect(page.locator(".people .figure").first).to_have_text(str(best))
        expect(page.locator(".pairs li, .tally").first).to_be_attached()
        check(page)


@pytest.mark.parametrize("game", ["apples", "apres", "think_alike", "punchline"])
def test_the_first_load_is_under_200_kb_and_a_move_is_one_request_under_5(browser, server, game):
    code = server.open_room(game=game, bots=9, timer=0)["code"]
    with holding(browser, server, code) as hand:
        page, fetched = hand.page, []
        page.wait_for_selector("#box")
        page.route("**/nothing", lambda route: None)  # Any route turns the cache off.
        page.on("requestfinished", lambda request: fetched.append(request))

        def sizes():
            page.wait_for_timeout(500)
            found = {(each.url, each.method): each.sizes() for each in fetched}
            fetched.clear()
            wire = ("responseBodySize", "responseHeadersSize")
            return {key: sum(each[part] for part in wire) for key, each in found.items()}

        hand.join("Ana").press_main()
        fetched.clear()
        page.reload()
        expect(hand.is_my_turn).to_be_visible()
        assert 50_000 < sum(sizes().values()) < 200_000
        for _ in range(2):
            hand.move()
            moved = {key: size for key, size in sizes().items() if "/play/" in key[0]}
            assert [method for url, method in moved if "/next?" not in url] == ["POST"]
            assert max(moved.values()) < 5000


def test_a_double_tap_on_deal_plays_nothing_and_on_add_a_bot_adds_one(browser, server):
    code = server.open_room(game="apres", timer=0)["code"]
    with holding(browser, server, code, "Ana") as hand:
        page = hand.page

        def double_tap(control):
            box = control.bounding_box()
            middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.click(*middle)
            page.evaluate("window.betweenTaps = 150")
            page.wait_for_timeout(150)
            page.mouse.click(*middle)
            page.evaluate("window.betweenTaps = null")

        double_tap(button(page, "Add a bot"))
        expect(hand.is_ready).to_be_visible()
        double_tap(hand.main)
        expect(hand.is_my_turn).to_be_visible()
        table = server.table(code)
        assert (len(table["seats"]), table["rows"]["Ana"], table["games"]) == (2, [], 1)


def test_a_tap_shows_at_once_offline_and_counts_once(browser, server):
    code = server.open_room(game="apres", bots=1, timer=0)["code"]
    with holding(browser, server, code, "Ana") as hand:
        page = hand.page
        hand.press_main()

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        page.route(SEAT, lambda route: route.abort())
        hand.options.first.click()
        hand.main.click()
        expect(page.locator(".chosen .mark")).to_be_visible()
        expect(page.locator("#status")).to_contain_text("It will go when you're back")
        assert server.table(code)["turn"] == 1
        page.route(SEAT, lose_the_answer)
        eventually(lambda: page.wait_for_timeout(50) or server.table(code)["rows"]["Ana"])
        page.unroute_all(behavior="wait")
        expect(hand.is_my_turn).to_be_visible()
        expect(page.locator("#fault")).to_be_empty()
        assert len(server.table(code)["rows"]["Ana"]) == 1
        page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_a_move_made_offline_that_arrives_in_a_pause_counts_after_it(browser, server):
    code, ana, ben = seat_two(server)
    with holding(browser, server, code, "Cy") as hand:
        page = hand.page
        ana.send("DEAL")
        name = hand.options.first.locator(".title").text_content()
        page.route(SEAT, lambda route: route.abort())
        hand.options.first.press("Enter")
        hand.is_ready.press("Enter")
        expect(page.locator("#status")).to_contain_text("It will go when you're back")
        ana.send("PAUSE")
        with page.expect_response(lambda each: each.request.method == "POST"):
            page.unroute_all()
        expect(page.locator("h2")).to_have_text("Paused")
        ana.send("RESUME")
        expect(page.locator(".chosen .title")).to_have_text(name)
        expect(page.locator("#fault")).to_be_empty()
        ben.send("1")
        assert name in eventually(lambda: server.table(code).get("ballot"))
        page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_with_a_tv_the_winner_waits_for_it(browser, tmp_path):
    with Live(tmp_path, partyline_pace=0.5, partyline_rate_limits="off") as server:
        code, ana, ben = seat_two(server)
        with holding(browser, server, code, "Cy") as hand:
            page = hand.page
            page.request.get(f"{server.url}/tv/{code}/table.json?watch=1")
            ana.send("DEAL")
            ben.send("1")
            name = hand.options.first.locator(".title").text_content()
            hand.play()
            eventually(lambda: server.table(code)["step"] == "judge")
            expect(page.locator(".card", has_text=name).locator(".mark")).to_have_text("Yours")
            page.evaluate(
                """() => new MutationObserver(() => {
                    if (/You won|1 pt/.test(document.body.textContent)) self.toldAt ??= Date.now();
                }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
            )
            ana.send(str(server.table(code)["ballot"].index(name) + 1))
            began = server.table(code)["stage"]["started_at"]
            expect(page.locator(".points-won")).to_have_text("1 pt")
            # At this pace the TV has counted the point by then.
            assert page.evaluate("toldAt") / 1000 >= began + 3.6 / 2
