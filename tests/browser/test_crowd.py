"""The crowd on the browser phone and the host's page."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.visits import (
    LAPTOP,
    LONGEST_NAME,
    PHONE,
    button,
    check,
    command,
    expect_refusal,
    open_row,
    seat_two,
    visiting,
)
from tests.support.live import Live, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowd")
    with Live(folder, partyline_pace=0, partyline_rate_limits="off") as live:
        yield live


def seat_three(server, **fields):
    code, ana, ben = seat_two(server, **fields)
    return code, ana, ben, *server.guests(code, "Cy")


def watch(hand, name):
    hand.page.locator(".watch").click()
    return hand.join(name)


def names(server, code):
    return [seat["name"] for seat in server.table(code)["seats"]]


def reach(server, code, step):
    eventually(lambda: server.table(code)["step"] == step)
    return server.table(code)


def test_a_full_tables_guest_watches_waits_and_is_seated(browser, server):
    code = server.open_room(game="apres", timer=0)["code"]
    ana, ben, *_ = server.guests(code, *(f"P{n}" for n in range(10)))
    with holding(browser, server, code) as hand:
        page = hand.page
        expect(page.locator(".notice")).to_contain_text("The table is full")
        check(page)
        hand.join(LONGEST_NAME)
        expect(page.locator(".in-line p")).to_have_text("The next free seat is yours.")
        check(page)
        ana.send("DEAL")
        ana.send("SKIP")
        eventually(lambda: any(server.table(code)["rows"].values()))
        expect(page.locator(".ski-row")).to_have_count(10)
        expect(page.locator(".ringing, .points-won")).to_have_count(0)
        check(page)
        ana.send("FINISH")
        page.get_by_role("button", name="Final scores").click()
        expect(page.locator(".verdict")).to_be_visible()
        ben.send("LEAVE")
        expect(page.locator("#news")).to_contain_text("A seat has opened")
        hand.open("Join the crowd")
        check(page)
        hand.press_main()
        assert LONGEST_NAME not in names(server, code)
        with hand.answered():
            command(page, "SEAT").press("Enter")
        expect(page.locator(".me p")).to_have_text(f"Room {code}")


def test_a_member_votes_changes_their_mind_and_scores(browser, server):
    code, ana, ben, cy = seat_three(server, target=2)
    [fan] = server.guests(code, "CROWD Fan")
    with holding(browser, server, code) as hand:
        page, cards, status = hand.page, hand.options, hand.page.locator("#status")
        expect(button(page, "Just watch")).to_be_visible()
        check(page)
        watch(hand, "<i>Vic</i>")
        check(page)
        ana.send("DEAL")
        expect(page.locator(".task")).to_contain_text("You vote once the cards are in.")
        check(page)
        for phone in (ben, cy):
            phone.send("1")
        expect(cards).to_have_count(3)
        check(page)
        ballot = reach(server, code, "judge")["ballot"]
        for at in (0, 1):
            cards.nth(at).click()
            expect(status).to_have_text(f"You voted for {ballot[at]}. Tap another to change.")
        page.reload()
        expect(page.locator(".chosen")).to_have_attribute("data-option", "2")
        assert server.table(code)["crowd"]["voted"] == 1
        check(page)
        fan.send("1")
        ana.send("2")
        expect(page.locator(".points-won")).to_have_text("1 pt")
        expect(page.locator(".banner")).to_contain_text("You called it!")
        check(page)
        page.locator("[data-tab=scores]").click()
        expect(page.locator(".part .who")).to_have_text(["<i>Vic</i>"])
        check(page)
        page.keyboard.press("Escape")
        hand.open()
        check(page)
        button(page, "Change name").click()
        hand.type("Vicky")
        expect(page.locator("h1")).to_have_text("Vicky")
        ana.send("FINISH")
        expect(page.locator(".awards")).to_contain_text("Best guesser Vicky")
        check(page)
        hand.open("Leave")
        hand.press_main()
        assert server.table(code)["crowd"]["size"] == 1


def test_a_late_vote_says_so_and_is_not_carried_into_the_next_round(browser, server):
    code, ana, ben, cy = seat_three(server)
    with holding(browser, server, code) as hand:
        page, held = watch(hand, "Vic").page, []
        for phone, text in ((ana, "DEAL"), (ben, "1"), (cy, "1")):
            phone.send(text)
        page.route(re.compile(r"/seat\?"), lambda route: held.append(route), times=1)
        hand.options.first.click()
        expect(page.locator("#status")).to_have_text("Sending…")
        for text in ("1", "SKIP"):
            ana.send(text)
        reach(server, code, "play")
        with expect_refusal(page):
            held[0].continue_()
        expect(page.locator("#fault")).to_contain_text("didn't count")
        for phone in (ana, cy):
            phone.send("1")
        expect(hand.options).to_have_count(3)
        expect(page.locator(".chosen")).to_have_count(0)
        expect(page.locator("#fault")).to_be_empty()


def test_with_a_tv_the_table_waits_for_the_crowd_and_the_result_for_the_tv(browser, tmp_path):
    with Live(tmp_path, partyline_pace=1, partyline_rate_limits="off") as server:
        code, ana, ben = seat_two(server, minutes=5)
        [fan] = server.guests(code, "CROWD Fan")
        with holding(browser, server, code, "Cy") as cy, holding(browser, server, code) as vic:
            watch(vic, "Vic")
            vic.page.request.get(f"{server.url}/tv/{code}/table.json?watch=1")
            ana.send("DEAL")
            ben.send("1")
            cy.play()
            reach(server, code, "judge")
            fan.send("1")
            ana.send("2")
            expect(cy.page.locator(".task")).to_contain_text("The crowd is still voting.")
            expect(cy.page.get_by_role("timer")).to_be_visible()
            vic.page.evaluate(
                """() => new MutationObserver(() => {
                    if (/favourite|chose/.test(document.body.textContent)) self.at ??= Date.now();
                }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
            )
            vic.options.first.click()
            began = reach(server, code, "winner")["stage"]["started_at"]
            for page in (vic.page, cy.page):
                captions = ["The winner 0 crowd votes", "Crowd's favourite 2 crowd votes"]
                expect(page.locator("figcaption")).to_have_text(captions)
            assert vic.page.evaluate("at") / 1000 >= began + 3.6
            cy.page.locator("[data-tab=scores]").click()
            expect(cy.page.locator("main")).to_contain_text(re.compile("[1-5] minutes? left"))


def test_players_are_told_when_the_crowd_judges(browser, server):
    code, ana, ben = seat_two(server, house_rules=["crowd_judges"])
    [fan] = server.guests(code, "CROWD Fan")
    with holding(browser, server, code, "Cy") as hand:
        task = hand.page.locator(".task")
        for phone, text in ((ana, "DEAL"), (ana, "1"), (ben, "1")):
            phone.send(text)
        expect(task).to_have_text("The crowd judges")
        hand.play()
        expect(task).to_have_text("The crowd is picking the winner.")
        check(hand.page)
        fan.send("1")
        hand.move_on()
        expect(task).to_have_text("The crowd judges")


def test_a_member_is_told_of_being_removed_or_of_the_crowd_closing(browser, server):
    code, ana, _ = seat_two(server)
    with holding(browser, server, code) as vic, holding(browser, server, code) as wyn:
        watch(vic, "Vic")
        wyn.page.locator("#box").fill("Wyn")
        with wyn.answered():
            button(wyn.page, "Just watch").click()
        ana.send("KICK Vic")
        expect(vic.page.locator("h2")).to_have_text("No seat here")
        ana.send("SET crowd off")
        expect(wyn.page.locator("#fault")).to_have_text("The host has closed the crowd.")
        expect(wyn.main).to_have_text("Take a seat")
        expect(wyn.page.locator(".watch")).to_have_count(0)


def test_the_thread_has_the_ballot(browser, server):
    code, ana, ben, cy = seat_three(server)
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        page.locator("#draft").fill("CROWD Vic")
        with page.expect_request(re.compile(r"/next\?.*crowd=1.*wait=1")):
            page.keyboard.press("Enter")
        for phone, text in ((ana, "DEAL"), (ben, "1"), (cy, "1")):
            phone.send(text)
        ballot = reach(server, code, "judge")["ballot"]
        page.locator("#draft").fill("?")
        page.keyboard.press("Enter")
        expect(page.locator("#thread .partyline").last).to_contain_text(ballot[1])
        page.locator("#draft").fill("2")
        page.keyboard.press("Enter")
        expect(page.locator("#thread")).to_contain_text("You voted for number 2.")
        check(page)
        ana.send("2")
        leaders = eventually(lambda: server.table(code)["crowd"]["leaders"])
        assert [(each["name"], each["points"]) for each in leaders] == [("Vic", 1)]
        check(page)


def test_the_crowds_settings_on_the_home_page_and_the_phone(browser, server):
    with visiting(browser, server, "/", PHONE) as page:
        for fold in page.locator("summary").all():
            fold.click()
        expect(page.locator('[data-field="crowd"] input')).to_be_checked()
        page.locator('[value="crowd_judges"]').check()
        page.get_by_placeholder("No limit").fill("20")
        page.locator("#open .go").click()
        page.wait_for_url(re.compile("/host/"))
        code = page.locator("body").get_attribute("data-code")
    with holding(browser, server, code, "Ana") as hand:
        page = hand.page
        rules = [re.compile("^The crowd judges"), re.compile("Time limit.* 20 minutes")]
        expect(page.locator(".rules li")).to_have_text(rules)
        hand.open("Settings")
        expect(page.get_by_placeholder("No limit")).to_have_value("20")
        with expect_refusal(page):
            page.locator('[data-field="crowd"] input').click()
        expect(page.locator('[data-field="crowd"] .fault')).to_contain_text("must be allowed in")
        check(page)


LOSS = re.compile(r"2 are in the crowd\..*points.*place in line")
# Both taps are made at once, so that a slow machine cannot put time between them.
DOUBLE_TAP_ONTO_THE_MAIN_BUTTON = """async (node) => {
    const tap = () => new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1});
    const [first, second] = [tap(), tap()];
    node.dispatchEvent(first);
    for (let n = 0; node.isConnected && n < 1500; n++) await new Promise((r) => setTimeout(r, 20));
    document.querySelector(".main").dispatchEvent(second);
}"""


def crowd_of(server, code):
    crowd = server.table(code)["crowd"]
    return crowd["is_allowed"], crowd["size"]


def switch_off_and_on(server, code, switch):
    """With no crowd, nothing is asked. Then two join, of whom the page hears of one at most."""
    for is_allowed in (False, True):
        switch.click()
        eventually(lambda wanted=is_allowed: crowd_of(server, code) == (wanted, 0))
        expect(switch).to_be_checked(checked=is_allowed)
    server.guests(code, "CROWD Vic", "CROWD Wyn")


def test_the_hosts_page_asks_before_it_closes_a_crowd(browser, server):
    room = server.open_room(timer=0)
    code = room["code"]
    server.guests(code, "Ana")
    with visiting(browser, server, urlsplit(room["host_url"]).path, LAPTOP) as page:
        switch = page.locator('[data-field="crowd"] input')
        page.locator("#tab-room").click()
        switch_off_and_on(server, code, switch)
        for decline in (button(page, "Cancel").click, lambda: page.keyboard.press("Escape")):
            switch.click()
            expect(page.locator("#sure[open]")).to_contain_text(LOSS)
            check(page)
            decline()
            expect(switch).to_be_checked()
            assert crowd_of(server, code) == (True, 2)
        switch.click()
        button(page, "Close the crowd").click()
        eventually(lambda: crowd_of(server, code) == (False, 0))
        expect(switch).not_to_be_checked()


def test_the_hosting_phone_asks_before_it_closes_a_crowd(browser, server):
    code = server.open_room(timer=0)["code"]
    with holding(browser, server, code, "Ana") as hand:
        page, switch = hand.page, hand.page.locator('[data-field="crowd"] input')
        hand.open("Settings")
        switch_off_and_on(server, code, switch)
        switch.evaluate(DOUBLE_TAP_ONTO_THE_MAIN_BUTTON)
        expect(page.locator("#screen")).to_contain_text(LOSS)
        check(page)
        button(page, "Cancel").press("Enter")
        expect(switch).to_be_checked()
        assert crowd_of(server, code) == (True, 2)
        switch.click()
        hand.press_main()
        assert crowd_of(server, code) == (False, 0)
        hand.open("Settings")
        expect(switch).not_to_be_checked()


def test_the_hosting_phone_finds_renames_removes_and_rotates(browser, server):
    code = server.open_room(game="apres", timer=0)["code"]
    with holding(browser, server, code, "Ana") as hand:
        page, rows = hand.page, hand.page.locator("#members bdi")
        server.guests(code, *(f"P{n}" for n in range(9)), "Vic", "<b>Wyn</b>")
        expect(button(page, "Rotate the crowd in")).to_be_visible()
        check(page)
        hand.open("The crowd")
        expect(rows).to_have_text(["Vic", "<b>Wyn</b>"])
        server.guests(code, f"CROWD {LONGEST_NAME}")
        expect(rows).to_have_count(3)
        check(page)
        page.get_by_label("Find a name").fill("vi")
        expect(rows).to_have_text(["Vic"])
        hand.act_on("Vic", "Rename")
        hand.type("Vicky")
        hand.open("The crowd")
        hand.act_on("Vicky", "Remove")
        hand.press_main()
        assert server.table(code)["crowd"]["size"] == 2
        with hand.answered():
            hand.open("The crowd", "Rotate the crowd in")
        assert "<b>Wyn</b>" in names(server, code)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_hosts_page_finds_renames_removes_and_rotates(browser, server, size):
    room = server.open_room(game="apres", timer=0)
    code = room["code"]
    with visiting(browser, server, urlsplit(room["host_url"]).path, size) as page:
        rows = page.locator("#members b")
        expect(page.locator("#crowd")).to_be_hidden()
        server.guests(code, *(f"P{n}" for n in range(10)), "Vic")
        expect(rows).to_have_text(["Vic"])
        server.guests(code, "<b>Wyn</b>", *(f"CROWD Fan{n}" for n in range(50)))
        expect(page.locator("#headcount")).to_have_text(
            "52 are in the crowd. 2 are waiting for a seat."
        )
        expect(page.locator("#more-members")).to_contain_text("the first 50")
        check(page)
        page.get_by_label("Find a name").fill("vi")
        expect(rows).to_have_text(["Vic"])
        button(open_row(page, "Vic"), "Rename").click()
        page.locator("#box-words").fill("Vicky")
        check(page)
        page.keyboard.press("Enter")
        expect(rows).to_have_text(["Vicky"])
        button(open_row(page, "Vicky"), "Remove").click()
        page.locator("#sure-yes").press("Enter")
        expect(page.locator("#more-members")).to_have_text("No one in the crowd has that name.")
        command(page, "ROTATE").click()
        expect(page.locator("#seats")).to_contain_text("<b>Wyn</b>")


def test_the_owner_raises_the_limit_on_texters(browser, stand_in, tmp_path):
    settings = stand_in.settings | {"partyline_room_budget": 5}
    with Live(tmp_path, **settings) as server:
        stand_in.servers = [server.port]
        room = server.open_room()
        stand_in.text("+15555550140", f"{room['code']} CROWD Vic")
        with visiting(browser, server, urlsplit(room["host_url"]).path, LAPTOP) as page:
            limit, shut = page.locator("#most-billed"), page.locator("#crowd-shut")
            expect(page.locator('[name="minutes"]')).to_have_attribute("placeholder", "No limit")
            check(page)
            page.locator("#tab-room").click()
            expect(limit).to_have_value("50")
            expect(page.locator(".by-crowd").first).to_contain_text("The crowd's share is $0.0")
            limit.fill("1")
            limit.press("Enter")
            page.locator("#password").fill(settings["partyline_password"])
            page.keyboard.press("Enter")
            expect(shut).to_contain_text("at its limit of texters and callers")
            check(page)
            limit.fill("60")
            limit.press("Enter")
            expect(shut).to_be_hidden()
            page.locator(".purse input").first.fill("0.001")
            page.keyboard.press("Enter")
            expect(shut).to_contain_text("The budget is reached")
