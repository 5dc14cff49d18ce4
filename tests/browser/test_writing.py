"""Written answers on the browser phone and the host's page, in Think Alike and Punchline."""

from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.test_hand import AS_SAFARI_14, SEAT, SMALLEST, TABLET
from tests.browser.visits import (
    LAPTOP,
    LONGEST_NAME,
    PHONE,
    button,
    check,
    command,
    expect_refusal,
    visiting,
)
from tests.support.live import Live, eventually

MARKUP = "<img src=x><b>Yak</b>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """So slow that each result stays until the host sends SKIP."""
    folder = tmp_path_factory.mktemp("writing")
    with Live(folder, partyline_pace=100, partyline_rate_limits="off") as live:
        yield live


class Room:
    def __init__(self, server, game, **fields):
        opened = server.open_room(game=game, **{"timer": 0} | fields)
        self.server, self.code = server, opened["code"]
        self.link = urlsplit(opened["host_url"]).path

    @property
    def table(self):
        return self.server.table(self.code)

    def seat(self, *names):
        return self.server.guests(self.code, *names)

    def vote(self, phone, answer):
        table = self.table
        phone.send(str(table["ballot_numbers"][table["ballot"].index(answer)]))

    def switch_on_a_tv(self, page):
        page.request.get(f"{self.server.url}/tv/{self.code}/table.json?watch=1")


def answer(phones, *answers):
    for phone, words in zip(phones, answers, strict=True):
        phone.send(words)


def stop_the_clock(page):
    """The page's time then stays at that of the server's last answer."""
    page.clock.set_fixed_time(0)
    page.reload()


def wait_for_the_tv(page, notice, until=30):
    """The result must be veiled now. Then the stopped clock jumps to so many seconds."""
    expect(page.locator(".notice p")).to_have_text(notice)
    expect(page.locator(".points-won")).to_have_text("…")
    expect(page.locator(".results, .outcome-line")).to_have_count(0)
    check(page)
    page.clock.set_fixed_time(until)
    page.evaluate("dispatchEvent(new Event('resize'))")


@contextmanager
def offline(page):
    page.route(SEAT, lambda route: route.abort())
    yield
    page.unroute_all()
    page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_the_plain_box_keeps_a_draft_and_says_why_an_answer_is_not_taken(browser, server):
    room = Room(server, "think_alike")
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        box, note = page.get_by_label("Your answer"), page.locator(".box-note")
        page.route(
            "**/think_alike/phone.js", lambda route: route.fulfill(content_type="text/javascript")
        )
        page.reload()
        ana.send("DEAL")
        expect(page.locator(".task")).to_contain_text(room.table["prompt"])
        box.press("Enter")
        expect(note).to_have_text("Type an answer first.")

        box.fill("🧀" + "x" * 40)
        box.press("Enter")
        expect(page.locator(".count")).to_have_text("41 of 40")
        expect(note).to_have_text("Too long: 40 characters at most.")
        check(page)

        with expect_refusal(page):
            hand.type("shit")
        expect(note).to_have_text("Let's keep it friendly. Try another answer.")
        expect(box).to_have_value("shit")

        box.fill("say che")
        ben.send("Zork")
        expect(page.locator("body")).to_have_attribute("data-version", str(room.table["version"]))
        expect(box).to_be_focused()
        page.reload()
        expect(box).to_have_value("say che")
        assert room.table["written"] == ["Ben"]

        hand.type("leave")
        expect(note).to_have_text("You can change it until writing closes.")
        box.fill("zorks")
        expect(note).to_have_text("Your answer is still “leave”.")
        with hand.answered():
            button(page, "Change it").click()
        ana.send("Qwixo")
        assert room.table["groups"][0]["names"] == ["Ben", "Cy"]
        expect(box).to_have_count(0)
        expect(page.locator(".late")).to_have_count(0)


def test_a_draft_is_sent_at_the_deadline_and_a_late_one_is_shown(browser, server):
    room = Room(server, "think_alike", timer=600)
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        ana.send("DEAL")
        page.locator("#box").fill("Zork")
        page.locator("[data-tab=scores]").click()
        with hand.answered():
            page.clock.set_fixed_time(room.table["stage"]["ends_at"] - 1)
        assert room.table["written"] == ["Cy"]
        page.keyboard.press("Escape")

        with expect_refusal(page), offline(page):
            page.locator("#box").fill(MARKUP)
            page.keyboard.press("Enter")
            expect(page.locator("#status")).to_contain_text("It will go when you're back")
            answer([ana, ben], "Zork", "Qwixo")
        late = page.locator(".late p")
        expect(late).to_have_text(f"Writing has closed, so this didn't count: {MARKUP}")
        assert room.table["groups"][0]["names"] == ["Ana", "Cy"]
        check(page)
        button(page, "Close").click()
        expect(late).to_have_count(0)


def test_think_alike_with_no_tv_whose_host_merges_and_strikes_by_phone(browser, server):
    room = Room(server, "think_alike", rounds=2)
    with holding(browser, server, room.code, "Ana", SMALLEST) as hand:
        page, groups = hand.page, hand.page.locator(".group .said")
        page.add_init_script(AS_SAFARI_14)
        stop_the_clock(page)
        others = room.seat(LONGEST_NAME, "Cy", "Dee", "Eli")
        expect(page.locator(".party li")).to_have_count(5)
        hand.press_main()
        prompt = room.table["prompt"]
        expect(page.locator(".question h2")).to_have_text(prompt)
        check(page)
        hand.write("Zork")
        check(page)
        answer(others, "zork", "Qwixo", MARKUP, "W" * 40)
        expect(page.locator(".outcome-line")).to_have_text("+3 You get 3, and have 3.")
        expect(page.locator(".group.mine")).to_contain_text("×2")
        expect(groups.filter(has_text=MARKUP)).to_have_count(1)
        check(page)

        button(page, "Merge or strike answers").press("Enter")
        rows = page.locator(".answer-list .words")
        rows.first.press("Space")
        rows.filter(has_text="Qwixo").press("Space")
        check(page)
        hand.press_main()
        assert room.table["groups"][0]["names"] == ["Ana", LONGEST_NAME, "Cy"]
        button(page, "Undo the merge").press("Enter")
        expect(rows).to_have_count(4)
        button(page, f"Strike: {MARKUP}").press("Enter")
        check(page)
        hand.press_main()
        expect(groups).to_have_count(3)
        assert "img" not in str(room.table["groups"])

        hand.open("Skip the wait")
        expect(page.locator("[data-move-on]")).to_have_text("Next question")
        expect(page.locator(".question h2")).to_have_text(prompt)
        check(page)
        hand.is_ready.press("Enter")
        expect(page.locator(".question h2")).to_have_text(room.table["prompt"])
        expect(page.locator("#box")).to_be_focused()
        expect(page.locator(".earlier .said")).to_have_count(3)
        hand.write("Xyzzy")
        answer(others, "Xyzzy", "Xyzzy", "Frotz", "Frotz")
        expect(groups).to_have_count(2)
        hand.open("Skip the wait")
        expect(hand.kept_result).to_have_text("Final scores")
        expect(groups).to_have_count(2)
        hand.move_on()
        expect(page.locator(".verdict h2")).to_contain_text(f"{LONGEST_NAME} win!")
        expect(page.locator(".results .asked").first).to_have_text(prompt)
        check(page)


def test_two_play_think_alike_in_spanish_on_a_tablet_and_the_result_waits_for_the_tv(
    browser, server
):
    room = Room(server, "think_alike", rounds=1)
    [ana] = room.seat("Ana")
    with holding(browser, server, room.code, "Ben", TABLET, "es") as hand:
        page = hand.page
        stop_the_clock(page)
        room.switch_on_a_tv(page)
        ana.send("DEAL")
        expect(page.locator(".question .caption")).to_have_text("Pregunta 1 de 1")
        check(page)
        hand.write("Zork")
        ana.send("Zork")
        wait_for_the_tv(page, "¡Mira la TV!")
        expect(page.locator(".group.mine")).to_contain_text("×2")
        check(page)
        ana.send("SKIP")
        wait_for_the_tv(page, "¡Mira la TV!", 60)
        expect(page.locator(".verdict h2")).to_contain_text("1 de 1")
        check(page)


def test_punchline_with_no_tv_and_a_crowd_that_reads_spanish(browser, server):
    room = Room(server, "punchline", rounds=2)
    ana, ben = room.seat("Ana", LONGEST_NAME)
    long = "An answer of sixty letters, which is as long as they can be!"
    with (
        holding(browser, server, room.code, "Cy", SMALLEST) as hand,
        holding(browser, server, room.code, size=SMALLEST, locale="es") as fan,
    ):
        page = hand.page
        stop_the_clock(page)
        fan.page.locator(".watch").click()
        fan.join("Dee")
        ana.send("DEAL")
        expect(page.locator(".count")).to_have_text("0 of 60")
        expect(fan.page.locator(".people li")).to_have_count(3)
        check(page)
        check(fan.page)
        hand.write("Zork")
        answer([ana, ben], MARKUP, long)

        expect(page.locator(".line.own bdi")).to_have_text("Zork")
        expect(hand.options).to_have_count(2)
        hand.play(hand.options.filter(has_text=MARKUP))
        expect(page.locator(".chosen bdi")).to_have_text(MARKUP)
        check(page)
        with fan.answered():
            fan.options.filter(has_text="Zork").click()
        check(fan.page)
        for phone in (ana, ben):
            room.vote(phone, "Zork")
        expect(page.locator(".outcome-line")).to_have_text("+3 Yours got 3 votes. You have 3.")
        expect(page.locator(".results .said")).to_have_text(["Zork", MARKUP, long])
        expect(fan.page.locator(".outcome-line b")).to_have_text("+1")
        check(page)
        check(fan.page)

        ana.send("SKIP")
        expect(page.locator("[data-move-on]")).to_have_text("Next set-up")
        expect(page.locator(".results .said")).to_have_count(3)
        hand.is_ready.press("Enter")
        expect(page.locator(".question .caption")).to_have_text("Last round: double points!")
        ana.send("/FINISH")
        expect(page.locator(".verdict h2")).to_have_text("You win!")
        expect(page.locator(".results li:has(.asked) .said")).to_have_text("Zork")
        check(page)


def test_punchlines_authors_wait_for_the_tv(browser, server):
    room = Room(server, "punchline", rounds=1)
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", TABLET) as hand:
        page = hand.page
        stop_the_clock(page)
        room.switch_on_a_tv(page)
        ana.send("DEAL")
        hand.write("Zork")
        answer([ana, ben], "Qwixo", "Frotz")
        hand.play()
        check(page)
        for phone in (ana, ben):
            room.vote(phone, "Zork")
        wait_for_the_tv(page, "Watch the TV!")
        expect(page.locator(".points-won")).to_have_text("4 pts")
        check(page)


def test_at_a_large_table_a_phone_has_its_rank_and_counts_no_one(browser, server):
    room = Room(server, "think_alike", rounds=1)
    others = room.seat(*(f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"))
    with holding(browser, server, room.code, "Zoe", SMALLEST) as hand:
        page = hand.page
        expect(page.locator(".goal")).to_have_text("You're in, at a table of more than 20.")
        check(page)
        others[0].send("DEAL")
        hand.write("Frotz")
        expect(page.locator("#status")).to_have_text("Waiting for the others.")
        answer(others, *["Zork"] * 12, "Frotz", *(f"Qwixo {letter * 4}" for letter in "abcdefgh"))
        expect(page.locator("#heading .hint")).to_have_text("Your rank: 13")
        check(page)
        button(page, "Show 4 more answers").click()
        expect(page.locator(".group")).to_have_count(10)
        others[0].send("MERGE 1 2")
        expect(page.locator("#heading .hint")).to_have_text("Your rank: 1")
        others[0].send("UNDO")
        others[0].send("SKIP")
        hand.move_on()
        expect(page.locator(".people li")).to_have_count(11)
        expect(page.locator(".people .mine .rank")).to_have_text("13")
        check(page)


def test_the_hosts_page_moderates_merges_and_strikes(browser, server):
    room = Room(server, "think_alike")
    others = room.seat("Ana", "Ben", "Cy")
    with (
        holding(browser, server, room.code, "Dee", SMALLEST) as hand,
        visiting(browser, server, room.link, LAPTOP) as page,
    ):
        page.get_by_role("textbox", name="Rounds").fill("3")
        with page.expect_response("**/settings"):
            page.keyboard.press("Enter")
        page.locator("#tab-room").click()
        with page.expect_response("**/settings"):
            page.get_by_label("Moderated").check()
        command(page, "DEAL").click()
        hand.write(MARKUP)
        answer(others, "Frotz", "Qwixo", "Zork")
        assert room.table["rounds"] == 3

        waiting = page.locator("#review-list bdi")
        expect(waiting).to_have_text([MARKUP, "Frotz", "Qwixo", "Zork"])
        expect(page.locator("#review-title")).to_be_in_viewport()
        expect(hand.page.locator(".notice h2")).to_have_text("The answers are being checked.")
        check(page)
        check(hand.page)
        page.set_viewport_size(SMALLEST)
        button(page, f"Strike: {MARKUP}").press("Enter")
        expect(page.locator("#review-list li").first).to_be_focused()
        button(page, "Approve: Frotz").press("Enter")
        expect(waiting).to_have_text(["Qwixo", "Zork"])
        assert room.table["groups"] == []
        check(page)
        button(page, "Approve all").click()
        expect(hand.page.locator(".outcome-line")).to_have_text("The host struck your answer.")
        expect(page.locator("#review")).to_be_hidden()

        page.locator("#on-show summary").click()
        rows = page.locator("#on-show .words")
        for words in ("Qwixo", "Zork"):
            rows.filter(has_text=words).click()
        check(page)
        command(page, "MERGE").click()
        expect(hand.page.locator(".group .tally")).to_have_text(["×2", "×1"])
        command(page, "UNDO").click()
        expect(rows).to_have_count(3)
        button(page, "Strike: Zork").click()
        page.locator("#sure-yes").press("Enter")
        expect(hand.page.locator(".group .said")).to_have_text(["Frotz", "Qwixo"])


@pytest.mark.parametrize("game", ["think_alike", "punchline"])
def test_the_page_of_texts_answers_and_a_late_answer_is_no_command(browser, server, game):
    room = Room(server, game)
    ana, ben = room.seat("Ana", "Ben")
    with visiting(browser, server, f"/play/{room.code}/texts", PHONE) as page:
        draft, told = page.locator("#draft"), page.locator("#thread .partyline").last

        def say(words):
            draft.fill(words)
            draft.press("Enter")

        say("Cy")
        eventually(lambda: page.wait_for_timeout(20) or len(room.table["seats"]) == 3)
        ana.send("DEAL")
        expect(draft).to_have_attribute("placeholder", "Your answer")
        say("say cheese")
        expect(told).to_contain_text("say cheese")
        say(f"CHANGE {MARKUP}")
        expect(told).to_contain_text(MARKUP)
        answer([ana, ben], "Qwixo", "Frotz")
        while room.table["step"] != "write":
            ana.send("/SKIP")
        expect(told).to_contain_text("Qwixo")
        check(page)

        expect(draft).to_have_attribute("placeholder", "Your answer")
        held = []
        page.route(
            "**/messages?*",
            lambda route: held.append(route) if route.request.post_data else route.continue_(),
        )
        say("leave")
        eventually(lambda: page.wait_for_timeout(20) or held)
        ana.send("/SKIP")
        held[0].continue_()
        expect(page.locator("#thread")).to_contain_text("after its turn had closed")
        assert len(room.table["seats"]) == 3
