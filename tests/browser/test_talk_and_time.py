"""Table talk on the TV and the phone, and the controls for a game that lasts days."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.television import Television, layout_faults
from tests.browser.visits import LONGEST_NAME, PHONE, check, expect_refusal, visiting
from tests.support.live import Live

LONGEST_REMARK = "<b>WWWW</b> " * 10


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("talk"), partyline_rate_limits="off") as live:
        yield live


def test_remarks_take_turns_on_the_tv_and_stay_text(browser, server):
    tv = Television(browser, server)
    code = tv.room["code"]
    phones = server.guests(code, "Ana", LONGEST_NAME, "Cy")
    phones[0].send("deal")
    phones[1].send(f"say {LONGEST_REMARK}")
    phones[2].send("say Mine is the soggy one!")
    table = server.table(code)
    for remark in table["talk"]:
        remark["at"] = table["stage"]["started_at"]
    shown = {
        1: [f"{LONGEST_NAME} {LONGEST_REMARK.strip()}"],
        5: ["Cy Mine is the soggy one!"],
        14: [],
    }
    for seconds, words in shown.items():
        tv.show(table, seconds)
        assert tv.texts(".talk") == words
        assert layout_faults(tv.page) == []
    assert tv.faults == []
    tv.close()


def test_the_thread_shows_table_talk_as_text(browser, server):
    code = server.open_room(bots=2)["code"]
    with visiting(browser, server, f"/play/{code}/texts", PHONE) as page:
        page.get_by_label("Your name").fill("Hi, I'm Ana")
        page.keyboard.press("Enter")
        page.get_by_role("textbox", name="Message").fill("SAY hello <i>all</i>")
        page.keyboard.press("Enter")
        expect(page.locator(".bubble").last).to_have_text('Ana says: "hello <i>all</i>"')


def test_the_host_sets_a_timer_in_hours_and_a_time_zone(browser, server):
    room = server.open_room()
    with visiting(browser, server, urlsplit(room["host_url"]).path, PHONE) as page:

        def saved(field):
            return page.request.get(f"{page.url}/room.json").json()["form"]["values"][field]

        def enter(label, text):
            with page.expect_response("**/settings"):
                page.get_by_label(label).fill(text)
                page.keyboard.press("Enter")

        page.get_by_label("Unit").select_option(label="hours")
        enter("Time to answer", "8")
        enter("Time zone", "new york")
        assert (saved("timer"), saved("time_zone")) == (28_800, "America/New_York")
        page.reload()
        expect(page.get_by_label("Time to answer")).to_have_value("8")
        expect(page.get_by_label("Unit")).to_have_value("3600")
        with expect_refusal(page):
            enter("Time zone", "Narnia")
        expect(page.locator('[data-field="time_zone"] .fault')).to_contain_text("its city")
        with page.expect_response("**/settings"):
            page.get_by_role("button", name="Use this").click()
        assert saved("time_zone") != "America/New_York"
        check(page)
