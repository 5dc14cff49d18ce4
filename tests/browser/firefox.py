"""The system's Firefox."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

HOW_TO_GET = "Firefox is missing: `apt-get install firefox-esr` or `brew install --cask firefox`"

_ON_A_MAC = Path("/Applications/Firefox.app/Contents/MacOS/firefox")
# It must reach nothing but the test's own server.
_OFFLINE = {"network.proxy.type": 0, "network.dns.disabled": True}


def program():
    found = [*map(shutil.which, ("firefox-esr", "firefox")), _ON_A_MAC.exists() and _ON_A_MAC]
    return next(filter(None, found), None)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(
            channel="moz-firefox", executable_path=program(), firefox_user_prefs=_OFFLINE
        )


def new_page(browser, size):
    # A stock Firefox cannot be told which media features to pretend.
    features = ("color_scheme", "reduced_motion", "forced_colors", "contrast")
    return browser.new_context(viewport=size, **dict.fromkeys(features, "null")).new_page()
