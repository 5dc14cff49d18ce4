"""Regenerates the README's pictures: `python -m tests.browser.screenshots`."""

import sys
import tempfile
from pathlib import Path

from tests.browser import chromium, recordings
from tests.browser.hand import holding
from tests.browser.television import TEXTING, Television
from tests.support.live import Live

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = (1280, 720)


def pictures():
    """Each picture's name, its table, and how many seconds into that table's stage it is taken."""
    apples, apres = recordings.apples(target=None), recordings.apres()
    yield "lobby", recordings.last_of_each_step(recordings.apples(8, target=None))["lobby"], 0
    yield "apples", recordings.first(apples, round=10, step="judge"), 0
    picks = [table for table in apres if table.get("step") == "pick" and table["turn"] == 10]
    yield "apres", picks[-2], 0
    alike = recordings.writing("think_alike", 10, rounds=4)
    yield "think-alike", recordings.first(alike, round=2, step="show"), 19


def save(page, name):
    # Card art is fetched only once a card needs it.
    page.wait_for_timeout(500)
    path = IMAGES / f"{name}.png"
    page.screenshot(path=path)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


def phones(browser, server):
    code = server.open_room(bots=2, timer=0)["code"]
    theo = server.phone(code)
    theo.send("Theo")
    with holding(browser, server, code, "Ana") as hand:
        theo.send("DEAL")
        hand.options.nth(1).click()
        save(hand.page, "phone-apples")
    code = server.open_room(game="apres", bots=3, timer=0)["code"]
    with holding(browser, server, code, "Ana") as hand:
        hand.press_main()
        for _ in range(2):
            hand.is_my_turn.wait_for()
            hand.move()
        hand.is_my_turn.wait_for()
        save(hand.page, "phone-apres")


def main():
    if chromium.program() is None:
        sys.exit(chromium.HOW_TO_GET)
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Live(folder, **TEXTING) as server,
        chromium.launched() as browser,
    ):
        tv = Television(browser, server, SIZE)
        for name, table, seconds in pictures():
            tv.show(table, seconds)
            save(tv.page, name)
        phones(browser, server)


if __name__ == "__main__":
    main()
