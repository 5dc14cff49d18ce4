"""A short game in a second engine."""

import pytest
from playwright.sync_api import expect

from tests.browser import firefox
from tests.browser.hand import Hand
from tests.browser.visits import LAPTOP, PHONE
from tests.support.live import Live


def test_a_short_game_on_the_phone_and_the_tv(tmp_path):
    if firefox.program() is None:
        pytest.skip(firefox.HOW_TO_GET)
    expect.set_options(timeout=30_000)
    with Live(tmp_path, partyline_pace=0) as server, firefox.launched() as browser:
        code, faults = server.open_room(bots=3, target=2, timer=0)["code"], []
        tv, phone = (firefox.new_page(browser, size) for size in (LAPTOP, PHONE))
        for page, path in ((tv, "tv"), (phone, "play")):
            page.on("pageerror", faults.append)
            page.goto(f"{server.url}/{path}/{code}")
        hand = Hand(phone).join("Ana")
        expect(tv.locator(".guest .name", has_text="Ana")).to_be_visible()
        hand.press_main()
        hand.play_to_the_end()
        [winner] = server.table(code)["winners"]
        expect(tv.locator(".page > .headline")).to_have_text(f"{winner} wins!")
        expect(phone.locator(".people li").first).to_contain_text(winner)
        assert faults == []
