"""The telephone in the browser, and the home page's other trials."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visits import LAPTOP, PHONE, button, check, expect_refusal, visiting
from tests.host.authoring.test_packages import new
from tests.support.live import Live, eventually

# A voice and a recogniser that a test can inspect. Headless Chromium's own do nothing.
SPEECH = """
    window.spoken = [];
    speechSynthesis.speak = (words) => {
        spoken.push([words.text, words.lang]);
        setTimeout(() => words.onend?.());
    };
    window.SpeechRecognition = class {
        start() { window.recogniser = this; }
        abort() { window.recogniser = null; }
    };
"""
# A pause between prompts passes quickly, and a question waits as long as the test takes.
NO_PAUSES = """{
    const later = setTimeout;
    window.setTimeout = (act, ms) => later(act, ms <= 2000 ? ms / 20 : ms * 100);
}"""
# What is still to be answered: the last thing said, unless something has been sent since.
LAST = "#thread .bubble:last-child.partyline"
KEY = re.compile(r", (?:press|marca) (\d+)\.")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("call"), partyline_pace=0) as live:
        yield live


def prepare(page, *scripts):
    for script in scripts:
        page.add_init_script(script)
    page.reload()


def hear(page, words):
    expect(page.locator("#thread .partyline").last).to_contain_text(words)


def say(page, words):
    expect(page.locator("#status")).to_contain_text(re.compile("[Tt]ype|[Ee]scr[ií]be"))
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def play_by_keyboard(page, end):
    """From the transcript alone."""

    def question():
        words = "".join(page.locator(LAST).all_text_contents())
        is_asked = KEY.search(words) or re.search("Say your answer|Di tu respuesta", words)
        return words if is_asked or end in words else ""

    while end not in (words := eventually(question, 60)):
        if key := KEY.search(words):
            page.keyboard.type(key[1])
        else:
            say(page, "7 wet socks")
        expect(page.locator(LAST, has_text=words)).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "rules"),
    [
        ("en-US", {"game": "apples", "target": 2}),
        ("es-MX", {"game": "apres", "days": 1}),
        ("es-MX", {"game": "think_alike"}),
        ("en-US", {"game": "punchline"}),
    ],
    ids=lambda each: each["game"] if isinstance(each, dict) else each,
)
def test_a_blind_guest_plays_a_whole_game_by_keyboard(browser, server, locale, rules):
    room = server.open_room(bots=3, timer=0, **rules)
    with visiting(browser, server, "/call", PHONE, locale) as page:
        prepare(page, SPEECH, NO_PAUSES)
        check(page)
        page.get_by_role("switch").first.press("Space")
        page.locator("#call").press("Enter")
        expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
        expect(page.locator("#draft")).to_be_focused()
        hear(page, "Partyline")
        page.keyboard.type(room["dial_code"])
        say(page, "Rosa")
        hear(page, re.compile("1 to start|1 para empezar"))
        page.keyboard.type("1")
        eventually(lambda: server.table(room["code"])["phase"] != "lobby")
        play_by_keyboard(page, "Para jugar otra vez" if locale == "es-MX" else "To play again")
        assert server.table(room["code"])["phase"] == "over"
        expect(page.locator("#draft")).to_be_focused()
        assert page.evaluate("spoken") == []
        check(page)


def test_it_speaks_and_listens_only_once_the_guest_allows_it(browser, server):
    code = server.open_room(bots=2, timer=0)["code"]
    with visiting(browser, server, "/call", PHONE) as page:
        prepare(page, SPEECH, NO_PAUSES)
        button(page, "Call").click()
        page.wait_for_function("spoken.length === 4")
        assert page.evaluate("spoken")[1:3] == [
            ["Hello, and welcome to Partyline!", "en-US"],
            ["Para español, marca cero.", "es-US"],
        ]
        expect(page.get_by_role("log")).to_have_attribute("aria-live", "off")
        with expect_refusal(page):
            page.keyboard.type("aaaa\n")
        expect(page.locator("#fault")).to_contain_text("No room has that code")
        page.keyboard.type(f"{code}\n")
        hear(page, "say your first name")
        assert page.evaluate("window.recogniser") is None
        page.get_by_role("switch", name="Mic").check()
        page.evaluate("recogniser.onresult({results: [[{transcript: 'this is Rose'}]]})")
        hear(page, "press 1 to start")
        assert page.evaluate("window.recogniser") is None
        button(page, "0").click()
        hear(page, "Here's the menu")
        check(page)
        button(page, "Hang up").click()
        eventually(lambda: server.table(code)["seats"][-1]["away"])
        page.goto(f"{server.url}/call?room={code}")
        button(page, "Call").click()
        expect(page.get_by_role("log")).to_contain_text("back in your seat, Rose")


def test_with_no_voice_it_is_written_and_a_lost_answer_counts_once(browser, server):
    code = server.open_room(timer=0)["code"]
    with visiting(browser, server, f"/call?room={code}", PHONE) as page:
        prepare(page, "speechSynthesis.speak = (words) => setTimeout(() => words.onerror?.())")
        button(page, "Call").click()
        expect(page.get_by_role("switch", name="Voice")).not_to_be_checked()
        page.keyboard.type("Ana\n")
        hear(page, "add a computer player, press 2")

        def lose_the_answer(route):
            if route.request.post_data_json.get("keys") and not page.faults:
                route.fetch()
                route.abort()
            else:
                route.continue_()

        page.route("**/call/next", lose_the_answer)
        page.keyboard.type("2")
        expect(page.get_by_role("log")).to_contain_text("Dotty Bot")
        page.unroute_all(behavior="wait")
        assert len(server.table(code)["seats"]) == 2
        assert "ERR_FAILED" in page.faults.pop()


@pytest.mark.parametrize("game", ["apples", "apres", "think_alike", "punchline"])
def test_the_home_page_tries_a_game_by_text_and_by_call_beside_the_tv(browser, server, game):
    with visiting(browser, server, "/", LAPTOP) as page:
        phone, tv = page.frame_locator(".phone"), page.frame_locator(".tv iframe")
        expect(page.locator(".for-real")).to_contain_text("Twilio")
        page.get_by_label("You against bots").select_option(game)
        button(page, "Try it by text").click()
        expect(phone.locator("#draft")).to_have_value(re.compile("^[A-Z]{4} $"))
        code = phone.locator("#draft").input_value().strip()
        phone.locator("#draft").fill(f"{code} Zoë")
        phone.locator("#draft").press("Enter")
        expect(phone.locator("#thread")).to_contain_text("host, Zoe. Text DEAL")
        expect(phone.locator("#thread")).to_contain_text("STOP to opt out")
        expect(phone.locator("#meter")).to_have_text("2 segments so far would cost 2.1¢")
        expect(phone.locator("main :is(button, a):visible")).to_have_count(0)
        expect(tv.locator("body")).to_contain_text("Zoë")
        expect(page.locator("figcaption")).to_contain_text("to register")
        assert server.table(code)["game"] == game

        page.goto(server.url)
        page.get_by_label("You against bots").select_option(game)
        button(page, "Try it by call").click()
        button(phone, "Call").click()
        expect(phone.get_by_role("log")).to_contain_text("say your first name")
        phone.locator("#draft").fill("Rose")
        phone.locator("#draft").press("Enter")
        expect(tv.locator("body")).to_contain_text("Rose")


def test_an_installed_game_is_tried_with_as_many_bots_as_it_needs(browser, tmp_path):
    site, package = new("game", "duel")
    source = next(each for each in package.glob("*.py") if "range(3, 9)" in each.read_text())
    source.write_text(source.read_text().replace("range(3, 9)", "range(2, 3)"))
    server = Live(tmp_path, partyline_pace=0)
    server.env["PYTHONPATH"] = str(site)
    with server, visiting(browser, server, "/", PHONE) as page:
        page.get_by_label("You against bots").select_option("duel")
        button(page, "Try it by call").click()
        button(page, "Call").click()
        say(page, "Rose")
        hear(page, "press 1 to start")
        page.keyboard.type("1")
        hear(page, KEY)
        table = server.table(page.url[-4:])
        assert (table["game"], len(table["seats"])) == ("duel", 2)


def test_a_text_from_the_room_arrives_unasked_and_stop_is_explained(browser, server):
    code = server.open_room(timer=0, bots=1)["code"]
    ana = server.phone(code)
    ana.send("Ana")
    with visiting(browser, server, f"/play/{code}/sms", PHONE) as page:
        expect(page.locator("#draft")).to_be_focused()
        check(page)
        page.keyboard.type("Ben\n")
        hear(page, "you're in, Ben")
        ana.send("DEAL")
        hear(page, "Text a number")
        page.keyboard.type("STOP\n")
        expect(page.locator("#status")).to_contain_text("Send START")
        check(page)
