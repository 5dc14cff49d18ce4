"""A short game in a second engine."""

import pytest
from marionette_driver.keys import Keys

from tests.browser import firefox
from tests.support.live import Live, eventually


@pytest.mark.server
def test_a_short_game_on_the_phone_and_the_tv(tmp_path):
    if firefox.program() is None:
        pytest.skip(firefox.HOW_TO_GET)
    with Live(tmp_path, partyline_pace=0) as server, firefox.launched(tmp_path) as browser:
        code = server.open_room(bots=3, target=2, timer=0)["code"]

        def find(selector):
            return browser.find_element("css selector", selector)

        def press_main():
            before = server.table(code)["version"]
            find('.main:not([aria-disabled="true"])').send_keys(Keys.ENTER)
            eventually(lambda: server.table(code)["version"] > before)

        def is_my_turn():
            table = server.table(code)
            find(f'body[data-version="{table["version"]}"]')
            browser.execute_script('document.querySelector("[data-move-on]")?.onclick()')
            return table["phase"] == "playing"

        browser.navigate(f"{server.url}/play/{code}")
        find("#box").send_keys("Ana", Keys.ENTER)
        find("[data-tab=menu]")
        press_main()
        while is_my_turn():
            find("#status.turn")
            find("[data-option]").send_keys(Keys.ENTER)
            press_main()
        [winner] = server.table(code)["winners"]
        find(".crowns")
        assert winner in find(".people li").get_property("textContent")
        browser.navigate(f"{server.url}/tv/{code}")
        assert find(".page > .headline").get_property("textContent") == f"{winner} wins!"
