"""The browser phone as a thread of texts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visits import LONGEST_NAME, PHONE, button, check, seat_two, visiting
from tests.support.live import Live
from tests.support.rig import menu

MESSAGES = re.compile("/messages")
YOUR_TURN = re.compile("Your turn")
# What a phone on the Wi-Fi lacks, and what it does when its screen locks.
ON_THE_WIFI = """
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    navigator.vibrate = () => (document.body.dataset.buzzed = "yes");
"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("phone"), partyline_pace=0) as live:
        yield live


def say(page, words):
    page.locator("#draft").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator("#thread .you").last).to_have_text(f"You: {words}")


def latest_menu(page):
    return menu(page.locator("#thread .partyline").last.text_content())


def test_a_guest_joins_bets_and_keeps_their_seat_by_keyboard(browser, server):
    code, ana, ben = seat_two(server, variants=["big_apples"])
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        expect(page.locator("#hello")).to_be_visible()
        expect(page.get_by_label("Your name")).to_be_focused()
        check(page)
        say(page, "Cy")
        say(page, f"NAME {LONGEST_NAME}")
        expect(page.locator("#face .avatar")).to_be_visible()
        say(page, f"RED {'M' * 40}")
        expect(page.locator("#thread")).to_contain_text("Added the red card")
        ana.send("DEAL")
        expect(page.locator("#status")).to_have_text("Your turn!")
        card = latest_menu(page)[1]
        say(page, "1")
        ben.send("1")
        ana.send(next(str(n) for n, label in menu(ana.received()[-1]).items() if label == card))

        expect(page.locator("#status")).to_have_text("Your turn!")
        say(page, "7 BET")
        assert server.table(code)["bets"] == [LONGEST_NAME]
        check(page)

        page.reload()
        expect(page.locator("#thread .you").last).to_have_text("You: 7 BET")
        say(page, "7")
        assert server.table(code)["bets"] == []

        say(page, "HAND")
        texts = page.request.get(f"{server.url}/play/{code}/messages").json()["messages"]
        assert latest_menu(page) == menu(texts[-1]["body"])
        assert len(latest_menu(page)) == 7


def test_a_send_that_fails_is_kept_through_a_reload_and_counts_once(browser, server):
    code = server.open_room()["code"]
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        page.add_init_script(ON_THE_WIFI)
        page.reload()
        say(page, "Ana")

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        page.route(MESSAGES, lose_the_answer)
        page.locator("#draft").fill("BOT")
        page.keyboard.press("Enter")
        page.locator("#draft").fill("half a thought")
        expect(button(page, "Not sent. Try again")).to_be_visible()
        # The page tries again by itself, so the next block is up before the last comes down.
        page.context.route(MESSAGES, lambda route: route.abort())
        page.unroute_all(behavior="wait")
        page.reload()
        expect(page.locator("#unsent .you")).to_have_text("BOT")
        page.context.unroute_all(behavior="wait")

        expect(page.locator("#thread .you")).to_have_text(["You: Ana", "You: BOT"])
        expect(page.locator("#unsent")).to_be_empty()
        expect(page.locator("#draft")).to_have_value("half a thought")
        assert len(server.table(code)["seats"]) == 2
        page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_a_hidden_tab_is_nudged_when_its_turn_comes(browser, server):
    code, ana, _ = seat_two(server, game="apres")
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        page.evaluate(f"() => {{ {ON_THE_WIFI} }}")
        say(page, "Cy")
        button(page, "Ring on my turn").click()
        page.evaluate(HIDE)
        ana.send("DEAL")
        expect(page).to_have_title(YOUR_TURN)
        expect(page.locator("body")).to_have_attribute("data-buzzed", "yes")
        say(page, str(min(latest_menu(page))))
        expect(page).not_to_have_title(YOUR_TURN)


def test_a_guest_is_greeted_by_their_own_name_with_no_carriers_notice(browser, server):
    code = server.open_room()["code"]
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        say(page, "María")
        greeting = page.locator("#thread .partyline").first
        expect(greeting).to_contain_text("María")
        expect(page.locator("#who")).to_have_text(f"María · {code}")
        expect(page.locator("#thread")).not_to_contain_text(re.compile("Maria|STOP|HELP|rates"))
