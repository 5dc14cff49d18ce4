"""The system's Chromium, and the checks that every page must pass."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

HOW_TO_GET = "Chromium is missing: `apt-get install chromium` or `brew install --cask chromium`"

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_ON_A_MAC = ("Chromium", "Google Chrome")


def program():
    apps = (Path(f"/Applications/{name}.app/Contents/MacOS/{name}") for name in _ON_A_MAC)
    return next(filter(None, [*map(shutil.which, _NAMES), *filter(Path.exists, apps)]), None)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program(), args=["--disable-quic"])


def watch(page, origin):
    """A list that fills with the page's console errors and its requests to any other host."""
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    ours = (origin, "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
    return faults


def serious_findings(page):
    # Preloading copies imported style sheets into the page, which its security policy refuses.
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (each["id"], [node["target"] for node in each["nodes"]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
