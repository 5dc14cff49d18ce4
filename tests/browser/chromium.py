"""The system's Chromium, and the checks that every page must pass."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

HOW_TO_GET = "Chromium is missing: `apt-get install chromium` or `brew install --cask chromium`"

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_ON_A_MAC = ("Chromium", "Google Chrome")
_TURNED_OFF = (
    # Each new window would start processes for its address bar, and one to keep in reserve.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Chromium heeds only the last such list, so this one repeats Playwright's.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    *("TcpPortRandomizationWin", "ThirdPartyStoragePartitioning"),
)


def program():
    apps = (Path(f"/Applications/{name}.app/Contents/MacOS/{name}") for name in _ON_A_MAC)
    return next(filter(None, [*map(shutil.which, _NAMES), *filter(Path.exists, apps)]), None)


@contextmanager
def launched():
    args = ["--disable-quic", f"--disable-features={','.join(_TURNED_OFF)}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program(), args=args)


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
    # Its script is half a megabyte, so a page that already has it is not sent it again.
    axe = Axe(axe_script="null") if page.evaluate("'axe' in window") else Axe()
    found = axe.run(page, options=options).response["violations"]
    return [
        (each["id"], [node["target"] for node in each["nodes"]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
