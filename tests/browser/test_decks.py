"""The deck dialog's questions and faults, and the deck browser, in Chromium."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.visits import LAPTOP, PHONE, button, check, command, expect_refusal, visiting
from tests.support.live import Live


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("decks")) as live:
        yield live


@pytest.fixture(params=[PHONE], ids=["phone"])
def page(browser, server, request):
    room = server.open_room(timer=0, bots=3)
    with visiting(browser, server, urlsplit(room["host_url"]).path, request.param) as page:
        page.code = room["code"]
        page.locator("#tab-cards").click()
        yield page


def paste(page, text):
    page.locator("#add-deck").click()
    page.locator("#pasted").fill(text)
    button(page, "Preview").click()


def choose(page, path, data):
    path.write_bytes(data)
    page.locator("#files").set_input_files(path)


def test_a_line_that_may_be_a_heading_is_asked_about_with_its_preview(page):
    paste(page, "Red cards\nLlamas\nGreen\nDamp")
    expect(page.locator(".question")).to_contain_text("may be a heading or a card")
    expect(page.locator("#sample .green")).to_have_text(["Damp"])
    expect(page.locator("#save-deck")).to_be_hidden()
    expect(button(page, "Read it this way")).to_be_focused()
    check(page)
    page.get_by_label("“green” marks").select_option("card")
    expect(page.locator("#sample .red")).to_have_text(["Llamas", "Green", "Damp"])
    expect(page.locator("#save-deck")).to_be_visible()


def test_a_colour_is_asked_for_starting_from_the_likelier(page):
    paste(page, "Who knocked?\nI found ____.")
    expect(page.locator(".colours .green")).to_be_focused()
    expect(page.locator("#sample .green")).to_have_count(2)


def test_every_accent_is_shown_beside_the_choice_of_encoding(page, tmp_path):
    page.locator("#add-deck").click()
    data = "Red,Green\nCafé,Naïve\nPiñatas,Damp\nMoss,Loud\nKites,Odd".encode("cp1252")
    choose(page, tmp_path / "Fiesta.csv", data)
    expect(page.locator("#chosen")).to_contain_text('"Café", "Naďve" and "Pińatas"')
    expect(button(page, "Save anyway")).to_be_visible()
    page.get_by_label("File's encoding").select_option("cp1252")
    expect(page.locator("#chosen")).to_contain_text('"Café", "Naïve" and "Piñatas"')
    expect(button(page, "Save deck")).to_be_visible()


def test_text_pasted_into_a_closed_dialog_does_not_join_the_next_deck(page, tmp_path):
    paste(page, "Green:\nDamp")
    expect(page.locator("#sample li")).to_have_text(["Damp"])
    page.keyboard.press("Escape")
    page.locator("#add-deck").click()
    choose(page, tmp_path / "red.txt", b"Moss")
    expect(page.locator("#sample li")).to_have_text(["Moss"])


def test_a_file_that_changed_after_its_preview_is_asked_for_again(page, tmp_path):
    page.locator("#add-deck").click()
    choose(page, file := tmp_path / "red.txt", b"Moss")
    expect(page.locator("#sample li")).to_have_text(["Moss"])
    file.write_text("Moss\nKites")
    os.utime(file, (0, file.stat().st_mtime + 60))
    button(page, "Save deck").click()
    expect(page.locator("#import-fault")).to_contain_text("red.txt has changed")
    page.locator("#files").set_input_files(file)
    expect(page.locator("#sample li")).to_have_text(["Moss", "Kites"])


def test_a_refusal_for_too_few_cards_goes_once_a_deck_is_added(server, page):
    server.phone(page.code).send("Ana")
    paste(page, "Red:\nMoss\nGreen:\nDamp")
    page.locator("#deck-name").fill("Tiny")
    button(page, "Save deck").click()
    expect(page.locator('[data-field="decks"] [value="Tiny"]')).to_be_checked()
    page.locator('[data-field="decks"] [value="builtin"]').uncheck()
    with expect_refusal(page):
        command(page, "DEAL").click()
    expect(page.locator("#now-fault")).to_contain_text("Add a deck")
    page.locator('[data-field="decks"] [value="kids"]').check()
    expect(page.locator("#now-fault")).to_be_hidden()


@pytest.mark.parametrize("page", [PHONE, LAPTOP], ids=["phone", "laptop"], indirect=True)
def test_a_deck_is_browsed_and_searched_and_a_card_struck_and_put_back(page):
    rows = page.locator("#browsed-cards li")
    button(page, "Browse the cards").click()
    expect(page.locator("#browsed-count")).to_contain_text("1–50 of")
    button(page, "Next").click()
    expect(page.locator("#browsed-count")).to_contain_text("51–100 of")
    name = rows.first.locator("b").inner_text()
    page.get_by_label("Find a card").fill(name.upper())
    expect(page.locator("#browsed-count")).not_to_contain_text("51–100")
    button(page, f"Strike {name}").press("Enter")
    expect(button(page, f"Put back {name}")).to_be_focused()
    check(page)
    page.keyboard.press("Escape")
    button(page, "1 card struck").click()
    expect(rows).to_have_count(1)
    button(page, f"Put back {name}").click()
    expect(page.locator("#browse-struck")).to_have_attribute("hidden", "")
