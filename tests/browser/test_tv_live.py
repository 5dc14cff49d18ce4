"""The TV against the real server: whole games, and a network that lets it down."""

import time

import pytest
import requests
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.television import hide, layout_faults, open_page
from tests.support.live import Live, eventually
from tests.support.rig import menu

PATIENT = {"timeout": 60_000}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tv")
    with Live(folder, partyline_pace=0, partyline_rate_limits="off") as live:
        yield live


@pytest.fixture
def page(browser, server):
    page, page.faults = open_page(browser, server, motion="no-preference")
    yield page
    page.context.close()


def switch_on(page, server, **fields):
    code = server.open_room(**fields)["code"]
    page.goto(f"{server.url}/tv/{code}")
    page.wait_for_selector(".lobby")
    return code


def join(page, server, code, name):
    phone = server.phone(code)
    phone.send(f"{code} {name}")
    expect(page.locator(".guest .name", has_text=name)).to_be_visible(**PATIENT)
    return phone


@pytest.mark.parametrize(
    "fields", [{"game": "apples", "target": 3}, {"game": "apres", "days": 1}], ids=str
)
def test_a_whole_game_plays_out_on_the_tv(page, server, fields):
    code = switch_on(page, server, bots=3, timer=0, **fields)
    phone = join(page, server, code, "<i>Ana</i>")
    phone.send("DEAL")

    def my_turn():
        table = server.table(code)
        awaited = [seat["bot"] for seat in table["seats"] if seat["waiting"]]
        return (table["phase"] == "over" or awaited == [False]) and table

    reloaded = False
    while (table := eventually(my_turn, 60))["phase"] != "over":
        page.wait_for_selector(f"#screen[data-version='{table['version']}']")
        assert page.text_content(".cue") == table["cue"]
        if not reloaded:
            before = page.text_content("main")
            reloaded = page.reload()
            expect(page.locator("main")).to_have_text(before, **PATIENT)
        phone.send(str(min(next(filter(None, map(menu, reversed(phone.received())))))))

    expect(page.locator(".page > h2")).to_contain_text(table["winners"][0], **PATIENT)
    page.keyboard.press("p")
    expect(page.locator(".podium")).to_have_count(0)
    phone.send("AGAIN")
    expect(page.locator(".page")).to_have_count(0, **PATIENT)
    assert page.faults == []


def test_a_crowds_votes_arrive_between_versions_and_its_favourite_is_crowned(page, server):
    code = switch_on(page, server, bots=2, timer=0, target=3, house_rules=["crowd_judges"])
    ana, url = join(page, server, code, "Ana"), f"{server.url}/play/{code}/seat"
    fans = {name: requests.Session() for name in ("<b>Vic</b>", "Wes", "Xia")}

    def send(fan, **fields):
        assert fan.post(url, json=fields, timeout=30).ok

    for size, (name, fan) in enumerate(fans.items(), 1):
        send(fan, command="CROWD", words=name)
        expect(page.locator(".headcount")).to_have_text(f"{size} in the crowd", **PATIENT)
    ana.send("DEAL")
    ana.send(str(min(eventually(lambda: next(filter(None, map(menu, ana.received())), None)))))
    table = eventually(lambda: (now := server.table(code))["step"] == "crowd" and now, 60)
    page.wait_for_selector(f"#screen[data-version='{table['version']}']")
    page.evaluate("window.card = document.querySelector('.ballot .card')")
    *early, last = fans.values()
    vote = {"command": "VOTE", "number": 1, "ask": table["crowd"]["poll"]}
    for voted, fan in enumerate(early, 1):
        send(fan, **vote)
        expect(page.locator(".turnout")).to_have_text(f"{voted} of 3 voted", **PATIENT)
    assert page.get_attribute("#screen", "data-version") == str(table["version"])
    assert page.evaluate("card.isConnected")
    send(last, **vote)
    expect(page.locator(".guesser .name")).to_have_text(list(fans), **PATIENT)
    assert page.faults == []


def test_a_page_with_no_place_may_rest_for_less_than_usual(page, server):
    code, asked = switch_on(page, server), []

    def give_no_place(route):
        asked.append(route.request.url)
        route.fulfill(json=[], headers={"Partyline-Time": str(time.time())})

    page.route("**/play/*/next?*", give_no_place)
    follow = """async (code) => {
      const { follow } = await import("/static/live.js");
      follow(code, { path: `/play/${code}/next`, rest: () => 50, onTable() {} });
    }"""
    page.evaluate(follow, code)
    # The usual rests would take three minutes.
    eventually(lambda: page.wait_for_timeout(50) or len(asked) >= 10, 60)
    assert not any("beat" in url for url in asked)


def test_on_loopback_the_lobby_links_to_a_phone_and_mentions_lan(page, server):
    page.emulate_media(reduced_motion="reduce")
    code = switch_on(page, server)
    assert page.get_attribute(".open-phone", "href") == f"{server.url}/play/{code}"
    assert "--lan" in page.inner_text(".invitation")
    assert (layout_faults(page), page.faults) == ([], [])


def test_a_remote_dials_a_room(page, server):
    code = server.open_room()["code"]
    page.goto(f"{server.url}/tv")
    assert (layout_faults(page), chromium.serious_findings(page)) == ([], [])
    # A wrong letter first, and then the hole that deletes it.
    for key in ("Enter", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    for letter in code:
        while page.evaluate("document.activeElement.value") != letter:
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    page.wait_for_url(f"**/tv/{code}")
    page.goto(f"{server.url}/tv")
    page.keyboard.type(code.lower())
    page.wait_for_url(f"**/tv/{code}")
    assert page.faults == []


def test_the_tv_says_when_it_is_offline_and_comes_back(page, server):
    code = switch_on(page, server)
    server.stop()
    try:
        expect(page.locator(".cue")).to_contain_text("offline", **PATIENT)
    finally:
        server.start()
    join(page, server, code, "Ana")
    expect(page.locator(".cue")).to_contain_text("Ana", **PATIENT)


def test_the_tv_keeps_its_screen_awake_whenever_it_is_shown(page, server):
    page.add_init_script("locks = []; navigator.wakeLock.request = async (of) => locks.push(of)")
    switch_on(page, server)
    hide(page, True)
    hide(page, False)
    assert page.evaluate("locks") == ["screen", "screen"]


def test_a_tv_whose_clock_is_an_hour_out_keeps_the_servers_time(page, server):
    page.add_init_script("const now = Date.now; Date.now = () => now() + 3600e3")
    code = switch_on(page, server)
    follow = """async (code) => {
      window.feed = (await import("/static/live.js")).follow(code, { onTable() {} });
    }"""
    page.evaluate(follow, code)
    eventually(lambda: abs(page.evaluate("feed.now()") - time.time()) < 60, 60)


def test_a_closed_room_says_so(page, server):
    switch_on(page, server)
    ours = {"Partyline-Time": str(time.time())}
    page.route("**/next?*", lambda route: route.fulfill(status=404, headers=ours))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".cue")).to_have_text("This room has closed.", **PATIENT)
    page.keyboard.press("Enter")
    page.wait_for_url("**/tv")
