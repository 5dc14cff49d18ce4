"""The real TV page, fed recorded tables under a clock that the test sets."""

from pathlib import Path

from tests.browser import chromium
from tests.support.rig import WITH_TWILIO

SIZES = ((1280, 720), (1920, 1080), (3840, 2160))
# A server whose TV shows a number to text. Its Twilio is a closed port, and no one texts it.
TEXTING = WITH_TWILIO | {"partyline_rate_limits": "off"}
# Seconds into a step: late enough for a scene to be complete; and then each page of the recap.
MOMENTS = {
    "reveal": [6],
    "winner": [0, 6],
    "tally": [0, 11],
    "show": [0, 4, 12, 19],
    "vote": [0, 6],
    "result": [3, 12],
    "over": [0, 13, 25, 37, 49, 61],
}
# Stands in for the loudspeaker.
LISTEN = """() => {
  window.heard = { tones: 0, words: [] };
  OscillatorNode.prototype.start = () => heard.tones++;
  OscillatorNode.prototype.stop = () => {};
  speechSynthesis.speak = (utterance) => heard.words.push(utterance.text);
}"""

_LAYOUT = Path(__file__).with_name("layout.js").read_text()
_FEED = """
export function follow(code, { onTable, onCounts, onStatus }) {
  const feed = (window.feed = { onTable, onCounts, onStatus, local: 0, server: 0 });
  performance.now = () => feed.local * 1000;
  return { now: () => feed.server };
}
"""
_SHOW = """async ([table, seconds]) => {
  const start = table.stage?.started_at ?? 0;
  const draw = async (shown) => {
    feed.onTable(shown);
    while (document.querySelector("#screen").dataset.version !== `${shown.version}`) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  feed.server = start;
  // The last table's counts have had their time on screen.
  feed.local += 1;
  // A game that is not the last one shown makes the scene start afresh.
  feed.games = (feed.games ?? 0) + 1;
  await draw({ ...table, games: feed.games, version: -feed.games });
  feed.local += seconds;
  feed.server += seconds;
  await draw({ ...table, games: feed.games });
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


def layout_faults(page):
    return page.evaluate(_LAYOUT)


def hide(page, hidden):
    """Headless tabs are never hidden, so tell the page what a browser would."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def open_page(browser, server, size=SIZES[0], motion="reduce"):
    """A page in a context of its own, and the list of its faults."""
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_context(viewport=viewport, reduced_motion=motion).new_page()
    page.set_default_timeout(60_000)
    return page, chromium.watch(page, server.url)


class Television:
    def __init__(self, browser, server, size=SIZES[0], motion="reduce", **fields):
        self.page, self.faults = open_page(browser, server, size, motion)
        self.page.route(
            "**/static/live.js",
            lambda route: route.fulfill(body=_FEED, content_type="text/javascript"),
        )
        self.room = server.open_room(**fields)
        self.page.goto(f"{server.url}/tv/{self.room['code']}")

    def show(self, table, seconds=0):
        """Show a table as it looks this many seconds into its stage."""
        codes = {"code": self.room["code"], "dial_code": self.room["dial_code"]}
        self.page.evaluate(_SHOW, [table | codes, seconds])

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def close(self):
        self.page.context.close()
