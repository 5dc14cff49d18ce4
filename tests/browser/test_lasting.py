"""A kept room's season on the TV, and its past rounds on the host's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_writing import MARKUP, Room, answer
from tests.browser.visits import LAPTOP, PHONE, button, check, visiting
from tests.support.live import Live, eventually


@pytest.fixture
def room(tmp_path):
    """It has finished two games."""
    with Live(tmp_path, partyline_pace=0, partyline_rate_limits="off") as server:
        room = Room(server, "think_alike", rounds=1, keep=True)
        phones = room.seat("Ana", "Maximiliana", "Cy")
        for games, answers in enumerate((("soup", "soup", MARKUP), ("tea", "jam", "tea")), 1):
            phones[0].send("DEAL")
            answer(phones, *answers)
            eventually(lambda games=games: room.table["season"]["games"] == games)
        yield room


def test_the_tv_shows_the_season_after_the_podium(browser, room):
    with visiting(browser, room.server, f"/tv/{room.code}", LAPTOP) as tv:
        expect(tv.locator(".season .name")).to_have_text(["Ana", "Maximiliana", "Cy"])
        expect(tv.locator(".season .score")).to_have_text(["2", "1", "1"])


def test_the_host_reads_and_saves_the_past_rounds_and_erases_the_room(browser, room):
    with visiting(browser, room.server, room.link, PHONE) as page:
        expect(page.locator("#season")).to_contain_text("Wins after 2 games: Ana 2")
        page.get_by_text("Every round and answer").click()
        expect(page.locator("#past-list article")).to_have_count(2)
        expect(page.locator("#past-list")).to_contain_text(MARKUP)
        check(page)
        with page.expect_download() as saving:
            page.get_by_role("link", name="Save them as one page").click()
        assert "Jam" in saving.value.path().read_text("utf-8")
        page.get_by_role("tab", name="Room").click()
        page.locator("#erase").click()
        button(page.get_by_role("dialog"), "Erase the room").click()
        expect(page).to_have_url(f"{room.server.url}/")
        assert page.request.get(f"{room.server.url}/tv/{room.code}/table.json").status == 404
