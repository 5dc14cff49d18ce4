"""Regenerates the README's pictures: `python -m tests.browser.screenshots`."""

import sys
import tempfile
from pathlib import Path

from tests.browser import chromium, recordings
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
            # Card art is fetched only once a card needs it.
            tv.page.wait_for_timeout(500)
            path = IMAGES / f"{name}.png"
            tv.page.screenshot(path=path)
            print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
