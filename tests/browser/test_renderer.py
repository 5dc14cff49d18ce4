"""What forms need of `patch`, in Chromium."""

import pytest

from tests.browser.visits import LAPTOP, visiting
from tests.support.live import Live


@pytest.fixture(scope="module")
def run(browser, tmp_path_factory):
    """Runs a function's body, which is given `h`, `patch` and an empty `root` in the page."""
    with (
        Live(tmp_path_factory.mktemp("renderer")) as server,
        visiting(browser, server, "/terms", LAPTOP) as page,
    ):
        yield lambda body: page.evaluate(f"""async () => {{
            const {{ h, patch }} = await import("/static/tv/dom.js");
            const root = document.body.appendChild(document.createElement("div"));
            {body}
        }}""")


def test_only_the_latest_listener_hears(run):
    heard = run("""
        const heard = [];
        for (const word of ["first", "second", null]) {
            patch(root, [h("button", word && { on: { click: () => heard.push(word) } })]);
            root.firstChild.click();
        }
        return heard;
    """)
    assert heard == ["first", "second"]


def test_a_live_property_is_put_back_and_any_other_is_left(run):
    values = run("""
        const draw = () => patch(root, [h("input", { live: { value: "ours" } }), h("input")]);
        draw();
        for (const input of root.children) input.value = "typed";
        draw();
        return [...root.children].map((input) => input.value);
    """)
    assert values == ["ours", "typed"]


def test_the_focus_survives_a_reordering(run):
    seen = run("""
        const draw = (keys) => patch(root, [...keys].map((key) => h("button", { key }, key)));
        draw("abc");
        root.lastChild.focus();
        draw("cdba");
        return [root.textContent, document.activeElement.textContent];
    """)
    assert seen == ["cdba", "c"]
