"""The host's page in Chromium, on a server with a password and a Twilio on loopback."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.visits import (
    LAPTOP,
    LONGEST_NAME,
    PHONE,
    button,
    check,
    expect_refusal,
    open_row,
    person,
    visiting,
)
from tests.support.live import Live
from tests.support.rig import PASSWORD


@pytest.fixture(scope="module")
def server(stand_in, tmp_path_factory):
    settings = stand_in.settings | {"partyline_room_budget": 0.05}
    with Live(tmp_path_factory.mktemp("host"), **settings) as live:
        stand_in.servers = [live.port]
        yield live


def open_room(server):
    room = server.open_room(timer=0)
    return room["code"], urlsplit(room["host_url"]).path


def act_on(page, name, label):
    button(open_row(page, name), label).press("Enter")


def give_password(page, password=PASSWORD):
    page.get_by_label("Owner's password").fill(password)
    page.keyboard.press("Enter")


def test_the_page_runs_a_game_from_a_phone(browser, server):
    code, link = open_room(server)
    with visiting(browser, server, link, PHONE) as page:
        expect(page).to_have_url(f"{server.url}/host/{code}")
        page.reload()
        for name in (LONGEST_NAME, "<i>Ben</i>"):
            server.phone(code).join(name)
        expect(page.locator(".person")).to_have_count(2)
        button(page, "Add a bot").click()
        expect(person(page, "Dotty Bot").locator(".avatar")).to_be_visible()
        act_on(page, "Dotty Bot", "Goes first")
        page.get_by_label("Sudden death").check()
        with expect_refusal(page):
            page.get_by_label("Shrinking hand").click()
        expect(page.locator('[data-field="variants"] .fault')).to_contain_text("Choose just one")
        expect(page.get_by_label("Shrinking hand")).not_to_be_checked()
        check(page)

        button(page, "Deal the cards").click()
        expect(page.locator("#cue")).to_have_text(f"Waiting for {LONGEST_NAME} and <i>Ben</i>.")
        assert (server.table(code)["judge"], server.table(code)["target"]) == ("Dotty Bot", 3)
        expect(page.get_by_label("Crab Apples")).to_be_disabled()
        button(page, "Pause").press("Enter")
        button(page, "Resume").press("Enter")
        act_on(page, "<i>Ben</i>", "Add a point")
        expect(person(page, "<i>Ben</i>").locator(".score")).to_have_text("1")
        act_on(page, "<i>Ben</i>", "Rename")
        page.locator("#box-words").fill("Benny")
        page.keyboard.press("Enter")
        expect(button(person(page, "Benny"), "Rename")).to_be_focused()
        act_on(page, "Benny", "Make host")
        expect(person(page, "Benny").locator(".hint")).to_contain_text("Host")
        expect(page.get_by_role("region", name="Players")).to_be_focused()
        button(page, "Skip the wait").click()
        expect(page.locator("#headline")).not_to_have_text("Round 1")
        button(page, "Finish the game").click()
        page.locator("#sure-yes").press("Enter")
        expect(page.locator("#headline")).to_have_text("Benny wins!")
        button(page, "Play again").click()

        button(page, "Lock the room").press("Enter")
        expect(button(page, "Unlock the room")).to_be_focused()
        open_row(page, LONGEST_NAME)
        check(page)
        act_on(page, LONGEST_NAME, "Remove")
        page.locator("#sure-yes").press("Enter")
        expect(page.locator(".person")).to_have_count(2)
        assert (server.table(code)["games"], server.table(code)["locked"]) == (2, True)


def test_the_page_follows_the_room_and_leaves_typing_alone(browser, server):
    code, link = open_room(server)
    with visiting(browser, server, link, LAPTOP) as page:
        page.get_by_role("radio", name=re.compile("^Apples")).press("ArrowRight")
        expect(page.get_by_label("Dry names")).to_be_visible()
        page.get_by_label("Card's name").fill("Avalanche")
        page.get_by_label("Time to answer").fill("4")
        ana = server.phone(code)
        for words in ("Ana", "SET timer 99", "SET dry names"):
            ana.send(words)
        expect(page.get_by_label("Dry names")).to_be_checked()
        page.keyboard.type("5")
        page.get_by_label("Value").fill("-3")
        page.keyboard.press("Enter")
        expect(button(page, "Remove Avalanche")).to_be_visible()
        page.reload()
        expect(page.get_by_label("Time to answer")).to_have_value("45")
        assert any("Avalanche" in rule["text"] for rule in server.table(code)["rules"])


def test_decks_are_uploaded_pasted_replaced_exported_and_removed(browser, server, tmp_path):
    code, link = open_room(server)
    file = tmp_path / "Office.txt"
    file.write_text(f"Stapler\nCold Beer\n<u>{'M' * 80}</u>\n")
    ana = server.phone(code)
    ana.join(LONGEST_NAME)
    for words in (f"RED {'M' * 40}", "GREEN Crunchy"):
        ana.send(words)
    with visiting(browser, server, link, PHONE) as page:
        page.get_by_role("tab", name="Game").press("ArrowRight")
        button(page, "+ Add a deck").click()
        check(page)
        page.locator("#files").set_input_files(file)
        page.locator(".colours .red").click()
        expect(page.locator("#report")).to_contain_text("3 red, 0 green")
        expect(page.locator("#sample")).to_contain_text("<u>")
        expect(page.locator("#doubts")).to_contain_text("program code")
        check(page)
        button(page, "Save anyway").click()
        with expect_refusal(page):
            give_password(page, "güess ✓")
        expect(page.locator("#owner-fault")).to_contain_text("isn't")
        give_password(page)
        expect(page.get_by_role("checkbox", name="Office 3 red")).to_be_checked()

        page.get_by_text("Export or remove").click()
        check(page)
        button(page, "+ Add a deck").click()
        page.get_by_label("Or paste").fill("Green:\nDamp")
        button(page, "Preview").click()
        page.get_by_label("Deck's name").fill("Office")
        page.keyboard.press("Enter")
        button(page, "Replace").click()
        expect(page.get_by_role("checkbox", name="Office 0 red and 1 green")).to_be_checked()
        with page.expect_download() as download:
            page.get_by_label("Export Office").click()
        assert "Damp" in download.value.path().read_text()
        button(page, "Remove Office").click()
        page.locator("#sure-yes").press("Enter")
        expect(page.locator("#shelf > li")).to_have_count(2)

        button(page, "Veto Crunchy").click()
        page.get_by_label("Name for the guests' deck").fill("Reunion")
        page.keyboard.press("Enter")
        expect(page.get_by_role("checkbox", name="Reunion 1 red and 0 green")).to_be_visible()


def test_the_owner_opens_a_room_and_raises_its_spent_budget(browser, server, stand_in):
    with visiting(browser, server, "/", PHONE) as page:
        give_password(page)
        expect(page).to_have_url(re.compile(r"/host/[A-Z]{4}$"))
        code = page.url[-4:]
        for n, name in enumerate(("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")):
            stand_in.text(f"+1555555011{n}", f"{code} {name}")
        stand_in.text("+15555550111", "STOP")
        expect(page.locator("#trouble")).to_contain_text("Ben: Opted out")
        button(page, "Raise budget").click()
        purse = page.locator('[data-scope="room"]')
        expect(purse).to_contain_text("of $0.05")
        expect(purse.locator('[data-kind="in"]')).to_have_text("9")
        check(page)
        purse.locator("input").fill("10")
        page.keyboard.press("Enter")
        give_password(page)
        expect(purse).to_contain_text("of $10.00")
        expect(button(page, "Deal the cards")).to_be_visible()


def test_a_files_encoding_is_chosen_and_pasted_text_is_spared(browser, server, tmp_path):
    _, link = open_room(server)
    file = tmp_path / "Dacha.txt"
    file.write_bytes("Борщ\n".encode("cp1251"))
    with visiting(browser, server, link, PHONE) as page:
        page.get_by_role("tab", name="Cards").click()
        button(page, "+ Add a deck").click()
        encoding, sample = page.get_by_label("File's encoding"), page.locator("#sample li")
        page.get_by_label("Or paste").fill("Green:\nNaïve")
        page.locator("#files").set_input_files(file)
        page.locator(".colours .red").click()
        expect(sample).to_have_count(2)
        expect(encoding).to_have_value("")
        encoding.focus()
        encoding.select_option(label="Windows-1252")
        expect(sample).to_have_text(["Áîðù", "Naïve"])
        encoding.select_option(label="UTF-8")
        expect(page.locator("#chosen .fault").first).to_contain_text("not in UTF-8")
        encoding.select_option(label="Windows-1251")
        expect(sample).to_have_text(["Борщ", "Naïve"])
        expect(encoding).to_be_focused()
        check(page)
        button(page, "Save deck").click()
        give_password(page)

        page.get_by_text("Export or remove").click()
        with page.expect_download() as download:
            page.get_by_label("Export Dacha").click()
        saved = download.value.path().read_text(encoding="utf-8")
        assert ("Борщ" in saved, "Naïve" in saved) == (True, True)


def choose_file(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#files").set_input_files(file)


def test_an_unclear_table_is_asked_about_and_a_doubtful_list_warned_of(browser, server):
    _, link = open_room(server)
    with visiting(browser, server, link, PHONE) as page:
        page.get_by_role("tab", name="Cards").click()
        button(page, "+ Add a deck").click()
        choose_file(page, "Picnic.csv", "Ants;<u>Odd</u>;1\nMoss;Damp;2\nKites;;3")
        expect(page.locator(".column").nth(1)).to_contain_text("<u>Odd</u>")
        expect(page.locator("#sample .red")).to_have_text(["Ants", "Moss", "Kites"])
        expect(page.locator("#save-deck")).to_be_hidden()
        check(page)
        page.get_by_label("Column 2").select_option(label="Leave out")
        expect(page.locator("#sample .green")).to_have_count(0)
        page.get_by_label("Column 2").select_option(label="Green cards")
        expect(page.locator("#sample .red")).to_have_text(["Ants", "Moss", "Kites"])
        expect(page.locator("#sample .green")).to_have_text(["<u>Odd</u>", "Damp"])
        check(page)
        button(page, "Save deck").click()
        give_password(page)
        expect(page.get_by_role("checkbox", name="Picnic 3 red and 2 green")).to_be_checked()

        button(page, "+ Add a deck").click()
        choose_file(page, "Two.tsv", "color\ttext\nwhite\tAnts\nwhite\tMoss\nred\tWho knocked?")
        expect(page.get_by_label("“red” marks")).to_have_value("green")
        button(page, "Read it this way").click()
        expect(page.locator("#sample .green")).to_have_text(["Who knocked?"])

        button(page, "Remove Two.tsv").click()
        page.get_by_label("Or paste").fill("Red:\nAnts\n-----\nWho knocked?")
        button(page, "Preview").click()
        expect(page.locator("#doubts")).to_contain_text("parts two lists")
        expect(button(page, "Save anyway")).to_be_visible()
        check(page)


def test_a_refused_or_abandoned_file_never_joins_the_next_paste_unseen(browser, server):
    _, link = open_room(server)
    with visiting(browser, server, link, LAPTOP) as page:
        page.get_by_role("tab", name="Cards").click()
        button(page, "+ Add a deck").click()
        chosen, sample = page.locator("#chosen > li"), page.locator("#sample li")
        choose_file(page, "red.txt", "Stapler")
        expect(sample).to_have_text(["Stapler"])
        page.keyboard.press("Escape")
        button(page, "+ Add a deck").click()
        expect(chosen).to_have_count(0)

        choose_file(page, "scan.pdf", "%PDF-1.7")
        expect(chosen).to_contain_text("Its format is PDF")
        page.get_by_label("Or paste").fill("Green:\nDamp")
        button(page, "Preview").click()
        expect(chosen).to_have_count(2)
        button(page, "Remove scan.pdf").click()
        expect(sample).to_have_text(["Damp"])
        expect(chosen).to_have_count(1)


def test_the_page_says_what_is_needed_and_mends_what_it_can(browser, server):
    code, link = open_room(server)
    phones = server.guests(code, *(f"P{number}" for number in range(13)))
    with visiting(browser, server, link, PHONE) as page:
        page.get_by_role("radio", name=re.compile("^Après")).check()
        expect(page.locator("#eyebrow")).to_have_text("Après")
        expect(page.locator("#next")).to_have_text("Deal the cards")
        page.get_by_role("radio", name=re.compile("^Apples")).check()
        act_on(page, "P5", "Goes first")
        button(page, "Go first in turn").press("Enter")
        expect(person(page, "P5").locator(".hint")).not_to_contain_text("Goes first")
        act_on(page, "P12", "Rename")
        page.locator("#box-words").fill("   ")
        with expect_refusal(page):
            page.keyboard.press("Enter")
        expect(page.locator("#box-fault")).to_contain_text("A name needs")
        page.locator("#box-words").clear()
        page.keyboard.type("A" * 23)
        expect(page.locator("#box-words")).to_have_value("A" * 16)
        page.keyboard.press("Escape")

        button(page, "Deal the cards").click()
        expect(page.locator("#headline")).to_have_text("Round 1")
        assert server.table(code)["judge"] == "P0"
        for phone in phones[2:]:
            phone.send("LEAVE")
        expect(page.locator("#cue")).to_have_text("It takes 1 more player to go on.")
        button(page, "Add a bot").dblclick()
        expect(page.locator("#headline")).to_contain_text("Round")
        phones[0].send("FINISH")
        expect(button(page, "Play again")).to_be_visible()
        act_on(page, "P1", "Add a point")
        expect(page.locator("#headline")).to_have_text("P1 wins!")
        assert len(server.table(code)["seats"]) == 3


def test_old_errors_clear_when_the_server_is_back_or_the_game_is_switched(browser, server):
    _, link = open_room(server)
    with visiting(browser, server, link, LAPTOP) as page:
        page.route("**/host/**", lambda route: route.abort())
        button(page, "Add a bot").click()
        expect(page.locator("#now-fault")).to_contain_text("Can't reach")
        page.unroute_all()
        expect(page.locator("#now-fault")).to_be_empty()
        page.get_by_role("tab", name="Cards").click()
        with expect_refusal(page):
            page.get_by_role("checkbox", name="Built-in").click()
        page.get_by_role("tab", name="Game").click()
        page.get_by_role("radio", name=re.compile("^Après")).check()
        expect(page.locator(".fault:not(:empty)")).to_have_count(0)
        page.faults[:] = [fault for fault in page.faults if "ERR_FAILED" not in fault]


def test_with_no_password_a_visitor_adds_a_deck_and_is_offered_nothing_else(browser, tmp_path):
    with Live(tmp_path) as server, visiting(browser, server, open_room(server)[1], PHONE) as page:
        page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.77"})
        page.reload()
        page.locator("#tab-cards").click()

        def preview():
            page.locator("#add-deck").click()
            page.locator("#pasted").fill("Red:\nCold Beer\nStapler")
            button(page, "Preview").click()
            page.locator("#deck-name").fill("Office")

        preview()
        expect(page.get_by_text("Allow the filtered cards")).to_have_count(0)
        button(page, "Save deck").click()
        expect(page.locator('[data-field="decks"] [value="Office"]')).to_be_checked()
        expect(page.get_by_text("Export or remove")).to_have_count(0)
        preview()
        with expect_refusal(page):
            button(page, "Save deck").click()
        expect(page.locator("#import-fault")).to_contain_text("Choose another name.")
