"""The pages in Spanish, whose words are longer, and the switches that lead to it."""

from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from flows.wording import languages
from tests.browser import recordings
from tests.browser.hand import holding
from tests.browser.television import LISTEN, MOMENTS, TEXTING, Television, layout_faults
from tests.browser.visits import LAPTOP, PHONE, button, check, visiting
from tests.support.live import Live

SMALLEST = {"width": 320, "height": 568}
GAMES = {
    "apples for 5": partial(recordings.in_spanish, 5),
    "apples for 5 in both": partial(recordings.in_spanish, 5, is_mixed=True, fans=recordings.FANS),
    "apples for 20 in both": partial(
        recordings.in_spanish, 20, is_mixed=True, variants=recordings.EVERY_VARIANT, suffix=" BET"
    ),
    "apples by vote": partial(recordings.in_spanish, 9, is_mixed=True, house_rules=("vote",)),
    "apres for 4": partial(recordings.in_spanish, 4, game="apres"),
    "apres for 10 in both": partial(
        recordings.in_spanish, 10, is_mixed=True, game="apres", days=1, dry_names=True
    ),
}


@pytest.fixture(scope="module")
def tv(browser, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as server:
        television = Television(browser, server, language="es")
        yield television
        assert television.faults == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(
        tmp_path_factory.mktemp("pages"), partyline_pace=0, partyline_rate_limits="off"
    ) as live:
        yield live


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("data-language", code)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_fits_the_tv(tv, game):
    tables = recordings.last_of_each_step(GAMES[game]())
    assert {"lobby", "reveal", "over"} <= tables.keys()
    for step, table in tables.items():
        for seconds in MOMENTS.get(step, [0]):
            tv.show(table, seconds)
            assert layout_faults(tv.page) == [], (step, seconds)


def test_the_longest_pair_of_names_fits_each_size_of_card(tv):
    table = recordings.last_of_each_step(GAMES["apples for 20 in both"]())["judge"]
    cards = languages.get("es").cards("builtin/red")
    english = max(cards, key=lambda each: len(each + cards[each][0]))
    face = {
        "name": cards[english][0],
        "also": english,
        "text": cards[english][1],
        "about_judge": True,
    }
    for count in (2, 4, 6, 9, 13, 19):
        tv.show(table | {"ballot": [face["name"]] * count, "ballot_cards": [face] * count})
        assert tv.texts(".ballot .also") == [english] * count
        assert layout_faults(tv.page) == [], count


@pytest.mark.parametrize("heads", [6, 10, 14, 20])
def test_every_tag_fits_a_seat(tv, heads):
    table = recordings.last_of_each_step(GAMES["apples for 20 in both"]())["judge"]
    seats = table["seats"][-heads:]
    names = [seat["name"] for seat in seats]
    standing = dict(zip(names, ("in", "next", "missed", "slow"), strict=False))
    tv.show(table | {"seats": seats, "standing": standing, "bets": names[4:5], "judge": names[5]})
    assert layout_faults(tv.page) == []


def test_the_narrator_speaks_the_rooms_language(tv):
    table = recordings.first(GAMES["apples for 5 in both"](), step="play")
    tv.page.evaluate(LISTEN)
    tv.page.evaluate(
        "() => { speechSynthesis.speak = (said) => heard.words.push([said.lang, said.text]); }"
    )
    tv.page.keyboard.press("n")
    tv.show(table)
    heard = tv.page.evaluate("heard.words")
    tv.page.keyboard.press("n")
    assert [languages.get("es").tag, table["prompt"][0]] in heard


@pytest.mark.parametrize(
    "fields", [{"target": 2}, {"game": "apres", "days": 1}], ids=["apples", "apres"]
)
def test_a_spanish_browser_plays_a_whole_game_that_fits_the_smallest_phone(browser, server, fields):
    code = server.open_room(bots=2, timer=0, **fields)["code"]
    with holding(browser, server, code, size=SMALLEST, locale="es-MX") as hand:
        page, checked = hand.page, set()
        expect(page.get_by_label("Tu nombre")).to_be_visible()
        check(page)
        hand.join("Lucía")
        check(page)
        hand.open()
        check(page)
        page.keyboard.press("Escape")
        hand.press_main()
        while hand.has_a_move():
            if (step := server.table(code)["step"]) not in checked:
                checked.add(step)
                check(page)
            hand.move()
        check(page)
        assert server.table(code)["language"] == "en"


def test_the_phone_switches_at_the_door_and_in_the_menu(browser, server):
    code = server.open_room()["code"]
    with holding(browser, server, code) as hand:
        button(hand.page, "Español").click()
        speaks(hand.page, "es")
        hand.join("Lucía").open("English")
        speaks(hand.page, "en")
        expect(hand.page.locator("[data-tab=menu]")).to_have_text("Menu")


def test_a_spanish_host_opens_a_spanish_room_and_its_tv_follows_a_change(browser, server):
    with visiting(browser, server, "/", PHONE) as page:
        page.get_by_role("link", name="Español").click()
        speaks(page, "es")
        check(page)
        page.locator("#open .go").click()
        page.wait_for_url("**/host/**")
        check(page)
        code = urlsplit(page.url).path.split("/")[2]
        with visiting(browser, server, f"/tv/{code}", LAPTOP) as screen:
            speaks(screen, "es")
            page.locator("#tab-room").click()
            check(page)
            page.locator("[data-field=language]").get_by_text("English").click()
            speaks(screen, "en")
        speaks(page, "es")
