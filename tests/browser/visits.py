"""Visiting the pages that people touch, and the checks that each must pass."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import chromium

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}
LONGEST_NAME = "W" * 16

# This only stops a hang.
_PATIENCE = 30_000
# The pages drop a tap that soon follows another in the same place. So taps are given their times
# here, and not by how fast the machine is. `window.betweenTaps` changes the gap, in milliseconds.
_TAP_CLOCK = """{
    let time = 0;
    addEventListener("click", (event) => {
        time += event.detail > 1 || !event.isTrusted ? 100 : (window.betweenTaps ?? 1000);
        Object.defineProperty(event, "timeStamp", { value: time });
    }, true);
}"""
_STICKING_OUT = """() => [...document.querySelectorAll("body *")]
    .filter((node) => {
        const box = node.getBoundingClientRect();
        const holder = node.parentElement.closest("dialog") ?? document.body;
        const frame = holder.getBoundingClientRect();
        // Its parent ends it with an ellipsis, and is checked in its place.
        if (getComputedStyle(node.parentElement).textOverflow === "ellipsis") return false;
        return box.width > 1 && (box.left < frame.left - 1 || box.right > frame.right + 1);
    })
    .map((node) => node.outerHTML.slice(0, 80))
    .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""
_TOO_SMALL = """() => [...document.querySelectorAll("button, a.button, .person summary")]
    .filter(({ offsetWidth: width, offsetHeight: height }) => width && Math.min(width, height) < 44)
    .map((node) => node.outerHTML.slice(0, 80))"""


@contextmanager
def visiting(browser, server, path, viewport, locale="en-US"):
    """A page in a fresh browser. It fails on a console error or a request to another host."""
    expect.set_options(timeout=_PATIENCE)
    with browser.new_context(viewport=viewport, reduced_motion="reduce", locale=locale) as context:
        context.set_default_timeout(_PATIENCE)
        context.add_init_script(_TAP_CLOCK)
        page = context.new_page()
        page.faults = chromium.watch(page, server.url)
        page.goto(server.url + path)
        yield page
        assert page.faults == []


@contextmanager
def expect_refusal(page):
    """Chromium logs every 4xx as an error, so the one that a test asks for is excused."""
    with page.expect_console_message(lambda line: "status of 4" in line.text) as logged:
        yield
    page.faults.remove(logged.value.text)


def seat_two(server, **fields):
    """Ana hosts and judges first, and Ben judges second."""
    code = server.open_room(timer=0, **fields)["code"]
    return code, *server.guests(code, "Ana", "<b>Ben</b>")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def command(page, word):
    return page.locator(f"[data-command={word}]:visible")


def person(page, name):
    """A row of the host's panel."""
    return page.locator(".person", has=page.get_by_text(name, exact=True))


def open_row(page, name):
    row = person(page, name)
    if row.get_attribute("open") is None:
        row.locator("summary").press("Enter")
    return row


def check(page):
    faults = page.evaluate(_STICKING_OUT), page.evaluate(_TOO_SMALL)
    cut = page.locator(".phone .fitted.cut").all_text_contents()
    faults += (cut, chromium.serious_findings(page))
    # Pytest does not show the values in an assertion of this file.
    assert faults == ([], [], [], []), faults
