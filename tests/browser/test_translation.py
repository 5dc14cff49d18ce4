"""The pages that people touch, in the pseudo-language, where a word of English stands out."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect

from flows.decks.importing.encoding import ENCODINGS
from tests.browser.hand import holding
from tests.browser.visits import LAPTOP, PHONE, command, expect_refusal, open_row, visiting
from tests.support.catalogue import PSEUDO, TYPED, untranslated
from tests.support.pseudo_server import pseudo_server
from tests.support.rig import OWNER, PASSWORD

# Notes each word that the page ever holds, so that one shown for a moment counts too.
WATCH = """() => {
    window.shown = new Set();
    const note = () => {
        for (const node of document.querySelectorAll(":not(script, noscript)")) {
            for (const name of ["aria-label", "placeholder", "title", "alt"]) {
                shown.add(node.getAttribute(name) ?? "");
            }
            for (const child of node.childNodes) if (child instanceof Text) shown.add(child.data);
        }
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(note).observe(document, everything);
    note();
}"""
# The built-in deck would excuse most of English, so these games have cards of their own.
DECK = "Red:\n{}\nGreen:\n{}".format(
    "\n".join(f"Rouge {n} - Détail" for n in range(90)),
    "\n".join(f"Vert {n} - Détail" for n in range(30)),
)
GIVEN = ("Partyline", "María Ana Ben Cy Dee Eli Flo Gus Hal", "Paquet Rouge Vert Détail Café")
# Examples of what a host must type are excused only as they are spelt here.
VERBATIM = ("Red:\n", "Green:\n", ": points -3", *ENCODINGS.values())
ADDRESS = r"(https?://)?(127\.0\.0\.1|party\.example)\S*|--lan|--share|partyline setup"
# The commands whose button only opens a sheet.
SHEETS = ("RULES", "NAME", "CROWD", "LEAVE", "SAY", "RED", "GREEN", "PIN", "FINISH", "SET")


@pytest.fixture(scope="module")
def server(stand_in, tmp_path_factory):
    settings = stand_in.settings | {"partyline_room_budget": 0.05}
    with pseudo_server(tmp_path_factory.mktemp("translation"), **settings) as live:
        stand_in.servers = [live.port]
        room, host = live.open_room(), requests.Session()
        host.get(live.url + urlsplit(room["host_url"]).path, timeout=30)
        url, files = f"{live.url}/host/{room['code']}/decks/add", {"file": ("Paquet", DECK)}
        added = host.post(url, {"name": "Paquet"}, files=files, headers=OWNER, timeout=30)
        assert added.ok, added.text
        yield live


@contextmanager
def all_translated(page, server=None, code=None):
    """Fails if the page shows any untranslated word from now on."""
    page.evaluate(WATCH)
    yield
    names = [code, *(seat["name"] for seat in server.table(code)["seats"])] if code else []
    spelt = sorted((*VERBATIM, *names), key=len, reverse=True)
    excused = re.compile("|".join((ADDRESS, TYPED.pattern, *map(re.escape, spelt))))
    shown = page.evaluate("[...shown]")
    assert any("zq" in text for text in shown)
    found = {text: untranslated(excused.sub(" ", text), *GIVEN) for text in shown}
    assert {text: words for text, words in found.items() if words} == {}


def say(page, words):
    """Send a message, and wait for the answer."""
    sent = page.locator("#thread .you")
    count = sent.count()
    page.locator("#draft").fill(words)
    page.keyboard.press("Enter")
    expect(sent).to_have_count(count + 1)


def visit_every_sheet(hand):
    page = hand.page
    openers = page.locator(", ".join(["[data-sheet]", *(f"[data-command={w}]" for w in SHEETS)]))
    hand.open()
    for place in range(openers.count()):
        openers.nth(place).press("Enter")
        page.wait_for_timeout(200)
        page.keyboard.press("Escape")
        hand.open()
    page.keyboard.press("Escape")
    for tab in page.locator("[data-tab=scores]").all():
        tab.press("Enter")
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "rules",
    [
        {"game": "apples", "target": 2, "variants": ["big_apples"], "decks": ["Paquet"]},
        {"game": "apres", "days": 1},
    ],
    ids=lambda rules: rules["game"],
)
def test_a_whole_game_is_tapped_through(browser, server, rules):
    code = server.open_room(timer=0, bots=2, **rules)["code"]
    with (
        holding(browser, server, code, locale=PSEUDO) as hand,
        all_translated(hand.page, server, code),
    ):
        hand.join("María")
        visit_every_sheet(hand)
        hand.press_main()
        visit_every_sheet(hand)
        hand.play_to_the_end()
        assert server.table(code)["phase"] == "over"


def test_the_thread_on_and_off_the_happy_path(browser, server):
    code = server.open_room(bots=5, decks=["Paquet"], timer=0, target=2)["code"]
    with (
        visiting(browser, server, f"/play/{code}/texts", PHONE, locale=PSEUDO) as page,
        all_translated(page, server, code),
    ):
        expect(page.locator("#hello")).to_be_visible()
        for words in ("María", "Café", "DEAL", "HAND", "1"):
            say(page, words)
        page.context.set_offline(True)
        page.locator("#draft").fill("MENU")
        page.keyboard.press("Enter")
        expect(page.locator("#unsent button")).to_be_visible()
        expect(page.locator("#status.offline")).to_be_visible()
        page.context.set_offline(False)
        expect(page.locator("#unsent")).to_be_empty()
        page.faults[:] = [fault for fault in page.faults if "ERR_INTERNET" not in fault]


def test_the_call_and_the_texters_thread(browser, server):
    code = server.open_room(bots=2, decks=["Paquet"], timer=0)["code"]
    with visiting(browser, server, f"/call?room={code}", PHONE, locale=PSEUDO) as page:
        with all_translated(page, server, code):
            page.locator("#voice").uncheck()
            page.locator("#call").click()
            expect(page.locator("#status")).not_to_be_empty()
            page.keyboard.type("Ana\n")
            expect(page.locator("#thread .partyline").nth(1)).to_contain_text("Ana")
            page.keyboard.type("Ana\n")
            expect(page.locator("#fault")).not_to_be_empty()
            page.locator("#call").click()
        page.goto(f"{server.url}/play/{code}/sms")
        with all_translated(page, server, code):
            say(page, "Ben")
            expect(page.locator("#meter")).to_be_visible()


def test_the_home_page(browser, server):
    with visiting(browser, server, "/", LAPTOP, locale=PSEUDO) as page, all_translated(page):
        page.locator("#join .play").click()
        page.locator("#code").fill("aaaa")
        with expect_refusal(page):
            page.keyboard.press("Enter")
        page.locator("#open .go").click()
        page.locator("#password").fill(PASSWORD)
        page.locator("summary").first.click()
        page.locator('[name="target"]').fill("99")
        with expect_refusal(page):
            page.locator("#open .go").click()
        expect(page.locator('[data-field="target"] .fault')).to_be_visible()
        page.locator('[value="apres"]').check()
        expect(page.locator(".card-maker")).to_be_visible()


def test_the_hosts_page(browser, server, stand_in):
    room = server.open_room(timer=0, decks=["Paquet"], target=2)
    code, link = room["code"], urlsplit(room["host_url"]).path
    with (
        visiting(browser, server, link, LAPTOP, locale=PSEUDO) as page,
        all_translated(page, server, code),
    ):
        ana = server.phone(code)
        for words in ("Ana", "RED Rouge", "GREEN Vert"):
            ana.send(words)
        expect(page.locator("#guest-cards li")).to_have_count(2)
        for count in (2, 3):
            command(page, "BOT").press("Enter")
            expect(page.locator(".person")).to_have_count(count)
        # Deal, pause and resume.
        for can_skip in (True, False, True):
            page.locator("#next").press("Enter")
            expect(command(page, "SKIP")).to_be_visible(visible=can_skip)
        open_row(page, "Ana")
        command(page, "KICK").press("Enter")
        page.locator("#sure .quiet").press("Enter")
        command(page, "RENAME").press("Enter")
        page.locator("#box [data-close]").press("Enter")
        command(page, "FINISH").click()
        page.locator("#sure-yes").press("Enter")
        expect(command(page, "FINISH")).to_be_hidden()

        page.locator("#tab-cards").click()
        page.locator("#add-deck").click()
        page.locator('button[form="source"]').click()
        page.locator("#pasted").fill("Café")
        page.locator('button[form="source"]').click()
        page.locator(".colours .red").click()
        page.locator("#deck-name").fill("Café")
        page.keyboard.press("Enter")
        page.locator("#password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#told")).to_be_visible()

        for n, name in enumerate(("Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")):
            stand_in.text(f"+1555555011{n}", f"{code} {name}")
        stand_in.text("+15555550110", "STOP")
        expect(page.locator("#trouble")).to_be_visible()


@pytest.mark.parametrize("path", ["/privacy", "/terms", "/nowhere", "/play/AAAA", "/host/AAAA"])
def test_a_page_that_is_only_read(browser, server, path):
    with visiting(browser, server, path, PHONE, locale=PSEUDO) as page, all_translated(page):
        page.faults[:] = [fault for fault in page.faults if "status of 4" not in fault]


def test_the_tv_and_the_phone_side_by_side(browser, server):
    code = server.open_room()["code"]
    with (
        visiting(browser, server, f"/try/{code}", LAPTOP, locale=PSEUDO) as page,
        all_translated(page, server, code),
    ):
        expect(page.locator("iframe")).to_have_count(2)


def test_the_crowd_and_its_host(browser, server):
    room = server.open_room(timer=0, decks=["Paquet"], target=2, minutes=9)
    code, link = room["code"], urlsplit(room["host_url"]).path
    ben, cy = server.phone(code), server.phone(code)
    with (
        holding(browser, server, code, "Ana", locale=PSEUDO) as ana,
        holding(browser, server, code, locale=PSEUDO) as hand,
        visiting(browser, server, link, LAPTOP, locale=PSEUDO) as console,
        all_translated(ana.page, server, code),
        all_translated(hand.page, server, code),
        all_translated(console, server, code),
    ):
        page = hand.page
        ben.send("Ben")
        cy.send("Cy")
        page.locator(".watch").click()
        hand.join("María")
        ana.press_main()
        for phone in (ben, cy):
            phone.send("1")
        ana.play()
        with hand.answered():
            hand.options.first.click()
        expect(page.locator(".called, .banner b")).to_be_visible()
        visit_every_sheet(hand)
        ana.open()
        command(ana.page, "MEMBERS").press("Enter")
        open_row(ana.page, "María")
        expect(console.locator("#members li")).to_have_count(1)
        command(console, "FINISH").click()
        console.locator("#sure-yes").press("Enter")
        expect(page.locator(".awards")).to_contain_text("María")


@pytest.mark.parametrize("game", ["think_alike", "punchline"])
def test_a_moderated_game_of_written_answers(browser, server, game):
    room = server.open_room(game=game, timer=0, rounds=2, moderated=True)
    code, link = room["code"], urlsplit(room["host_url"]).path
    ben, cy = server.phone(code), server.phone(code)
    with (
        holding(browser, server, code, "Ana", locale=PSEUDO) as ana,
        holding(browser, server, code, locale=PSEUDO) as fan,
        visiting(browser, server, link, LAPTOP, locale=PSEUDO) as console,
        all_translated(ana.page, server, code),
        all_translated(fan.page, server, code),
        all_translated(console, server, code),
    ):
        page = ana.page
        ben.send("Ben")
        cy.send("Cy")
        # The built-in questions have no translation into this language.
        ben.send("GREEN Vert 1")
        cy.send("GREEN Vert 2")
        fan.page.locator(".watch").click()
        fan.join("María")
        ana.press_main()
        page.locator("#box").press("Enter")
        page.locator("#box").fill("Café " * 20)
        ana.write("Café")
        page.locator("#box").fill("Détail")
        ben.send("Rouge")
        cy.send("Vert")
        expect(page.locator(".late")).to_be_visible()
        console.locator("#review-all button").click()
        if game == "punchline":
            ana.play()
            with fan.answered():
                fan.options.first.click()
            for phone, own in ((ben, "Rouge"), (cy, "Vert")):
                phone.send("2" if server.table(code)["ballot"][0] == own else "1")
        expect(fan.page.locator(".results")).to_be_visible()
        expect(console.locator("#on-show li")).to_have_count(3)
        page.locator("[data-sheet=answers]").press("Enter")
        command(page, "VETO").first.press("Enter")
        ana.press_main()
        ana.write("Rouge")
        command(console, "FINISH").click()
        console.locator("#sure-yes").press("Enter")
        expect(page.locator(".verdict")).to_be_visible()
