"""The home page in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hand import Hand
from tests.browser.visits import LAPTOP, PHONE, button, check, expect_refusal, visiting
from tests.support.live import Live


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("home"), partyline_pace=0) as live:
        yield live


def test_one_person_plays_a_whole_game_with_the_tv_beside_them(browser, server):
    with visiting(browser, server, "/", LAPTOP) as page:
        page.get_by_text("Variants and rules").click()
        page.get_by_role("textbox", name="Cards to win").fill("2")
        button(page, "Try it now").click()
        phone, tv = page.frame_locator(".phone"), page.frame_locator(".tv iframe")
        phone.get_by_label("Your name").fill("Ana")
        phone.get_by_label("Your name").press("Enter")
        expect(tv.locator("body")).to_contain_text("Ana")
        hand = Hand(page.locator(".phone").element_handle().content_frame())
        hand.press_main()
        expect(hand.options).to_have_count(7)
        hand.play_to_the_end()
        table = server.table(page.url[-4:])
        assert table["phase"] == "over"
        assert max(seat["score"] for seat in table["seats"]) == 2
        expect(phone.locator(".verdict")).to_contain_text("win")
        expect(tv.locator("body")).to_contain_text("Ana: tap “Play again”")


@pytest.mark.parametrize(
    ("title", "suits"), [("Think Alike", "About 10 minutes"), ("Punchline", "About 15 minutes")]
)
def test_one_person_tries_a_game_of_written_answers_from_its_card(browser, server, title, suits):
    with visiting(browser, server, "/", PHONE) as page:
        card = page.locator(".choice", has_text=title)
        expect(card).to_contain_text(suits)
        card.get_by_role("radio").check()
        page.get_by_text("Variants and rules").click()
        page.get_by_role("textbox", name="Rounds").fill("1")
        button(page, "Try it now").click()
        expect(page).to_have_url(re.compile("/play/"))
        hand = Hand(page).join("Ana")
        hand.press_main()
        hand.play_to_the_end()
        table = server.table(page.url[-4:])
        assert (table["title"], table["phase"], table["headcount"]) == (title, "over", 4)


def test_each_card_has_its_games_picture_or_else_the_telephone(rig, monkeypatch, tmp_path):
    def picture(game):
        return rig.client.get(f"/static/tv/games/{game}/icon.svg", buffered=True).data

    telephone = rig.client.get("/static/icon.svg", buffered=True).data
    own = {picture(game) for game in ("apples", "apres", "think_alike", "punchline")}
    assert [each[:4] for each in own - {telephone}] == [b"<svg"] * 4
    monkeypatch.setattr("host.game_views._folder", lambda _: tmp_path)
    assert picture("apples") == telephone


def test_a_phone_tries_it_with_the_phone_alone(browser, server):
    with visiting(browser, server, "/", PHONE) as page:
        button(page, "Try it now").click()
        expect(page).to_have_url(re.compile(r"/play/[A-Z]{4}$"))
        expect(page.locator(".notice")).to_contain_text("with Dotty Bot")


def test_a_room_opens_with_what_was_chosen_once_a_clash_is_mended(browser, server):
    with visiting(browser, server, "/", PHONE) as page:
        page.get_by_text("Timer, decks and more").click()
        page.get_by_text("Variants and rules").click()
        page.get_by_label("Crab Apples").check()
        page.get_by_role("textbox", name="Cards to win").fill("99")
        with expect_refusal(page):
            button(page, "Open a room").click()
        expect(page.locator('[data-field="target"] .fault')).to_contain_text("from 1 to 50")
        check(page)
        page.get_by_role("textbox", name="Cards to win").fill("4")
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(r"/host/[A-Z]{4}$"))
        expect(page.get_by_label("Crab Apples")).to_be_checked()
        expect(page.get_by_role("textbox", name="Cards to win")).to_have_value("4")
        code = page.url[-4:]
        page.goto(server.url)
        button(page, "Try it now").click()
        expect(page).to_have_url(re.compile("/play/"))
        page.goto(server.url)
        expect(page.get_by_role("link", name="Back to")).to_have_count(2)
        check(page)
        page.get_by_role("link", name=f"Back to {code}").click()
        expect(page.locator("h1")).to_have_text(f"Hosting {code}")


def test_a_code_joins_or_watches_and_a_wrong_one_says_so(browser, server):
    code = server.open_room()["code"]
    with visiting(browser, server, "/", PHONE) as page:
        page.get_by_label("The four letters").fill("aaaa")
        with expect_refusal(page):
            page.keyboard.press("Enter")
        expect(page.locator("#join-fault")).to_contain_text("No room has that code")
        for name, path in (("Join", "play"), ("Watch", "tv")):
            page.goto(server.url)
            page.get_by_label("The four letters").fill(f" {code.lower()}")
            button(page, name).click()
            expect(page).to_have_url(f"{server.url}/{path}/{code}")


def test_apres_opens_whatever_decks_were_ticked(browser, server):
    with visiting(browser, server, "/", PHONE) as page:
        page.get_by_text("Timer, decks and more").click()
        page.get_by_label("Built-in").uncheck()
        page.get_by_role("radio", name=re.compile("^Après")).check()
        button(page, "Open a room").click()
        expect(page).to_have_url(re.compile(r"/host/[A-Z]{4}$"))
