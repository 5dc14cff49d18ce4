"""The system's Firefox, driven by Marionette: Playwright needs a build of its own."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette

from tests.support.postgres import free_port

HOW_TO_GET = "Firefox is missing: `apt-get install firefox-esr` or `brew install --cask firefox`"

_ON_A_MAC = Path("/Applications/Firefox.app/Contents/MacOS/firefox")
# It must reach nothing but the test's own server.
_OFFLINE = {"network.proxy.type": 0, "network.dns.disabled": True}


def program():
    found = [*map(shutil.which, ("firefox-esr", "firefox")), _ON_A_MAC.exists() and _ON_A_MAC]
    return next(filter(None, found), None)


@contextmanager
def launched(folder):
    firefox = Marionette(
        bin=str(program()),
        port=free_port(),
        headless=True,
        prefs=_OFFLINE,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        firefox.start_session()
        firefox.timeout.implicit = 30
        yield firefox
    finally:
        firefox.cleanup()
