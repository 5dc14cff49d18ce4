"""The TV says what has really happened when guests come, go and stall."""

import pytest
from playwright.sync_api import expect

from tests.browser.recordings import FRIENDS, apples, first, recorder
from tests.browser.television import TEXTING, Television, layout_faults, open_page
from tests.support.live import Live
from tests.support.rig import NAMES

NAMES_AS_DRAWN = """() =>
[...document.querySelectorAll(":is(.seat, .guest) .name > *")].map((name) => ({
  size: parseFloat(getComputedStyle(name).fontSize),
  height: name.offsetHeight,
  text: name.textContent,
}))"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as live:
        yield live


@pytest.fixture(scope="module")
def tv(browser, server):
    television = Television(browser, server)
    yield television
    assert television.faults == []


@pytest.fixture
def party():
    with recorder() as recording:
        yield recording.rig


def deal(rig, heads=4, **fields):
    """Ana hosts, and judges first."""
    rig.open_room(**fields)
    rig.join(heads)
    rig.table(watch=True)
    rig.text("Ana", "DEAL")


def until(rig, step):
    for _ in range(400):
        if rig.table(watch=True)["step"] == step:
            return
        rig.wait(1)
    raise AssertionError(f"The game never reached {step}")


def everyone_plays(rig):
    until(rig, "play")
    for name in rig.waiting():
        rig.text(name, "1")
    until(rig, "judge")


def shown(tv, rig, seconds=0):
    tv.show(rig.table(watch=True), seconds)
    assert layout_faults(tv.page) == []
    return tv.page.locator("#screen").text_content()


def tags(tv, name):
    return tv.page.locator(".seat", has_text=name).locator(".tags").text_content()


def test_a_vote_says_that_the_judge_was_silent(tv, party):
    deal(party, timer=30)
    everyone_plays(party)
    until(party, "vote")
    table = party.table()
    assert "Ana" in table["no_pick"]
    assert f"{table['no_pick']} The players vote." in shown(tv, party)


def test_a_judge_who_leaves_is_announced_and_is_no_longer_judging(tv, party):
    deal(party, timer=0)
    until(party, "play")
    before = party.table()["looks"]
    party.text("Ana", "LEAVE")
    table = party.table()
    screen = shown(tv, party, table["talk"][-1]["at"] - table["stage"]["started_at"] + 0.5)
    assert tv.texts(".talk") == ["Ana has left."]
    assert "judging" not in screen
    assert table["looks"] == before


def test_the_standings_stay_when_the_winner_leaves(tv, party):
    deal(party, timer=0, target=1)
    everyone_plays(party)
    party.text("Ana", "1")
    until(party, "over")
    [winner] = party.table()["winners"]
    party.text(winner, "LEAVE")
    assert f"{winner} wins!" in shown(tv, party)
    assert [winner in step for step in tv.texts(".steps > li") if "1st" in step] == [True]


def test_a_latecomer_is_up_next_and_a_dawdler_has_missed(tv, party):
    deal(party, timer=30)
    party.text("Eli", f"{party.code} Eli")
    party.text("Eli", "AWAY")
    for name in ("Ben", "Cy"):
        party.text(name, "1")
    until(party, "judge")
    party.text("Eli", "BACK")
    shown(tv, party)
    assert [tags(tv, name) for name in ("Ben", "Dee", "Eli")] == ["", "Missed", "Up next"]


def test_quick_pick_says_ready_and_then_go(tv, party):
    deal(party, 5, timer=0, variants=["quick_pick"])
    assert "Ready…" in shown(tv, party)
    until(party, "play")
    assert "Go!" in shown(tv, party)
    assert "Last card in is out!" in shown(tv, party, 3)


def test_quick_pick_for_four_rests_with_a_fifth_guest(tv, party):
    deal(party, timer=0, variants=["quick_pick_four"])
    assert "resting" not in shown(tv, party)
    party.text("Eli", f"{party.code} Eli")
    party.text("Ana", "SKIP")
    for _ in range(3):
        if party.table()["round"] == 1:
            party.wait(15)
            party.text("Ana", "SKIP")
    assert "(resting)" in shown(tv, party)


def test_a_setting_changed_between_games_shows(tv, party):
    deal(party, timer=0)
    for words in ("FINISH", "SET crab"):
        party.text("Ana", words)
    assert "Next game: Crab" in shown(tv, party)


def test_a_five_way_tie_crowns_five(tv, party):
    deal(party, 5, timer=0)
    for words in (*(f"POINTS {name} 1" for name in NAMES[:5]), "FINISH"):
        party.text("Ana", words)
    shown(tv, party)
    assert (tv.texts(".dead-heat .name"), len(tv.texts(".crown"))) == (list(NAMES[:5]), 5)


def test_a_recap_that_is_cut_short_says_so(tv):
    table = first(apples(), phase="over")
    pairs = (table["recap"]["pairs"] * 40)[:40]
    titles = []
    for seconds in (13, 25, 37):
        tv.show(table | {"recap": table["recap"] | {"pairs": pairs}}, seconds)
        titles += tv.texts(".page > .headline")
    assert any(title.endswith("of 40 winning pairs") for title in titles)


def test_twenty_names_can_be_read_from_a_sofa(tv, party):
    party.open_room(timer=0)
    for name in (*FRIENDS, "Bartholomew", "Christopher Lee", "Konstantinos", *NAMES[10:17]):
        party.text(name, f"{party.code} {name}")
    for words in ("SCORE", "DEAL"):
        party.text("Ana", words)
        shown(tv, party)
        names = tv.page.evaluate(NAMES_AS_DRAWN)
        assert len(names) == 20
        assert min(name["size"] for name in names) >= 15.9
        words = [name for name in names if " " not in name["text"]]
        assert [name for name in words if name["height"] > 1.6 * name["size"]] == []


def test_a_view_that_fails_to_load_once_is_fetched_again(browser, server):
    code = server.open_room(bots=2, timer=0)["code"]
    phone = server.phone(code)
    for words in ("Ana", "DEAL"):
        phone.send(words)
    page, faults = open_page(browser, server)
    page.route("**/apples/view.js", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/tv/{code}")
    expect(page.locator(".apples .card").first).to_be_visible(timeout=60_000)
    assert any("ERR_FAILED" in fault for fault in faults)
    page.context.close()
